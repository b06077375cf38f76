"""The bot that remembers and searches."""

from collections.abc import Sequence
from math import inf
from typing import Final

from hatstand.bots.bot import Planner
from hatstand.bots.fallback import tactics_for
from hatstand.bots.search import SearchResult, Worlds, affordable, compare, sampler_for
from hatstand.bots.tactics import WINNING, swaps
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import COUNTER, PASS
from hatstand.engine.effects import SWAP
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.view import View

_MOST_MOVES: Final = 16


def imagine(view: View, events: Sequence[Event], rng: Rng) -> Game:
    """Like `view.imagine`, but it also fits what the seat's events prove about hidden cards."""
    game = view.imagine(rng)
    memory = tactics_for(view).memory(view.imagine(Rng()), [])
    sampler_for(memory, view, events).deal(game.hands, game.stock, rng)
    return game


class Sharp(Planner):
    def __init__(self, seed: int, playouts: int | None = None, seconds: float = inf) -> None:
        super().__init__(seed)
        self.playouts = playouts
        """For each move. By default, the game's own budget."""
        self.seconds = seconds
        """For a slow machine. A search that is cut short cannot be repeated from its seed."""

    def plan(self, view: View, events: Sequence[Event]) -> list[int]:
        return self.consider(view, events).move

    def consider(self, view: View, events: Sequence[Event]) -> SearchResult:
        tactics = tactics_for(view)
        playouts = affordable(self.playouts or tactics.playouts, view)
        moves = self.shortlist(view)[: max(2, min(_MOST_MOVES, playouts // 8))]
        if len(moves) == 1:
            return SearchResult(moves[0])
        return compare(Worlds(tactics, view, events, self.rng), moves, playouts, self.seconds)

    def shortlist(self, view: View) -> list[list[int]]:
        """The moves worth searching, best-looking first."""
        tactics, game = tactics_for(view), view.imagine(self.rng)
        if game.in_window():
            return [[COUNTER], [PASS]] if COUNTER in view.legal else [[PASS]]
        if game.phase == SWAP:
            return swaps(game)
        picked, game.picked = game.picked, []
        moves = tactics.completions(game, picked) if picked else tactics.more_options(game)
        if tactics.merit(game, best := tactics.best(game, moves)) == WINNING:
            return [best]
        moves.sort(key=lambda move: -tactics.hunch(game, move))
        different: dict[object, list[int]] = {}
        for move in moves:
            different.setdefault(tactics.gist(game, move), move)
        return list(different.values())
