"""Small questions about a hand, in any game."""

from hatstand.cards.card import number, remove


def of_number(hand: list[int], face: int) -> list[int]:
    """Sorted."""
    found: list[int] = []
    for card in hand:
        if number(card) == face:
            found.append(card)
    if len(found) > 1:
        found.sort()
    return found


def without(hand: list[int], cards: list[int]) -> list[int]:
    left = hand.copy()
    for card in cards:
        remove(left, card)
    return left
