"""Long runs: spread over workers, added up in order, and saved as they go."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any, Final, Protocol, TypeVar

from hatstand.bots.ladder import is_own
from hatstand.lab.checkpoints import Checkpoint
from hatstand.lab.workers import Pending, RunFailed, Workers, here

Totals = TypeVar("Totals")

_BATCH_SECONDS: Final = 0.3
_LARGEST_BATCH: Final = 500
_AHEAD: Final = 4
"""Batches in hand for each worker. This is what bounds a run's memory."""


class Study(Protocol[Totals]):
    """Numbered pieces of work. Each depends only on its number, so anyone can do any of them."""

    @property
    def bots(self) -> Sequence[str]: ...

    def check(self) -> None:
        """Raises a `HatstandError` unless it can be run."""

    def settings(self) -> dict[str, object]:
        """All that its results depend on, as JSON."""

    def start(self) -> Totals:
        """Empty totals, which msgspec can write and read."""

    def play(self, index: int) -> Any: ...

    def add(self, totals: Totals, result: Any) -> None: ...


def run(
    study: Study[Totals],
    count: int,
    workers: Workers | None = None,
    checkpoint: Checkpoint[Totals] | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> Totals:
    """The totals of the first `count` pieces: the same whoever plays them, and however stopped."""
    study.check()
    done, totals = checkpoint.load(count) if checkpoint else (0, study.start())
    try:
        progress(done)
        for results in _batches(study, done, count, workers or here()):
            for result in results:
                study.add(totals, result)
            done += len(results)
            if checkpoint:
                checkpoint.note(done, totals)
            progress(done)
    finally:
        if checkpoint:
            checkpoint.save()
    return totals


def _batches(study: Study[Any], start: int, stop: int, workers: Workers) -> Iterator[list[Any]]:
    waiting: deque[Pending] = deque()
    size = 1
    while waiting or start < stop:
        while start < stop and len(waiting) < _AHEAD * workers.size():
            end = min(stop, start + size)
            waiting.append(workers.submit(_play, study, range(start, end)))
            start = end
        results, seconds = waiting.popleft()()
        fitting = int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))
        size = max(1, min(fitting, 4 * len(results), _LARGEST_BATCH))
        yield results


def _play(study: Study[Any], indexes: range) -> tuple[list[Any], float]:
    with redirect_stdout(sys.stderr):
        for bot in filter(is_own, study.bots):
            try:
                import_module(bot.partition(":")[0])
            except ImportError as error:  # The worker's fault, so it must not count as a forfeit.
                raise RunFailed(f"A worker cannot import the bot {bot}: {error}.") from None
        began = time.perf_counter()
        return [study.play(index) for index in indexes], time.perf_counter() - began
