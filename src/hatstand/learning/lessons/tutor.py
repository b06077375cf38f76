"""Stands between a learner and their table, and keeps them to the lesson. It has no memory: the
learner's device holds their `LessonPlace`, and sends it with each request."""

from typing import Annotated

from msgspec import Meta, Struct, field

from hatstand.engine import decisions
from hatstand.engine.errors import HatstandError, IllegalMove
from hatstand.engine.words import write_name
from hatstand.learning.lessons import prompts
from hatstand.learning.lessons.lesson import Lesson
from hatstand.learning.lessons.progress import LearnerAction, Progress, Words, without
from hatstand.learning.replay import Shown
from hatstand.protocol import requests
from hatstand.protocol.requests import checked_text
from hatstand.table.views.description import describe_game
from hatstand.talk.events import Said
from hatstand.talk.lines import Call, Nobody, Says


class LessonPlace(Struct):
    trail: Annotated[list[LearnerAction], Meta(max_length=200)] = field(default_factory=list)
    draft: Words = field(default_factory=list)
    """The picks of a move that is not yet made."""


class Reply(Struct):
    place: LessonPlace
    messages: list[Shown]
    """As in docs/protocol.md, to be shown one after another."""
    step: int
    text: str
    prompt: str
    picks: list[str]
    """What to point at in the learner's hand."""
    person: str | None
    """Whom to point at on the felt."""
    watch: bool
    """Whether the learner has only to say that they are ready, with `done`."""
    typing: bool
    """Whether they must say something that no coach would offer."""
    finished: bool


def answer(lesson: Lesson, place: LessonPlace, request: requests.Request | None = None) -> Reply:
    """With no request, the whole table as it stands. Raises `HatstandError` for a bad place."""
    tutor = _Tutor(Progress(lesson, place.trail), place.draft)
    try:
        messages = tutor.handle(request)
    except HatstandError as refusal:
        messages = [{"type": "refused", "code": "illegal", "message": str(refusal)}]
    return tutor.reply(messages)


class _Tutor:
    def __init__(self, progress: Progress, draft: list[str]) -> None:
        self.progress = progress
        self.match, self.table = progress.match, progress.table
        self.learner = progress.lesson.learner
        self.draft: list[str] = []
        if draft:
            if self.check_picks(draft):
                raise IllegalMove("That move is finished already.")
            self.draft = draft
            self.table.pick(draft)
        self.so_far = self.table.update()

    def handle(self, request: requests.Request | None) -> list[Shown]:
        match request:
            case None:
                about = describe_game(self.match.book.name)
                return [self.so_far | {"fresh": True, "about": about}]
            case requests.Pick():
                return self.pick(request.picks)
            case requests.Say():
                return self.say(request)
            case requests.Play():
                return self.play(request.line)
            case requests.Call():
                act = self.progress.step.act
                is_meant = isinstance(act, Call) and act.accused == request.name
                self.require(is_meant, "Save that for a real game.")
                return self.do(LearnerAction())
            case requests.Done():
                step = self.progress.step
                self.require(step.is_watched or isinstance(step.act, Nobody))
                return self.do(LearnerAction())
            case requests.Hint():
                picks = [] if self.progress.finished else self.suggested()
                return [{"type": "hint", "text": self.prompt() or "All done.", "picks": picks}]
        raise IllegalMove("That is for a real table. In a lesson you are always coached.")

    def reply(self, messages: list[Shown]) -> Reply:
        progress = self.progress
        step = None if progress.finished else progress.step
        act = step.act if step and not progress.moved else None
        return Reply(
            place=LessonPlace(progress.trail, self.draft),
            messages=messages,
            step=progress.at,
            text=step.text if step else progress.lesson.moral,
            prompt=self.prompt(),
            picks=self.suggested() if step else [],
            person=act.accused if isinstance(act, Call) else None,
            watch=bool(step and step.is_watched),
            typing=bool(progress.moved and progress.unsaid and not progress.owed()),
            finished=progress.finished,
        )

    def prompt(self) -> str:
        return prompts.prompt(self.progress, self.draft)

    def suggested(self) -> list[str]:
        picks = prompts.suggested(self.progress, self.draft)
        too_soon = picks and prompts.unsaid_beforehand(self.progress, picks)
        return picks[:-1] if too_soon else picks

    def require(self, on_course: object, otherwise: str = "Not just now.") -> None:
        if not on_course or self.progress.moved:
            raise IllegalMove(f"{otherwise} {self.prompt()}")

    def pick(self, picks: list[str]) -> list[Shown]:
        if self.check_picks(picks):
            return self.do(LearnerAction(picks=picks))
        self.draft = picks
        self.table.pick(picks)
        return [self.table.update()]

    def check_picks(self, picks: list[str]) -> bool:
        """Refuses what the rules or the lesson would not have. Returns whether they end a move."""
        progress = self.progress
        self.require(progress.step.moves)
        numbers = progress.read(picks)
        self.match.draft(self.learner, numbers)
        closed = bool(numbers) and decisions.closes(numbers[-1])
        if not progress.step.free and picks != progress.picks[: len(picks)]:
            whole = picks if closed else picks + without(progress.picks, picks)
            self.require(self.serves(whole), "That is allowed, but this lesson has other plans.")
        if closed and (phrase := prompts.unsaid_beforehand(progress, picks)):
            raise IllegalMove(f"Wait! “{phrase}” has to be said before the card is laid.")
        return closed

    def serves(self, picks: list[str]) -> bool:
        """Whether these are the record's picks, in an order that spoils nothing later."""
        if sorted(picks) != sorted(self.progress.picks):
            return False
        try:
            trial = Progress(
                self.progress.lesson, [*self.progress.trail, LearnerAction(picks=picks)]
            )
            while not trial.finished:
                trial.take(trial.model_action())
        except HatstandError:
            return False
        return True

    def say(self, request: requests.Say) -> list[Shown]:
        line = Says(self.learner, checked_text(request.text), sung=request.how == "sung")
        heard = self.match.talk.speech.recognise(self.match.person(self.learner), line)
        if useful := self.progress.useful(heard):
            return self.do(LearnerAction(said=useful), line.text)
        known = tuple(phrase for phrase in heard if phrase in self.match.talk.speech.phrases)
        self.table.show(Said(self.match.person(self.learner), line.text, known))
        return [self.table.update()]

    def play(self, words: str) -> list[Shown]:
        lines = self.match.parse(f"{write_name(self.learner)} {words}")
        self.require(lines == [self.progress.step.act], "Save that for a real game.")
        return self.do(LearnerAction())

    def do(self, action: LearnerAction, words: str = "") -> list[Shown]:
        if not action.said:
            self.draft = []
        updates = [self.table.update() for _ in self.progress.unfold(action, words)]
        return [update for update in updates[:-1] if update["events"]] + updates[-1:]
