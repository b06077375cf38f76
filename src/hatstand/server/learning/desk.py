"""What these routes share. Their work is done off the event loop, so that no table waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hatstand.games import GAMES
from hatstand.games.errors import HatstandError
from hatstand.games.rulebook import Rulebook
from hatstand.server.web import json_response, read_body

MOST_BYTES = 32_768

T = TypeVar("T")


class Desk:
    """One thread, and a queue of bounded length."""

    def __init__(self, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, "learning")
        self._room = most_waiting

    async def run(self, work: Callable[[], T]) -> T:
        if self._room <= 0:
            raise HTTPException(429, "The server is busy. Try again in a moment.")
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except HatstandError as refusal:
            raise HTTPException(400, str(refusal)) from None
        finally:
            self._room += 1

    async def answer(self, work: Callable[[], object]) -> Response:
        return await self.run(lambda: json_response(work()))


quick = Desk(most_waiting=100)
slow = Desk(most_waiting=4)
"""For whole records, which must not hold up a lesson."""


async def read_json(request: Request, kind: type[T]) -> T:
    body = await read_body(request, MOST_BYTES)
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"That could not be read: {str(error)[:200]}.") from None


def book_of(request: Request) -> Rulebook:
    if (book := GAMES.get(request.path_params["game"])) is None:
        raise HTTPException(404, f"There is no such game here. Try {' or '.join(GAMES)}.")
    return book
