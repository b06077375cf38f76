"""Playing a game on with nobody watching."""

from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import PASS, closes
from hatstand.engine.game import Game


def play_randomly(game: Game, rng: Rng, max_goes: int = 5000) -> int:
    """Make random decisions until the game ends. Returns how many whole moves that took."""
    moves = 0
    while not game.over() and game.goes <= max_goes:
        legal = game.legal()
        decision = legal[rng.below(len(legal))]
        game.apply(decision)
        if closes(decision) and decision != PASS:
            moves += 1
    return moves


def play_steadily(tactics: Tactics, game: Game, until_go: int) -> None:
    """Everyone plays by the rules of thumb, until that go begins or the game ends."""
    while game.goes < until_go and not game.over():
        make(game, tactics.move(game, game.actor()))


def make(game: Game, move: list[int]) -> None:
    for decision in move:
        game.apply(decision)
