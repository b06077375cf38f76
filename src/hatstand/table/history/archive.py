"""What a table keeps beside its log, so that it need neither replay nor remember old games.

Each thing has a numbered place. Those from 1 up hold the finished games.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec

from hatstand.match import Match
from hatstand.protocol.parts import Result
from hatstand.table.outbox import Lookup, Outbox
from hatstand.table.state.entries import Entry, First, Merged, NewGame, Played, encode
from hatstand.table.state.state import State

ACCESS: Final = -2
TITLE: Final = -1
SNAPSHOT: Final = 0
"""Of all that came before the latest deal."""


class Finished(msgspec.Struct):
    result: Result
    record: str


def finished(number: int, match: Match, at: int) -> Finished:
    result = Result(number, match.book.name, at, [*match.names], str(match.winner))
    result.variant = match.game.own.variant
    return Finished(result, match.record())


def merged(number: int, match: Match, entry: Merged) -> Finished:
    return Finished(finished(number, match, entry.at).result, entry.record)


class Archive:
    def __init__(self, outbox: Outbox, games: int) -> None:
        self.latest: Finished | None = None
        """One that has finished since the snapshot. A replay makes it again."""
        self.on_finished: Callable[[Finished], object] = lambda game: None
        self._outbox = outbox
        self._games = games
        """The last number that may be in storage."""
        self._not_in_log: set[int] = set()

    def put(self, place: int, thing: bytes) -> None:
        self._outbox.out.archived[place] = thing

    def add_latest(self, game: Finished) -> None:
        self.latest = game
        self.on_finished(game)

    def add_merged(self, game: Finished) -> None:
        self._games = game.result.number
        self.put(game.result.number, encode(game))
        self.on_finished(game)

    def add_snapshot(self, snapshot: bytes, games: int) -> None:
        if self.latest:
            self.put(self.latest.result.number, encode(self.latest))
        self.put(SNAPSHOT, snapshot)
        self.latest, self._games = None, games

    def look_up(
        self,
        first: int,
        last: int,
        then: Callable[[list[Finished], int], object],
        mend: bool = True,
    ) -> None:
        """Gives the games in order, and how many more are damaged. With `mend`, one that is damaged
        or missing here is made again from the log, if it is whole there.
        """
        stored = range(first, min(last, self._games) + 1)
        latest = [game for game in [self.latest] if game and first <= game.result.number <= last]

        def recalled(rows: dict[int, bytes]) -> None:
            games = {number: _read(number, row) for number, row in rows.items()}
            games |= {game.result.number: game for game in latest}
            sought = [n for n in stored if not games.get(n) and n not in self._not_in_log]
            if sought and mend:
                self._outbox.out.lookups.append(
                    Lookup(sought, True, partial(recovered, rows, sought))
                )
            else:
                whole = [game for number in sorted(games) if (game := games[number])]
                then(whole, len(games) - len(whole))

        def recovered(rows: dict[int, bytes], sought: list[int], found: dict[int, bytes]) -> None:
            self._outbox.out.archived |= found
            self._not_in_log.update(set(sought).difference(found))
            recalled(rows | found)

        if stored:
            self._outbox.out.lookups.append(Lookup(stored, False, recalled))
        else:
            recalled({})


def _read(number: int, row: bytes) -> Finished | None:
    with suppress(ValueError, RecursionError):
        game = msgspec.json.decode(row, type=Finished)
        return game if game.result.number == number else None
    return None


def replay_games(log: Iterable[First | Entry], numbers: Collection[int]) -> Iterator[Finished]:
    """Plays these games again from a whole log. Any that did not finish is left out."""
    count, number, at, match = 0, 0, 0, None
    for entry in log:
        if isinstance(entry, State):
            count = entry.games
        elif isinstance(entry, Merged):
            if (count := count + 1) in numbers:
                yield merged(count, Match.read(entry.record), entry)
        elif isinstance(entry, NewGame):
            count = number = count + 1
            at = entry.at
            match = Match.read(entry.record) if number in numbers else None
        elif isinstance(entry, Played) and match:
            match.play(*entry.lines)
            at = entry.at or at
        if match and match.over:
            yield finished(number, match, at)
            match = None
