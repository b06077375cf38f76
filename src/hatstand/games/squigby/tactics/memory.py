"""What a Take, a lay or a recycling gives away in Squigby."""

from hatstand.bots.memory import Memory
from hatstand.cards.card import ACE, JOKER, number
from hatstand.engine.events import Countered, Dealt, Event, Laid, Shuffled
from hatstand.games.squigby.rules.events import Directed, Took
from hatstand.games.squigby.rules.laying import is_top_number
from hatstand.games.squigby.rules.state import ACE_HIGH, DOWN, UP, SquigbyState
from hatstand.games.squigby.tactics import tells


class SquigbyMemory(Memory):
    def __init__(self, table: SquigbyState, assumed: list[int]) -> None:
        super().__init__(assumed, tells.TELLS)
        self.table = table
        """A scratch game, kept showing what each player faced."""

    def deduce(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Dealt):
            table.clear_pile()
            table.bin = []
        elif isinstance(event, Laid):
            table.turn = event.who
            if self.reads(event.who) and event.cards[0] != JOKER:
                counts = [len(hand) for hand in self.knowledge.hands]
                self.lean(event, tells.of_lay(table, list(event.cards), counts))
            self.lay(list(event.cards), event.word == "high")
        elif isinstance(event, Countered):
            table.bin += event.cards
        elif isinstance(event, Directed):
            table.direction = UP if event.word == "up" else DOWN
        elif isinstance(event, Shuffled):
            self.knowledge.restock(table.bin, event.count)
            table.bin = []
        elif isinstance(event, Took):
            if self.reads(event.who):
                self.lean(event, tells.of_take(table, len(self.knowledge.hands[event.who])))
            table.bin += table.pile
            table.clear_pile()

    def lay(self, cards: list[int], declared_high: bool) -> None:
        """S4, S6."""
        table, face = self.table, number(cards[0])
        if cards[0] != JOKER and is_top_number(table, face):
            table.bin += cards
            table.top_layer, table.chain = table.turn, table.chain % 3 + 1
            return
        table.pile.append(cards[0])
        table.bin += cards[1:]
        if cards[0] != JOKER:
            high = face == ACE and (declared_high or table.direction == UP)
            table.top = ACE_HIGH if high else face
            table.top_layer, table.chain = table.turn, 0
