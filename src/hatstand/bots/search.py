"""Trying moves out in imagined games.

Every move is tried in the same deals, so luck mostly cancels between them. After each round the
worse half is dropped, and the rest share the playouts that are left (sequential halving).
"""

from collections.abc import Sequence
from math import inf
from time import perf_counter
from typing import Final, NamedTuple

from hatstand.bots.memory import Memory
from hatstand.bots.playouts import make, play_in_style
from hatstand.bots.sampler import Sampler
from hatstand.bots.styles import SHARP, STEADY, beliefs, guesses
from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import NOBODY, Event
from hatstand.engine.game import Game
from hatstand.engine.view import View

_HORIZON: Final = 5
"""How many goes a playout lasts before it is judged."""
_HUNCH: Final = 10
"""A hunch counts for as much as this many deals."""
_MOST_DOUBT: Final = 0.08
"""It puts no move further than this behind the favourite."""
_BIG_HAND: Final = 16


class SearchResult(NamedTuple):
    move: list[int]
    deals: int = 0
    """How many deals it was tried in, if there was anything to compare it with."""
    chance: float = 0.0
    runner_up: float = 0.0
    rival: list[int] | None = None
    """The move that had that chance."""


def affordable(playouts: int, view: View) -> int:
    """Own rules can keep hands huge, and a playout's cost grows as the square of their size."""
    biggest = min(max(max(view.counts), _BIG_HAND), 4 * _BIG_HAND)
    return max(1, playouts * _BIG_HAND**2 // biggest**2) if view.own.rules else playouts


def sampler_for(memory: Memory, view: View, events: Sequence[Event]) -> Sampler:
    return Sampler(memory.recall(view, events), view.unseen(), view.seat() if view.hand else NOBODY)


class Worlds:
    """Whole games that fit all that a seat has seen, each with a guess at how people play."""

    def __init__(self, tactics: Tactics, view: View, events: Sequence[Event], rng: Rng) -> None:
        self.rng = rng
        self.tactics = tactics
        self.view = view
        self.events = events
        self.base = view.imagine(rng)
        self.base.picked = []
        if self.base.in_window():
            self.base.unasked = [view.me, *[each for each in view.unasked if each != view.me]]
        steadily = [SHARP if person == view.me else STEADY for person in range(self.base.size)]
        memory = tactics.memory(self.base.copy(rng), steadily)
        self.samplers = {bytes(steadily): sampler_for(memory, view, events)}
        """By the styles that they assume."""
        weights = memory.tells.signs if memory.tells else []
        self.guesses = guesses(beliefs(weights, memory.signs), view.me)
        self.dealt = 0

    def styles(self) -> list[int]:
        """Those of the latest world."""
        return self.guesses[self.dealt % len(self.guesses)]

    def another(self) -> Game:
        self.dealt += 1
        world, key = self.base.copy(self.rng), bytes(self.styles())
        if key not in self.samplers:
            memory = self.tactics.memory(self.base.copy(self.rng), self.styles())
            self.samplers[key] = sampler_for(memory, self.view, self.events)
        self.samplers[key].deal(world.hands, world.stock, self.rng)
        return world

    def trial(self, moves: list[list[int]], horizon: int) -> list[float]:
        """The chance that each move has in one more deal."""
        world, me, styles = self.another(), self.view.me, self.styles()
        # Hunches are slow, so opponents who would have them are played by the rules of thumb.
        played = [STEADY if each == SHARP and at != me else each for at, each in enumerate(styles)]
        luck, chances = Rng(self.rng.under(1 << 28)), list[float]()
        for move in moves:
            rng = luck.copy()
            game = world.copy(rng)
            make(game, move)
            play_in_style(self.tactics, game, world.goes + horizon, played, rng)
            chances.append(self.tactics.evaluator.chance(game, me, styles))
        return chances


def compare(
    worlds: Worlds, moves: list[list[int]], playouts: int, seconds: float = inf
) -> SearchResult:
    """The best of two or more moves, which come in order of how good they look.

    A round ends early once it has had its share of the `seconds`.
    """
    hunches = [worlds.tactics.hunch(worlds.base, move) for move in moves]
    doubts = [_HUNCH * min(max(hunches) - hunch, _MOST_DOUBT) for hunch in hunches]
    totals = [-doubt for doubt in doubts]
    running = list(range(len(moves)))
    rounds = (len(moves) - 1).bit_length()
    deals, until = 0, perf_counter()
    while True:
        until += seconds / rounds
        tried = [moves[each] for each in running]
        for _ in range(max(1, playouts // (rounds * len(running)))):
            for place, chance in enumerate(worlds.trial(tried, _HORIZON)):
                totals[running[place]] += chance
            deals += 1
            if perf_counter() > until:
                break
        running.sort(key=lambda each: -totals[each])
        if len(running) == 2:
            best, second = running
            chance = (totals[best] + doubts[best]) / deals
            lead = (totals[best] - totals[second]) / (deals + _HUNCH)
            return SearchResult(moves[best], deals, chance, max(0.0, chance - lead), moves[second])
        running = running[: (len(running) + 1) // 2]
