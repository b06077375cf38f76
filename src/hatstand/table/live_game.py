"""One game at a live table: the one way to play a line in it, and the moves being put together."""

from collections.abc import Callable, Iterable

from hatstand.engine.events import Drew, Event, Owes
from hatstand.engine.moves import Move
from hatstand.match import Line, Match
from hatstand.table.members import Member
from hatstand.table.moments import Moments
from hatstand.table.players import Players
from hatstand.talk.events import Verdict
from hatstand.talk.ledger import Debt
from hatstand.talk.lines import MayRepeat, Says

DECISIONS_A_GAME = 1_000_000


class LiveGame:
    def __init__(
        self,
        match: Match,
        number: int,
        players: Players,
        may_be_behind: Callable[[Member], bool],
        played: Callable[[list[Line], list[Event]], None],
    ) -> None:
        """`played` is told of each input: the lines that it added to the record, and its events."""
        self.match = match
        self.number = number
        self.players = players
        self.moments = Moments()
        self.listeners: list[Callable[[list[Event], bool], None]] = []
        """Told of each input's events, and whether it answered a decision."""
        self.drafts: dict[str, list[int]] = {}
        """The picks of a move that someone is part-way through."""
        self.steps = 0
        """The lines played so far of a move in several, each of which answered a decision."""
        self.phrases_due: dict[int, list[str]] = {}
        """For each person, the phrases of the latest move that made them owe any, paid or not."""
        self._may_be_behind = may_be_behind
        self._played = played

    @property
    def decision(self) -> int:
        return self.number * DECISIONS_A_GAME + self.match.decision

    @property
    def mode(self) -> str:
        return self.match.talk.speech.mode

    def owed_by(self, name: str) -> list[Debt]:
        return self.match.talk.ledger.owed_by(self.match.person(name))

    def is_mid_move(self, name: str) -> bool:
        is_choosing = self.match.turn == name and self.match.waiting != "go"
        return is_choosing or bool(self.drafts.get(name))

    def submit(self, *lines: Line) -> list[Event]:
        if not lines:
            return []
        if self.mode != "auto" and not isinstance(lines[-1], Says):
            self._do_duties()
        return self._submit(*lines)

    def note(self, events: list[Event], last_sent: int, time: float) -> None:
        """What a table that is restored from its log must know too."""
        self.moments.note(self.match, self.decision, last_sent, time)
        if self.mode != "auto":
            due: dict[int, list[str]] = {}
            for event in events:
                if isinstance(event, Owes):
                    due.setdefault(event.who, []).append(event.word)
            self.phrases_due |= due

    # Speaking for a bot, or for a person who cannot

    def says(self, name: str, due: list[tuple[str, int]]) -> list[Line]:
        """Phrases, each with its line of the song."""
        phrases = tuple(phrase for phrase, _ in due)
        saying = Says(name, self.match.talk.speech.utterance(due), phrases)
        return [*self.excuse(name, phrases), saying] if due else []

    def say(self, name: str, phrases: Iterable[str]) -> None:
        self.submit(*self.says(name, [(phrase, 0) for phrase in phrases]))

    def pay(self, name: str, debts: Iterable[Debt]) -> None:
        self.submit(*self.says(name, [(debt.phrase, debt.line) for debt in debts]))

    def excuse(self, name: str, phrases: Iterable[str]) -> list[Line]:
        """T15: the line, if one is needed, that keeps a person from being fined for these."""
        match = self.match
        if match.over or not (match.talk.speech.minds_babble() and self.players.person(name)):
            return []
        new = match.talk.ledger.unexcused(match.person(name), dict.fromkeys(phrases), goes=1)
        return [MayRepeat(name, tuple(new))] if new else []

    def _do_duties(self) -> None:
        """T15: a chore that it would be a slip to neglect is done for someone who is cut off."""
        for name in self.match.names:
            member = self.players.person(name)
            if self._may_be_behind(member) if member else not self.players.is_bot(name):
                for chore in self.match.talk.chores(name):
                    if chore.is_duty and self.match.talk.is_due(chore):
                        self._submit(chore)

    def _submit(self, *lines: Line) -> list[Event]:
        match = self.match
        written, decision = len(match.lines), match.decision
        events = match.play(*lines)
        if moved := match.decision != decision:
            moves = [line for line in lines if isinstance(line, Move)]
            self.steps = self.steps + len(moves) if moves and not moves[-1].closes() else 0
            self.drafts = {}
        elif any(isinstance(event, (Drew, Verdict)) for event in events):
            self.drafts = {name: picks for name, picks in self.drafts.items() if self._fits(picks)}
        self._played(match.lines[written:], events)
        for listener in self.listeners:
            listener(events, moved)
        return events

    def _fits(self, picks: list[int]) -> bool:
        """Whether a draft is still legal after a penalty or a change of rule."""
        draft = self.match.game.copy()
        for pick in picks:
            if pick not in draft.legal():
                return False
            draft.apply(pick)
        return True
