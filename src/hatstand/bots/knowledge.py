"""What a seat knows about the cards that it cannot see, and deals that fit it."""

from typing import Final

from hatstand.cards.card import EVERY_CARD, bits
from hatstand.cards.shuffling import Rng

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

    def see_hand(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.use_clue(seat, card)
        self.lacks(seat, ANY)
        self.hands[seat] = []
        self.gains(seat, cards)

    def gains(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.hands[seat].append(1 << card)
            self.clues.append(Clue(card, seat, len(self.hands)))

    def loses(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.use_clue(seat, card)
            drop_slot(self.hands[seat], 1 << card)

    def lacks(self, seat: int, cards: int) -> None:
        """The hand has none of this set."""
        self.hands[seat] = [slot & ~cards or ANY for slot in self.hands[seat]]
        for clue in self.clues:
            if cards >> clue.card & 1:
                clue.odds[seat] = 0
        self.clues = [clue for clue in self.clues if any(clue.odds)]

    def probably_lacks(self, seat: int, cards: int) -> None:
        """The same, judged by a player's choice. What has been seen counts for more."""
        for clue in self.clues:
            if clue.odds[seat] == sum(clue.odds):
                cards &= ~(1 << clue.card)
        self.lacks(seat, cards)

    def draws(self, seat: int, count: int, seen: list[int]) -> None:
        slots = [self.stock.pop() if self.stock else ANY for _ in range(count)]
        if seen:
            self.gains(seat, seen)
        else:
            self.hands[seat] += slots

    def gives_unseen(self, source: int, target: int, count: int) -> None:
        hand, either = self.hands[source], 0
        held = max(len(hand), count)
        for slot in hand:
            either |= slot
        for clue in self.clues:
            odds = clue.odds[source]
            if odds:
                clue.odds[target] += max(1, odds * count // held)
                clue.odds[source] = max(1, odds * (held - count) // held) if held > count else 0
        for _ in range(count):
            drop_slot(hand, ANY)
            self.hands[target].append(either or ANY)

    def pass_hands(self, seats: list[int]) -> None:
        """Each to the next listed, and the last to the first."""
        origin = list(range(len(self.hands)))
        for place, seat in enumerate(seats):
            origin[seat] = seats[place - 1]
        self.hands = [self.hands[seat] for seat in origin]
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
                clue.odds = [mine + other for mine, other in zip(clue.odds, used.odds)]  # noqa: B905

    def fits(self, counts: list[int], stock: int) -> bool:
        return [len(hand) for hand in self.hands] == counts and len(self.stock) == stock


def drop_slot(hand: list[int], cards: int) -> None:
    """One of `cards` has left. Any slot that it might have been now stands for the one dropped."""
    could_be = [slot for slot in hand if slot & cards]
    if not could_be:  # A guess was wrong, so trust none about this hand.
        hand[:] = [ANY] * (len(hand) - 1)
        return
    dropped = min(could_be, key=int.bit_count)
    hand.remove(dropped)
    if dropped != cards:
        hand[:] = [slot | dropped if slot & cards else slot for slot in hand]


class Dealer:
    """Deals the unseen cards at random into the slots: a matching, found by augmenting paths."""

    def __init__(self, knowledge: Knowledge, unseen: list[int], seen_seat: int) -> None:
        self.unseen = unseen
        self.seats = len(knowledge.hands)
        possible = bits(unseen)
        ranked = [
            ((slot & possible).bit_count(), seat, place, slot)
            for seat, slots in enumerate([*knowledge.hands, knowledge.stock])
            for place, slot in enumerate(slots)
            if seat != seen_seat
        ]
        ranked.sort()
        self.slots = [each[3] for each in ranked]
        """The most constrained first."""
        self.owners = [each[1] for each in ranked]
        self.places = [each[2] for each in ranked]
        self.clues = [
            clue
            for clue in knowledge.clues
            if possible >> clue.card & 1 and (seen_seat < 0 or not clue.odds[seen_seat])
        ]
        self.clues.sort(key=lambda clue: -clue.odds.count(0))
        self.wanted: list[int] = []
        self.dealt: list[int] = []
        self.pool: list[int] = []

    def deal(self, hands: list[list[int]], stock: list[int], rng: Rng) -> bool:
        """Overwrite the unseen cards. If it finds no deal that fits, it changes nothing."""
        for _ in range(8):
            if self.place_clues(rng) and self.fill(rng):
                for at, owner in enumerate(self.owners):
                    cards = stock if owner == self.seats else hands[owner]
                    cards[self.places[at]] = self.dealt[at]
                return True
        return False

    def place_clues(self, rng: Rng) -> bool:
        self.wanted = self.slots.copy()
        self.dealt = [-1] * len(self.slots)
        self.pool = self.unseen.copy()
        for clue in self.clues:
            chosen, total = -1, 0
            for seat, odds in enumerate(clue.odds):
                at = self.free_slot(seat, clue.card) if odds else -1
                if at >= 0:
                    total += odds
                    if total == odds or rng.below(1 << 12) * total < odds << 12:
                        chosen = at
            if chosen < 0:
                return False
            self.wanted[chosen] = 1 << clue.card
            if not self.take_from_pool(chosen, rng):
                return False
        return True

    def free_slot(self, seat: int, card: int) -> int:
        for at, owner in enumerate(self.owners):
            if owner == seat and self.dealt[at] < 0 and self.slots[at] >> card & 1:
                return at
        return -1

    def fill(self, rng: Rng) -> bool:
        for at in range(len(self.slots)):
            filled = self.dealt[at] >= 0 or self.take_from_pool(at, rng)
            if not filled and not self.take_from_another(at, [False] * len(self.slots), rng):
                return False
        return True

    def take_from_pool(self, at: int, rng: Rng) -> bool:
        pool, wanted = self.pool, self.wanted[at]
        for tried in range(len(pool)):
            place = tried + rng.below(len(pool) - tried)
            card = pool[place]
            if wanted >> card & 1:
                pool[place] = pool[-1]
                pool.pop()
                self.dealt[at] = card
                return True
            pool[place] = pool[tried]
            pool[tried] = card
        return False

    def take_from_another(self, at: int, asked: list[bool], rng: Rng) -> bool:
        asked[at] = True
        start = rng.below(len(asked))
        for step in range(len(asked)):
            other = (start + step) % len(asked)
            card = self.dealt[other]
            if asked[other] or card < 0 or not self.wanted[at] >> card & 1:
                continue
            if self.take_from_pool(other, rng) or self.take_from_another(other, asked, rng):
                self.dealt[at] = card
                return True
        return False
