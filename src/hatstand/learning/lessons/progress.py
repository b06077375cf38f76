"""How far a learner has got: a lesson, replayed along what they have done."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.learning.lessons.lesson import Lesson, Step
from hatstand.learning.lessons.picks import picks_for, read_picks
from hatstand.match import Match
from hatstand.protocol.requests import Short
from hatstand.talk.lines import Says

Words = Annotated[list[Short], Meta(max_length=100)]


class Deed(Struct, omit_defaults=True):
    """Phrases, or a whole move, or with neither the step's call, vote, Continue or Go on."""

    said: Words = []
    picks: Words = []


class Progress:
    def __init__(self, lesson: Lesson, trail: Iterable[Deed] = ()) -> None:
        """Raises `HatstandError` if the trail does not belong to this lesson."""
        self.lesson = lesson
        self.match = Match.read(lesson.header)
        self.trail: list[Deed] = []
        self.at = 0
        self.moved = False
        self._begin_step()
        for deed in trail:
            self.take(deed)

    @property
    def finished(self) -> bool:
        return self.at == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        if self.finished:
            raise IllegalMove("This lesson is over.")
        return self.lesson.steps[self.at]

    def owed(self) -> list[str]:
        return self.match.owes.get(self.lesson.learner, [])

    def wanted(self) -> list[tuple[str, str]]:
        """The phrases that this step still waits for, each with words that say it."""
        return [(phrase, phrase) for phrase in self.owed()] or self.unsaid

    def useful(self, heard: Sequence[str]) -> list[str]:
        """The part of something said that gets this step any further."""
        wanted = [phrase for phrase, _ in self.unsaid]
        wanted += without(self.owed(), wanted)
        return without(wanted, without(wanted, heard))

    def take(self, deed: Deed) -> None:
        for _ in self.unfold(deed):
            pass

    def unfold(self, deed: Deed, words: str = "") -> Iterator[list[Event]]:
        """Carry out a deed and, if it completes the step, each reply. Yields each one's events."""
        step = self.step
        events = self._speak(deed.said, words) if deed.said else self._move(deed.picks)
        self.trail.append(deed)
        is_complete = self.moved and not self.wanted()
        if is_complete and not step.replies:
            self._next_step()
        yield events
        for place, lines in enumerate(step.replies if is_complete else [], 1):
            events = self.match.play(*lines)
            if place == len(step.replies):
                self._next_step()
            yield events

    def model_deed(self) -> Deed:
        """What the record would do next."""
        if self.moved or self.unsaid:
            return Deed(said=[phrase for phrase, _ in self.wanted()])
        return Deed(picks=self.picks)

    def _speak(self, phrases: list[str], words: str) -> list[Event]:
        if len(self.useful(phrases)) < len(phrases):
            raise IllegalMove("This step does not call for that phrase.")
        for phrase in phrases:
            if said := next((each for each in self.unsaid if each[0] == phrase), None):
                self.unsaid.remove(said)
        words = words or " ".join(phrases)
        return self.match.play(Says(self.lesson.learner, words, tuple(phrases)))

    def _move(self, picks: list[str]) -> list[Event]:
        step, match = self.step, self.match
        if self.moved:
            raise IllegalMove("This step's move has been made.")
        if step.moves:
            events = match.play(*match.compose(self.lesson.learner, read_picks(match, picks)))
        else:
            events = match.play(step.act) if step.act else []
        self.moved = True
        return events

    def _next_step(self) -> None:
        self.at += 1
        self._begin_step()

    def _begin_step(self) -> None:
        step = Step("") if self.finished else self.step
        self.unsaid = step.phrases.copy()
        self.moved = bool(step.phrases) and not (step.moves or step.act)
        self.picks = picks_for(self.match, step.moves) if step.moves else []
        """The record's own way to make this step's move."""


def without(items: Sequence[str], taken: Sequence[str]) -> list[str]:
    """`items` in order, less one for each of `taken`."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return left
