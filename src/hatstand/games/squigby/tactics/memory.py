"""What a Take, a lay or a recycling gives away in Squigby."""

from hatstand.bots.memory import Memory
from hatstand.cards.card import ACE, JOKER, every, number
from hatstand.engine.events import Countered, Dealt, Event, Laid, Shuffled
from hatstand.games.squigby.rules.events import Directed, Took
from hatstand.games.squigby.rules.laying import is_top_number, layable
from hatstand.games.squigby.rules.state import ACE_HIGH, DOWN, UP, SquigbyState


class SquigbyMemory(Memory):
    def __init__(self, table: SquigbyState, trusting: bool) -> None:
        super().__init__(trusting)
        self.table = table
        """A scratch game, kept showing what each player faced."""

    def deduce(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Dealt):
            table.clear_pile()
            table.bin = []
        elif isinstance(event, Laid):
            self.lay(list(event.cards), event.word == "high")
        elif isinstance(event, Countered):
            table.bin += event.cards
        elif isinstance(event, Directed):
            table.direction = UP if event.word == "up" else DOWN
        elif isinstance(event, Shuffled):
            self.knowledge.restock(table.bin, event.count)
            table.bin = []
        elif isinstance(event, Took):
            if self.trusting:
                self.knowledge.probably_lacks(event.who, layable(table))
            table.bin += table.pile
            table.clear_pile()

    def lay(self, cards: list[int], declared_high: bool) -> None:
        """S4, S6."""
        table, face = self.table, number(cards[0])
        if cards[0] != JOKER and is_top_number(table, face):
            table.bin += cards
            return
        table.pile.append(cards[0])
        table.bin += cards[1:]
        if cards[0] != JOKER:
            high = face == ACE and (declared_high or table.direction == UP)
            table.top = ACE_HIGH if high else face

    def not_held_back(self, event: Event) -> int:
        if not isinstance(event, Laid) or event.cards[0] == JOKER:
            return 0
        return every(number(event.cards[0]))
