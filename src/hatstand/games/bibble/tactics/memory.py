"""What a draw, a fish or a reshuffle gives away in Bibble."""

from hatstand.bots.memory import Memory
from hatstand.cards.card import JOKER, NO_SUIT, SUITS
from hatstand.engine.events import (
    Countered,
    Dealt,
    Drew,
    Event,
    Gave,
    Go,
    Laid,
    Moved,
    Passed,
    Shuffled,
)
from hatstand.games.bibble.rules.events import Attacked, Cancelled, Fished, Lapsed, Vanished
from hatstand.games.bibble.rules.laying import starters
from hatstand.games.bibble.rules.state import BibbleState
from hatstand.games.bibble.tactics import tells


class BibbleMemory(Memory):
    def __init__(self, table: BibbleState, assumed: list[int]) -> None:
        super().__init__(assumed, tells.TELLS)
        self.table = table
        """A scratch game, kept showing what each player faced."""
        self.undecided = False
        """Whether the go has seen no lay or draw yet."""
        self.colour: Event | None = None
        """The event that best tells which colour was given for the latest joker."""

    def deduce(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Go):
            self.undecided = True
        elif isinstance(event, Dealt):
            table.pile, table.named_suit = list(event.cards), NO_SUIT
            table.attack = table.fish = 0
        elif isinstance(event, (Laid, Countered)):
            self.lay(event)
        elif isinstance(event, Attacked):
            table.attack = event.count
        elif isinstance(event, Fished):
            table.fish = event.count
        elif isinstance(event, Cancelled):
            table.attack = 0
        elif isinstance(event, Lapsed):
            table.attack = table.fish = 0
        elif isinstance(event, Shuffled):
            self.knowledge.restock(table.pile[:-1], event.count)
            table.pile = table.pile[-1:]
        elif self.undecided and isinstance(event, (Vanished, Drew)) and not event.word:
            self.did_not_lay(event)

    def lay(self, event: Event) -> None:
        table, seat, cards = self.table, self.seat(event.who), list(event.cards)
        named = SUITS.index(event.word) if event.word in SUITS else NO_SUIT
        left = len(self.knowledge.hands[seat]) - len(cards)
        if self.reads(event.who) and self.undecided and left > 0:
            counts = [len(hand) for at, hand in enumerate(self.knowledge.hands) if at != seat]
            self.lean(event, tells.of_lay(table, cards, named, left, min(counts)))
        if cards[-1] == JOKER:
            self.colour = self.next_cards(event.who)
        table.pile += cards
        table.named_suit = named
        self.undecided = False

    def next_cards(self, person: int) -> Event | None:
        """The next gift or lay that shows any of this person's cards, while the hand is theirs."""
        for event in reversed(self.ahead):
            if isinstance(event, (Passed, Moved)):
                break
            if isinstance(event, (Gave, Laid)) and event.who == person and event.cards:
                return None if event.cards[0] == JOKER else event
        return None

    def follow(self, event: Event) -> None:
        super().follow(event)
        if isinstance(event, Gave) and self.reads(event.who):
            if not event.cards:
                self.lean(event, tells.of_gift(self.table, self.colour, 0), event.count)
            left = len(self.knowledge.hands[self.seat(event.who)])
            if left and not (self.ahead and isinstance(self.ahead[-1], Gave)):
                self.lean(event, tells.of_gift(self.table, self.colour, left))

    def did_not_lay(self, event: Event) -> None:
        """B7: a player who can lay must. B10, H12: one who need not most likely would."""
        table = self.table
        if table.must_defend if table.is_threatened() else not table.may_hold_back:
            self.knowledge.lacks(self.seat(event.who), starters(table))
        elif self.reads(event.who):
            self.lean(event, tells.of_refusal(table))
        if table.fish:
            table.fish = 0
        else:
            table.attack = 0
        self.undecided = False
