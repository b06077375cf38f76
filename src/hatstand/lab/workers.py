"""Playing numbered games in a pool of processes, on this machine or on a Dask cluster's."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Final, NamedTuple, TypeVar

from hatstand.engine.errors import HatstandError, shorten
from hatstand.extras import needs

Result = TypeVar("Result")
Pending = Callable[[], Any]
"""Waits for a result."""

_BATCH_SECONDS: Final = 0.3
_LARGEST_BATCH: Final = 500
_AHEAD: Final = 4
"""Batches in hand for each worker. This is what bounds a run's memory."""
_CONNECT_SECONDS: Final = 10
_IDLE_SECONDS: Final = 3
"""Short, since a Dask worker that is stopping waits for its idle processes to end."""
_DIED: Final = "One of the processes playing the games has died."
_IDLE: Final[dict[tuple[str, int], tuple["_Pool", threading.Timer]]] = {}
"""On a Dask worker, by run and thread: a waiting pool, and the timer that will drop it."""


class RunFailed(HatstandError):
    """A run cannot go on, for a reason outside its games."""


class Workers(NamedTuple):
    submit: Callable[..., Pending]
    """Takes a function and its arguments."""
    size: Callable[[], int]
    """How many there are at present, and at least one."""

    def batches(
        self, play: Callable[[int], Result], start: int, stop: int
    ) -> Iterator[list[Result]]:
        """What `play` gives for each number from `start` up to `stop`, in order."""
        waiting: deque[Pending] = deque()
        size = 1
        while waiting or start < stop:
            while start < stop and len(waiting) < _AHEAD * self.size():
                end = min(stop, start + size)
                waiting.append(self.submit(_play_batch, play, range(start, end)))
                start = end
            results, seconds = waiting.popleft()()
            fitting = int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))
            size = max(1, min(fitting, 4 * len(results), _LARGEST_BATCH))
            yield results


def _play_batch(play: Callable[[int], Result], indexes: range) -> tuple[list[Result], float]:
    began = time.perf_counter()
    with redirect_stdout(sys.stderr):
        return [play(index) for index in indexes], time.perf_counter() - began


class _Pool(ProcessPoolExecutor):
    """Its processes end at once when `lifeline` is closed or dropped, or when we are killed."""

    def __init__(self, size: int) -> None:
        context = multiprocessing.get_context("spawn")
        their_end, self.lifeline = context.Pipe(duplex=False)
        super().__init__(size, context, _hold_on, (their_end,))


def _hold_on(lifeline: Connection) -> None:
    def wait() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def here() -> Workers:
    return Workers(partial, lambda: 1)


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def processes(jobs: int | None = None) -> Iterator[Workers]:
    """One for each core by default. They end at once when the block does, or when we are killed."""
    size = jobs or cores()
    if size == 1:
        yield here()
        return
    try:
        with _Pool(size) as pool, pool.lifeline:
            yield Workers(lambda *task: pool.submit(*task).result, lambda: size)
    except BrokenExecutor:
        raise RunFailed(_DIED) from None


@contextmanager
def cluster(address: str, say: Callable[[str], object] = lambda news: None) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which gives a lost worker's games to the others."""
    with needs("lab"):
        import distributed

    dask: Any = distributed
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # We report failures ourselves.
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise RunFailed(f'No Dask scheduler answers at "{shorten(address)}".') from None
    known, asked = 0, 0

    def size() -> int:
        nonlocal known, asked
        if asked % 64 == 0:
            known = sum(client.nthreads().values())
        asked += 1
        return max(known, 1)

    def submit(*task: object) -> Pending:
        if client.status != "running":
            raise CancelledError
        result: Pending = client.submit(in_own_process, client.id, *task, pure=False).result
        return result

    try:
        if not client.nthreads():
            say("The scheduler has no workers yet. Waiting for one.")
        yield Workers(submit, size)
    except (BrokenExecutor, dask.KilledWorker):
        raise RunFailed(_DIED) from None
    except (CancelledError, dask.comm.CommClosedError):
        raise RunFailed("The connection to the Dask scheduler was lost.") from None
    finally:
        with suppress(OSError):
            client.close(timeout=2)


def in_own_process(run: str, function: Callable[..., Result], *arguments: object) -> Result:
    """Do a Dask task in a process that is kept for this thread's next task of the same run.

    In the worker's own process, Dask's threads would draw from the `random` that a bot has had
    seeded, several threads would share one core, and a bot's module would outlive an edit to it.
    """
    multiprocessing.current_process().daemon = False  # Or a worker may not have children.
    key = run, threading.get_ident()
    pool, timer = _IDLE.pop(key, None) or (_Pool(1), None)
    if timer:
        timer.cancel()
    result = pool.submit(function, *arguments).result()
    timer = threading.Timer(_IDLE_SECONDS, _IDLE.pop, (key, None))
    timer.daemon = True
    _IDLE[key] = pool, timer
    timer.start()
    return result
