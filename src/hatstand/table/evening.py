"""A table's run of games, and the log from which it can be built again."""

import random
from collections.abc import Sequence

from hatstand.bots.manners import Manners
from hatstand.games.errors import IllegalMove
from hatstand.games.events import Event
from hatstand.games.words import fold
from hatstand.match import Line, Match
from hatstand.match.shuffles import RandomShuffler
from hatstand.table import log
from hatstand.table.dealing import names_in, next_record
from hatstand.table.lobby import Lobby
from hatstand.table.members import Connection
from hatstand.table.outbox import Outbox
from hatstand.table.presence import Presence
from hatstand.table.settings import Settings
from hatstand.table.sitting import Sitting
from hatstand.table.timers import Clock, Timers

REQUESTS_REMEMBERED = 500


class Evening:
    """Whatever must outlive a restart changes here, by an entry in the log."""

    def __init__(
        self, opened: log.Opened, clock: Clock, rng: random.Random, own_bots: Sequence[str]
    ) -> None:
        self.rng = rng
        self.manners = Manners(random.Random(rng.getrandbits(64)))
        self.lobby = Lobby(opened.settings, own_bots)
        self.timers = Timers(clock)
        self.outbox = Outbox()
        self.presence = Presence(self.lobby, self.timers, self.outbox, self._record)
        self.sitting: Sitting | None = None
        self.first_record = opened.record
        self.first_names = names_in(opened.record) if opened.record else ()
        self.records: list[str] = []
        """Of the finished games."""
        self._applied: dict[str, None] = {}
        self._request = ""

    @property
    def settings(self) -> Settings:
        return self.lobby.settings

    @property
    def connections(self) -> list[Connection]:
        return self.presence.connections

    @property
    def playing(self) -> Sitting | None:
        """The game in progress."""
        return self.sitting if self.sitting and not self.sitting.match.over else None

    def record(self, number: int) -> str | None:
        """A finished game's record, counting from 1. A running game's would show every hand."""
        return self.records[number - 1] if 1 <= number <= len(self.records) else None

    def _deal(self) -> None:
        if self.playing:
            raise IllegalMove("This game is not over yet.")
        if self.sitting is None and self.first_record:
            record = self.first_record
            for name in self.first_names:
                if not self.lobby.find(name):
                    self._record(log.Joined(name, bot="medium", seated=self.lobby.has_free_seat()))
        else:
            record = next_record(self.lobby, self.sitting.match if self.sitting else None, self.rng)
        self._record(log.Dealt(record))

    def _as_dealt(self, name: str) -> str:
        """Someone who joins under a name that already has cards gets them, in any letter case."""
        dealt = self.playing.match.names if self.playing else ()
        names = dealt if self.sitting else self.first_names
        return next((each for each in names if fold(each) == fold(name.strip())), name)

    # The log

    def _record(self, entry: log.Entry) -> None:
        self._apply(entry)
        self._store(entry)

    def _store(self, entry: log.Entry) -> None:
        entry.request = self._request
        self._remember(self._request)
        self.outbox.out.entries.append(log.encode(entry))

    def _remember(self, request: str) -> None:
        if request:
            self._applied[request] = None
            if len(self._applied) > REQUESTS_REMEMBERED:
                del self._applied[next(iter(self._applied))]

    def _apply(self, entry: log.Entry) -> None:
        """The same for a live entry and a stored one, but that live play is made before logging."""
        self.lobby.shown = None
        match entry:
            case log.Played():
                assert self.sitting is not None
                self._publish(self.sitting.match.play(*entry.lines))
            case log.Dealt():
                self._sit(Match.read(entry.record))
            case log.Chatted():
                text = f"{entry.name}: “{entry.text}”"
                self.outbox.notice("said", text, who=entry.name, word=entry.text)
            case log.Noted():
                self.outbox.notice("notice", entry.text)
            case _:
                if isinstance(entry, log.Removed):
                    for connection in self.lobby.members[entry.name].connections.copy():
                        self.presence.drop(connection, "removed", "You have left this table.")
                self.outbox.notice("notice", self.lobby.apply(entry))

    def _sit(self, match: Match) -> None:
        match.shuffler.source = RandomShuffler(self.rng)
        match.shuffler.queued.clear()  # One that a record left unused might fit nothing to come.
        match.talk.song = self.settings.song
        number = self.sitting.number + 1 if self.sitting else 1
        parts = self.lobby, self.presence, self.timers, self.manners
        self.sitting = Sitting(match, number, *parts, self._played)
        self._publish(match.events)

    def _played(self, lines: list[Line], events: list[Event]) -> None:
        self._store(log.Played([str(line) for line in lines]))
        self._publish(events)

    def _publish(self, events: list[Event]) -> None:
        assert self.sitting is not None
        match = self.sitting.match
        self.outbox.publish(match, events)
        if match.winner is not None and len(self.records) < self.sitting.number:
            self.records.append(match.record())
            if winner := self.lobby.members.get(match.winner):
                winner.wins += 1
                self.lobby.shown = None
