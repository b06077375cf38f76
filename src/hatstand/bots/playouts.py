"""Playing a game on with nobody watching."""

from hatstand.cards.shuffling import Rng
from hatstand.games.decisions import PASS, closes
from hatstand.games.game import Game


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
