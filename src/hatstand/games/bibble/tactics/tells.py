"""What a lay or a gift in Bibble suggests about each card that the player might hold."""

from typing import Final

from hatstand.bots.leanings import CARDS, Tells
from hatstand.bots.network import Features
from hatstand.cards.card import JOKER, NO_SUIT, has, is_red, number, suit
from hatstand.engine.events import Event, Gave
from hatstand.games.bibble.rules.laying import starters
from hatstand.games.bibble.rules.state import BibbleState
from hatstand.games.bibble.tactics.hands import KINDS, values

_FEATURES: Final = Features()
_INSTEAD: Final = _FEATURES.table("kind on top, layable, kind", KINDS, 2, KINDS)
_ALIKE: Final = _FEATURES.table("the number on top, which is of this kind", KINDS)
_KEPT: Final = _FEATURES.table("cards left, others' fewest, layable, kind", 5, 2, 2, KINDS)
_SUITED: Final = _FEATURES.table("lay, cards left, suit", 4, 2, 3)
_REFUSED: Final = _FEATURES.table("no lay: big attack, layable", 2, 2)
_GIFT: Final = _FEATURES.table("gift: given or cards left, colour, kind", 3, 6, KINDS)

TELLS: Final = Tells(_FEATURES, "hatstand.games.bibble.tactics")


def of_lay(
    table: BibbleState, cards: list[int], named: int, left: int, fewest: int
) -> list[list[int]]:
    kinds, layable = values(table).kind, starters(table)
    top, bulk = cards[-1], min(left - 1, 2) if left < 5 else 3 if left < 8 else 4
    following = suit(top) if named == NO_SUIT else named
    is_run = has(table.powers.run, cards[0])
    sort = 3 if named != NO_SUIT else 2 if is_run else min(len(cards) - 1, 1)
    instead: list[int] = []
    kept: list[int] = []
    suited: list[int] = []
    for card in range(CARDS):
        kind = kinds[card] + (KINDS if has(layable, card) else 0)
        is_alike = number(card) == number(top)
        instead.append(
            _ALIKE + kinds[top] if is_alike else _INSTEAD + kinds[top] * 2 * KINDS + kind
        )
        kept.append(_KEPT + (bulk * 2 + int(fewest > 2)) * 2 * KINDS + kind)
        match = 2 if suit(card) == following else 1 if suit(card) == suit(cards[0]) else 0
        suited.append(_SUITED + (sort * 2 + (1 if left > 2 else 0)) * 3 + match)
    return [instead, kept, suited]


def of_refusal(table: BibbleState) -> list[list[int]]:
    start, layable = _REFUSED + 2 * int(table.attack > 2), starters(table)
    return [[start + int(has(layable, card)) for card in range(CARDS)]]


def of_gift(table: BibbleState, colour: Event | None, left: int) -> list[list[int]]:
    """Of the cards `left` to the giver, or with none left, of those given."""
    kinds, start = values(table).kind, _GIFT + min((left + 1) // 2, 2) * 6 * KINDS
    if table.pile[-1] != JOKER or colour is None:
        return [[start + int(table.pile[-1] == JOKER) * KINDS + kind for kind in kinds]]
    red, start = is_red(colour.cards[0]), start + (2 if isinstance(colour, Gave) else 4) * KINDS
    return [[start + int(is_red(card) == red) * KINDS + kinds[card] for card in range(CARDS)]]
