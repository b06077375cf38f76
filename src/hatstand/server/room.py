"""One table in memory: its queue, its sockets and its alarm.

Everything that touches the table goes through the queue, and each turn of the queue stores what
the table logged before anyone hears of it. After any failure the room shuts; whoever comes back
gets a new one, restored from the log.
"""

import asyncio
import logging
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from math import inf
from time import perf_counter
from typing import Any, TypeVar

from hatstand.server.client import ERROR, POLICY, TRY_LATER, Client
from hatstand.server.clock import Cancel, Clock
from hatstand.server.config import Config
from hatstand.server.history import READ_ONLY, History
from hatstand.server.listening import Listener
from hatstand.server.thinkers import Thinkers
from hatstand.server.workers import Failed
from hatstand.store import Damaged, Journal, StoreError
from hatstand.table import Connection, Hello, Ping, Refusal, Request, Search, Table
from hatstand.table.search import Answer

T = TypeVar("T")
log = logging.getLogger("hatstand")

CANNOT_STORE = "The server cannot save just now, so that did not happen. Its disk may be full."
DAMAGED = "Part of the server's file of tables is damaged, so that did not happen."
BROKEN = "Something went wrong at this table. It has gone back to its last saved move."
LOG_FULL = "This table has played all that it can hold. Please open a new one."
MOST_QUEUED = 1_000
TURN_SECONDS = 0.01

Asker = tuple[Client, str] | None
"""Who waits for a job's answer, and their request's id."""


@dataclass(frozen=True)
class Services:
    """What all the rooms share."""

    config: Config
    clock: Clock
    journal: Journal
    thinkers: Thinkers
    listener: Listener | None


def label(table_id: str) -> str:
    """Names a table in the log, where its id would be an invitation."""
    return sha256(table_id.encode()).hexdigest()[:8]


