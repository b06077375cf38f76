"""Actions are the engine's decisions, except that people are counted from the chooser's seat.

`PERSON + k` is whoever sits k seats to the left, so one policy can play any seat.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hatstand.engine import decisions
from hatstand.engine.decisions import DECISIONS, PERSON, is_person


class Viewpoint(NamedTuple):
    seat: int
    action: tuple[int, ...]
    """For each decision, its action."""
    decision: tuple[int, ...]
    """For each action, its decision."""


@lru_cache(maxsize=1024)
def _viewpoint(people: tuple[int, ...], seat: int) -> Viewpoint:
    action, decision = list(range(DECISIONS)), list(range(DECISIONS))
    for place, person in enumerate(people[seat:] + people[:seat]):
        action[PERSON + person] = PERSON + place
        decision[PERSON + place] = PERSON + person
    return Viewpoint(seat, tuple(action), tuple(decision))


def viewpoint(people: Sequence[int], person: int) -> Viewpoint:
    return _viewpoint(tuple(people), people.index(person))


def action_name(action: int) -> str:
    """Such as `10H`, `seat+2` or `done`."""
    return f"seat+{action - PERSON}" if is_person(action) else decisions.write(action, ())
