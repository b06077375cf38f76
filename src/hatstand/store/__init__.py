"""Keeps each table's log and shelf in SQLite. It knows nothing of what the entries mean."""

from hatstand.store.database import FILE_NAME, Append, Log, Store, back_up, default_folder
from hatstand.store.journal import Journal
from hatstand.store.schema import Damaged, StoreError

__all__ = [
    "FILE_NAME",
    "Append",
    "Damaged",
    "Journal",
    "Log",
    "Store",
    "StoreError",
    "back_up",
    "default_folder",
]
