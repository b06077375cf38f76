"""Looking back at a position: everybody's chances, and what one move cost."""

from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

from hatstand.bots.plain import tactics_for, tactics_of
from hatstand.bots.playouts import make, play_steadily
from hatstand.bots.search import Worlds, compare
from hatstand.bots.sharp import Sharp
from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.view import View

_HORIZON: Final = 6
"""Goes that are played before a game is judged."""
_GLANCES: Final = 24
_MOST_MOVES: Final = 8
_SEEKING: Final = 320
"""Playouts, to find the best move."""
_DEALS_A_ROUND: Final = 100
_ROUNDS: Final = 3
_STANDARD_ERRORS: Final = 3.0
_LEAST_LOSS: Final = 0.02


class Appraisal(NamedTuple):
    best: list[int]
    loss: float


def chances(name: str, game: Game, seed: int) -> list[float]:
    """By person, for an onlooker who sees every hand but not the order of the stock."""
    tactics, rng, totals = tactics_of(name), Rng(seed), [0.0] * game.size
    for _ in range(_GLANCES):
        future = game.copy(rng)
        rng.shuffle(future.stock)
        play_steadily(tactics, future, game.goes + _HORIZON)
        for person in range(game.size):
            totals[person] += tactics.judge.chance(future, person)
    return [total / _GLANCES for total in totals]


def appraise(view: View, events: Sequence[Event], made: list[int], seed: int) -> Appraisal:
    """From the player's own view. The move that was `made` is best unless one clearly beats it.

    The favourite among many is partly just the luckiest, so it is tried again in fresh deals.
    """
    tactics, others = tactics_for(view), Sharp(seed).shortlist(view)[:_MOST_MOVES]
    moves = [made, *[move for move in others if move != made]]
    if len(moves) == 1:
        return Appraisal(made, 0.0)
    worlds = Worlds(tactics, view, events, Rng(seed))
    best, gains = compare(tactics, worlds, moves, _SEEKING).move, list[float]()
    for _ in range(_ROUNDS * (best != made)):
        gains += [_gain(tactics, worlds, best, made) for _ in range(_DEALS_A_ROUND)]
        mean = sum(gains) / len(gains)
        error = sqrt(sum([(gain - mean) ** 2 for gain in gains])) / len(gains)
        if mean >= max(_LEAST_LOSS, _STANDARD_ERRORS * error):
            return Appraisal(best, mean)
        if mean + error < _LEAST_LOSS:
            break
    return Appraisal(made, 0.0)


def _gain(tactics: Tactics, worlds: Worlds, better: list[int], worse: list[int]) -> float:
    world, luck, outcomes = worlds.another(), worlds.rng.below(1 << 28), []
    for move in (better, worse):
        game = world.copy(Rng(luck))
        make(game, move)
        play_steadily(tactics, game, world.goes + _HORIZON)
        outcomes.append(tactics.judge.chance(game, worlds.view.me))
    return outcomes[0] - outcomes[1]
