"""Work that is too slow for the event loop."""

from dataclasses import dataclass
from math import inf
from typing import ClassVar

from hatstand import bots
from hatstand.bots.forecast import forecast
from hatstand.engine.events import Event
from hatstand.engine.view import View
from hatstand.match.rule_sets import read_rule_set
from hatstand.protocol.description import Reading

Answer = tuple[list[int], str]
"""A whole move, and for a hint its reason."""


@dataclass(frozen=True)
class Search:
    """Call it anywhere, since it pickles, and give the answer to `Table.decided`."""

    name: str
    decision: int
    level: str | None
    """The bot's, or None when a person has asked for a hint."""
    view: View
    events: list[Event]
    seed: int
    early: float = 0
    """How many seconds are left of the bot's go. The answer is not wanted before then."""

    def __call__(self, seconds: float = inf) -> Answer:
        if self.level is None:
            return bots.advise(self.view, self.events, self.seed, seconds)
        return bots.think(self.level, self.view, self.events, self.seed, seconds), ""


@dataclass(frozen=True)
class Forecast:
    """A quick simulation of a rule set, which is run as a hint's search is."""

    name: str
    request: str | None
    reading: Reading
    players: int
    level: ClassVar[None] = None
    early: ClassVar[float] = 0

    def __call__(self, seconds: float = inf) -> Answer:
        found = read_rule_set(self.reading.text, self.reading.game)
        players = min(max(self.players, found.book.fewest), found.book.most)
        return [], forecast(found.book, found.house_rules(), found.own, players, seconds)


Job = Search | Forecast
