"""A small network that scores a list of features. benchmarks/strength_fit.py fits its weights.

A score is the sum of a weight for each feature, plus every even hidden unit and less every odd one.
The hidden units lie side by side in one long int, so one addition adds a feature to them all.
"""

import json
import math
from importlib.resources import files
from typing import Final

UNIT: Final = 200
"""A stored weight is this many times the true one."""
HIDDEN: Final = 24

_BITS: Final = 16
_ONES: Final = sum([1 << _BITS * unit for unit in range(HIDDEN)])
_ZEROS: Final = _ONES << _BITS - 1
"""A unit counts from the middle of its range, so its top bit says that it is not negative."""
_BASE: Final = (1 << _BITS) + 1
"""Modulo this, units count alternately for and against."""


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

    def read(self, package: str, name: str, each: int) -> list[int]:
        """`each` weights for every feature. They are nought for a table that is not yet fitted."""
        file = files(package) / name
        stored = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
        weights: list[int] = []
        for table, size in self.tables.items():
            fitted = stored.get(table, [])
            weights += fitted if len(fitted) == size * each else [0] * (size * each)
        return weights


class Network:
    def __init__(self, features: Features, package: str, name: str) -> None:
        self.features = features
        self.load(features.read(package, name, 1 + HIDDEN))

    def load(self, weights: list[int]) -> None:
        """For each feature, its direct weight and then the hidden units'."""
        self.direct = weights[:: 1 + HIDDEN]
        self.hidden = [
            sum([weights[start + unit] << _BITS * unit for unit in range(HIDDEN)])
            for start in range(1, len(weights), 1 + HIDDEN)
        ]

    def score(self, features: list[int]) -> float:
        direct, units = 0, _ZEROS
        for feature in features:
            direct += self.direct[feature]
            units += self.hidden[feature]
        positive = units & _ZEROS
        units &= positive - (positive >> _BITS - 1)
        return (direct + (units % _BASE + _BASE // 2) % _BASE - _BASE // 2) / UNIT
