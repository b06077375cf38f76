"""The logs on disk. Every call here blocks; `Journal` keeps them off the event loop."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import platformdirs

from hatstand.store.schema import StoreError, check, migrate, read_only

FILE_NAME = "tables.sqlite3"

# One statement for any number of rows. It is atomic by itself, and the writing thread waits for
# the interpreter's lock a few times a batch instead of a few times a row.
INSERT = """
    INSERT INTO entries
    SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), ?, json_extract(value, '$[2]')
    FROM json_each(?)
"""

UNTOUCHED = """
    SELECT table_id FROM entries AS opening
    WHERE n = 0 AND at < :since AND (
        SELECT at FROM entries WHERE table_id = opening.table_id ORDER BY n DESC LIMIT 1
    ) < :since
"""


class Append(NamedTuple):
    """Entries for one table, numbered from `start`. A number can be stored only once."""

    table_id: str
    start: int
    entries: Sequence[bytes]


def default_folder() -> Path:
    return platformdirs.user_data_path("hatstand", appauthor=False)


@contextmanager
def _explained(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"Cannot {doing} {path}: {error}.") from error
    except OSError as error:
        raise StoreError(f"Cannot {doing} {path}: {error.strerror}.") from error


class Store:
    """One thread at a time may write. Any thread may read, and does not wait for the writer."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with _explained("open", self.path):
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It holds hands and seat secrets.
            check(self.path)
            self.db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                self.db.execute("PRAGMA journal_mode = WAL")
                self.db.execute("PRAGMA synchronous = FULL")
                migrate(self.db)
            except sqlite3.Error:
                self.db.close()
                raise

    def commit(self, appends: Sequence[Append], now: float) -> None:
        """Stores all of them, synced to the disk, or none."""
        rows = [
            (table_id, n, entry.decode())
            for table_id, start, entries in appends
            for n, entry in enumerate(entries, start)
        ]
        with _explained("write to", self.path):
            self.db.execute(INSERT, (int(now), msgspec.json.encode(rows).decode()))

    def delete(self, table_id: str) -> None:
        with _explained("write to", self.path):
            self.db.execute("DELETE FROM entries WHERE table_id = ?", (table_id,))

    def read(self, table_id: str) -> list[bytes]:
        query = "SELECT CAST(entry AS BLOB) FROM entries WHERE table_id = :id ORDER BY n"
        return [entry for (entry,) in self._select(query, id=table_id)]

    def holds(self, table_id: str) -> bool:
        return bool(
            self._select("SELECT 1 FROM entries WHERE table_id = :id AND n = 0", id=table_id)
        )

    def count(self) -> int:
        return int(self._select("SELECT count(*) FROM entries WHERE n = 0")[0][0])

    def untouched(self, since: float) -> list[str]:
        """The tables whose last entry is older than that."""
        return [table_id for (table_id,) in self._select(UNTOUCHED, since=since)]

    def close(self) -> None:
        self.db.close()

    def _select(self, query: str, **values: object) -> list[Any]:
        with _explained("read", self.path), read_only(self.path) as db:
            return db.execute(query, values).fetchall()


def back_up(folder: Path, target: Path) -> Path:
    """Copies the database, in use or not, into a new data folder."""
    source, copy = folder / FILE_NAME, target / FILE_NAME
    if not source.is_file():
        raise StoreError(f"There are no tables in {folder}.")
    with _explained("write to", copy):
        target.mkdir(parents=True, exist_ok=True)
        copy.touch(mode=0o600, exist_ok=False)
    try:
        with _explained("copy", source), read_only(source) as db:
            db.execute("VACUUM INTO ?", (str(copy.absolute()),))
    except StoreError:
        copy.unlink()
        raise
    return copy
