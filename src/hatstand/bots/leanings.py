"""What a player's choices suggest about their hand, without proving it.

A face-down card's *leaning* is its chance of being each card. An empty one is level. A *tell* has a
feature for each card, such as "a two that could have been laid instead", and
benchmarks/tells_fit.py fits each feature's factor to games between bots of each style.
"""

import math
from functools import lru_cache
from typing import Final

from hatstand.bots.network import UNIT, Features
from hatstand.bots.styles import SIGNS, STYLES
from hatstand.cards.card import JOKER, size

CARDS: Final = JOKER + 1


class Tells:
    def __init__(self, features: Features, package: str) -> None:
        self.features = features
        self.weights = features.read(package, "tells.json", STYLES)
        self.signs = SIGNS.read(package, "signs.json", STYLES)

    def factors(self, tells: list[list[int]], style: int) -> list[float]:
        """For each card, how much likelier than by chance such a player now is to hold it."""
        sums = [0] * CARDS
        for tell in tells:
            sums = [sums[card] + self.weights[tell[card] * STYLES + style] for card in range(CARDS)]
        return [math.exp(each / UNIT) for each in sums]


@lru_cache(maxsize=512)
def level(cards: int) -> list[float]:
    """Even chances for a set."""
    return [1 / size(cards) if cards >> card & 1 else 0.0 for card in range(CARDS)]


def swayed(leaning: list[float], factors: list[float]) -> tuple[list[float], float]:
    """Also what the factors come to on average."""
    weights = [leaning[card] * factors[card] for card in range(CARDS)]
    total = math.fsum(weights)
    return [weight / total for weight in weights] if total else [], total


def blend(old: list[float], new: list[float], share: float) -> list[float]:
    return [old[card] + share * (new[card] - old[card]) for card in range(CARDS)]


def as_bytes(leaning: list[float], cards: int) -> bytes:
    """In proportion, from 1 to 255 for the likeliest of a set."""
    weights = [leaning[card] if cards >> card & 1 else 0.0 for card in range(CARDS)]
    scale = 254 / max(max(weights), 1e-99)
    return bytes([1 + int(scale * weight) for weight in weights])
