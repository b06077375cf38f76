"""Many games between bots, and what they add up to."""

import math
import multiprocessing
import signal
import statistics
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from hatstand.bots import is_slow
from hatstand.lab.playing import Outcome, Trial, play_game

_Z = 1.959964


class Share(NamedTuple):
    """A proportion and its 95% interval."""

    value: float
    low: float
    high: float


def wilson(successes: float, trials: float) -> Share:
    if not trials:
        return Share(0, 0, 1)
    value, pull = successes / trials, _Z**2 / trials
    middle = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Share(value, max(0, min(value, middle - reach)), min(1, max(value, middle + reach)))


@dataclass
class Tally:
    """Outcomes, added in the order of their indexes."""

    trial: Trial
    winners: list[int | None] = field(default_factory=list)
    moves: int = 0
    goes: int = 0

    def add(self, outcome: Outcome) -> None:
        self.winners.append(outcome.winner)
        self.moves += outcome.moves
        self.goes += outcome.goes

    @property
    def games(self) -> int:
        return len(self.winners)

    @property
    def unfinished(self) -> int:
        return self.winners.count(None)

    @property
    def wins(self) -> list[int]:
        return [self.winners.count(place) for place in range(len(self.trial.bots))]

    def share(self, place: int) -> Share:
        """Of all games. Games on one deal are not independent, so pairing goes by the deal."""
        wins, size = self.winners.count(place), len(self.trial.bots)
        if self.trial.paired and self.games >= 30 * size and 0 < wins < self.games:
            value = wins / self.games
            deals = [self.winners[at : at + size] for at in range(0, self.games, size)]
            variance = statistics.variance(deal.count(place) - value * len(deal) for deal in deals)
            reach = _Z * math.sqrt(variance * len(deals)) / self.games
            return Share(value, max(0, value - reach), min(1, value + reach))
        return wilson(wins, self.games)


def play_games(
    trial: Trial, games: int, *, jobs: int = 1, record: bool = False
) -> Iterator[Outcome]:
    """The outcomes in order, the same for any number of `jobs`."""
    trial.check()
    jobs = min(jobs, games)
    if jobs <= 1:
        yield from (play_game(trial, index, record=record) for index in range(games))
        return
    size = 1 if any(map(is_slow, trial.bots)) else max(1, min(100, games // (8 * jobs)))
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _ignore_interrupts)
    waiting: deque[Future[list[Outcome]]] = deque()
    try:
        for start in range(0, games, size):
            batch = range(start, min(start + size, games))
            waiting.append(pool.submit(_play_batch, trial, batch, record))
            if len(waiting) > 8 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(trial: Trial, games: int, *, jobs: int = 1) -> Tally:
    tally = Tally(trial)
    for outcome in play_games(trial, games, jobs=jobs):
        tally.add(outcome)
    return tally


def _play_batch(trial: Trial, indexes: Iterable[int], record: bool) -> list[Outcome]:
    return [play_game(trial, index, record=record) for index in indexes]


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
