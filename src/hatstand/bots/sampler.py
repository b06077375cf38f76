"""Random deals of the unseen cards that fit what is known."""

from typing import Final

from hatstand.bots.knowledge import Clue, Knowledge
from hatstand.bots.leanings import CARDS, as_bytes, level
from hatstand.cards.card import bits, has
from hatstand.cards.shuffling import Rng

# While it is being dealt, a card carries above these bits a bit for each owner that it may have.
_CARD_BITS: Final = 6
_CARD: Final = (1 << _CARD_BITS) - 1
_EMPTY: Final = -1
_STIRS: Final = 5
_TRIES: Final = 40


class Sampler:
    """Matches cards to slots. Augmenting paths find a way whenever there is one.

    An *owner* is a seat, or the number after the last seat for the stock.
    """

    def __init__(self, knowledge: Knowledge, unseen: list[int], seen_seat: int) -> None:
        self.seats = len(knowledge.hands)
        self.clues: list[Clue] = []
        free = unseen.copy()
        for clue in sorted(knowledge.clues, key=lambda clue: -clue.odds.count(0)):
            if clue.card in free and (seen_seat < 0 or not clue.odds[seen_seat]):
                free.remove(clue.card)
                self.clues.append(clue)
        self.free = [tagged(card, list(range(self.seats + 1))) for card in free]
        self.tied = [
            tagged(clue.card, [seat for seat in range(self.seats) if clue.odds[seat]])
            for clue in self.clues
        ]
        unplaced, ranked = bits(free), list[tuple[bytes, int, int, int]]()
        for owner, slots in enumerate([*knowledge.hands, knowledge.stock]):
            for place, slot in enumerate(slots if owner != seen_seat else []):
                leaning = knowledge.leaning(owner, place) if owner < self.seats else level(slot)
                ranked.append((as_bytes(leaning, slot & unplaced), owner, place, slot))
        ranked.sort(key=lambda each: sum(each[0]))
        self.slots = [each[3] for each in ranked]
        """The most constrained first."""
        self.owners = [each[1] for each in ranked]
        self.places = [each[2] for each in ranked]
        self.odds = b"".join([each[0] for each in ranked])
        """For each slot and card."""
        self.unsure = [
            at for at, each in enumerate(ranked) if each[3] & unplaced and each[1] < self.seats
        ]
        self.possible = True
        self.dealt: list[int] = []
        self.pool: list[int] = []

    def deal(self, hands: list[list[int]], stock: list[int], rng: Rng) -> bool:
        """Overwrite the unseen cards. If the knowledge contradicts itself, change nothing."""
        self.possible = self.possible and self.fill(rng)
        if self.possible:
            for _ in range(_STIRS):
                self.stir(rng)
            for at, owner in enumerate(self.owners):
                cards = stock if owner == self.seats else hands[owner]
                cards[self.places[at]] = self.dealt[at] & _CARD
        return self.possible

    def fill(self, rng: Rng) -> bool:
        self.dealt = [_EMPTY] * len(self.slots)
        self.pool = self.free.copy()
        for at, clue in enumerate(self.clues):
            self.follow(clue, self.tied[at], rng)
        for at in range(len(self.slots)):
            filled = self.dealt[at] != _EMPTY or self.take_from_pool(at, rng)
            if not filled and not self.take_from_another(at, [False] * len(self.slots), rng):
                return False
        return True

    def stir(self, rng: Rng) -> None:
        """Offer each card in a hand a swap, so that deals come up as often as they are likely."""
        dealt, odds, untied = self.dealt, self.odds, 1 << _CARD_BITS + self.seats
        for at in self.unsure:
            other = rng.under(len(dealt))
            mine, theirs = dealt[at], dealt[other]
            if mine & theirs & untied and self.fits(theirs, at) and self.fits(mine, other):
                here, there = at * CARDS, other * CARDS
                now = odds[here + (mine & _CARD)] * odds[there + (theirs & _CARD)]
                then = odds[here + (theirs & _CARD)] * odds[there + (mine & _CARD)]
                if then >= now or rng.under(now) < then:
                    dealt[at], dealt[other] = theirs, mine

    def follow(self, clue: Clue, card: int, rng: Rng) -> None:
        """Choose among the seats that have room for the card, by their odds."""
        chosen, total = _EMPTY, 0
        for seat, odds in enumerate(clue.odds):
            at = self.room_for(card, seat) if odds else _EMPTY
            if at != _EMPTY:
                total += odds
                if total == odds or rng.under(1 << 12) * total < odds << 12:
                    chosen = at
        if chosen == _EMPTY:
            self.pool.append(card)
        else:
            self.dealt[chosen] = card

    def room_for(self, card: int, seat: int) -> int:
        for at, owner in enumerate(self.owners):
            if owner == seat and self.dealt[at] == _EMPTY and self.fits(card, at):
                return at
        return _EMPTY

    def fits(self, card: int, at: int) -> bool:
        slot, owner = self.slots[at], self.owners[at]
        return has(slot, card & _CARD) and has(card, _CARD_BITS + owner)

    def take_from_pool(self, at: int, rng: Rng) -> bool:
        """By the slot's odds, or if that takes too long, any card that fits."""
        pool = self.pool
        start = rng.under(len(pool))
        for tried in range(_TRIES + len(pool) if pool else 0):
            place = rng.under(len(pool)) if tried < _TRIES else (start + tried) % len(pool)
            card = pool[place]
            odds = self.odds[at * CARDS + (card & _CARD)] if tried < _TRIES else 255
            if self.fits(card, at) and rng.under(255) < odds:
                pool[place] = pool[-1]
                pool.pop()
                self.dealt[at] = card
                return True
        return False

    def take_from_another(self, at: int, asked: list[bool], rng: Rng) -> bool:
        asked[at] = True
        start = rng.under(len(asked))
        for step in range(len(asked)):
            other = (start + step) % len(asked)
            card = self.dealt[other]
            if asked[other] or card == _EMPTY or not self.fits(card, at):
                continue
            if self.take_from_pool(other, rng) or self.take_from_another(other, asked, rng):
                self.dealt[at] = card
                return True
        return False


def tagged(card: int, owners: list[int]) -> int:
    return card | bits(owners) << _CARD_BITS
