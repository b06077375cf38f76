"""Squigby's own part of an observation."""

from hatstand.engine.encoding import CARDS, COPIES, Encoding
from hatstand.engine.events import NOBODY
from hatstand.engine.game import GO, OUT, OVER
from hatstand.games.squigby.rules.game import Squigby, SquigbyView
from hatstand.games.squigby.rules.state import ACE_HIGH, CUCAMONGA, DOWN, WURLITZER


class SquigbyEncoding(Encoding[Squigby | SquigbyView]):
    UNPLAYED = ("mulch", "misplays")
    PHASES = (GO, WURLITZER, CUCAMONGA, OUT, OVER)

    def add_fields(self) -> None:
        self.bin = self.field("bin", CARDS, COPIES)
        self.top_value = self.field("top_value", ACE_HIGH)
        self.direction = self.field("direction", 2)
        self.chain = self.field("chain", 3)
        self.top_layer = self.field("top_layer", self.players)
        self.after_tribble = self.field("after_tribble", 1)
        self.passing = self.field("passing", 2)

    def write_table(self, cells: bytearray, at: Squigby | SquigbyView, seat: int) -> None:
        start = self.bin
        for card in at.bin:
            cells[start + card] += 1
        if at.top:
            cells[self.top_value + at.top - 1] = 1
        if at.direction:
            cells[self.direction + (at.direction == DOWN)] = 1
        if at.chain:
            cells[self.chain + at.chain - 1] = 1
        if at.top_layer != NOBODY:
            cells[self.top_layer + (at.top_layer - seat) % self.players] = 1
        if at.after_tribble:
            cells[self.after_tribble] = 1
        if at.phase == WURLITZER:
            cells[self.passing + (at.passing < 0)] = 1
