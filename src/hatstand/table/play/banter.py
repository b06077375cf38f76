"""What the named bots add of their own: pleas, exclamations, oaths and calls on a hunch.

None of it looks at a debt or a slip, so none of it gives one away.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from hatstand.engine.events import NOBODY, Countered, Drew, Event, Laid, PairEvent
from hatstand.table.lobby.presence import Presence
from hatstand.table.play.live_game import LiveGame
from hatstand.table.play.reactions import ANSWERING, REMARKING, Reactions, Within
from hatstand.talk.events import Forgot
from hatstand.talk.hearing import Hearing
from hatstand.talk.lines import Says

SWEARS = 0.35
"""The share of attacks at which a brazen bot swears."""
REPENTS = 0.6


class Banter:
    def __init__(
        self, game: LiveGame, presence: Presence, reactions: Reactions, rng: Random
    ) -> None:
        self._game, self._match, self._state = game, game.match, game.state
        self._presence, self._reactions, self._rng = presence, reactions, rng
        self._bots = [name for name in game.match.names if game.state.temperament(name).name]
        self._out = self._who_is_out()
        self._urges: dict[tuple[str, str], tuple[Within, Callable[[], object]]] = {}
        """What the last move has prompted. The next move makes it too late."""
        self._opponent = game.state.club.opponent if game.state.club else ""
        if not game.match.lines:
            self._urge(self._opponent, "greeting")
        if self._bots:
            game.listeners.append(self._notice)

    def plan_play(self) -> None:
        for key, (within, act) in self._urges.items():
            self._reactions.want((*key, self._game.decision), within, act)

    def plan_debate(self, hearing: Hearing) -> None:
        """Each party pleads once. If neither is a bot, one who is has a word."""
        names = self._match.names
        roles = {names[hearing.caller]: "accuser"}
        roles |= {} if hearing.accused == NOBODY else {names[hearing.accused]: "accused"}
        speakers = [name for name in roles if name in self._bots]
        if not speakers and self._bots:
            speakers = [self._bots[hearing.number % len(self._bots)]]
        for name in speakers:
            plead = partial(self._say, name, roles.get(name, "onlooker"))
            self._reactions.want(("plea", hearing.number, name), REMARKING, plead, True)

    def _notice(self, events: list[Event], moved: bool) -> None:
        names, out = self._match.names, self._out
        if moved:
            self._urges, self._out = {}, self._who_is_out()
        if any(isinstance(e, Forgot) and names[e.who] == self._opponent for e in events):
            self._urge(self._opponent, "caught")
        if not moved:
            return
        for event in events:
            if isinstance(event, Countered) and out != NOBODY:
                others = [name for name in self._bots if name != names[out]]
                self._urge(names[out], "robbed")
                self._urge(self._rng.choice(others or [""]), "reprieved")
            elif self._game.mode == "spoken":
                self._take_a_chance(event)

    def _who_is_out(self) -> int:
        return self._match.game.window()[1] if self._match.game.waiting() == "out" else NOBODY

    def _take_a_chance(self, event: Event) -> None:
        names, rng = self._match.names, self._rng
        victim = event.whom if isinstance(event, PairEvent) else NOBODY
        victim = event.who if isinstance(event, Drew) and event.count > 1 else victim
        for name in self._bots:
            temperament, person = self._state.temperament(name), names.index(name)
            if person == victim and temperament.is_brazen and rng.random() < SWEARS:
                self._urges["oath", name] = REMARKING, partial(self._swear, name)
            elif (
                isinstance(event, Laid)
                and event.who != person
                and rng.random() < temperament.hunches
            ):
                call = partial(self._call_on_a_hunch, name, names[event.who])
                self._urges["hunch", name] = ANSWERING, call

    def _urge(self, name: str, occasion: str) -> None:
        if name in self._bots:
            self._urges[occasion, name] = REMARKING, partial(self._say, name, occasion)

    def _say(self, name: str, occasion: str) -> None:
        """An oath is heard for what it is. Nothing else could be a phrase."""
        lines = self._state.temperament(name).lines  # A bot that has been removed has none.
        if lines and self._match.game.exists(self._match.person(name)):
            text = self._rng.choice(lines[occasion])
            self._game.submit(Says(name, text, None if occasion == "attacked" else ()))

    def _swear(self, name: str) -> None:
        self._say(name, "attacked")
        if self._rng.random() < REPENTS:
            self._game.say(name, self._match.talk.speech.penance())

    def _call_on_a_hunch(self, name: str, accused: str) -> None:
        """It spares a win, a learner, and anybody who might be left without a defence."""
        match, talk, players = self._match, self._match.talk, self._game.players
        if accused not in self._state.by_name or match.game.in_window() or not talk.call_word():
            return
        person, kind = match.person(accused), talk.speech.slip_kind("")
        has_an_advocate = not talk.charges or len([*filter(players.is_bot, match.names)]) > 1
        is_fair = (human := players.person(accused)) is None or (
            has_an_advocate
            and not self._presence.may_be_behind(human)
            and self._state.coaching(accused) != "show"
        )
        if is_fair and match.game.exists(person) and not talk.is_acquitted(person, kind):
            self._game.submit(talk.call(name, accused, kind))
