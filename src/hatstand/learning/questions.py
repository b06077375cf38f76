"""What the teaching pages ask: each takes a body, and the parts of its path by name."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

import msgspec
from msgspec import Struct, field

from hatstand.engine.errors import Malformed
from hatstand.engine.registry import NAMES, rulebooks
from hatstand.engine.rulebook import Rulebook
from hatstand.learning import drill, replay, review
from hatstand.learning.daily import puzzle, tutor
from hatstand.learning.explain import Situation, explain
from hatstand.learning.lessons import Lesson, LessonPlace, answer, course
from hatstand.match.rule_sets import MOST_CHARACTERS, own_rules
from hatstand.protocol.requests import Refusal, Request
from hatstand.table.jobs import Forecast
from hatstand.table.views.description import read_out

MOST_BYTES = 32_768
"""In a body that holds neither a record nor a rule set."""
FORECAST_SECONDS = 1.5

T = TypeVar("T")


class LessonRequest(Struct):
    place: LessonPlace = field(default_factory=LessonPlace)
    request: Request | None = None


class PuzzleRequest(Struct):
    day: date
    place: tutor.Place = field(default_factory=tutor.Place)
    request: Request | None = None


class DrillAnswer(Struct):
    text: str
    own_rules: str = ""


class RuleSetRequest(Struct):
    text: str
    """A rule set."""
    forecast: bool = False
    players: int = 4


class ReviewRequest(Struct):
    record: str
    start: int = 0
    player: str | None = None
    odds: bool = False


def book_of(game: str) -> Rulebook:
    if game not in rulebooks():
        raise Refusal("unknown", f"There is no such game here. Try {' or '.join(NAMES)}.")
    return rulebooks()[game]


def lesson_of(game: str, lesson: str) -> Lesson:
    if lesson not in course(book_of(game).name):
        raise Refusal("unknown", "There is no such lesson.")
    return course(game)[lesson]


def _read(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"That could not be read: {str(error)[:200]}.") from None


def _hear(body: bytes, game: str) -> object:
    attempt = _read(body, DrillAnswer)
    own = own_rules(book_of(game).name, attempt.own_rules)
    return {"phrases": drill.hear(game, attempt.text, own)}


def _read_file(body: bytes, game: str) -> object:
    return read_out(body, book_of(game).name)


def _drill_questions(body: bytes, game: str) -> object:
    return drill.questions(game, own_rules(book_of(game).name, _read(body, RuleSetRequest).text))


def consider(body: bytes, game: str) -> object:
    draft = _read(body, RuleSetRequest)
    reading = read_out(draft.text, book_of(game).name)
    if draft.forecast:
        _, reading.forecast = Forecast("", None, reading, draft.players)(FORECAST_SECONDS)
    return reading


def review_part(body: bytes) -> object:
    asked = _read(body, ReviewRequest)
    return review.part(asked.record, asked.start, asked.player, asked.odds)


def _lesson_step(body: bytes, game: str, lesson: str) -> object:
    asking = _read(body, LessonRequest)
    return answer(lesson_of(game, lesson), asking.place, asking.request)


def _puzzle_step(body: bytes, game: str) -> object:
    book, asking = book_of(game), _read(body, PuzzleRequest)
    if not puzzle.lines(game):
        raise Refusal("unknown", f"{book.title} has no puzzles.")
    return tutor.answer(puzzle.puzzle_for(book, asking.day), asking.place, asking.request)


QUESTIONS: dict[str, Callable[..., object]] = {
    "/api/learn/{game}/drill": _hear,
    "/api/learn/{game}/{lesson}": _lesson_step,
    "/api/daily/{game}": _puzzle_step,
    "/api/explain": lambda body: explain(Situation(**_read(body, dict[str, object]))),
    "/api/rules/{game}": consider,
    "/api/rules/{game}/file": _read_file,
    "/api/rules/{game}/drill": _drill_questions,
    "/api/replay": replay.replay,
    "/api/review": review_part,
}
SIMULATING = (consider, review_part)


def most_bytes(question: Callable[..., object]) -> int:
    """Text is somewhat longer inside JSON, and no character takes more than four bytes."""
    if question in (consider, _read_file):
        return 4 * MOST_CHARACTERS + 1024
    records = {replay.replay: replay.MOST_BYTES, review_part: 2 * replay.MOST_BYTES}
    return records.get(question, MOST_BYTES)
