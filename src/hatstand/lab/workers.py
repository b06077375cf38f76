"""Where a run's games are played: in this process, on every core, or on a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Final, NamedTuple
from uuid import uuid4

from hatstand.engine.errors import HatstandError, shorten
from hatstand.extras import needs
from hatstand.lab.apart import Died, apart

Pending = Callable[[], Any]
"""Waits for a result."""

_CONNECT_SECONDS: Final = 10
_DIED: Final = "One of the processes playing the games has died."


class RunFailed(HatstandError):
    """A run cannot go on, for a reason outside its games."""


class Workers(NamedTuple):
    submit: Callable[..., Pending]
    """Takes a function and its arguments."""
    size: Callable[[], int]
    """How many there are at present, and at least one."""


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
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(size, context, _hold_on, (lifeline,))
    try:
        yield Workers(lambda *task: pool.submit(*task).result, lambda: size)
    except BrokenExecutor:
        raise RunFailed(_DIED) from None
    finally:
        our_end.close()
        pool.shutdown()
        lifeline.close()


def _hold_on(lifeline: Connection) -> None:
    def wait() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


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
    run, known, asked = uuid4().hex, 0, 0

    def size() -> int:
        nonlocal known, asked
        if asked % 64 == 0:
            known = sum(client.nthreads().values())
        asked += 1
        return max(known, 1)

    def submit(*task: object) -> Pending:
        if client.status != "running":
            raise CancelledError
        result: Pending = client.submit(apart, run, *task, pure=False).result
        return result

    try:
        if not client.nthreads():
            say("The scheduler has no workers yet. Waiting for one.")
        yield Workers(submit, size)
    except (Died, dask.KilledWorker):
        raise RunFailed(_DIED) from None
    except (CancelledError, dask.comm.CommClosedError):
        raise RunFailed("The connection to the Dask scheduler was lost.") from None
    finally:
        with suppress(OSError):
            client.close(timeout=2)
