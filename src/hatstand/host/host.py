"""Takes a table's inputs in turn, stores what they logged, and only then tells anyone."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from hatstand.host.ports import Cancel, Clock, Runner, Storage, Transport
from hatstand.protocol.replies import Heard, Refused, encode
from hatstand.protocol.requests import Hello, Ping, Refusal, Request
from hatstand.table import Connection, Search, Table
from hatstand.table.outbox import Flush
from hatstand.table.search import Answer

BROKEN = "Something went wrong at this table. It has gone back to its last saved move."
MOST_QUEUED = 1_000
TURN_SECONDS = 0.01
"""What is left after this waits until other tables have had their turn."""

Asker = tuple[Transport, str] | None
"""Who waits for a job's answer, and their request's id."""


class Host:
    """After any failure it shuts. Whoever comes back needs a new one, restored from the log."""

    def __init__(
        self,
        table: Table,
        storage: Storage,
        clock: Clock,
        runner: Runner,
        on_failure: Callable[[Exception], object],
        voice: bool = False,
    ) -> None:
        self.table = table
        self.connections: dict[Transport, Connection] = {}
        """Of the devices whose `hello` has been taken."""
        self._storage = storage
        self._clock = clock
        self._runner = runner
        self._on_failure = on_failure
        self._voice = voice
        self._transports: dict[Connection, Transport] = {}
        self._jobs: deque[tuple[Callable[[], object], Asker]] = deque()
        self._asked: list[Asker] = []
        """Whose jobs have been done, but not yet stored."""
        self._once_stored: list[Callable[[], object]] = []
        self._searches: dict[int, Cancel] = {}
        self._alarm: tuple[float, Cancel] | None = None
        self._running = self._committing = self.is_shut = False

    # Inputs

    def receive(self, transport: Transport, request: Request) -> None:
        if len(self._jobs) >= MOST_QUEUED:
            raise Refusal("limit", "This table is too busy. Try again in a moment.")
        asker = (transport, request.id) if request.id else None
        self._queue(partial(self._handle, transport, request), asker)

    def hear(self, transport: Transport, phrases: list[str]) -> None:
        """Takes what was found in a device's spoken clip."""
        self._queue(partial(self._hear, transport, phrases))

    def leave(self, transport: Transport) -> None:
        self._queue(partial(self._disconnect, transport))

    def when_stored(self, then: Callable[[], object]) -> None:
        """Calls back once all that came before has been done, stored and sent."""
        self._queue(partial(self._once_stored.append, then))

    def shut(self) -> None:
        self.is_shut = True
        for cancel in [*self._searches.values(), *(self._alarm or ())[1:]]:
            cancel()

    # The loop

    def _queue(self, job: Callable[[], object], asker: Asker = None) -> None:
        self._jobs.append((job, asker))
        self._run()

    def _run(self, step: Callable[[], object] | None = None) -> None:
        """Takes turns, after `step`, until there is nothing to do or something to wait for."""
        if self._running or self.is_shut or (self._committing and not step):
            return
        self._running, ends = True, self._clock.now() + TURN_SECONDS
        try:
            (step or partial(self._take_a_turn, ends))()
            while self._jobs and not self._committing and self._clock.now() < ends:
                self._take_a_turn(ends)
            if not self._committing:
                self._set_alarm(self._clock.now() if self._jobs else self._deadline())
        except Exception as error:
            self._fail(error)
        finally:
            self._running = False

    def _take_a_turn(self, ends: float) -> None:
        due = self._deadline() <= self._clock.now()
        while self._jobs:
            job, asker = self._jobs.popleft()
            self._asked.append(asker)
            job()
            if self._clock.now() >= ends:
                break
        if due:
            self.table.tick()  # Last: what waited on us is not late.
        out = self.table.flush()
        if out.entries:
            self._committing = True
            self._storage.commit(out.entries, partial(self._committed, out))
        else:
            self._send(out)

    def _committed(self, out: Flush, refusal: Refusal | None) -> None:
        def go_on() -> None:
            if refusal:
                raise refusal
            self._committing = False
            self._send(out)

        go_on() if self._running else self._run(go_on)

    def _send(self, out: Flush) -> None:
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
        for search in out.searches:
            self._searches[id(search)] = self._runner.run(search, partial(self._searched, search))
        waiting, self._once_stored, self._asked = self._once_stored, [], []
        for then in waiting:
            then()

    def _fail(self, error: Exception) -> None:
        """Refuses every request that is unanswered, and tells the rest of the table why."""
        refusal = error if isinstance(error, Refusal) else Refusal("broken", BROKEN)
        unanswered = list(filter(None, self._asked + [asker for _, asker in self._jobs]))
        asking = {transport for transport, _ in unanswered}
        others = [(transport, None) for transport in self.connections if transport not in asking]
        self.shut()
        for transport, asked in [*unanswered, *others]:
            refuse(transport, refusal, asked)
        for transport in asking.union(self.connections):
            transport.close(refusal.code)
        self._on_failure(error)

    # Jobs

    def _handle(self, transport: Transport, request: Request) -> None:
        if transport not in self.connections:
            self._greet(transport, request)
        elif (why := self._storage.why_read_only()) and not isinstance(request, Ping):
            refuse(transport, Refusal("limit", why), request.id)
        else:
            self.table.handle(self.connections[transport], request)

    def _greet(self, transport: Transport, request: Request) -> None:
        try:
            if not isinstance(request, Hello):
                raise Refusal("illegal", "Say hello first.")
            if request.secret is None and request.name and (why := self._storage.why_read_only()):
                raise Refusal("limit", why)
            connection = self.table.connect(request, invite=transport.invite, voice=self._voice)
        except Refusal as refusal:
            refuse(transport, refusal, request.id)
            if refusal.code != "illegal":
                transport.close(refusal.code)
        else:
            self.connections[transport], self._transports[connection] = connection, transport

    def _hear(self, transport: Transport, phrases: list[str]) -> None:
        if transport in self.connections:
            if not self._storage.why_read_only():
                self.table.clip_heard(self.connections[transport], phrases)
            self._once_stored.append(partial(transport.send, [encode(Heard(phrases))]))

    def _disconnect(self, transport: Transport) -> None:
        if connection := self.connections.pop(transport, None):
            del self._transports[connection]
            self.table.disconnect(connection)

    def _searched(self, search: Search, answer: Answer | None) -> None:
        self._queue(partial(self._decide, search, answer))

    def _decide(self, search: Search, answer: Answer | None) -> None:
        """If a bot has failed, a quick one moves instead."""
        del self._searches[id(search)]
        if answer is None:
            answer = (
                replace(search, level="medium")() if search.level else ([], "No hint just now.")
            )
        if not self._storage.why_read_only():
            self.table.decided(search, answer)

    # Time

    def _deadline(self) -> float:
        deadline = None if self._storage.why_read_only() else self.table.deadline()
        return inf if deadline is None else deadline

    def _set_alarm(self, when: float) -> None:
        """An alarm that is too early only costs an empty turn, so it is never moved later."""
        if when < (self._alarm[0] if self._alarm else inf):
            if self._alarm:
                self._alarm[1]()
            self._alarm = when, self._clock.alarm(when, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self._run()


def refuse(transport: Transport, refusal: Refusal, request_id: str | None = None) -> None:
    transport.send([encode(Refused(request_id, refusal.code, refusal.message))])
