"""Squigby's own whole move, and reading its moves from a record."""

from dataclasses import dataclass
from typing import Final

from hatstand.engine.decisions import TAKE
from hatstand.engine.errors import IllegalMove
from hatstand.engine.game import Game
from hatstand.engine.moves import Counter, Lay, Move
from hatstand.engine.words import Words
from hatstand.games.squigby.rules.game import Squigby

_DECLARATIONS: Final = ["high", "low", "left", "right"]


def squigby(game: Game) -> Squigby:
    if not isinstance(game, Squigby):
        raise IllegalMove("That move belongs to Squigby.")
    return game


@dataclass(frozen=True)
class Take(Move):
    def words(self) -> str:
        return "takes"

    def picks(self, game: Game) -> list[int]:
        return [TAKE]


def read_move(player: str, verb: str, words: Words) -> Move:
    if verb == "lays":
        cards = words.cards(_DECLARATIONS)
        return Lay(
            player, cards, words.one_of("declaration", _DECLARATIONS) if words.peek() else ""
        )
    return Counter(player, words.cards()) if verb == "counters" else Take(player)
