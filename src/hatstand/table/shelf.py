"""What a table keeps beside its log, so that it need neither replay nor remember old games.

Each thing has a numbered place. Those from 1 up hold the finished games.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final

import msgspec

from hatstand.table.log import Finished, encode
from hatstand.table.outbox import Lookup, Outbox

TITLE: Final = -1
RECAP: Final = 0
"""Of all that came before the latest deal."""
_AT_HAND: Final = 2
"""The latest games stay in memory too."""


class Shelf:
    def __init__(self, outbox: Outbox) -> None:
        self.games: dict[int, Finished] = {}
        """All of them, until a host that stores them calls `forget_stored`."""
        self._outbox = outbox
        self._put = 0
        """The last that has been put out to be stored."""

    def put(self, place: int, thing: bytes) -> None:
        self._outbox.out.shelved[place] = thing

    def close_chapter(self, recap: bytes) -> None:
        for number in reversed(self.games):
            if number <= self._put:
                break
            self.put(number, encode(self.games[number]))
        self._put = next(reversed(self.games), 0)
        self.put(RECAP, recap)

    def forget_stored(self) -> None:
        self.games = {n: game for n, game in self.games.items() if n > self._put - _AT_HAND}

    def look_up(self, first: int, last: int, then: Callable[[list[Finished]], object]) -> None:
        if first > last or first >= next(iter(self.games), last + 1):
            then(self.between(first, last, []))
        else:
            lookup = Lookup(first, last, lambda stored: then(self.between(first, last, stored)))
            self._outbox.out.lookups.append(lookup)

    def between(self, first: int, last: int, stored: Iterable[bytes]) -> list[Finished]:
        """In order. A damaged one is left out."""
        found = {n: self.games[n] for n in range(first, last + 1) if n in self.games}
        for row in stored:
            with suppress(ValueError):
                game = msgspec.json.decode(row, type=Finished)
                found.setdefault(game.result.number, game)
        return [found[number] for number in sorted(found)]
