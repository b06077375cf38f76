"""Doing a Dask task in a process of its own, which is kept for the run's next task.

In the worker's own process, Dask's threads would draw from the `random` that a bot has had seeded,
several threads would share one core, and a bot's module would outlive an edit to it.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Final, cast

from hatstand.engine.errors import HatstandError

_IDLE_SECONDS: Final = 10
_LOCK: Final = threading.Lock()
_IDLE: Final[dict[threading.Timer, tuple[str, "_Player"]]] = {}
"""Each run's waiting processes, by the timer that will dismiss them."""


class Died(HatstandError):
    """The process ended in the middle of a task."""


class _Player:
    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def ask(self, task: object) -> Any:
        try:
            _send(task, cast(IO[bytes], self.process.stdin))
            return pickle.load(cast(IO[bytes], self.process.stdout))
        except (EOFError, OSError):
            self.dismiss()
            raise Died from None

    def dismiss(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


def apart(run: str, function: Callable[..., object], *arguments: object) -> object:
    with _LOCK:
        timer = next((timer for timer, (its, _) in _IDLE.items() if its == run), None)
        player = _IDLE.pop(timer)[1] if timer else _Player()
    if timer:
        timer.cancel()
    error, result = player.ask((function, arguments))
    _keep(run, player)
    if error is not None:
        raise error
    return result


def _keep(run: str, player: _Player) -> None:
    def expire() -> None:
        with _LOCK:
            idle = _IDLE.pop(timer, None)
        if idle:
            player.dismiss()

    timer = threading.Timer(_IDLE_SECONDS, expire)
    timer.daemon = True
    with _LOCK:
        _IDLE[timer] = run, player
    timer.start()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def serve() -> None:
    """Until the worker goes. The pipes are moved out of the way of a bot that prints or reads."""
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            function, arguments = pickle.load(tasks)
            try:
                answer: tuple[Exception | None, object] = None, function(*arguments)
            except Exception as error:
                answer = error, None
            _send(answer, answers)