class Room:
    _table: Table

    def __init__(
        self,
        table_id: str,
        loading: Awaitable[tuple[Table, History]],
        services: Services,
        on_shut: Callable[["Room"], object],
    ) -> None:
        self.id = table_id
        self.clients: set[Client] = set()
        self._services = services
        self._limits = services.config.limits
        self._clock = services.clock
        self._on_shut = on_shut
        self._history = History()
        self._connected: dict[Connection, Client] = {}
        self._jobs: deque[tuple[Callable[[], object], Asker]] = deque()
        self._asked: list[Asker] = []
        """Whose jobs have been done, but not yet stored."""
        self._callers: set[asyncio.Future[Any]] = set()
        self._once_stored: list[Callable[[], object]] = []
        self._thoughts: set[asyncio.Task[None]] = set()
        self._work = asyncio.Event()
        self._alarm: tuple[float, Cancel] | None = None
        self._last_used = self._clock.now()
        self.stopping = False
        self.task = asyncio.create_task(self._run(loading))

    # What others ask of the room.

    def enter(self, client: Client) -> None:
        self.clients.add(client)
        client.on_close = partial(self._leave, client)

    def receive(self, client: Client, request: Request) -> None:
        if len(self._jobs) >= MOST_QUEUED:
            raise Refusal("limit", "This table is too busy. Try again in a moment.")
        client.greeted |= isinstance(request, Hello)
        asker = (client, request.id) if request.id else None
        self._queue(partial(self._handle, client, request), asker)

    def hear(self, client: Client, phrases: list[str]) -> None:
        """Takes what was found in a client's spoken clip."""
        self._queue(partial(self._hear, client, phrases))

    def _leave(self, client: Client) -> None:
        self.clients.discard(client)
        self._last_used = self._clock.now()
        self._queue(partial(self._disconnect, client))

    async def call(self, function: Callable[[Table], T]) -> T:
        """Runs a function in the queue, and gives its result once its effects are stored."""
        if self.task.done():
            raise Refusal("broken", BROKEN)
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._callers.add(answer)
        self._last_used = self._clock.now()
        self._queue(partial(self._answer, function, answer))
        try:
            return await answer
        finally:
            self._callers.discard(answer)

    def stop(self) -> None:
        """Shuts once the queue is empty."""
        self.stopping = True
        self._work.set()

    @property
    def game(self) -> str:
        return self._table.settings.game

    @property
    def empty(self) -> bool:
        return not (self.clients or self._callers)

    # The queue.

    def _queue(self, job: Callable[[], object], asker: Asker = None) -> None:
        self._jobs.append((job, asker))
        self._work.set()

    async def _run(self, loading: Awaitable[tuple[Table, History]]) -> None:
        try:
            try:
                self._table, self._history = await loading
            except Refusal as refusal:
                self._fail(refusal, POLICY)
                return
            while True:
                self._work.clear()
                self._take_a_turn()
                await self._flush()
                self._asked.clear()
                if self._jobs:
                    await asyncio.sleep(0)
                elif self.stopping or self._idle_until() <= self._clock.now():
                    break
                else:
                    self._set_alarm()
                    await self._work.wait()
        except StoreError as error:
            log.error("table %s: %s", label(self.id), error)
            why = DAMAGED if isinstance(error, Damaged) else CANNOT_STORE
            self._fail(Refusal("storage", why), TRY_LATER)
        except Exception:
            log.exception("table %s broke, and will be restored from its log", label(self.id))
            self._fail(Refusal("broken", BROKEN), ERROR)
        finally:
            self._shut()

    def _take_a_turn(self) -> None:
        """What is left when the turn is up waits until the other tables have had theirs."""
        due, ends = self._deadline() <= self._clock.now(), perf_counter() + TURN_SECONDS
        while self._jobs:
            job, asker = self._jobs.popleft()
            self._asked.append(asker)
            job()
            if perf_counter() >= ends:
                break
        if due:
            self._table.tick()  # Last: what waited on us is not late.

    async def _flush(self) -> None:
        out = self._table.flush()
        if out.entries and self._history.writable:  # Coming back to read it can log a line.
            await self._services.journal.append(self._history.extend(self.id, out.entries))
        post: defaultdict[Connection, list[bytes]] = defaultdict(list)
        for connection, message in out.messages:
            post[connection].append(message)
        for connection, messages in post.items():
            if client := self._connected.get(connection):
                client.wire.post(messages)
        for connection in out.closed:
            if client := self._connected.pop(connection, None):
                client.connection = None
                client.close()
        for thought in out.searches:
            thinking = asyncio.create_task(self._think(thought))
            self._thoughts.add(thinking)
            thinking.add_done_callback(self._thoughts.discard)
        for tell in self._once_stored:
            tell()
        self._once_stored.clear()

    # Jobs.

    def _handle(self, client: Client, request: Request) -> None:
        if client.connection is None:
            self._greet(client, request)
        elif (why := self._why_read_only()) and not isinstance(request, Ping):
            client.refuse("limit", why, request.id)
        else:
            self._table.handle(client.connection, request)

    def _greet(self, client: Client, request: Request) -> None:
        if client.closing:
            return
        if not isinstance(request, Hello):
            client.refuse("illegal", "Say hello first.", request.id)
            return
        voice = self._services.listener is not None
        try:
            if request.secret is None and request.name and (why := self._why_read_only()):
                raise Refusal("limit", why)
            client.connection = self._table.connect(request, invite=client.invite, voice=voice)
        except Refusal as refusal:
            client.refuse(refusal.code, refusal.message, request.id)
            if refusal.code != "illegal":
                client.close(POLICY)
        else:
            self._connected[client.connection] = client
            if self._history.went_back:
                client.connection.since = None

    def _hear(self, client: Client, phrases: list[str]) -> None:
        if client.connection is not None:
            if not self._why_read_only():
                self._table.clip_heard(client.connection, phrases)
            self._once_stored.append(partial(client.tell, {"type": "heard", "phrases": phrases}))

    def _disconnect(self, client: Client) -> None:
        if client.connection is not None:
            del self._connected[client.connection]
            self._table.disconnect(client.connection)
            client.connection = None

    def _answer(self, function: Callable[[Table], T], answer: asyncio.Future[T]) -> None:
        try:
            tell = partial(answer.set_result, function(self._table))
        except Refusal as refusal:
            tell = partial(answer.set_exception, refusal)
        self._once_stored.append(lambda: answer.done() or tell())

    def _decided(self, thought: Search, answer: Answer) -> None:
        if not self._why_read_only():
            self._table.decided(thought, answer)

    async def _think(self, thought: Search) -> None:
        try:
            answer = await self._services.thinkers.think(thought)
        except Failed as error:
            log.error("table %s: %s failed. %s", label(self.id), thought.level or "a hint", error)
            if thought.level is None:
                answer = [], "No hint just now."
            else:
                self._queue(lambda: self._decided(thought, replace(thought, level="medium")()))
                return
        self._queue(partial(self._decided, thought, answer))

    # Time.

    def _deadline(self) -> float:
        deadline = None if self._why_read_only() else self._table.deadline()
        return inf if deadline is None else deadline

    def _idle_until(self) -> float:
        return self._last_used + self._limits.idle_seconds if self.empty else inf

    def _set_alarm(self) -> None:
        """An alarm that is too early only costs an empty turn, so it is never moved later."""
        when = self._deadline()
        if not self.clients:
            when = min(when, self._last_used + self._limits.idle_seconds)
        if when < (self._alarm[0] if self._alarm else inf):
            self._cancel_alarm()
            self._alarm = when, self._clock.alarm(when, self._ring)

    def _ring(self) -> None:
        self._cancel_alarm()
        self._work.set()

    def _cancel_alarm(self) -> None:
        if self._alarm:
            self._alarm[1]()
            self._alarm = None

    def _why_read_only(self) -> str:
        """Empty while the log can take more."""
        history, limits = self._history, self._limits
        if history.rows >= limits.log_entries or history.size >= limits.log_bytes:
            return LOG_FULL
        return "" if history.writable else READ_ONLY

    # The end.

    def _fail(self, refusal: Refusal, code: int) -> None:
        """Refuses every request that is unanswered, and tells the rest of the table why."""
        unanswered = list(filter(None, self._asked + [asker for _, asker in self._jobs]))
        bystanders = self.clients - {client for client, _ in unanswered}
        for client, asked in [*unanswered, *((client, None) for client in bystanders)]:
            client.refuse(refusal.code, refusal.message, asked)
        for client in self.clients.copy():
            client.close(code)
        for answer in self._callers:
            if not answer.done():
                answer.set_exception(refusal)

    def _shut(self) -> None:
        self._cancel_alarm()
        for thinking in self._thoughts:
            thinking.cancel()
        for client in self.clients.copy():
            client.close(TRY_LATER)
        self._on_shut(self)
