"""What a lay in Squigby suggests about each card that the player might hold."""

from typing import Final

from hatstand.bots.leanings import CARDS, Tells
from hatstand.bots.network import Features
from hatstand.cards.card import ACE, JOKER, KING, every, has, number
from hatstand.games.squigby.rules.laying import layable
from hatstand.games.squigby.rules.state import SquigbyState
from hatstand.games.squigby.tactics.hands import appeal, burden

_FEATURES: Final = Features()
_OTHER: Final = _FEATURES.table("the same Number, or not layable", 2)
_INSTEAD: Final = _FEATURES.table("layable: the next has one card, how much better", 2, 18)
_JOKER: Final = _FEATURES.table("a joker: cards held, cards of the smaller neighbour", 8, 5)
_TOOK: Final = _FEATURES.table("a Take: pile, cards held, layable or a joker", 3, 3, 3)

TELLS: Final = Tells(_FEATURES, "hatstand.games.squigby.tactics")


def of_lay(table: SquigbyState, cards: list[int], counts: list[int]) -> list[list[int]]:
    """Mostly by how much better one card of another Number would have looked than this lay."""
    held, after = counts[table.turn], counts[(table.turn + 1) % table.size]
    worth = [burden(every(face)) + appeal(table, face, after) for face in range(ACE, KING + 1)]
    laid, open_to, tell = number(cards[0]), layable(table), list[int]()
    for card in range(JOKER):
        better = worth[number(card) - 1] - worth[laid - 1] - len(cards) + 1
        if number(card) == laid or not has(open_to, card):
            tell.append(_OTHER + int(number(card) != laid))
        else:
            tell.append(_INSTEAD + 18 * int(after == 1) + max(-9, min(better, 8)) + 9)
    neighbour = max(1, min(after, counts[table.turn - 1], 5))
    return [[*tell, _JOKER + (max(1, min(held, 8)) - 1) * 5 + neighbour - 1]]


def of_take(table: SquigbyState, held: int) -> list[list[int]]:
    start = _TOOK + (min(len(table.pile) // 2, 2) * 3 + min(held // 3, 2)) * 3
    open_to = layable(table)
    return [[start + (2 if card == JOKER else int(has(open_to, card))) for card in range(CARDS)]]
