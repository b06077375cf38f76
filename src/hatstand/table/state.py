"""A table's run of games, and the log from which it can be built again."""

import random
from collections.abc import Sequence

from hatstand.bots.manners import Manners
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Bound, Event
from hatstand.engine.text import isolate, lookalike
from hatstand.match import Line, Match
from hatstand.match.shuffles import RandomShuffler
from hatstand.table import amendments, log
from hatstand.table.dealing import next_record, seat_bots
from hatstand.table.live_game import LiveGame
from hatstand.table.lobby import Lobby
from hatstand.table.outbox import Outbox
from hatstand.table.players import Players
from hatstand.table.presence import Presence
from hatstand.table.referee import Referee
from hatstand.table.timers import Clock, Timers

REQUESTS_REMEMBERED = 500
PREPARED = "These cards were prepared, not shuffled: whoever opened the table may know them all."


class TableState:
    """Whatever must outlive a restart changes here, by an entry in the log."""

    def __init__(
        self,
        opened: log.Opened,
        clock: Clock,
        rng: random.Random,
        own_bots: Sequence[str],
        start: Match | None = None,
    ) -> None:
        self.rng = rng
        self.manners = Manners(random.Random(rng.getrandbits(64)))
        self.lobby = Lobby(opened.settings, own_bots)
        self.outbox = Outbox()
        self.presence = Presence(self.lobby, Timers(clock), self.outbox, self.record)
        self.referee: Referee | None = None
        """Of the latest game, which stays on the table until the next deal."""
        self.opening: tuple[str, Match] | None = None
        """The record that the first game starts from, read ahead so that dealing it is quick."""
        if opened.record:
            self.opening = opened.record, start or Match.read(opened.record)
            self.lobby.prepared = self.opening[1].game.rules
        self.records: list[str] = []
        """Of the finished games."""
        self._applied: dict[str, None] = {}
        self.request = ""
        """The one being carried out, which each entry names so that a resend applies once."""

    @property
    def playing(self) -> Referee | None:
        """That of the game in progress."""
        return self.referee if self.referee and not self.referee.game.match.over else None

    def deal(self) -> None:
        if self.playing:
            raise IllegalMove("This game is not over yet.")
        if self.opening:
            start = self.opening[1]
            for name in start.names:
                if name not in self.lobby.members:
                    self.record(log.Joined(name, bot="medium", seated=self.lobby.has_free_seat()))
            record = seat_bots(start, self.lobby)
            self.opening = record, start
        else:
            last = self.referee.game.match if self.referee else None
            record = next_record(self.lobby, last, self.rng)
        self.record(log.Dealt(record))
        if self.lobby.prepared and len(self.lobby.people()) > 1:
            self.record(log.Noted(PREPARED))

    def as_dealt(self, name: str) -> str:
        """Joining under a name in the opening record, in any letter case, gives its cards."""
        names = self.opening[1].names if self.opening else ()
        return next((each for each in names if lookalike(each) == lookalike(name)), name)

    # The log

    def record(self, entry: log.Entry) -> None:
        self._apply(entry)
        self.store(entry)

    def store(self, entry: log.Entry) -> None:
        entry.request = self.request
        self._remember(self.request)
        self.outbox.out.entries.append(log.encode(entry))

    def _remember(self, request: str) -> None:
        if request:
            self._applied[request] = None
            if len(self._applied) > REQUESTS_REMEMBERED:
                del self._applied[next(iter(self._applied))]

    def replay(self, entry: log.Entry) -> None:
        self._apply(entry)
        self._remember(entry.request)

    def is_resend(self) -> bool:
        return self.request in self._applied

    def _apply(self, entry: log.Entry) -> None:
        """The same for a live entry and a stored one, but that live play is made before logging."""
        self.lobby.shown = None
        match entry:
            case log.Played():
                assert self.referee is not None
                self._publish(self.referee.game.match.play(*entry.lines))
            case log.Dealt():
                record, start = self.opening or ("", None)
                self._begin(start if start and record == entry.record else Match.read(entry.record))
            case log.Chatted():
                text = f"{isolate(entry.name)}: “{isolate(entry.text)}”"
                self.outbox.notice("said", text, entry.name, who=entry.name, word=entry.text)
            case log.Noted():
                self.outbox.notice("notice", entry.text, entry.about)
            case _:
                if isinstance(entry, log.Removed):
                    how = "The host has removed you from" if entry.by_host else "You have left"
                    self.presence.send_away(self.lobby.members[entry.name], f"{how} this table.")
                elif isinstance(entry, log.Dismissed):
                    self.presence.send_away(None, "The host has sent the watchers away.")
                if text := self.lobby.apply(entry):
                    self.outbox.notice("notice", text, getattr(entry, "name", ""))

    def _begin(self, match: Match) -> None:
        if not self.opening:
            self.lobby.prepared = None
        self.opening, self.lobby.rule_maker = None, ""
        match.shuffler.source = RandomShuffler(self.rng)
        match.shuffler.queued.clear()  # One that a record left unused might fit nothing to come.
        match.talk.speech.song = self.lobby.settings.song
        number = self.referee.game.number + 1 if self.referee else 1
        players = Players(match.names, self.lobby)
        game = LiveGame(match, number, players, self.presence.may_be_behind, self._played)
        self.referee = Referee(game, self.lobby, self.presence, self.manners)
        self._publish(match.events)

    def _played(self, lines: list[Line], events: list[Event]) -> None:
        self.store(log.Played([str(line) for line in lines]))
        self._publish(events)
        for event in events:
            if isinstance(event, Bound) and (entry := amendments.binding(self.lobby, event)):
                self.record(entry)
        maker = self.lobby.may_make_rule()
        if maker and maker.bot:
            self.record(amendments.by_bot(self.lobby, self.rng))

    def _publish(self, events: list[Event]) -> None:
        assert self.referee is not None
        game, match = self.referee.game, self.referee.game.match
        self.outbox.publish(match, events, game.players.person)
        news = [] if events is match.events else events
        game.note(news, self.outbox.count, self.presence.timers.clock())
        if match.winner is not None and len(self.records) < game.number:
            self.records.append(match.record())
            self.lobby.shown = self.lobby.amendment = None
            if winner := self.lobby.members.get(match.winner):
                winner.wins += 1
                self.lobby.rule_maker = winner.name if self.lobby.settings.winner_rules else ""
