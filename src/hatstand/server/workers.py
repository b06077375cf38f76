"""Places to run code that may raise, exit, crash or never return."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")


class Failed(Exception):
    """The message is for the host."""


class Died(Failed):
    pass


def contained(job: Callable[[], T]) -> T:
    """Whatever the job raises, even `SystemExit`, comes out as plain text."""
    try:
        return job()
    except Failed:
        raise
    except BaseException:
        raise Failed(traceback.format_exc().rstrip()) from None


async def in_thread(job: Callable[[], T]) -> T:
    """Unlike one of asyncio's threads, this is not waited for when the server stops."""
    outcome: Future[T] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(contained(job))
        except Failed as error:
            outcome.set_exception(error)

    Thread(target=run, name="search", daemon=True).start()
    return await asyncio.wrap_future(outcome)


class Worker(Generic[T]):
    """A process that runs one job at a time, and ends itself if one takes more than `seconds`."""

    def __init__(self, seconds: float | None) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self._process = spawn.Process(target=_work, args=(theirs, seconds))
        with theirs:
            try:
                self._process.start()
            except OSError as error:
                raise Died(f"Its process could not start: {error}.") from None

    def run(self, job: Callable[[], T]) -> T:
        """Blocks."""
        try:
            self._pipe.send(job)
            outcome: T | Failed = self._pipe.recv()
        except (EOFError, OSError):
            raise Died("Its process exited, crashed or ran out of time.") from None
        if isinstance(outcome, Failed):
            raise outcome
        return outcome

    def kill(self) -> None:
        self._process.kill()


def _work(pipe: Connection, seconds: float | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_die_with_the_server, daemon=True).start()
    faulthandler.enable()
    with suppress(EOFError, OSError):
        while job := pipe.recv():
            if seconds:  # This shows where it is stuck, and works even on a loop in C.
                faulthandler.dump_traceback_later(seconds, exit=True)
            try:
                outcome = contained(job)
            except Failed as error:
                outcome = error
            faulthandler.cancel_dump_traceback_later()
            pipe.send(outcome)


def _die_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
