"""Each player's chance of winning, judged at a glance at the start of a go.

A seat's score is the sum of a weight for each of its features, and chances go as the exponential
of scores. benchmarks/strength_fit.py fits the weights to games between `steady` bots.
"""

import json
import math
from importlib.resources import files
from typing import Final

from hatstand.engine.game import Game

UNIT: Final = 1000
"""Weights are stored in thousandths."""


class Features:
    """Numbers a game's features, table by table."""

    def __init__(self) -> None:
        self.tables: dict[str, int] = {}
        self.size = 0

    def table(self, name: str, *shape: int) -> int:
        """Returns the number of the new table's first feature."""
        self.tables[name] = math.prod(shape)
        self.size += self.tables[name]
        return self.size - self.tables[name]


class Judge:
    def __init__(self, features: Features, package: str) -> None:
        self.features = features
        self.file = files(package) / "weights.json"
        stored: dict[str, list[int]] = {}
        if self.file.is_file():
            stored = json.loads(self.file.read_text(encoding="utf-8"))
        self.weights: list[int] = []
        for name, size in features.tables.items():
            fitted = stored.get(name, [])
            self.weights += fitted if len(fitted) == size else [0] * size

    def describe(self, game: Game, seat: int) -> list[int]:
        """The seat's features. They may look at every hand, as the game is an imagined one."""
        raise NotImplementedError

    def chance(self, game: Game, person: int) -> float:
        if game.over():
            return 1.0 if game.winner == person else 0.0
        own = total = 0.0
        for seat in range(game.size):
            score = 0
            for feature in self.describe(game, seat):
                score += self.weights[feature]
            odds = math.exp(score / UNIT)
            total += odds
            if game.people[seat] == person:
                own = odds
        return own / total
