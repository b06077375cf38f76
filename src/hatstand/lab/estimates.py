"""Shares, means, paired differences, and telling a difference from noise."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Final, NamedTuple

LEVEL: Final = 0.05
Z: Final = 1.959964
"""How many standard errors a 95% interval reaches."""
_NORMAL: Final = NormalDist()


class Estimate(NamedTuple):
    """A value and its 95% interval."""

    value: float
    low: float
    high: float


def wilson(successes: float, trials: float) -> Estimate:
    if not trials:
        return Estimate(0, 0, 1)
    value, pull = successes / trials, Z**2 / trials
    middle = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, max(0, min(value, middle - reach)), min(1, max(value, middle + reach)))


def mean(total: int, squares: int, count: int) -> Estimate:
    """Student's interval, from the sum of `count` values and the sum of their squares."""
    variance = (count * squares - total * total) / (count * (count - 1))
    value, reach = total / count, _student(count - 1) * math.sqrt(variance / count)
    return Estimate(value, value - reach, value + reach)


def _student(freedom: int) -> float:
    """The t quantile by its expansion, which is within 0.002 from nine degrees of freedom up."""
    z = _NORMAL.inv_cdf(1 - LEVEL / 2)
    terms = [
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    ]
    return sum(term / freedom**power for power, term in enumerate(terms))


def chance_of(total: float, variance: float) -> float:
    """The two-sided p-value of a `total` that luck alone would leave near nought."""
    return 2 * _NORMAL.cdf(-abs(total) / math.sqrt(variance)) if variance else 1.0


def holm(chances: Sequence[float]) -> list[float]:
    """Each p-value, raised to allow for all of them having been looked at."""
    adjusted, floor = [1.0] * len(chances), 0.0
    for rank, place in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        adjusted[place] = floor = min(1.0, max(floor, chances[place] * (len(chances) - rank)))
    return adjusted
