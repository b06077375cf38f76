"""Which cards may be laid, and in what order."""

from hatstand.cards.card import JACK, JOKER, NO_SUIT, TEN, number, suit
from hatstand.games.bibble.state import BibbleState


def can_start(game: BibbleState, card: int) -> bool:
    """B3, B10, B14."""
    if game.fish:
        return number(card) == 8
    if game.attack:
        return number(card) == 2 or number(card) == JACK
    top = game.pile[-1]
    if is_wild(card) or is_wild(top):
        return True
    return number(card) == number(top) or suit(card) == suit_to_follow(game)


def is_wild(card: int) -> bool:
    return card == JOKER or number(card) == JACK


def suit_to_follow(game: BibbleState) -> int:
    return suit(game.pile[-1]) if game.named_suit == NO_SUIT else game.named_suit


def run_suit(cards: list[int]) -> int:
    """B5: the suit of the ten run that `cards` are still in, if they are."""
    run = NO_SUIT
    for card in cards:
        if number(card) == TEN:
            run = suit(card)
        elif suit(card) != run:
            run = NO_SUIT
    return run


def can_follow(last: int, run: int, card: int) -> bool:
    """B4, B5: more of the same number, or of the run's suit."""
    return number(card) == number(last) or suit(card) == run


def top_set_start(cards: list[int]) -> int:
    """B6: where the stretch of one number that ends the lay begins."""
    start = len(cards) - 1
    while start > 0 and number(cards[start - 1]) == number(cards[-1]):
        start -= 1
    return start
