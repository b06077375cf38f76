"""The authority. It takes one input at a time, and knows nothing of sockets or storage.

Each goes one way: the lobby or the referee checks it and decides, the journal logs it, applies it
and numbers its events, and `flush` tells each device.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from msgspec import UNSET, structs

from hatstand.bots.manners import Manners
from hatstand.engine.addressing import readdress
from hatstand.engine.errors import HatstandError, IllegalMove
from hatstand.engine.events import Event
from hatstand.match import Line, Match
from hatstand.protocol import requests
from hatstand.protocol.replies import Ack, Considered, Pong, Reason, Refused, Welcome
from hatstand.protocol.requests import MOST_DEVICES, PROTOCOL, Opening, Refusal, Request
from hatstand.table import copies
from hatstand.table.clips import Clips
from hatstand.table.history import queries, table_file
from hatstand.table.history.archive import ACCESS, TITLE
from hatstand.table.jobs import Answer, Forecast, Job
from hatstand.table.journal import Journal
from hatstand.table.lobby import create
from hatstand.table.lobby.lobby import Lobby
from hatstand.table.outbox import Connection, Outbox, Output
from hatstand.table.play.referee import Referee
from hatstand.table.state import entries
from hatstand.table.state.keys import key_for, new_secret
from hatstand.table.state.state import State
from hatstand.table.timers import Timers
from hatstand.table.updates import Updates
from hatstand.table.views import show
from hatstand.table.views.description import read_out
from hatstand.table.world import World

TIMERS_A_TICK = 25
TOO_MANY_DEVICES = f"This seat is open on {MOST_DEVICES} other devices."
NOT_PLAYING = "You are not in a game just now."


class Table:
    """Call `flush` after each input or batch of them, and `tick` once `deadline` has passed."""

    def __init__(self, first: entries.First, world: World, start: Match | None = None) -> None:
        self.manners = Manners(Random(world.rng.getrandbits(64)))
        self._world, self._outbox, self._alarms = world, Outbox(), Timers(world.clock)
        self._journal = Journal(first, world, self._outbox, start)
        self._lobby = Lobby(self._journal, self._outbox, self._alarms, world)
        self._state, self._presence = self._journal.state, self._lobby.presence
        self._referee: Referee | None = None
        """Of the journal's game."""
        self._clips = Clips(self._alarms, self._hurry)
        self._updates = Updates(self._journal, self._lobby, self._outbox, world)
        self._forecasting: set[str] = set()

    @classmethod
    def open(cls, opening: Opening, world: World, secret: str = "") -> tuple["Table", str]:
        """A new table, and its owner's secret."""
        with _refusing():
            opened, start = create.first_entry(opening)
            table, secret = cls(opened, world, start), secret or new_secret(world.rng)
            table._outbox.out.entries.append(entries.encode(opened))
            create.set_up(table._journal, table._lobby, opening, secret)
        table._plan()
        return table, secret

    @classmethod
    def unpack(
        cls, data: bytes, most_bytes: int, world: World, secret: str = ""
    ) -> tuple["Table", str]:
        """The table in a table file, and its owner's secret."""
        secret = secret or new_secret(world.rng)
        with _refusing():
            return cls._from(*table_file.read(data, most_bytes, key_for(secret)), world), secret

    @classmethod
    def carry_on(cls, head: str, games: Iterable[str], world: World) -> "Table":
        """The table in a member's copy, at which everybody still has their seat."""
        with _refusing():
            return cls._from(*copies.read(head, games, world), world)

    @classmethod
    def _from(cls, state: State, games: dict[int, bytes], world: World) -> "Table":
        table, access = cls(state, world), entries.encode(entries.access_to(state))
        table._outbox.out.entries.append(entries.encode(state))
        table._outbox.out.archived = {**games, TITLE: state.title.encode(), ACCESS: access}
        return table

    @classmethod
    def restore(cls, rows: Iterable[bytes], world: World, access: bytes = b"") -> "Table":
        """From a whole log, or from a snapshot and the rows after it. `access` is the archive's."""
        rest = iter(rows)
        table = cls(entries.decode_first(next(rest)), world)
        for row in rest:
            table._journal.apply(entries.decode(row))
        if (current := entries.encode(entries.access_to(table._state))) != access:
            table._journal.archive.put(ACCESS, current)
        table._plan()
        return table

    # Looking

    @property
    def match(self) -> Match:
        """The game on the table, with every hand in it."""
        assert self._journal.game
        return self._journal.game.match

    def snapshot(self) -> State:
        """A copy."""
        copy = entries.decode_first(entries.encode(self._state))
        assert isinstance(copy, State)
        return copy

    def query(self, secret: str, asked: requests.Query, reply: queries.Reply) -> None:
        """For somebody with no connection, who may show a member's secret."""
        member = self._state.holder_of(secret)
        self._query(member.name if member else "", asked, reply)

    # Devices

    def connect(
        self, hello: requests.Hello, *, invite: str = "", most_bytes: int = 0
    ) -> Connection:
        if hello.protocol != PROTOCOL:
            is_old = hello.protocol < PROTOCOL
            raise Refusal("version", requests.OLD_DEVICE if is_old else requests.OLD_HOST)
        self._updates.all_are_due()  # A claim is refused, and yet the host is told of it.
        with _refusing():
            name, secret = self._lobby.admission.admit(hello)
        person = self._presence.people[name] if name else None
        if person and len(person.connections) >= MOST_DEVICES:
            oldest = min(person.connections, key=lambda each: each.heard)
            self._presence.drop(oldest, "limit", TOO_MANY_DEVICES)
        connection = Connection(name, self._world.clock(), hello.since, hello.television)
        self._presence.add(connection)
        key = UNSET if name else self._state.watch_key
        welcome = Welcome(name or None, invite, most_bytes, PROTOCOL, secret or UNSET, key)
        self._outbox.send(connection, welcome)
        while person and person.clips and hello.since is None:  # A fresh page cannot end them.
            self._clips.end(name, person)
        if referee := self._referee_of(name):
            referee.graces.come_back(name, hello.since)
        self._plan()
        return connection

    def disconnect(self, connection: Connection) -> None:
        self._presence.remove(connection)
        self._plan()

    def withdraw(self, ticket: str) -> None:
        """The device that was asking for a name with this has gone."""
        self._lobby.claims.withdraw(key_for(ticket))
        self._plan()

    def handle(self, connection: Connection, request: Request) -> None:
        if not connection.open:
            return
        name, reply = connection.name, partial(self._outbox.reply, connection)
        if self._presence.heard_from(connection):
            self._hurry(name)
        if isinstance(request, requests.Ping):
            if name and request.seen is not None:
                self._presence.receipt(self._presence.people[name], request.seen)
                if referee := self._referee_of(name):
                    referee.graces.delivered(name, request.seen)
            reply(Pong())
        elif isinstance(request, requests.Query):
            self._query(name, request, reply)
        elif not self._waits_for_a_clip(connection, request):
            self._answer(connection, request)
        if isinstance(request, requests.Spoke) and name:
            self._clips.end(name, self._presence.people[name])  # Moves that waited are made now.
            self._plan()

    # The program that runs the table

    def play(self, *lines: Line) -> None:
        """Lines that no device has asked for, such as a lesson's."""
        assert self._referee
        self._referee.game.submit(*lines)
        self._plan()

    def show(self, event: Event) -> None:
        """Tells of something that is neither played nor logged."""
        self._journal.feed.publish(self.match, [event], self._state)
        self._plan()

    def seat_keeper(self, secret: str, name: str = "") -> None:
        """For the person whose device runs the table."""
        self._lobby.admission.seat_keeper(secret, name)
        self._plan()

    def copier(self, head: str) -> copies.Copier:
        return copies.Copier(self._journal, self._world, head, self._plan)

    def decided(self, job: Job, answer: Answer | None) -> None:
        """The answer is None if the job failed."""
        if isinstance(job, Forecast):
            self._forecasting.discard(job.name)
            reading = structs.replace(job.reading, forecast=answer[1] if answer else "")
            self._presence.tell(job.name, Considered(job.request, reading))
        elif self._referee and self._state.players:
            self._referee.decided(job, answer)
            self._plan()

    def deadline(self) -> float:
        """Infinite if there is none."""
        return min(map(Timers.deadline, self._timers()))

    def tick(self) -> None:
        for _ in range(TIMERS_A_TICK):
            if not min(self._timers(), key=Timers.deadline).fire():
                break
            self._plan()

    def flush(self) -> Output:
        self._updates.send(self._referee)
        return self._outbox.flush()

    # Requests

    def _query(self, name: str, asked: requests.Query, reply: queries.Reply) -> None:
        try:
            queries.answer(
                self._state, self._journal.archive, self._world.date(), name, asked, reply
            )
        except Refusal as refusal:
            reply(Refused(asked.id, refusal.code, refusal.message))

    def _waits_for_a_clip(self, connection: Connection, request: Request) -> bool:
        person = self._presence.people.get(connection.name)
        if person and person.clips and (referee := self._referee_of(connection.name)):
            answer = partial(self._answer, connection, request)
            return referee.ends_go(request) and self._clips.hold(person, answer)
        return False

    def _answer(self, connection: Connection, request: Request) -> None:
        journal, member = self._journal, self._state.by_name.get(connection.name)
        journal.request = f"{member.key[:12]} {request.id}" if member and request.id else ""
        logged = len(self._outbox.out.entries)
        try:
            if member is None:
                raise IllegalMove("Watchers only watch. Join with a name to take part.")
            if journal.request not in self._state.requests:
                self._carry_out(member.name, request)
            if request.id is not None and not isinstance(request, requests.Consider):
                self._outbox.reply(connection, Ack(request.id))
        except HatstandError as error:
            refusal = _as_refusal(error)
            message = readdress(refusal.message, member.name) if member else refusal.message
            self._outbox.reply(connection, Refused(request.id, refusal.code, message))
        finally:
            journal.request = ""
        if isinstance(request, requests.Pick) and len(self._outbox.out.entries) == logged:
            self._updates.is_due(connection.name)  # A draft is nobody else's business.
        else:
            self._plan()

    def _carry_out(self, name: str, request: Request) -> None:
        if isinstance(request, requests.GameRequest):
            self._in_game(name, request)
        elif isinstance(request, requests.LobbyRequest):
            self._lobby.take(name, request)
        elif isinstance(request, requests.RunningRequest):
            self._lobby.require_host(name)
            if not (self._referee and self._state.players):
                raise Refusal("stale", "No game is being played.")
            self._referee.run(request)
        elif isinstance(request, requests.React):
            self._lobby.react(name, request.sign)
        elif isinstance(request, requests.Consider):
            self._consider(name, request)
        elif isinstance(request, requests.Speaking):
            self._clips.begin(name, self._presence.people[name])
        elif isinstance(request, requests.Spoke):
            if referee := self._referee_of(name):
                referee.clip_heard(name, request.phrases)
        elif isinstance(request, requests.Why):
            if self._referee is None:
                raise Refusal("stale", NOT_PLAYING)
            why = show.why_not(self.match, name, request.picks, request.as_counter)
            self._presence.tell(name, Reason(why))
        else:
            raise IllegalMove("You have said hello already.")

    def _in_game(self, name: str, request: requests.GameRequest) -> None:
        if referee := self._referee_of(name):
            referee.take(name, request)
        elif isinstance(request, requests.Say):
            self._journal.record(entries.Chatted(name, requests.checked_text(request.text)))
        elif not (self._referee and self._state.players):
            raise Refusal("stale", NOT_PLAYING)
        elif name == self._state.host and _resumes(request):
            self._referee.pauses.resume(name)
        else:
            raise IllegalMove(NOT_PLAYING)

    def _consider(self, name: str, request: requests.Consider) -> None:
        reading = read_out(request.text, self._state.settings.game)
        if not request.forecast:
            self._presence.tell(name, Considered(request.id, reading))
        elif name in self._forecasting:
            raise Refusal("limit", "Your last draft is still being tried out.")
        else:
            self._forecasting.add(name)
            players = len(self._lobby.seating.dealt_in())
            self._outbox.run(Forecast(name, request.id, reading, players))

    def _referee_of(self, name: str) -> Referee | None:
        """If they are a player in a game in progress."""
        return self._referee if name in self._state.players else None

    # Timers

    def _timers(self) -> tuple[Timers, ...]:
        return self._alarms, self._presence.timers, *(self._referee.timers if self._referee else ())

    def _hurry(self, name: str) -> None:
        if self._referee:
            self._referee.timers.hurry(name)

    def _plan(self) -> None:
        """After an input. With nobody here, nothing runs: a game waits for its people."""
        journal, referee = self._journal, self._referee
        if journal.game is not (referee.game.current if referee else None):
            parts = journal, self._lobby, self._outbox, self.manners, self._world
            self._referee = referee = Referee(*parts) if journal.game else None
        self._updates.all_are_due()
        self._presence.plan()
        if referee:
            referee.plan(bool(self._state.players) and self._presence.anyone_here())


def _resumes(request: Request) -> bool:
    return isinstance(request, requests.Play) and request.line.strip().lower() == "resumes"


def _as_refusal(error: HatstandError) -> Refusal:
    return error if isinstance(error, Refusal) else Refusal("illegal", str(error))


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except HatstandError as error:
        raise _as_refusal(error) from None
