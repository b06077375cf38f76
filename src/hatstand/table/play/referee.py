"""Runs one game at a live table: what each request does in it, and which of its clocks run."""

from collections import Counter as Tally
from contextlib import suppress
from dataclasses import replace

from hatstand.bots.manners import Manners
from hatstand.engine import decisions
from hatstand.engine.errors import IllegalMove, Malformed
from hatstand.engine.events import Bound, Event
from hatstand.engine.moves import Counter, Lay, Move
from hatstand.engine.words import write_name
from hatstand.match import Line
from hatstand.protocol import requests
from hatstand.protocol.parts import Unsaid
from hatstand.protocol.requests import LONGEST_DECREE, Refusal, checked_text
from hatstand.table import teaching
from hatstand.table.jobs import Answer, BotQuestion, Search
from hatstand.table.journal import Journal
from hatstand.table.lobby import amendments
from hatstand.table.lobby.lobby import Lobby
from hatstand.table.lobby.solo import CLUB_DECIDES
from hatstand.table.outbox import Outbox
from hatstand.table.play.banter import Banter
from hatstand.table.play.bot_moves import BotMoves
from hatstand.table.play.bot_talk import BotTalk
from hatstand.table.play.coach import Coach
from hatstand.table.play.deadlines import Deadlines
from hatstand.table.play.graces import Graces
from hatstand.table.play.late_input import MOVED_ON, LateInput
from hatstand.table.play.live_game import LiveGame
from hatstand.table.play.own_bots import OwnBotTalk
from hatstand.table.play.pauses import Gamebreaks
from hatstand.table.play.prompter import Prompter
from hatstand.table.play.reactions import Reactions
from hatstand.table.play.stage import Staging
from hatstand.table.state.entries import Chatted
from hatstand.table.timers import GameTimers, Timers
from hatstand.table.views import show
from hatstand.table.views.description import cues_for
from hatstand.table.world import World
from hatstand.talk import lines
from hatstand.talk.events import Verdict
from hatstand.talk.hearing import JUST

MOST_HEARINGS = 3
"""That one person may hold play up with, between one card move and the next."""
NO_MORE_STEPS = "That is a step for every card in play. Now finish the move."
NO_HINT: Answer = ([], "No hint just now.")


