"""How far a learner has got: a lesson, replayed along what they have done."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from hatstand.engine import decisions
from hatstand.engine.errors import IllegalMove
from hatstand.learning.lessons.lesson import Lesson, Step
from hatstand.learning.lessons.table import LessonTable
from hatstand.protocol.requests import Play, Short
from hatstand.talk.lines import Act, Says

Words = Annotated[list[Short], Meta(max_length=100)]


class LearnerAction(Struct, omit_defaults=True):
    """Phrases, or a whole move, or with neither the step's call, vote, Continue or Go on."""

    said: Words = []
    picks: Words = []


class Progress:
    def __init__(self, lesson: Lesson, trail: Iterable[LearnerAction] = ()) -> None:
        """Raises `HatstandError` if the trail does not belong to this lesson."""
        self.lesson = lesson
        self.table = LessonTable(lesson.game, lesson.header, lesson.seed)
        self.match = self.table.match
        self.trail: list[LearnerAction] = []
        self.at = 0
        self.moved = False
        self._begin_step()
        for action in trail:
            self.take(action)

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

    def take(self, action: LearnerAction) -> None:
        for _ in self.unfold(action):
            pass

    def unfold(self, action: LearnerAction, words: str = "") -> Iterator[None]:
        """Carry out a deed and, if it completes the step, each reply. Yields after each."""
        step = self.step
        self._speak(action.said, words) if action.said else self._move(action.picks)
        self.trail.append(action)
        is_complete = self.moved and not self.wanted()
        if is_complete and not step.replies:
            self._next_step()
        yield
        for place, lines in enumerate(step.replies if is_complete else [], 1):
            self.table.play(*lines)
            if place == len(step.replies):
                self._next_step()
            yield

    def read(self, picks: list[str]) -> list[int]:
        return [decisions.read(pick, self.match.names) for pick in picks]

    def model_action(self) -> LearnerAction:
        """What the record would do next."""
        if self.moved or self.unsaid:
            return LearnerAction(said=[phrase for phrase, _ in self.wanted()])
        return LearnerAction(picks=self.picks)

    def _speak(self, phrases: list[str], words: str) -> None:
        if len(self.useful(phrases)) < len(phrases):
            raise IllegalMove("This step does not call for that phrase.")
        for phrase in phrases:
            if said := next((each for each in self.unsaid if each[0] == phrase), None):
                self.unsaid.remove(said)
        self.table.play(Says(self.lesson.learner, words or " ".join(phrases), tuple(phrases)))

    def _move(self, picks: list[str]) -> None:
        step = self.step
        if self.moved:
            raise IllegalMove("This step's move has been made.")
        if step.moves:
            self.match.compose(self.lesson.learner, self.read(picks))  # It must be a whole move.
            self.table.pick(picks)
        elif isinstance(step.act, Act):
            self.table.ask(Play(step.act.words()))
        elif step.act:
            self.table.play(step.act)
        self.moved = True

    def _next_step(self) -> None:
        self.at += 1
        self._begin_step()

    def _begin_step(self) -> None:
        step = Step("") if self.finished else self.step
        self.unsaid = step.phrases.copy()
        self.moved = bool(step.phrases) and not (step.moves or step.act)
        picks = [pick for move in step.moves for pick in move.picks(self.match.game)]
        self.picks = [decisions.write(pick, self.match.names) for pick in picks]
        """The record's own way to make this step's move."""


def without(items: Sequence[str], taken: Sequence[str]) -> list[str]:
    """`items` in order, less one for each of `taken`."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return left
