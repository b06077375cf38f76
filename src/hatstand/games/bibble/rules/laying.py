"""Which cards may be laid, and in what order."""

from hatstand.cards.card import (
    EVERY_CARD,
    JACK,
    JOKER,
    NO_SUIT,
    NOTHING,
    TEN,
    copies,
    every,
    number,
    suit,
    whole_suit,
)
from hatstand.cards.native import i64
from hatstand.games.bibble.rules.state import BibbleState


def starters(game: BibbleState) -> i64:
    """B3, B10, B14: the set of cards that can start a lay."""
    if game.fish:
        return every(8)
    if game.attack:
        return every(2) | every(JACK)
    top = game.pile[-1]
    if is_wild(top):
        return EVERY_CARD
    return every(number(top)) | whole_suit(suit_to_follow(game)) | every(JACK) | 1 << JOKER


def can_hatstand(game: BibbleState) -> bool:
    """B21."""
    return copies(game.hands[game.turn], JOKER) >= 3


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


def followers(last: int, run: int) -> i64:
    """B4, B5: the set of cards that can come next: the same number, or the run's suit."""
    return every(number(last)) | (NOTHING if run == NO_SUIT else whole_suit(run))
