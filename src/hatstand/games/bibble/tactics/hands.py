"""How far a hand of Bibble is from going out, under a table of powers. Ten is about one go."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from hatstand.cards.card import (
    KING,
    bits,
    first_of,
    has,
    number,
    numbers,
    size,
    suit,
    whole_suit,
)
from hatstand.cards.native import i64
from hatstand.engine.own_rules import NO_OWN_RULES
from hatstand.games.bibble.rules import powers
from hatstand.games.bibble.rules.power_table import CARDS, PowerTable
from hatstand.games.bibble.rules.state import BibbleState

# What it costs to be rid of a number, by its power. Gifts and jokers shed other cards, and what
# answers an attack or fish is a defence.
_GO: Final = 10
_COST: Final[dict[type[powers.Power], int]] = {
    powers.Joker: 1, powers.Gift: 1, powers.Attack: 5, powers.Cancel: 5, powers.Seats: 6,
    powers.Pass: 8, powers.Fish: 8, powers.Run: 9, powers.Reverse: 11,
}  # fmt: skip
_WILD: Final = -3
_CARD: Final = 1
_NO_WAY_OUT: Final = 9
_BIG_ATTACK: Final = 5
_MOST_HELD: Final = 169
_UNKNOWN: Final = [0, 16] + [round(104 * (1 - 0.925**n)) + n + 2 for n in range(2, _MOST_HELD + 1)]

KINDS: Final = 17
_WRITTEN: Final = PowerTable(NO_OWN_RULES, True, False)
_WORKING_KINDS: Final = {"pass": 14, "attack 10": 15, "seats": 16}
FACE_KIND: Final = [_WORKING_KINDS.get(_WRITTEN.main[card].line, number(card)) for card in CARDS]
"""The kinds of card that the weights were fitted to: those that are alike as written."""


class CardValues:
    """What the bots make of each card."""

    def __init__(self, table: PowerTable) -> None:
        self.table = table
        self.kind = [_kind(table, card) for card in CARDS]
        """For each card, the fitted kind that it is most like."""
        self.attack = [_attack(table, card) for card in CARDS]
        self.big_attacks = bits([card for card in CARDS if self.attack[card] >= _BIG_ATTACK])
        self.cost: list[int] = []
        """By number, from the joker's 0 to the king."""
        self.alone: list[int] = []
        """What a number costs besides, when there is nothing else in hand for it to help."""
        for face in range(KING + 1):
            cards = [card for card in CARDS if number(card) == face]
            self.cost.append(sum([_cost(table, card) for card in cards]) // len(cards))
            self.alone.append(sum([_cost_alone(table, card) for card in cards]) // len(cards))

    def burden(self, cards: i64, held: int) -> int:
        """Of a set of `held` cards: a go for each number, less what a run would carry off."""
        if not cards:
            return _UNKNOWN[1]
        counted = numbers(cards & ~self.best_run(cards) | cards & self.table.run)
        total = _CARD * held + (0 if cards & self.table.finishers else _NO_WAY_OUT)
        if not counted & counted - 1:
            total += self.alone[first_of(counted)]
        while counted:
            total += self.cost[first_of(counted)]
            counted &= counted - 1
        return total

    def burden_of(self, hand: list[int]) -> int:
        return self.burden(bits(hand), len(hand))

    def best_run(self, cards: i64) -> i64:
        """The cards of a set's longest suit that has a card to start a run."""
        run: i64 = 0
        starts = cards & self.table.run
        while starts:
            suited = cards & whole_suit(suit(first_of(starts)))
            if size(suited) > size(run):
                run = suited
            starts &= starts - 1
        return run

    def least_wanted(self, hand: list[int]) -> list[int]:
        """The hand, starting with the card that would be missed least."""
        run = self.best_run(bits(hand))
        counts: i64 = 0  # Four bits for each number.
        for card in hand:
            counts += 1 << 4 * number(card)
        ranked: list[int] = []
        for card in hand:
            face = number(card)
            wanted = 24 - self.cost[face] + 5 * (counts >> 4 * face & 15)
            if has(self.table.finishers, card):
                wanted += 4
            if has(run, card) and size(run) > 1:
                wanted += 7
            ranked.append(wanted << 6 | card)
        ranked.sort()
        return [each & 63 for each in ranked]


def _attack(table: PowerTable, card: int) -> int:
    power = table.main[card]
    return power.size if isinstance(power, powers.Attack) else 0


def _cost(table: PowerTable, card: int) -> int:
    return _COST.get(type(table.main[card]), _GO) + (_WILD if has(table.wild, card) else 0)


def _cost_alone(table: PowerTable, card: int) -> int:
    if has(table.answers, card):
        return -_WILD if has(table.wild, card) else _GO
    return _GO if has(table.gift, card) or isinstance(table.main[card], powers.Joker) else 0


def _kind(table: PowerTable, card: int) -> int:
    """Its own if that still fits, or else that of the card as written with the likest powers."""
    likeness = [(_likeness(table, card, other), other == card, -other) for other in CARDS]
    return FACE_KIND[-max(likeness)[2]]


def _likeness(table: PowerTable, card: int, written: int) -> int:
    ours, theirs = type(table.main[card]), type(_WRITTEN.main[written])
    is_idle = ours is powers.Power and theirs is powers.Cancel and has(table.wild, card)
    return (
        4 * int(ours is theirs or is_idle)
        + 2 * int(has(table.wild, card) == has(_WRITTEN.wild, written))
        + int(has(table.suit, card) == has(_WRITTEN.suit, written))
    )


@lru_cache(maxsize=64)
def _values(table: PowerTable) -> CardValues:
    return CardValues(table)


_LATEST: Final = [CardValues(_WRITTEN)]


def values(game: BibbleState) -> CardValues:
    """A search asks at every move, which is too often to go through the cache."""
    latest = _LATEST[0]
    if latest.table is not game.powers:
        latest = _LATEST[0] = _values(game.powers)
    return latest


def unknown_burden(held: int) -> int:
    """What to expect of a hand seen only from the back. An attack may exceed all the cards."""
    return _UNKNOWN[min(max(held, 1), _MOST_HELD)]
