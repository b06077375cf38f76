"""What a seat knows about the cards that it cannot see."""

from typing import Final

from hatstand.bots.leanings import blend
from hatstand.cards.card import EVERY_CARD, bits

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
        self.leanings: list[list[float]] = [[] for _ in counts]

    def see_hand(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.use_clue(seat, card)
        self.lacks(seat, ANY)
        self.hands[seat], self.leanings[seat] = [], []
        self.gains(seat, cards)

    def gains(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            self.hands[seat].append(1 << card)
            self.clues.append(Clue(card, seat, len(self.hands)))

    def may_hold(self, seat: int, cards: list[int]) -> bool:
        return all(any(slot >> card & 1 for slot in self.hands[seat]) for card in cards)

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
            self.mix_in(seat, [], count)
            self.hands[seat] += slots

    def mix_in(self, seat: int, leaning: list[float], count: int) -> None:
        unknown = len([slot for slot in self.hands[seat] if slot & slot - 1])
        self.leanings[seat] = blend(self.leanings[seat], unknown, leaning, count)

    def gives_unseen(self, source: int, target: int, count: int, leaning: list[float]) -> None:
        self.mix_in(target, leaning, count)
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
        self.leanings = [self.leanings[seat] for seat in origin]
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
