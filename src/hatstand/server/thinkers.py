"""Lets searching bots think in other processes, where they cannot hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

T = TypeVar("T")


class Thinkers:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, thought: Callable[[], T]) -> T:
        if self._processes:
            pool = self._pool = self._pool or ProcessPoolExecutor(
                self._processes, multiprocessing.get_context("spawn"), _settle_in
            )
            try:
                return await asyncio.wrap_future(pool.submit(thought))
            except (BrokenExecutor, OSError):  # A worker died. The next thought gets new ones.
                if self._pool is pool:
                    self._pool = None
                    pool.shutdown(wait=False)
        return await asyncio.to_thread(thought)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
