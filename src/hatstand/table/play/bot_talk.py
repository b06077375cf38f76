"""When bots speak, call and vote. What they decide is up to `bots/manners.py`, as in the lab."""

from functools import partial

from hatstand.bots.manners import Due, Manners, responses
from hatstand.bots.temperaments import PLAIN
from hatstand.engine.events import NOBODY, Event
from hatstand.table import club
from hatstand.table.play import reactions
from hatstand.table.play.live_game import LiveGame
from hatstand.table.play.own_bots import OwnBotTalk
from hatstand.table.play.reactions import Reactions, Within
from hatstand.table.timers import Timer
from hatstand.talk import lines
from hatstand.talk.events import Verdict
from hatstand.talk.hearing import UNJUST, Hearing
from hatstand.talk.ledger import Slip

FORGETFUL_AT_FIRST = 4
"""Bots forget this many times as often in the first teaching deal, to give beginners a catch."""


class BotTalk:
    def __init__(
        self, game: LiveGame, manners: Manners, reactions: Reactions, own_bots: OwnBotTalk
    ) -> None:
        self.reactions, self.own_bots = reactions, own_bots
        self._game, self._match, self._players = game, game.match, game.players
        self._manners, self._temperament = manners, game.state.temperament
        self._chores: list[Timer] = []
        self._calls: list[tuple[int, Timer]] = []
        """Each with the person whose slip it is."""
        self._wronged = ""
        """A person who has just been cleared, while the answer to that verdict is theirs alone."""
        game.listeners += [self._note_verdict, self._say_asides]

    def gives_way(self) -> bool:
        return bool(self._wronged)

    def kept_from(self, name: str) -> list[str]:
        """The kinds of chore that are somebody else's for now."""
        chores = self._match.talk.chores(name) if self._wronged not in ("", name) else []
        return [chore.kind for chore in chores if not chore.is_duty]

    def may_stop(self, winner: int) -> bool:
        """Whether a bot has yet to make up its mind about something that could stop this win."""
        calls = [timer for person, timer in self._calls if person == winner]
        return any(timer.is_pending for timer in calls + self._chores) or self.own_bots.may_call()

    def remembered(self, name: str, due: Due) -> Due:
        """T15: a bot may forget its own phrases, but never someone else's."""
        if not self._players.is_bot(name):
            return due
        temperament = self._temperament(name)
        if self._game.state.teaching == 1:
            temperament = temperament._replace(forgets=temperament.forgets * FORGETFUL_AT_FIRST)
        habit = self._habit(name)
        return [each for each in self._manners.remembered(due, temperament) if each[0] not in habit]

    def plan_speech(self) -> None:
        debts, players = self._match.talk.ledger.debts, self._players
        for person, batch in dict.fromkeys([(debt.person, debt.batch) for debt in debts]):
            name = self._match.names[person]
            is_gone = self._game.mode == "spoken" and not players.is_here(name)
            if (players.level(name) or is_gone) and not self.own_bots.has(name, "speak"):
                speak = partial(self._speak, name, batch)
                self.reactions.want(("speak", name, batch), reactions.SPEAKING, speak, True)
        self.own_bots.plan_speech()

    def plan_play(self) -> None:
        self._chores, self._calls = [], []
        match, players, talk = self._match, self._players, self._match.talk
        if self._wronged:
            waiting = (
                ("first chance", talk.hearings),
                reactions.FIRST_CHANCE,
                self._end_first_chance,
            )
            self._chores.append(self.reactions.want(*waiting))
        for name in [] if self._wronged else filter(players.is_bot, match.names):
            for chore in filter(talk.is_due, talk.chores(name)):
                key, do = ("chore", chore, match.decision, talk.hearings), partial(self._do, chore)
                self._chores.append(self.reactions.want(key, reactions.CHORES, do))
        if self._game.mode == "spoken" and talk.call_word():
            for slip in talk.ledger.slips:
                is_watched = players.is_watched_bot(match.names[slip.person])
                within = reactions.CALLING_A_BOT if is_watched else reactions.CALLING
                call = ("call", slip.person, slip.kind, slip.goes, slip.what)
                timer = self.reactions.want(call, within, partial(self._call, slip))
                self._calls.append((slip.person, timer))
            self.own_bots.plan_calls()

    def plan_hearing(self, hearing: Hearing) -> None:
        stage = ("hearing", hearing.number, hearing.moderator if hearing.debating else None)
        for person in range(len(self._match.names)):
            if (is_just := self._opinion(hearing, person)) is not None:
                for line in responses(self._match.talk, hearing, person, is_just):
                    if within := self._delay(hearing, line):
                        act = partial(self._game.submit, line)
                        self.reactions.want((*stage, line, within), within, act, True)

    def _opinion(self, hearing: Hearing, person: int) -> bool | None:
        """Whether they find it Just, if a bot is to answer for them now. T12: aloud, none can."""
        name, players = self._match.names[person], self._players
        is_bot, is_aloud = players.is_bot(name), self._game.mode == "aloud"
        if person == hearing.accused and not hearing.debating:
            if not is_bot:
                return None if players.is_here(name) else False
        elif is_aloud or not (players.level(name) if hearing.debating else is_bot):
            return None
        if not is_aloud and self.own_bots.votes_on(name, hearing):
            return self.own_bots.opinion(name, hearing)
        temperament = (PLAIN if is_aloud else self._temperament(name)) if is_bot else None
        return self._manners.finds_just(self._match.talk, hearing, person, temperament)

    def _delay(self, hearing: Hearing, line: lines.Act) -> Within | None:
        if isinstance(line, lines.Votes):
            return reactions.VOTING
        if isinstance(line, lines.Concludes) and len(hearing.votes) < len(hearing.voters):
            return reactions.WAITING_FOR_VOTES if self._game.state.stretch else None
        is_party = hearing.debating or self._match.person(line.player) == hearing.accused
        return reactions.ANSWERING if is_party else reactions.STICKING_UP

    def _speak(self, name: str, batch: int) -> None:
        owed = [debt for debt in self._game.owed_by(name) if debt.is_payable()]
        if self._players.is_bot(name):
            owed = [debt for debt in owed if debt.batch == batch]
        due = self.remembered(name, [(debt.phrase, debt.line) for debt in owed])
        self._game.submit(*self._game.says(name, due))

    def _habit(self, name: str) -> list[str]:
        rung, quirks = self._game.state.club, club.quirks(self._match.book.name)
        habit = quirks[name].habit if rung and name == rung.opponent else ()
        return [*map(self._match.game.own.called, habit)]

    def _do(self, chore: lines.Chore) -> None:
        if self._manners.remembers(self._temperament(chore.player)):
            self._game.submit(chore)

    def _call(self, slip: Slip) -> None:
        """Bots leave alone those who have gone, and in a simplified deal call only phrases."""
        match, players = self._match, self._players
        accused = match.names[slip.person]
        is_there = players.is_bot(accused) or players.is_here(accused)
        is_fair = slip.what in match.talk.speech.phrases or not self._game.state.is_simplified
        if is_there and is_fair and match.talk.has_unheard_slip(slip.person, slip.kind):
            names = [
                n for n in match.names if players.is_bot(n) and not self.own_bots.has(n, "call")
            ]
            if call := self._manners.call(
                match.talk, slip, {n: self._temperament(n) for n in names}
            ):
                self._game.submit(call)

    def _note_verdict(self, events: list[Event], moved: bool) -> None:
        names, talk = self._match.names, self._match.talk
        for event in events:
            if isinstance(event, Verdict) and event.word == UNJUST and event.whom != NOBODY:
                self._wronged = (
                    names[event.whom] if self._players.is_here(names[event.whom]) else ""
                )
        if self._wronged and all(chore.is_duty for chore in talk.chores(self._wronged)):
            self._wronged = ""

    def _end_first_chance(self) -> None:
        self._wronged = ""

    def _say_asides(self, events: list[Event], moved: bool) -> None:
        for event in events:
            if phrases := self._match.talk.speech.aside(event):
                name = self._match.names[event.who]
                speaks = self._game.mode == "auto" or self._players.is_bot(name)
                if speaks and not self._match.game.exists(event.who):
                    self._game.say(name, phrases)
