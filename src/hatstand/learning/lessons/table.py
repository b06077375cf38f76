"""A lesson's or a puzzle's table. Its clock stands still, so the others do only as told."""

import random
from collections.abc import Callable
from functools import partial

from msgspec import json

from hatstand.cards.shuffling import Rng
from hatstand.engine.errors import IllegalMove
from hatstand.host import Host
from hatstand.host.memory import InlineRunner, ManualClock, MemoryStorage, reraise
from hatstand.learning.replay import Shown
from hatstand.match import Line
from hatstand.protocol.requests import Hello, Opening, Pick, Request
from hatstand.protocol.settings import Settings
from hatstand.table.table import Table
from hatstand.table.world import World
from hatstand.talk.events import Said


class LessonTable:
    """It is also the transport to the learner, and keeps what they are sent."""

    invite = ""

    def __init__(self, game: str, header: str, seed: int = 0) -> None:
        clock = ManualClock()
        opening = Opening(Settings(game, "learn"), record=header)
        table, secret = Table.open(opening, World(clock.now, random.Random(0), stages=False))
        self.match = table.match
        self.match.shuffler.source = Rng(seed)  # The cards must fall as in the record.
        self._events: list[Shown] = []
        self._latest: Shown = {}
        self._host = Host(table, MemoryStorage(), clock, InlineRunner(), reraise)
        self.ask: Callable[[Request], None] = partial(self._host.receive, self)
        self.ask(Hello(secret=secret))

    def pick(self, picks: list[str]) -> None:
        self.ask(Pick(self._latest["you"]["decision"], picks))

    def play(self, *lines: Line) -> None:
        self._host.direct(lambda table: table.play(*lines))

    def show(self, said: Said) -> None:
        """Words that are no part of the lesson are shown, but not played."""
        self._host.direct(lambda table: table.show(said))

    def update(self, has_tip: bool = False) -> Shown:
        """All that has been sent since the last, less the lobby, and usually the coach's tip."""
        events, self._events = [each for each in self._events if each["kind"] != "notice"], []
        left_out = ["watch_key"] if has_tip else ["watch_key", "tip"]
        you = {key: each for key, each in self._latest["you"].items() if key not in left_out}
        return {"type": "update", "events": events, "game": self._latest["game"], "you": you}

    def send(self, messages: list[bytes]) -> None:
        for message in map(json.decode, messages):
            if message["type"] == "update":
                self._latest = message
                self._events += message["events"]
            elif message["type"] == "refused" and not self._host.is_shut:
                raise IllegalMove(message["message"])

    def close(self, code: str) -> None:
        """The host raises whatever closed it."""
