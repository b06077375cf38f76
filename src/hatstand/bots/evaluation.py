"""Each player's chance of winning, judged at a glance at the start of a go."""

import math

from hatstand.bots import hunches
from hatstand.bots.network import Features, Network
from hatstand.bots.styles import STEADY
from hatstand.engine.game import Game


class Evaluator(Network):
    """It scores each seat, and chances go as the exponential of scores."""

    def __init__(self, features: Features, package: str) -> None:
        super().__init__(features, package, "chances.json")
        self.hunches = Network(hunches.FEATURES, package, "hunches.json")

    def describe(self, game: Game, seat: int, style: int) -> list[int]:
        """The seat's features. They may look at every hand, as the game is an imagined one."""
        raise NotImplementedError

    def chance(self, game: Game, person: int, styles: list[int] | None = None) -> float:
        """If people play in these `styles`, or else all steadily."""
        if game.over():
            return 1.0 if game.winner == person else 0.0
        own = total = 0.0
        for seat, sitter in enumerate(game.people):
            style = STEADY if styles is None else styles[sitter]
            odds = math.exp(self.score(self.describe(game, seat, style)))
            total += odds
            if sitter == person:
                own = odds
        return own / total
