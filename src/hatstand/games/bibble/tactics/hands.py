"""How far a hand of Bibble is from going out. Ten is about one go."""

from typing import Final

from hatstand.cards.card import JACK, JOKER, NO_SUIT, TEN, number, suit
from hatstand.games.bibble.rules.working import can_finish_on

# By number, from the joker's 0 to the king. Threes and jokers shed other cards, and twos, eights
# and jacks are a defence.
_SET: Final = [-2, 10, 5, 1, 10, 10, 9, 10, 8, 10, 9, 2, 11, 8]
_CARD: Final = 1
_NO_WAY_OUT: Final = 9
_UNKNOWN: Final = [0, 16] + [round(104 * (1 - 0.925**held)) + held + 2 for held in range(2, 170)]


def burden(hand: list[int]) -> int:
    """A go for each number held, less what a ten run would carry off."""
    if not hand:
        return _UNKNOWN[1]
    run = best_run(hand)
    total = counted = 0
    way_out = False
    for card in hand:
        face = number(card)
        total += _CARD
        if not counted >> face & 1 and (face == TEN or suit(card) != run):
            counted |= 1 << face
            total += _SET[face]
        way_out = way_out or can_finish_on(card)
    if counted == 1 or counted == 1 << 3 or counted == 1 << 2:
        total += 10  # With nothing else in hand, these are no help.
    elif counted == 1 << JACK:
        total += 3
    return total if way_out else total + _NO_WAY_OUT


def unknown_burden(held: int) -> int:
    """What to expect of a hand seen only from the back."""
    return _UNKNOWN[max(held, 1)]


def best_run(hand: list[int]) -> int:
    """The longest suit that has a ten."""
    run, longest = NO_SUIT, 0
    for card in hand:
        if number(card) == TEN:
            length = suit_length(hand, suit(card))
            if length > longest:
                run, longest = suit(card), length
    return run


def suit_length(hand: list[int], of: int) -> int:
    length = 0
    for card in hand:
        if suit(card) == of:
            length += 1
    return length


def least_wanted(hand: list[int]) -> list[int]:
    """The hand, starting with the card that would be missed least."""
    run = best_run(hand)
    ranked: list[int] = []
    for card in hand:
        face = number(card)
        wanted = 24 - _SET[face] + (4 if can_finish_on(card) else 0)
        if suit(card) == run and suit_length(hand, run) > 1:
            wanted += 7
        for other in hand:
            if number(other) == face:
                wanted += 5
        ranked.append(wanted * (JOKER + 1) + card)
    ranked.sort()
    return [each % (JOKER + 1) for each in ranked]
