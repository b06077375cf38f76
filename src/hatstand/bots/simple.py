"""The bots that do not search."""

from collections.abc import Sequence

from hatstand.bots.bot import Planner
from hatstand.bots.plain import tactics_for
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import Event
from hatstand.engine.firing import SWAP
from hatstand.engine.view import View

_CARELESSNESS = 25


class Random:
    """Any legal decision."""

    remembers = False

    def __init__(self, seed: int = 0) -> None:
        self.rng = Rng(seed)

    def choose(self, view: View, events: Sequence[Event]) -> int:
        return view.legal[self.rng.below(len(view.legal))]


class Easy(Planner):
    """Plays like a beginner: any move that is not much worse than the obvious one."""

    remembers = False

    def plan(self, view: View, events: Sequence[Event]) -> list[int]:
        tactics, game = tactics_for(view), view.imagine(self.rng)
        if game.in_window() or game.phase == SWAP:
            return tactics.move(game, view.me)
        picked, game.picked = game.picked, []
        moves = tactics.completions(game, picked) if picked else tactics.options(game)
        enough = tactics.merit(game, tactics.best(game, moves)) - _CARELESSNESS
        moves = [move for move in moves if tactics.merit(game, move) >= enough]
        lays = [move for move in moves if len(move) > 1] or moves
        return lays[self.rng.below(len(lays))]


class Steady(Planner):
    """Rules of thumb, with no memory."""

    remembers = False

    def plan(self, view: View, events: Sequence[Event]) -> list[int]:
        tactics, game = tactics_for(view), view.imagine(self.rng)
        if game.picked and game.phase != SWAP:
            picked, game.picked = game.picked, []
            return tactics.best(game, tactics.completions(game, picked))
        return tactics.move(game, view.me)
