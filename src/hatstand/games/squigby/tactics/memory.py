"""What a Take, a lay or a recycling gives away in Squigby."""

from hatstand.bots.memory import Memory
from hatstand.cards.card import ACE, JOKER, bits, every, number
from hatstand.engine.events import Countered, Dealt, Event, Laid, Shuffled
from hatstand.games.squigby.rules.events import Directed, Took
from hatstand.games.squigby.rules.laying import is_top_number, layable
from hatstand.games.squigby.rules.state import ACE_HIGH, DOWN, UP, SquigbyState
from hatstand.games.squigby.tactics import tells


class SquigbyMemory(Memory):
    def __init__(self, table: SquigbyState, trusting: bool) -> None:
        super().__init__(trusting, tells.TELLS)
        self.table = table
        """A scratch game, kept showing what each player faced."""

    def deduce(self, event: Event) -> None:
        table = self.table
        if isinstance(event, Dealt):
            table.clear_pile()
            table.bin = []
        elif isinstance(event, Laid):
            table.turn = event.who
            if self.trusting and event.cards[0] != JOKER:
                self.weigh(list(event.cards))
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

    def weigh(self, cards: list[int]) -> None:
        """A player most likely had nothing that was plainly better to lay."""
        table, hands = self.table, self.knowledge.hands
        seat, held = table.turn, len(hands[table.turn])
        left, right = len(hands[(seat + 1) % table.size]), len(hands[seat - 1])
        if held > len(cards):
            regrets = tells.regrets(table, cards, left)
            open_to = layable(table)
            if seat not in self.surprising:
                better = bits([card for card in range(JOKER) if regrets[number(card)] > 0])
                self.knowledge.probably_lacks(seat, better & open_to)
                open_to &= ~better
            self.lean(seat, tells.of_lay(open_to, regrets, held, min(left, right)))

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

    def not_held_back(self, event: Event) -> int:
        if not isinstance(event, Laid) or event.cards[0] == JOKER:
            return 0
        return every(number(event.cards[0]))
