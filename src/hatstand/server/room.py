"""One table in memory: its host, the ports that the server gives it, and when it leaves."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar

from hatstand.host import Cancel, Host
from hatstand.host.host import as_refusal
from hatstand.host.restore import recover
from hatstand.host.stored_log import Rows, StoredLog
from hatstand.protocol.replies import Message
from hatstand.protocol.requests import Query, Refusal
from hatstand.server.clock import RealClock
from hatstand.server.config import Config
from hatstand.server.jobs import JobFailed, JobRunner
from hatstand.server.transport import SocketTransport
from hatstand.store import Append, Damaged, StoreError, Writer
from hatstand.table.jobs import Answer, Job
from hatstand.table.outbox import Output
from hatstand.table.table import Table

T = TypeVar("T")
log = logging.getLogger("hatstand")

CANNOT_STORE = "The server cannot save just now, so that did not happen. Its disk may be full."
DAMAGED = "Part of the server's file of tables is damaged, so that did not happen."
TURN_SECONDS = 0.01


@dataclass(frozen=True)
class Services:
    """What all the rooms share."""

    config: Config
    clock: RealClock
    writer: Writer
    jobs: JobRunner


def label(table_id: str) -> str:
    """Names a table in the log, where its id would be an invitation."""
    return sha256(table_id.encode()).hexdigest()[:8]


def storage_refusal(table_id: str, error: BaseException) -> Refusal:
    """Logs what the store said, and gives what the players may be told."""
    log.error("table %s: %s", label(table_id), error)
    return Refusal("storage", DAMAGED if isinstance(error, Damaged) else CANNOT_STORE)


def or_nothing(table_id: str, read: Callable[[], Rows]) -> Rows:
    """For what play can do without. If it cannot be read, that is only logged."""
    try:
        return read()
    except StoreError as error:
        log.error("table %s: %s", label(table_id), error)
        return {}


class DatabaseStorage:
    """The host's `Storage`."""

    def __init__(self, table_id: str, stored: StoredLog, services: Services) -> None:
        self._id = table_id
        self._log = stored
        self._writer = services.writer
        self._limits = services.config.limits
        self.is_erased = False

    def commit(self, out: Output, done: Callable[[Refusal | None], object]) -> None:
        if (write := self._log.take(out)) is None:
            done(None)  # Coming back to read it can log a line.
            return

        def stored(outcome: asyncio.Future[None]) -> None:
            error = outcome.exception()
            if error and not write.entries:  # Nobody did anything, so the table can still be read.
                self._log.unarchived |= write.archived
            done(storage_refusal(self._id, error) if error and write.entries else None)

        append = Append(self._id, write.start, write.entries, [*write.archived.items()])
        self._writer.append(append).add_done_callback(stored)

    def recall(self, places: Sequence[int], done: Callable[[Rows], object]) -> None:
        read = partial(self._writer.store.archived, self._id, places[0], places[-1])
        self._read(read, lambda stored: done(stored | self._log.waiting_at(places)))

    def recover(self, numbers: Sequence[int], done: Callable[[Rows], object]) -> None:
        self._read(lambda: recover(self._writer.store.log(self._id).rows, numbers), done)

    def _read(self, read: Callable[[], Rows], done: Callable[[Rows], object]) -> None:
        reading = asyncio.get_running_loop().run_in_executor(None, or_nothing, self._id, read)
        reading.add_done_callback(lambda _: reading.cancelled() or done(reading.result()))

    def erase(self, done: Callable[[Refusal | None], object]) -> None:
        def erased(outcome: asyncio.Future[None]) -> None:
            error = outcome.exception()
            self.is_erased = not error
            done(storage_refusal(self._id, error) if error else None)

        log.info("table %s is deleted by its owner", label(self._id))
        asyncio.ensure_future(self._writer.delete(self._id)).add_done_callback(erased)

    def why_read_only(self) -> str:
        return self._log.why_read_only(self._limits)


@dataclass(frozen=True)
class PoolRunner:
    """The host's `Runner`."""

    table_id: str
    pool: JobRunner

    def run(self, job: Job, done: Callable[[Answer | None], object]) -> Cancel:
        async def answer() -> None:
            try:
                done(await self.pool.run(job))
            except JobFailed as error:
                who = job.level or "a hint"
                log.error("table %s: %s failed. %s", label(self.table_id), who, error)
                done(None)

        return asyncio.create_task(answer()).cancel


class Room:
    """It shuts when it is idle or its host fails. Whoever comes back gets a new one."""

    def __init__(
        self,
        table_id: str,
        table: Table,
        stored: StoredLog,
        services: Services,
        on_shut: Callable[[], object],
    ) -> None:
        self.clients: set[SocketTransport] = set()
        self.stopping = False
        self.storage = DatabaseStorage(table_id, stored, services)
        self.host = Host(
            table,
            self.storage,
            services.clock,
            PoolRunner(table_id, services.jobs),
            self._failed,
            went_back=stored.went_back,
            turn_seconds=TURN_SECONDS,
            most_bytes=services.config.limits.message_bytes,
        )
        self._id = table_id
        self._services = services
        self._on_shut = on_shut
        self._readers: set[asyncio.Future[Any]] = set()
        self._stay: Cancel = lambda: None
        self._leave_when_idle()

    @property
    def empty(self) -> bool:
        return not (self.clients or self._readers)

    def enter(self, client: SocketTransport) -> None:
        self.clients.add(client)
        client.on_close = lambda: self._leave(client)

    async def stored(self) -> None:
        """Waits until all that the table holds is."""

        def ask(then: Callable[[None], object]) -> None:
            self.host.when_stored(partial(then, None))

        await self._ask(ask)

    async def query(self, secret: str, asked: Query) -> Message:
        def ask(then: Callable[[Message], object], table: Table) -> None:
            table.query(secret, asked, lambda reply: self.host.when_stored(partial(then, reply)))

        return await self._ask(lambda then: self.host.direct(partial(ask, then)))

    async def _ask(self, begin: Callable[[Callable[[T], object]], object]) -> T:
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._readers.add(answer)
        begin(lambda found: None if answer.done() else answer.set_result(found))
        try:
            return await answer
        finally:
            self._readers.discard(answer)
            self._leave_when_idle()

    def stop(self) -> None:
        """Shuts once what has been asked of it is stored."""
        self.stopping = True
        self.host.when_stored(self._shut)

    def _leave(self, client: SocketTransport) -> None:
        self.clients.discard(client)
        self.host.leave(client)
        self._leave_when_idle()

    def _leave_when_idle(self) -> None:
        self._stay()
        if not self.host.is_shut:
            clock, seconds = self._services.clock, self._services.config.limits.idle_seconds
            self._stay = clock.alarm(clock.now() + seconds, self._stop_if_empty)

    def _stop_if_empty(self) -> None:
        if self.empty:
            self.stop()

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            table = label(self._id)
            log.error("table %s broke, and will be restored from its log", table, exc_info=error)
        refusal = as_refusal(error)
        for client in self.clients.copy():  # The host has told those who had said hello.
            client.turn_away(refusal)
        self._shut(refusal)

    def _shut(self, refusal: Refusal | None = None) -> None:
        self.host.shut()
        self._stay()
        for client in self.clients.copy():
            client.close("later")
        for answer in self._readers:
            if not answer.done():
                answer.set_exception(refusal or Refusal("limit", "Try again in a moment."))
        self._on_shut()
