"""What tells of a seat's chances in Squigby."""

from typing import Final, cast

from hatstand.bots.judgement import Features, Judge
from hatstand.cards.card import JOKER, copies, every, number
from hatstand.engine.game import Game
from hatstand.games.squigby.rules.laying import layable, top_number
from hatstand.games.squigby.rules.state import SquigbyState

_SIZE: Final = [0, 0, 1, 2, 3, 4, 4, 5]
"""By the number of lays in a hand."""

_FEATURES: Final = Features()
_LAYS: Final = _FEATURES.table("lays, wait", 15, 4)
_HOLDS: Final = _FEATURES.table("size, number held", 6, 14)
_SPARE: Final = _FEATURES.table("size, spare cards", 6, 6)
_SHARED: Final = _FEATURES.table("size, numbers that others hold too", 6, 5)
_READY: Final = _FEATURES.table("size, wait, layable, pile", 6, 4, 3, 6)
_VICTIM: Final = _FEATURES.table("laid the top: size, chain, another holds it", 6, 3, 2)
_TOP: Final = _FEATURES.table("holds the top: size, wait", 6, 4)
_SWAP: Final = _FEATURES.table("holds a joker: size, smaller neighbour", 6, 5)
_ROBBED: Final = _FEATURES.table("another holds a joker: size, is a neighbour", 6, 2)


class SquigbyJudge(Judge):
    def __init__(self) -> None:
        super().__init__(_FEATURES, "hatstand.games.squigby.tactics")

    def describe(self, game: Game, seat: int) -> list[int]:
        state, hand = cast(SquigbyState, game), game.hands[seat]
        left, right = game.hands[(seat + 1) % game.size], game.hands[seat - 1]
        own, others = numbers_in(hand), 0
        for other in range(game.size):
            if other != seat:
                others |= numbers_in(game.hands[other])
        lays = own.bit_count()
        size, wait = _SIZE[min(lays, 7)], min((seat - game.turn) % game.size, 3)
        found = [
            _LAYS + lays * 4 + wait,
            _SPARE + size * 6 + min(len(hand) - lays, 5),
            _SHARED + size * 5 + min((own & others & ~1).bit_count(), 4),
        ]
        choices, allowed = 0, layable(state)
        for face in range(14):
            if own >> face & 1:
                found.append(_HOLDS + size * 14 + face)
                if face and allowed & every(face):
                    choices += 1
        pile = min(len(game.pile), 5)
        found.append(_READY + ((size * 4 + wait) * 3 + min(choices, 2)) * 6 + pile)
        top = top_number(state)
        if seat == state.top_layer:
            found.append(_VICTIM + (size * 3 + state.chain % 3) * 2 + (others >> top & 1))
        elif top and own >> top & 1:
            found.append(_TOP + size * 4 + wait)
        if own & 1:
            found.append(_SWAP + size * 5 + min(len(left), len(right), 5) - 1)
        if others & 1:
            found.append(_ROBBED + size * 2 + (1 if copies(left + right, JOKER) else 0))
        return found


def numbers_in(hand: list[int]) -> int:
    """A bit for each. A Joker's is the lowest."""
    numbers = 0
    for card in hand:
        numbers |= 1 << number(card)
    return numbers
