"""The fixed action space. A whole move is a few small decisions, the last of which closes it.

0 to 52 pick a card, `PERSON + n` picks the nth of the players as first listed, and the rest are
words. Nothing in a game changes until a move is closed.

A decision may be any kind of integer, such as NumPy's. Where search passes, an `int` is not sent
through `index`, which is slow when compiled.
"""

from collections.abc import Sequence
from operator import index
from typing import Final, SupportsIndex

from hatstand.cards import card
from hatstand.cards.native import i64
from hatstand.cards.shuffling import Rng
from hatstand.engine.errors import unknown

PERSON: Final = 53
SEATING: Final = 65
DONE: Final = 66
DRAW: Final = 67
FISH: Final = 68
SUIT: Final = 69
"""`SUIT + n` ends a lay and names that suit."""
TAKE: Final = 73
HIGH: Final = 74
LOW: Final = 75
LEFT: Final = 76
RIGHT: Final = 77
COUNTER: Final = 78
PASS: Final = 79
DECISIONS: Final = 80
"""How many there are."""

WORDS: Final = [
    "seating", "done", "draw", "fish", "clubs", "diamonds", "hearts", "spades",
    "take", "high", "low", "left", "right", "counter", "pass",
]  # fmt: skip


def is_card(decision: SupportsIndex) -> bool:
    return 0 <= (decision if isinstance(decision, int) else index(decision)) < PERSON


def is_person(decision: SupportsIndex) -> bool:
    return PERSON <= index(decision) < SEATING


def closes(decision: SupportsIndex) -> bool:
    return (decision if isinstance(decision, int) else index(decision)) >= DONE


Choices = tuple[i64, i64]
"""A set of decisions, with nothing to allocate: a set of cards, and a `flag` for each other."""


def flag(decision: i64) -> i64:
    return 1 << decision - PERSON


def as_choices(decisions: list[int]) -> Choices:
    cards = [each for each in decisions if each < PERSON]
    return card.bits(cards), card.bits([each - PERSON for each in decisions if each >= PERSON])


def in_order(choices: Choices) -> list[int]:
    cards, others = choices
    found: list[int] = []
    while cards:
        found.append(card.first_of(cards))
        cards &= cards - 1
    while others:
        found.append(PERSON + card.first_of(others))
        others &= others - 1
    return found


def any_of(choices: Choices, rng: Rng) -> int:
    """The same as a random one of `in_order(choices)`."""
    cards, others = choices
    held = card.size(cards)
    place = rng.under(held + card.size(others))
    return card.nth_of(cards, place) if place < held else PERSON + card.nth_of(others, place - held)


def word(decision: SupportsIndex) -> str:
    return WORDS[index(decision) - SEATING]


def for_word(text: str) -> int:
    return SEATING + WORDS.index(text)


def write(decision: SupportsIndex, names: Sequence[str]) -> str:
    """As a pick in the protocol: `10H`, `@Bob` or `done`."""
    if is_card(decision):
        return card.NAMES[decision]
    return "@" + names[index(decision) - PERSON] if is_person(decision) else word(decision)


def read(text: str, names: Sequence[str]) -> int:
    if text.startswith("@") and text[1:] in names:
        return PERSON + names.index(text[1:])
    if text in WORDS:
        return for_word(text)
    found = card.read(text)
    if found is None:
        raise unknown("pick", text, WORDS)
    return found
