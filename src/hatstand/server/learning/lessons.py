"""/learn: the lessons and the drill."""

import msgspec
from msgspec import Struct, field
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hatstand.games import GAMES
from hatstand.learning import drill
from hatstand.learning.lessons import Lesson, Place, answer, course
from hatstand.protocol import requests
from hatstand.server.learning.workload import book_of, quick, read_json
from hatstand.server.web import render


class Asking(Struct):
    place: Place = field(default_factory=Place)
    request: requests.Request | None = None


class Attempt(Struct):
    text: str


async def contents(request: Request) -> Response:
    def page() -> Response:
        courses = [(GAMES[name], list(course(name).values())) for name in GAMES if course(name)]
        return render(request, "learning/contents.html", courses=courses)

    return await quick.run(page)


async def lesson_page(request: Request) -> Response:
    def page() -> Response:
        lesson = _lesson(request)
        lessons = list(course(lesson.game).values())
        return render(
            request, "learning/lesson.html", book=book_of(request), lesson=lesson, lessons=lessons
        )

    return await quick.run(page)


async def record(request: Request) -> Response:
    return await quick.run(lambda: Response(_lesson(request).record, media_type="text/plain"))


async def tutor(request: Request) -> Response:
    asking = await read_json(request, Asking)
    return await quick.answer(lambda: answer(_lesson(request), asking.place, asking.request))


async def drill_page(request: Request) -> Response:
    book = book_of(request)
    questions = msgspec.to_builtins(await quick.run(lambda: drill.questions(book.name)))
    return render(request, "learning/drill.html", book=book, questions=questions)


async def hear(request: Request) -> Response:
    book, attempt = book_of(request), await read_json(request, Attempt)
    return await quick.answer(lambda: {"phrases": drill.hear(book.name, attempt.text)})


def _lesson(request: Request) -> Lesson:
    if (lesson := course(book_of(request).name).get(request.path_params["lesson"])) is None:
        raise HTTPException(404, "There is no such lesson.")
    return lesson


routes = [
    Route("/learn", contents),
    Route("/learn/{game}/drill", drill_page),
    Route("/learn/{game}/{lesson}.hat", record),
    Route("/learn/{game}/{lesson}", lesson_page),
    Route("/api/learn/{game}/drill", hear, methods=["POST"]),
    Route("/api/learn/{game}/{lesson}", tutor, methods=["POST"]),
]
