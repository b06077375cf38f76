"""How an episode ends, in either library."""

from typing import Final

from hatstand.engine.errors import Malformed
from hatstand.engine.events import NOBODY

MAX_STEPS: Final = 10_000
"""The default cap on a game's decisions."""


def check_cap(max_steps: int) -> int:
    if max_steps < 1:
        raise Malformed(f"max_steps must be at least 1, not {max_steps}.")
    return max_steps


def payoffs(players: int, winner: int) -> list[float]:
    """One for the winner, which the others pay equally. Nothing for an unfinished game."""
    if winner == NOBODY:
        return [0.0] * players
    return [1.0 if person == winner else -1 / (players - 1) for person in range(players)]