class Referee:
    def __init__(
        self, journal: Journal, lobby: Lobby, outbox: Outbox, manners: Manners, world: World
    ) -> None:
        self._journal, self._lobby, self._outbox, self._world = journal, lobby, outbox, world
        self._presence = presence = lobby.presence
        self.timers = timers = GameTimers(Timers(world.clock), Timers(world.clock))
        self.game = game = LiveGame(journal, presence, world.levels)
        self._match = game.match
        game.listeners.append(self._notice)
        self.coach = Coach(game)
        self.pauses = Gamebreaks(game, timers.always)
        reactions = Reactions(timers, game.state, manners.rng)
        self._banter = Banter(game, presence, reactions, manners.rng)
        self._own_bots = OwnBotTalk(game, reactions, outbox, world, manners.rng)
        self.bot_talk = talk = BotTalk(game, manners, reactions, self._own_bots)
        self.bots = BotMoves(game, timers.in_play, outbox, talk, self.coach, world.thinking)
        self.graces = Graces(game, timers.in_play, presence, self._own_bots)
        self.deadlines = Deadlines(game, timers, presence, self.graces, self.bots, talk)
        self.prompter = Prompter(game, timers.in_play)
        name, taught = self._match.book.name, game.state.teaching
        slides = (
            teaching.described(name, game.match.game.own, game.state.skipped)[taught - 1].slides
            if taught and world.stages
            else []
        )
        self._stage = Staging(game, timers.always, cues_for(name) if world.stages else {}, slides)
        self._hearings: Tally[str] = Tally()
        """By each person: those that they lost, and in a window all."""
        self._hinting: set[str] = set()

    def plan(self, is_running: bool) -> None:
        talk = self._match.talk
        is_interrupted = is_running and (self._stage.now or talk.interruption())
        self.timers.always.replan()
        if is_interrupted:
            self.timers.in_play.stop()
        else:
            self.timers.in_play.replan()
        if not is_running:
            return
        if self.game.mode != "auto":
            self.bot_talk.plan_speech()
        if self._stage.now:
            self._stage.plan()
        elif talk.hearing:
            if talk.hearing.debating:
                self._banter.plan_debate(talk.hearing)
            self.bot_talk.plan_hearing(talk.hearing)
            self.deadlines.plan_hearing(talk.hearing)
        elif is_interrupted:
            self.pauses.plan()
        else:
            self._banter.plan_play()
            self.bots.plan()
            self.bot_talk.plan_play()
            self.graces.plan()
            self.prompter.plan()
            self.deadlines.plan_last_orders()
            if talk.game.in_window():
                self.deadlines.plan_window()

    def timing(self) -> show.Timing:
        staged = self._stage.now if self.game.state.players else None
        return self.deadlines.timing(staged, self.prompter.was_due())

    def slips_for(self, name: str) -> list[Unsaid]:
        return self.prompter.slips_for(name) if self._hearings[name] < MOST_HEARINGS else []

    def run(self, request: requests.RunningRequest) -> None:
        if isinstance(request, requests.Skip):
            self._stage.skip()
        elif self.game.state.club:
            raise IllegalMove(CLUB_DECIDES)
        else:
            self.game.submit(lines.LastOrders())

    def take(self, name: str, request: requests.GameRequest) -> None:
        if isinstance(request, requests.Pick):
            self._pick(name, request)
        elif isinstance(request, requests.Hint):
            self._hint(name)
        else:
            sender = self._presence.people[name]
            past = LateInput(self.game, sender, request, self._presence.is_just_back(sender))
            if isinstance(request, requests.Play):
                self._play(name, request, past)
            elif isinstance(request, requests.Say):
                self._say(name, request, past)
            elif isinstance(request, requests.Call):
                self._act(name, [self._call_on(name, request.name)], past)
            else:
                self._done(name, past)

    def decided(self, job: Search | BotQuestion, answer: Answer | None) -> None:
        game, name = self.game, job.name
        with suppress(IllegalMove):
            if isinstance(job, BotQuestion):
                self._own_bots.answered(job, answer)
            elif job.level is None:
                self._hinting.discard(name)
                if name in self._match.names:
                    usable = game.decision == job.decision and not self._match.talk.interruption()
                    hint = self.coach.hint(name, (answer or NO_HINT) if usable else None)
                    self._presence.tell(name, hint)
            elif game.decision == job.decision and game.players.level(name):
                self.bots.decided(job, answer)

    def clip_heard(self, name: str, phrases: list[str]) -> None:
        self.game.say(name, filter(self._match.talk.speech.phrases.__contains__, phrases))
        if phrases:
            self._presence.people[name].types = False
        else:
            self.graces.extend(name)

    def ends_go(self, request: requests.Request) -> bool:
        """Whether this would close a move, and so should wait for words spoken before it."""
        if self._match.game.in_window():
            return False
        if isinstance(request, requests.Pick):
            last = "".join(request.picks[-1:])
            return last in decisions.WORDS and decisions.closes(decisions.for_word(last))
        return isinstance(request, requests.Play) and request.decision is not None

    def _notice(self, events: list[Event], moved: bool) -> None:
        state = self.game.state
        if moved:
            self._hearings.clear()
        for event in events:
            if isinstance(event, Verdict) and (event.word != JUST or self._match.game.in_window()):
                self._hearings[self._match.names[event.who]] += 1
            elif isinstance(event, Bound):
                players = len(self._lobby.seating.dealt_in())
                if entry := amendments.binding(state.settings, event, players):
                    self._journal.record(entry)
        if (maker := state.may_make_rule()) and maker.bot:
            players, rng = len(self._lobby.seating.dealt_in()), self._world.rng
            self._journal.record(amendments.by_bot(state.settings, maker.name, players, rng))

    def _hint(self, name: str) -> None:
        if (rung := self.game.state.club) and rung.coach == "none":
            raise IllegalMove(f"{rung.opponent} does not hold with hints.")
        if not show.choosable(self._match, self._match.person(name)):
            self._presence.tell(name, self.coach.hint(name, None))
        elif name not in self._hinting:
            self._hinting.add(name)
            self._outbox.run(self.bots.search(name, None))

    def _pick(self, name: str, request: requests.Pick) -> None:
        match = self._match
        self._require_current(request.decision)
        picks = [decisions.read(text, match.names) for text in request.picks]
        if picks[1:] == [decisions.COUNTER] and decisions.is_card(picks[0]):
            match.draft(name, picks[1:])
            cards = show.counter_with(match.game, match.person(name), picks[0])
            self.game.submit(Counter(name, tuple(cards)))
            return
        try:
            match.draft(name, picks)
        except IllegalMove:
            self._misplay(name, tuple(filter(decisions.is_card, picks)))
            raise
        if not picks or not decisions.closes(picks[-1]):
            self.game.drafts[name] = picks
        else:
            self.game.submit(*match.book.compose(match.game, match.person(name), picks))

    def _play(self, name: str, request: requests.Play, past: LateInput) -> None:
        read = [*map(_as_allowed, self._match.parse(f"{write_name(name)} {request.line}"))]
        if isinstance(read[-1], Move):
            self._require_current(request.decision)
        self._act(name, read, past)

    def _call_on(self, name: str, accused: str) -> lines.Call:
        """On the charge for a phrase that they have forgotten, or else for their latest."""
        talk, person = self._match.talk, self._match.person(accused)
        if not talk.call_word():
            raise IllegalMove("Nobody calls a slip under these rules: the table does it.")
        slips = [slip.what for slip in talk.ledger.slips if slip.person == person]
        debts = [debt.phrase for debt in talk.ledger.owed_by(person)]
        phrases = [each for each in [*slips, *debts[::-1]] if each in talk.speech.phrases]
        kind = talk.speech.slip_kind(phrases[0] if phrases else "")
        return talk.call(name, self._match.names[person], kind)

    def _act(self, name: str, read: list[Line], past: LateInput) -> None:
        match, line = self._match, read[-1]
        if isinstance(line, Move):
            if match.game.in_window() and not isinstance(line, Counter):
                raise IllegalMove(f"Not yet. {match.status()}")
            if not line.closes() and self.game.steps >= line.most_steps(match.game):
                raise Refusal("limit", NO_MORE_STEPS)
        elif isinstance(line, lines.Says):
            self._speak(line, past)
            return
        elif isinstance(line, lines.Resumes):
            self.pauses.resume(name)
            return
        elif isinstance(line, lines.Motion) and self.game.state.club:
            raise IllegalMove(CLUB_DECIDES)
        elif isinstance(line, lines.Pauses) and name in self.pauses.overruled:
            raise IllegalMove("Your last Gamebreak was ended for you. Wait until a card is played.")
        elif isinstance(line, lines.Call | lines.Motion) and self._hearings[name] >= MOST_HEARINGS:
            raise Refusal("limit", "You have held play up enough. Wait until a card is played.")
        elif isinstance(line, lines.Act):
            past.check(line, self._world.clock())
        try:
            self.game.submit(*read)
        except IllegalMove:
            if isinstance(line, Lay):
                self._misplay(name, line.cards)
            raise

    def _require_current(self, decision: int | None) -> None:
        if decision is None:
            raise Malformed("A card move names the decision that it answers.")
        if decision != self.game.decision:
            raise Refusal("stale", MOVED_ON)

    def _misplay(self, name: str, cards: tuple[int, ...]) -> None:
        """Where house rules make a wrong card public, it is. Being early in a window is not one."""
        line = self._match.talk.misplay_of(name, cards)
        if line and cards and not self._match.game.in_window():
            with suppress(IllegalMove):
                self.game.submit(line)

    def _say(self, name: str, request: requests.Say, past: LateInput) -> None:
        line = lines.Says(name, checked_text(request.text), sung=request.how == "sung")
        events = self._speak(line, past)
        if events and events[0].phrases and request.how != "sung":
            self._presence.people[name].types = request.how == "typed"
        if len(self.game.current.now.debts) < len(past.now.debts):
            self.graces.paid_one(name)

    def _speak(self, line: lines.Says, past: LateInput) -> list[Event]:
        if not (meant := past.as_meant(line)):
            self._journal.record(Chatted(line.player, line.text))
        return self.game.submit(*meant)

    def _done(self, name: str, past: LateInput) -> None:
        """T13: ends their grace, and is their Continue. It looks the same with nothing owed.

        One that comes late is for the window and the debts that there were, and no later ones.
        """
        match, then = self._match, past.then
        match.talk.require_play()
        if then is None:
            raise Refusal("stale", MOVED_ON)
        in_window = match.game.in_window() and (past.is_guess or then.decision == past.now.decision)
        if in_window and name not in self.deadlines.continued:
            self.deadlines.continued.append(name)
        is_out = in_window and match.game.window() == ("out", match.person(name))
        owed = self.game.owed_by(name) if self.game.mode == "spoken" else []
        known = sum(debt in then.debts for debt in owed)
        if known and (is_out or not self.game.state.stretch):
            self.game.submit(lines.Time(name, None if known == len(owed) else known))


def _as_allowed(line: Line) -> Line:
    """A record may say some things that a player at a live table may not."""
    if isinstance(line, Move) and line.peeks():
        raise IllegalMove("Those cards are face down: say how many to shift, not which.")
    if isinstance(line, lines.LastOrders):
        raise IllegalMove("The host calls last orders.")
    if isinstance(line, lines.MayRepeat):
        raise IllegalMove("Only the table can excuse a phrase.")
    if isinstance(line, lines.Says):
        return replace(line, text=checked_text(line.text), heard=None)
    if isinstance(line, lines.Motion) and len(line.subject) > LONGEST_DECREE:
        raise Refusal("limit", f"A new rule has at most {LONGEST_DECREE} characters.")
    return line
