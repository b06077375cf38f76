"""What tells of a seat's chances in Squigby."""

from typing import Final, cast

from hatstand.bots.evaluation import Evaluator
from hatstand.bots.network import Features
from hatstand.bots.styles import STYLES
from hatstand.cards.card import bits, first_of, numbers, size
from hatstand.cards.native import i64
from hatstand.engine.game import Game
from hatstand.games.squigby.rules.laying import layable, top_number
from hatstand.games.squigby.rules.state import SquigbyState

_SIZE: Final = [0, 0, 1, 2, 3, 4, 4, 5]
"""By the number of lays in a hand."""

_FEATURES: Final = Features()
_LAYS: Final = _FEATURES.table("lays, wait", 15, 4)
_HOLDS: Final = _FEATURES.table("few lays, number held, who else holds it", 3, 14, 3)
_SPARE: Final = _FEATURES.table("size, spare cards", 6, 4)
_READY: Final = _FEATURES.table("wait, layable, pile", 4, 3, 6)
_PILE: Final = _FEATURES.table("wait, direction, top", 3, 3, 15)
_VICTIM: Final = _FEATURES.table("laid the top: chain, who else holds it", 3, 3)
_TOP: Final = _FEATURES.table("holds the top: chain, wait", 3, 4)
_NEIGHBOURS: Final = _FEATURES.table("lays on the left, lays on the right", 6, 6)
_ROBBED: Final = _FEATURES.table("another holds a joker: size, on the left, on the right", 6, 2, 2)
_BEFORE: Final = _FEATURES.table("on the right: highest, lowest, holds an ace", 4, 4, 2)
_PLAYERS: Final = _FEATURES.table("players", 5)
_STYLE: Final = _FEATURES.table("style, size", STYLES, 6)


class SquigbyEvaluator(Evaluator):
    def __init__(self) -> None:
        super().__init__(_FEATURES, "hatstand.games.squigby.tactics")

    def describe(self, game: Game, seat: int, style: int) -> list[int]:
        state, hand = cast(SquigbyState, game), game.hands[seat]
        own = numbers(bits(hand))
        left = numbers(bits(game.hands[(seat + 1) % game.size]))
        right = numbers(bits(game.hands[seat - 1]))
        others = left | right
        for step in range(2, game.size - 1):
            others |= numbers(bits(game.hands[(seat + step) % game.size]))
        lays, top = size(own), top_number(state)
        bulk, wait = _SIZE[min(lays, 7)], min((seat - game.turn) % game.size, 3)
        choices = size(own & numbers(layable(state)))
        found = [
            _LAYS + lays * 4 + wait,
            _STYLE + style * 6 + bulk,
            _SPARE + bulk * 4 + min(len(hand) - lays, 3),
            _READY + (wait * 3 + min(choices, 2)) * 6 + min(len(game.pile), 5),
            _PILE + (min(wait, 2) * 3 + state.direction + 1) * 15 + state.top,
            _NEIGHBOURS + _SIZE[min(size(left), 7)] * 6 + _SIZE[min(size(right), 7)],
        ]
        faces = own
        while faces:
            face = first_of(faces)
            faces &= faces - 1
            found.append(_HOLDS + (min(bulk, 2) * 14 + face) * 3 + rival(face, left, others))
        if seat == state.top_layer:
            found.append(_VICTIM + state.chain % 3 * 3 + rival(top, left, others))
        elif top and own >> top & 1:
            found.append(_TOP + state.chain % 3 * 4 + wait)
        if others & 1:
            found.append(_ROBBED + bulk * 4 + (2 if left & 1 else 0) + (1 if right & 1 else 0))
        if lays <= 2 and right >> 2:
            highest, lowest = (int(right).bit_length() - 3) // 3, first_of(right >> 2) // 3
            found.append(_BEFORE + (highest * 4 + lowest) * 2 + (1 if right & 2 else 0))
        if game.size != 4:
            found.append(_PLAYERS + min(game.size, 6) - 2)
        return found


def rival(face: int, left: i64, others: i64) -> int:
    """Who could match a Number: nobody, somebody, or the very next player."""
    return 2 if left >> face & 1 else 1 if others >> face & 1 else 0
