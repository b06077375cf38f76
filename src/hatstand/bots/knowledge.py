"""What a seat knows about the cards that it cannot see."""

import math
from typing import Final

from hatstand.bots.leanings import CARDS, blend, level, swayed
from hatstand.cards.card import EVERY_CARD, bits
from hatstand.engine.events import NOBODY

ANY: Final = EVERY_CARD
_CERTAIN: Final = 1 << 16


class Clue:
    """A card that was seen going into a hand, and the odds that each seat has it now."""

    def __init__(self, card: int, seat: int, seats: int) -> None:
        self.card = card
        self.odds = [0] * seats
        self.odds[seat] = _CERTAIN


class Knowledge:
    """Each face-down card is a *slot*: the set of cards that it could be, a bit for each.

    Slots say what a hand lacks and clues say what it holds. Every update keeps the truth among
    the possibilities, even where it cannot tell which slot a card came from.
    """

    def __init__(self, counts: list[int], stock: int) -> None:
        self.hands = [[ANY] * count for count in counts]
        self.stock = [ANY] * stock
        self.clues: list[Clue] = []
        self.leanings = [[list[float]()] * count for count in counts]
        """One for each slot."""
        self.choosers = [NOBODY] * len(counts)
        """For each hand, the person whose choices last swayed its leanings."""

    def see_hand(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.use_clue(seat, card)
        self.lacks(seat, ANY)
        self.hands[seat], self.leanings[seat] = [], []
        self.gains(seat, cards)

    def gains(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.add(seat, 1 << card, [])
            self.clues.append(Clue(card, seat, len(self.hands)))

    def add(self, seat: int, slot: int, leaning: list[float]) -> None:
        self.hands[seat].append(slot)
        self.leanings[seat].append(leaning)

    def loses(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.use_clue(seat, card)
            self.drop(seat, 1 << card, self.odds_of(seat, card) if any(self.leanings[seat]) else [])

    def lacks(self, seat: int, cards: int) -> None:
        """The hand has none of this set."""
        self.hands[seat] = [slot & ~cards or ANY for slot in self.hands[seat]]
        rest = level(ANY & ~cards)
        self.leanings[seat] = [each and swayed(each, rest)[0] for each in self.leanings[seat]]
        for clue in self.clues:
            if cards >> clue.card & 1:
                clue.odds[seat] = 0
        self.clues = [clue for clue in self.clues if any(clue.odds)]

    def leaning(self, seat: int, at: int) -> list[float]:
        return self.leanings[seat][at] or level(self.hands[seat][at])

    def odds_of(self, seat: int, card: int) -> list[float]:
        """Each slot's chance of being this card."""
        return [self.leaning(seat, at)[card] for at in range(len(self.hands[seat]))]

    def lean(self, seat: int, factors: list[float], start: int) -> list[float]:
        """Sways the hand's slots from `start` on, and returns what the factors come to for each."""
        usual, fits = math.fsum(factors) / CARDS, list[float]()
        for clue in self.clues:
            if 0 < clue.odds[seat] < sum(clue.odds):
                clue.odds[seat] = 1 + int(clue.odds[seat] * factors[clue.card] / usual)
        for at in range(start, len(self.hands[seat])):
            self.leanings[seat][at], fit = swayed(self.leaning(seat, at), factors)
            fits.append(fit)
        return fits

    def draws(self, seat: int, count: int, seen: list[int]) -> None:
        slots = [self.stock.pop() if self.stock else ANY for _ in range(count)]
        if seen:
            self.gains(seat, seen)
        else:
            for slot in slots:
                self.add(seat, slot, [])

    def gives_unseen(self, source: int, target: int, count: int) -> None:
        hand, either, leaning = self.hands[source], 0, list[float]()
        for at in range(len(hand) if any(self.leanings[source]) else 0):
            leaning = blend(leaning or level(ANY), self.leaning(source, at), 1 / (at + 1))
        self.leanings[source] = [leaning] * len(hand)
        held = max(len(hand), count)
        for slot in hand:
            either |= slot
        for clue in self.clues:
            odds = clue.odds[source]
            if odds:
                clue.odds[target] += max(1, odds * count // held)
                clue.odds[source] = max(1, odds * (held - count) // held) if held > count else 0
        for _ in range(count):
            self.drop(source, ANY, [])
            self.add(target, either or ANY, leaning)

    def pass_hands(self, seats: list[int]) -> None:
        """Each to the next listed, and the last to the first."""
        origin = list(range(len(self.hands)))
        for place, seat in enumerate(seats):
            origin[seat] = seats[place - 1]
        self.hands = [self.hands[seat] for seat in origin]
        self.leanings = [self.leanings[seat] for seat in origin]
        self.choosers = [self.choosers[seat] for seat in origin]
        for clue in self.clues:
            clue.odds = [clue.odds[seat] for seat in origin]

    def restock(self, cards: list[int], count: int) -> None:
        """Face-up cards are shuffled and put under the stock. A set position may hide some."""
        self.stock = [bits(cards) if len(cards) == count else ANY] * count + self.stock

    def use_clue(self, seat: int, card: int) -> None:
        """`seat` has shown this card. With several packs, it may be either of two clues."""
        found = [clue for clue in self.clues if clue.card == card and clue.odds[seat]]
        if found:
            used = found[0]
            for clue in found:
                if clue.odds[seat] == sum(clue.odds):
                    used = clue
            self.clues.remove(used)
            for clue in found:
                clue.odds = [odds + used.odds[at] for at, odds in enumerate(clue.odds)]

    def fits(self, counts: list[int], stock: int) -> bool:
        return [len(hand) for hand in self.hands] == counts and len(self.stock) == stock

    def drop(self, seat: int, cards: int, odds: list[float]) -> None:
        """One of `cards` has left. Any slot that it might have been now stands for the one gone."""
        hand, leanings = self.hands[seat], self.leanings[seat]
        could_be = [slot for slot in hand if slot & cards]
        if not could_be:  # The history is wrong, so trust none of it about this hand.
            hand[:], leanings[:] = [ANY] * (len(hand) - 1), [[]] * (len(hand) - 1)
            return
        gone = min(could_be, key=int.bit_count)
        place, total = hand.index(gone), math.fsum(odds)
        other = self.leaning(seat, place) if odds else []
        for at, each in enumerate(odds):
            if each and gone != cards:
                leanings[at] = blend(self.leaning(seat, at), other, each / total)
        del hand[place], leanings[place]
        if gone != cards:
            hand[:] = [slot | gone if slot & cards else slot for slot in hand]
