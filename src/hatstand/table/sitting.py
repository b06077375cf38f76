"""One game at a live table: the match, and what its clocks and bots all need to reach."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from hatstand.bots.manners import Manners
from hatstand.engine.events import Event
from hatstand.engine.moves import Move
from hatstand.engine.specials import first_fitting
from hatstand.match import Line, Match
from hatstand.table.lobby import Lobby
from hatstand.table.members import Member
from hatstand.table.moments import Moments
from hatstand.table.presence import Presence
from hatstand.table.search import Search
from hatstand.table.timers import Timers
from hatstand.talk.hearing import JUST
from hatstand.talk.lines import MayRepeat, Says

DECISIONS_A_GAME = 1_000_000


@dataclass
class Sitting:
    match: Match
    number: int
    lobby: Lobby
    presence: Presence
    timers: Timers
    """They stand still whenever play does. Those of `presence` never do."""
    manners: Manners
    played: Callable[[list[Line], list[Event]], None]
    """Told of each input: the lines that it added to the record, and its events."""
    drafts: dict[str, list[int]] = field(default_factory=dict)
    """The picks of a move that someone is part-way through."""
    steps: int = 0
    """The lines played so far of a move in several, each of which answered a decision."""
    continued: list[str] = field(default_factory=list)
    """Who has tapped Continue in the open window."""
    phrases_due: dict[int, list[str]] = field(default_factory=dict)
    """For each person, the phrases of the latest move that made them owe any, paid or not."""
    tip: tuple[str, int] = ("", 0)
    """The game's latest tip, and the decision that followed it."""
    tips_first_given: dict[str, int] = field(default_factory=dict)
    moments: Moments = field(default_factory=Moments)

    # How play has been held up since the last card move
    hearings_held: Counter[str] = field(default_factory=Counter)
    """By each person: those that they lost, and in a window all."""
    asking_to_resume: dict[str, dict[str, float]] = field(default_factory=dict)
    """For whoever called Gamebreak, who has asked to end it and when."""
    overruled: set[str] = field(default_factory=set)
    """Whose Gamebreak others have ended."""

    @property
    def decision(self) -> int:
        return self.number * DECISIONS_A_GAME + self.match.decision

    @property
    def stretch(self) -> int:
        return self.lobby.settings.stretch

    @property
    def haste(self) -> float:
        """What bots' reactions are multiplied by: only a very fast table shortens them."""
        return min(self.lobby.settings.pace, 1.0)

    def person_called(self, name: str) -> Member | None:
        """The person who plays under this name. None for a bot, or for someone who has left."""
        member = self.lobby.members.get(name)
        return None if member is None or member.bot else member

    def is_here(self, name: str) -> bool:
        member = self.person_called(name)
        return member is not None and member.here

    def is_bot(self, name: str) -> bool:
        member = self.lobby.members.get(name)
        return member is not None and member.bot is not None

    def is_watched_bot(self, name: str) -> bool:
        """Whether this is a bot that a person is here to catch."""
        return self.is_bot(name) and any(map(self.is_here, self.match.names))

    def level(self, name: str) -> str | None:
        """The bot that plays these cards just now, if one does."""
        member = self.lobby.members.get(name)
        if member is None or member.stand_in or member.bot not in (None, *self.lobby.levels):
            return "medium"
        return member.bot

    def people(self) -> list[Member]:
        """Those who play their own cards just now."""
        members = self.lobby.members
        return [members[name] for name in self.match.names if not self.level(name)]

    def submit(self, *lines: Line) -> list[Event]:
        if not lines:
            return []
        if self.match.talk.speech != "auto" and not isinstance(lines[-1], Says):
            self.do_duties()
        return self._submit(*lines)

    def do_duties(self) -> None:
        """T15: a chore that it would be a slip to neglect is done for someone who is cut off."""
        for name in self.match.names:
            member = self.person_called(name)
            if self.presence.may_be_behind(member) if member else not self.is_bot(name):
                for chore, _, kind in self.match.talk.chores(name):
                    if kind == "recycle" and self.match.talk.is_due(chore):
                        self._submit(chore)

    def _submit(self, *lines: Line) -> list[Event]:
        match = self.match
        written, decision = len(match.lines), match.decision
        events = match.play(*lines)
        if match.decision != decision:
            self.drafts, self.continued = {}, []
            self.hearings_held.clear()
            self.asking_to_resume, self.overruled = {}, set()
            moves = [line for line in lines if isinstance(line, Move)]
            self.steps = self.steps + len(moves) if moves and not moves[-1].closes() else 0
        elif any(event.kind == "drew" or event.kind == "verdict" for event in events):
            self.drafts = {
                name: picks for name, picks in self.drafts.items() if self.fits(name, picks)
            }
        self.note_tip(events)
        self.played(match.lines[written:], events)
        for event in events:
            if event.kind == "verdict" and (event.word != JUST or match.game.in_window()):
                self.hearings_held[match.names[event.who]] += 1
            self.say_aside(event)
        return events

    def note(self, events: list[Event], last_sent: int) -> None:
        """What a table that is restored from its log must know too."""
        self.moments.note(self.match, self.decision, last_sent, self.presence.timers.clock())
        if self.match.talk.speech != "auto":
            due: dict[int, list[str]] = {}
            for event in events:
                if event.kind == "owes":
                    due.setdefault(event.who, []).append(event.word)
            self.phrases_due |= due

    def note_tip(self, events: list[Event]) -> None:
        if self.lobby.has_coached() and (tip := first_fitting(self.match.book.tips, events)):
            self.tip = (tip, self.match.decision)
            self.tips_first_given.setdefault(tip, self.match.decision)

    def fits(self, name: str, picks: list[int]) -> bool:
        """Whether a draft is still legal after a penalty or a change of rule."""
        draft = self.match.game.copy()
        for pick in picks:
            if pick not in draft.legal():
                return False
            draft.apply(pick)
        return True

    def say_aside(self, event: Event) -> None:
        talk = self.match.talk
        if phrases := talk.aside(event):
            name = self.match.names[event.who]
            if (talk.speech == "auto" or self.is_bot(name)) and not talk.game.exists(event.who):
                self.say(name, [(phrase, 0) for phrase in phrases])

    def says(self, name: str, due: list[tuple[str, int]]) -> list[Line]:
        """Phrases, each with its line of the song, said for a bot or an absent person."""
        phrases = tuple(phrase for phrase, _ in due)
        saying = Says(name, self.match.talk.utterance(due), phrases)
        return [*self.excuse(name, phrases), saying] if due else []

    def excuse(self, name: str, phrases: Iterable[str]) -> list[Line]:
        """T15: the line, if one is needed, that keeps a person from being fined for these."""
        match = self.match
        if match.over or not (match.talk.minds_babble() and self.person_called(name)):
            return []
        new = match.talk.ledger.unexcused(match.person(name), dict.fromkeys(phrases), goes=1)
        return [MayRepeat(name, tuple(new))] if new else []

    def say(self, name: str, due: list[tuple[str, int]]) -> None:
        if due:
            self.submit(*self.says(name, due))

    def thought(self, name: str, level: str | None) -> Search:
        view = self.match.game.view(self.match.person(name))
        seed = self.manners.rng.getrandbits(32)
        return Search(name, self.decision, level, view, list(self.match.seen(name)), seed)
