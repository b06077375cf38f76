"""How the bots with no memory play in a simulation, where a view would cost more than the move.

They are handed the true game, and read only the legal decisions or the tactics. Those go by the
player's own hand and what everyone can see, so each move is the one that the view would have got.
"""

from hatstand.bots.playouts import pick_randomly
from hatstand.bots.tactics import Tactics
from hatstand.cards.card import copies
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import PASS, SEATING
from hatstand.engine.game import Game
from hatstand.engine.rulebook import Rulebook


class Reflex:
    def pick(self, game: Game) -> int:
        """Picks the actor's move, and returns the decision that would close it."""
        raise NotImplementedError


class AtRandom(Reflex):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def pick(self, game: Game) -> int:
        return pick_randomly(game, self.rng)


class ByThumb(Reflex):
    def __init__(self, tactics: Tactics, carelessly: Rng | None) -> None:
        self.tactics = tactics
        self.carelessly = carelessly

    def pick(self, game: Game) -> int:
        game.picked = self.tactics.move(game, game.actor(), self.carelessly)
        return game.picked.pop()


def play_out(book: Rulebook, game: Game, reflexes: list[Reflex], max_goes: int) -> int:
    """Plays to the end, with a reflex for each person. Returns the `lines_in` all the moves."""
    lines = 0
    while not game.over() and game.goes <= max_goes:
        person = game.actor()
        last = PASS if game.must_pass() else reflexes[person].pick(game)
        lines += lines_in(book, game, last)
        game.enact(last)
    return lines


def lines_in(book: Rulebook, game: Game, last: int) -> int:
    """How many of a player's lines a record gives to the move that `last` is about to close."""
    if len(game.picked) > game.size and copies(game.picked, SEATING):
        return len(book.compose(game, game.actor(), [*game.picked, last]))
    return 0 if last == PASS else 1
