"""Playing a game on with nobody watching."""

from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import DONE, PASS, any_of
from hatstand.engine.game import Game


def play_randomly(game: Game, rng: Rng, max_goes: int = 5000) -> int:
    """Make random decisions until the game ends. Returns how many whole moves that took."""
    moves = 0
    while not game.over() and game.goes <= max_goes:
        last = PASS if game.must_pass() else pick_randomly(game, rng)
        game.enact(last)
        if last != PASS:
            moves += 1
    return moves


def pick_randomly(game: Game, rng: Rng) -> int:
    """Pick until a decision comes up that would close the move, and return that one."""
    while (decision := any_of(game.choices(), rng)) < DONE:
        game.picked.append(decision)
    return decision


def play_steadily(tactics: Tactics, game: Game, until_go: int) -> None:
    """Everyone plays by the rules of thumb, until that go begins or the game ends."""
    while game.goes < until_go and not game.over():
        game.picked = tactics.move(game, game.actor())
        game.enact(game.picked.pop())


def make(game: Game, move: list[int]) -> None:
    for decision in move:
        game.enact(decision)
