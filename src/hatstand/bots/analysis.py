"""Looking back at a position: everybody's chances, and what one move cost."""

from collections.abc import Sequence
from math import sqrt
from typing import Final, NamedTuple

from hatstand.bots.fallback import tactics_for, tactics_of
from hatstand.bots.playouts import play_steadily
from hatstand.bots.search import Worlds, affordable, compare
from hatstand.bots.sharp import Sharp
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


class Analysis(NamedTuple):
    best: list[int]
    loss: float = 0.0
    chance: float = 0.0
    """Of winning after the move that was made, if it lost anything."""


def chances(name: str, game: Game, seed: int) -> list[float]:
    """By person, for an onlooker who sees every hand but not the order of the stock."""
    tactics, rng, totals = tactics_of(name), Rng(seed), [0.0] * game.size
    for _ in range(_GLANCES):
        future = game.copy(rng)
        rng.shuffle(future.stock)
        play_steadily(tactics, future, game.goes + _HORIZON)
        for person in range(game.size):
            totals[person] += tactics.evaluator.chance(future, person)
    return [total / _GLANCES for total in totals]


def analyse(view: View, events: Sequence[Event], made: list[int], seed: int) -> Analysis:
    """From the player's own view. The move that was `made` is best unless one clearly beats it.

    The favourite among many is partly just the luckiest, so it is tried again in fresh deals.
    """
    tactics, others = tactics_for(view), Sharp(seed).shortlist(view)[:_MOST_MOVES]
    moves = [made, *[move for move in others if move != made]]
    if len(moves) == 1:
        return Analysis(made)
    worlds = Worlds(tactics, view, events, Rng(seed))
    best = compare(worlds, moves, affordable(_SEEKING, view)).move
    deals, trials = affordable(_DEALS_A_ROUND, view), list[list[float]]()
    for _ in range(_ROUNDS * (best != made)):
        trials += [worlds.trial([best, made], _HORIZON) for _ in range(deals)]
        gains = [better - worse for better, worse in trials]
        mean = sum(gains) / len(gains)
        error = sqrt(sum([(gain - mean) ** 2 for gain in gains])) / len(gains)
        if mean >= max(_LEAST_LOSS, _STANDARD_ERRORS * error):
            return Analysis(best, mean, sum([worse for _, worse in trials]) / len(trials))
        if mean + error < _LEAST_LOSS:
            break
    return Analysis(made)
