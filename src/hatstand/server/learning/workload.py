"""What these routes share. Their work is done off the event loop, so that no table waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hatstand.engine.errors import HatstandError
from hatstand.engine.rulebook import Rulebook
from hatstand.games import GAMES
from hatstand.server.allowance import Allowances
from hatstand.server.config import Limits
from hatstand.server.web import address_of, json_response, read_body

MOST_BYTES = 32_768
SOCKETS_WORTH = 3
"""An address may be a whole classroom, so it may ask as often as this many sockets."""
BYTES_A_REQUEST = 2_000
"""The work grows with the body, so each of these in it counts as one more request."""

T = TypeVar("T")


class WorkQueue:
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


quick = WorkQueue(most_waiting=100)
slow = WorkQueue(most_waiting=4)
"""For whole records, which must not hold up a lesson."""


def allowances(limits: Limits) -> Allowances:
    return Allowances(
        SOCKETS_WORTH * limits.requests_a_second, SOCKETS_WORTH * limits.request_burst
    )


async def admit(request: Request, most_bytes: int) -> bytes:
    """A POST's body, if its address can afford it."""
    body = await read_body(request, most_bytes)
    learners: Allowances = request.app.state.learners
    if not learners.spend(address_of(request), 1 + len(body) // BYTES_A_REQUEST):
        raise HTTPException(429, "That is a lot at once from one address. Try again in a moment.")
    return body


async def read_json(request: Request, kind: type[T]) -> T:
    body = await admit(request, MOST_BYTES)
    try:
        return msgspec.json.decode(body, type=kind)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"That could not be read: {str(error)[:200]}.") from None


def book_of(request: Request) -> Rulebook:
    if (book := GAMES.get(request.path_params["game"])) is None:
        raise HTTPException(404, f"There is no such game here. Try {' or '.join(GAMES)}.")
    return book
