"""What tells of a move's worth, from the player's own hand and what everyone can see."""

from typing import Final

from hatstand.bots.network import Features
from hatstand.cards.card import first_of, left_after, number, numbers, size, suit, whole_suit
from hatstand.engine.decisions import DONE, SUIT, TAKE
from hatstand.engine.game import GO, Game

_KINDS: Final = 26
_ACTS: Final = _KINDS + 5
"""A lay is the kind of its top card. Any other move is its phase."""

FEATURES: Final = Features()
_KEPT: Final = FEATURES.table("size, or 0 if kept again, kind kept", 7, _KINDS)
_MERIT: Final = FEATURES.table("act, merit", _ACTS, 7)
_NEXT: Final = FEATURES.table("act, cards of the next", _ACTS, 4)
_OTHERS: Final = FEATURES.table("act, the one before is low, anybody is", _ACTS, 2, 2)
_SHAPE: Final = FEATURES.table("size, suits, cards kept that follow", 7, 5, 3)
_WORD: Final = FEATURES.table("last word, cards of the next", 12, 4)
_PILE: Final = FEATURES.table("pile, the same number, threatened", 6, 2, 2)


def describe(game: Game, move: list[int], merit: int, kinds: list[int]) -> list[int]:
    left, is_lay = left_after(game.hands[game.turn], move), game.phase == GO and len(move) > 1
    bulk, under = min(size(numbers(left)), 6), game.pile[-1] if game.pile else move[0]
    top = move[-2] if is_lay else under
    act = kinds[top] if is_lay else _KINDS + game.phase
    follow = size(left & whole_suit(move[-1] - SUIT if SUIT <= move[-1] < TAKE else suit(top) % 4))
    after = len(game.hands[(game.turn + game.way()) % game.size])
    near = max(after - 1, 0) if after < 3 else 2 + int(after > 4)
    before = len(game.hands[(game.turn - game.way()) % game.size])
    low = 0
    for seat, hand in enumerate(game.hands):
        low |= int(len(hand) < 3 and seat != game.turn)
    found, suits, faces = list[int](), 0, 0
    while left:
        card = first_of(left)
        left &= left - 1
        found.append(_KEPT + (0 if faces >> number(card) & 1 else bulk) * _KINDS + kinds[card])
        suits, faces = suits | 1 << suit(card), faces | 1 << number(card)
    is_same = is_lay and len(game.pile) > 0 and number(move[0]) == number(under)
    found.append(_MERIT + act * 7 + max(0, min(-merit // 9, 6)))
    found.append(_NEXT + act * 4 + near)
    found.append(_OTHERS + act * 4 + 2 * int(before < 3) + low)
    found.append(_SHAPE + (bulk * 5 + size(suits & 15)) * 3 + min(follow, 2))
    found.append(_WORD + (move[-1] - DONE) * 4 + near)
    found.append(_PILE + min(len(game.pile), 5) * 4 + 2 * int(is_same) + int(game.is_threatened()))
    return found
