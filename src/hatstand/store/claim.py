"""Makes sure that a data folder can be written to, and that one server at a time does."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hatstand.store.schema import StoreError

# The system lets go of these locks when their process ends, however it ends.
if sys.platform == "win32":
    import msvcrt

    _TAKEN = OSError

    def _open_lock(folder: Path) -> int:
        return os.open(folder / "server.lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    _TAKEN = BlockingIOError

    def _open_lock(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def claim(database: Path) -> Iterator[None]:
    """SQLite would open a read-only file without a word, and let two servers share one."""
    folder = database.parent
    for path in (folder, database, Path(f"{database}-wal"), Path(f"{database}-shm")):
        if path.exists() and not os.access(path, os.W_OK):
            raise StoreError(
                f"{path} is read-only. Make it writable, or choose another --data folder."
            )
    descriptor = _open_lock(folder)
    try:
        try:
            _lock(descriptor)
        except _TAKEN:
            raise StoreError(
                f"Another Hatstand server is using {folder}. "
                "Stop it, or choose another --data folder."
            ) from None
        yield
    finally:
        os.close(descriptor)
