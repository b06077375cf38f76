"""Takes a table's inputs in turn, stores what they logged, and only then tells anyone."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter

from hatstand.host.ports import Cancel, Clock, Runner, Storage, Transport
from hatstand.host.stored_log import Rows
from hatstand.protocol.replies import Refused, encode
from hatstand.protocol.requests import Delete, Hello, Ping, Query, Refusal, Request
from hatstand.table.jobs import Answer, Job
from hatstand.table.outbox import Connection, Output
from hatstand.table.table import Table

BROKEN = "Something went wrong at this table. It has gone back to its last saved move."
DELETED = "The owner has deleted this table."
MOST_QUEUED = 1_000

_WRITES_NO_ROW = Ping | Query | Delete

Asker = tuple[Transport, str] | None
"""Who waits for a task's answer, and their request's id."""


class Host:
    """After any failure it shuts. Whoever comes back needs a new one, restored from the log.

    With `went_back`, a device may remember events that the log has lost, so each is sent a fresh
    history. After `turn_seconds` of work, the rest waits until other tables have had their turn.
    """

    def __init__(
        self,
        table: Table,
        storage: Storage,
        clock: Clock,
        runner: Runner,
        on_failure: Callable[[Exception], object],
        went_back: bool = False,
        turn_seconds: float = inf,
        most_bytes: int = 0,
    ) -> None:
        self.table = table
        self.connections: dict[Transport, Connection] = {}
        """Of the devices whose `hello` has been taken."""
        self._storage, self._clock, self._runner = storage, clock, runner
        self._on_failure, self._went_back = on_failure, went_back
        self._turn_seconds = self._seconds_left = turn_seconds
        self._most_bytes = most_bytes
        self._tickets: dict[Transport, str] = {}
        """Of the devices that are waiting to be let in."""
        self._transports: dict[Connection, Transport] = {}
        self._leaving: set[Transport] = set()
        self._tasks: deque[tuple[Callable[[], object], Asker]] = deque()
        self._asked: list[Asker] = []
        """Whose tasks have been done, but not yet stored."""
        self._once_stored: list[Callable[[], object]] = []
        self._thinking: dict[int, Cancel] = {}
        self._unsent: Output | None = None
        self._refusal: Refusal | None = None
        """Why the storage did not take the unsent entries."""
        self._alarm_at = inf
        self._cancel_alarm: Cancel = _nothing
        self._running = self._committing = self._has_rung = self.is_shut = False

    # Inputs

    def receive(self, transport: Transport, request: Request) -> None:
        if len(self._tasks) >= MOST_QUEUED:
            raise Refusal("limit", "This table is too busy. Try again in a moment.")
        asker = (transport, request.id) if request.id else None
        self._queue(partial(self._handle, transport, request), asker)

    def direct(self, change: Callable[[Table], object]) -> None:
        """Makes a change that no device asked for, such as a line of a lesson's script."""
        self._queue(partial(change, self.table))

    def leave(self, transport: Transport) -> None:
        self._leaving.add(transport)
        self._queue(partial(self._disconnect, transport))

    def when_stored(self, then: Callable[[], object]) -> None:
        """Calls back once all that came before has been done, stored and sent."""
        self._queue(lambda: self._once_stored.append(then))

    def shut(self) -> None:
        self.is_shut = True
        self._set_alarm(inf)
        for cancel in self._thinking.values():
            cancel()

    # The loop

    def _queue(self, task: Callable[[], object], asker: Asker = None) -> None:
        self._tasks.append((task, asker))
        self._run()

    def _run(self) -> None:
        """Works until there is nothing to do, or something to wait for."""
        if self._running:
            return
        self._running = True
        try:
            while not self.is_shut and not self._committing:
                if self._refusal:
                    raise self._refusal
                if out := self._unsent:
                    self._unsent = None
                    self._send(out)
                elif self._tasks and self._seconds_left >= 0:
                    self._work()
                else:
                    self._ring_by(self._clock.now() if self._tasks else inf)
                    break
        except Exception as error:
            self._fail(error)
        finally:
            self._running = False

    def _work(self) -> None:
        """Does the tasks that wait, and starts to store what they logged."""
        due, began = self._has_rung and self._deadline() <= self._clock.now(), perf_counter()
        self._has_rung = False
        while self._tasks:
            task, asker = self._tasks.popleft()
            self._asked.append(asker)
            task()
            if perf_counter() - began >= self._seconds_left:
                break
        if due:
            self.table.tick()  # Last: what waited on us is not late.
        self._unsent = self.table.flush()
        self._ring_by(self._deadline())
        self._seconds_left -= perf_counter() - began
        if self._unsent.is_deleted:
            self._committing = True
            self._storage.erase(lambda why: self._committed(why or Refusal("removed", DELETED)))
        elif self._unsent.entries or self._unsent.archived:
            self._committing = True
            self._storage.commit(self._unsent, self._committed)

    def _committed(self, refusal: Refusal | None) -> None:
        self._committing, self._refusal = False, refusal
        self._run()

    def _send(self, out: Output) -> None:
        post: defaultdict[Connection, list[bytes]] = defaultdict(list)
        for connection, message in out.messages:
            post[connection].append(message)
        for connection, messages in post.items():
            if transport := self._transports.get(connection):
                transport.send(messages)
        for connection in out.closed:
            if transport := self._transports.pop(connection, None):
                del self.connections[transport]
                transport.close("")
        for job in out.jobs:
            self._thinking[id(job)] = self._runner.run(job, partial(self._answered, job))
        for numbers, from_log, answer in out.lookups:
            read = self._storage.recover if from_log else self._storage.recall
            read(numbers, partial(self._found, answer))
        waiting, self._once_stored, self._asked = self._once_stored, [], []
        for then in waiting:
            if not self.is_shut:
                then()

    def _fail(self, error: Exception) -> None:
        """Refuses every request that is unanswered, and tells the rest of the table why."""
        refusal = as_refusal(error)
        unanswered = list(filter(None, self._asked + [asker for _, asker in self._tasks]))
        asking = {transport for transport, _ in unanswered}
        others = [(transport, None) for transport in self.connections if transport not in asking]
        self.shut()
        for transport, asked in [*unanswered, *others]:
            refuse(transport, refusal, asked)
        for transport in asking.union(self.connections):
            transport.close(refusal.code)
        self._on_failure(error)

    # Tasks

    def _handle(self, transport: Transport, request: Request) -> None:
        if transport not in self.connections:
            self._greet(transport, request)
        elif (why := self._storage.why_read_only()) and not isinstance(request, _WRITES_NO_ROW):
            refuse(transport, Refusal("limit", why), request.id)
        else:
            self.table.handle(self.connections[transport], request)

    def _greet(self, transport: Transport, request: Request) -> None:
        if transport in self._leaving:
            return
        try:
            if not isinstance(request, Hello):
                raise Refusal("illegal", "Say hello first.")
            if request.secret is None and request.name and (why := self._storage.why_read_only()):
                raise Refusal("limit", why)
            connection = self.table.connect(
                request, invite=transport.invite, most_bytes=self._most_bytes
            )
        except Refusal as refusal:
            if isinstance(request, Hello) and request.ticket and refusal.code == "waiting":
                self._tickets[transport] = request.ticket
            refuse(transport, refusal, request.id)
            if refusal.code not in ("illegal", "waiting"):
                transport.close(refusal.code)
        else:
            self.connections[transport], self._transports[connection] = connection, transport
            if self._went_back:
                connection.since = None

    def _disconnect(self, transport: Transport) -> None:
        self._leaving.discard(transport)
        ticket = self._tickets.pop(transport, None)
        if ticket and ticket not in self._tickets.values():
            self.table.withdraw(ticket)
        if connection := self.connections.pop(transport, None):
            del self._transports[connection]
            self.table.disconnect(connection)

    def _found(self, answer: Callable[[Rows], object], found: Rows) -> None:
        self._queue(partial(answer, found))

    def _answered(self, job: Job, answer: Answer | None) -> None:
        self._queue(partial(self._decide, job, answer))

    def _decide(self, job: Job, answer: Answer | None) -> None:
        del self._thinking[id(job)]
        if not self._storage.why_read_only():
            self.table.decided(job, answer)

    # Time

    def _deadline(self) -> float:
        return inf if self._storage.why_read_only() else self.table.deadline()

    def _ring_by(self, when: float) -> None:
        """An alarm that is too early only costs an empty turn, so none is moved later."""
        if when < self._alarm_at:
            self._set_alarm(when)

    def _set_alarm(self, when: float) -> None:
        self._cancel_alarm()
        self._alarm_at = when
        self._cancel_alarm = self._clock.alarm(when, self._ring) if when < inf else _nothing

    def _ring(self) -> None:
        self._set_alarm(inf)
        self._has_rung, self._seconds_left = True, self._turn_seconds
        if not self._tasks:
            self._tasks.append((_nothing, None))  # A turn of its own, for the table's tick.
        self._run()


def _nothing() -> None:
    pass


def as_refusal(error: Exception) -> Refusal:
    """What the players are told of a host's failure."""
    return error if isinstance(error, Refusal) else Refusal("broken", BROKEN)


def refuse(transport: Transport, refusal: Refusal, request_id: str | None = None) -> None:
    transport.send([encode(Refused(request_id, refusal.code, refusal.message))])
