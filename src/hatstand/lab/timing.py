"""A time limit on a bot's moves."""

import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Final

from hatstand.bots.bot import Bot, checked_choice
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.engine.view import View

_AGAIN_SECONDS: Final = 0.1
"""How soon a bot that has swallowed the interruption gets another."""


class _TimeUp(BaseException):
    """Not an `Exception`, which a bot might well catch."""


class Timed:
    """All the decisions of one move share the limit. Each answer in the talk has its own."""

    def __init__(self, bot: Bot, seconds: float, clock: Callable[[], float] = time.monotonic):
        self._bot, self._seconds, self._clock = bot, seconds, clock
        self._left = seconds

    def choose(self, view: View, events: Sequence[Event]) -> int:
        choice: int = self._timed(checked_choice, not view.picked, self._bot, view, events)
        return choice

    def __getattr__(self, name: str) -> object:
        found = getattr(self._bot, name)
        return partial(self._timed, found, True) if callable(found) else found

    def _timed(self, function: Callable[..., Any], afresh: bool, *arguments: object) -> Any:
        if afresh:
            self._left = self._seconds
        began = self._clock()
        try:
            with _interrupted_after(self._left):
                answer = function(*arguments)
        except _TimeUp:
            self._left = 0
        self._left -= self._clock() - began
        if self._left <= 0:
            raise IllegalMove(f"It took longer than the time limit of {self._seconds:g} s.")
        return answer


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """Windows has no alarm signal, and only the main thread can have one."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return
    running = True

    def ring(number: int, frame: object) -> None:
        if running:
            raise _TimeUp

    usual = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN_SECONDS)
        yield
    finally:
        running = False
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)
