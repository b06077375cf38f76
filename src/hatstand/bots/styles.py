"""Telling how each opponent plays: like `steady`, like `sharp` or like `easy`.

A *sign* is a feature of what somebody did, such as how likely `steady` was to hold a card that they
then laid. benchmarks/tells_fit.py fits what each sign says for each style.
"""

import math
from typing import Final

from hatstand.bots.network import UNIT, Features

STEADY: Final = 0
SHARP: Final = 1
EASY: Final = 2
STYLES: Final = 3
PRIOR: Final = [0.45, 0.2, 0.35]
_GUESSES: Final = 4

SIGNS: Final = Features()
LAID: Final = SIGNS.table("laid: number, cards, cards held", 14, 3, 3)
SHOWN: Final = SIGNS.table("a card shown: how likely it was", 16)
UNKNOWN: Final = SIGNS.table("a card held: how likely it made the move", 16)
KNOWN: Final = SIGNS.table("the same, of a card that is known", 16)


def grade(ratio: float) -> int:
    """One of 16, which is 11 for what is as likely as by chance."""
    return max(0, min(int(2 * math.log(ratio + 1e-9) + 11.5), 15))


def beliefs(weights: list[int], signs: list[list[int]]) -> list[list[float]]:
    """Each person's chance of each style. Half the time, a whole table plays alike."""
    alone: list[list[float]] = []
    alike = PRIOR.copy()
    for shown in signs:
        sums = [sum([weights[sign * STYLES + at] for sign in shown]) for at in range(STYLES)]
        odds = [PRIOR[at] * math.exp((sums[at] - max(sums)) / UNIT) for at in range(STYLES)]
        alone.append([each / math.fsum(odds) for each in odds])
        alike = [alike[at] * alone[-1][at] / PRIOR[at] for at in range(STYLES)]
    whole = 1 + math.fsum(alike)
    return [[(each[at] + alike[at]) / whole for at in range(STYLES)] for each in alone]


def guesses(believed: list[list[float]], me: int) -> list[list[int]]:
    """A few lists of everybody's style, in which each comes up about as often as it is likely."""
    found: list[list[int]] = []
    for guess in range(_GUESSES):
        cut = (guess + 0.5) / _GUESSES
        found.append([int(cut > each[STEADY]) + int(cut > 1 - each[EASY]) for each in believed])
        found[-1][me] = SHARP
    return found
