"""Searches, which go to a second Worker as text and are cut short on a slow device."""

import pickle
from base64 import b64decode, b64encode

from hatstand.table.search import Answer, Job

HINT_SECONDS = 1.5
LEAST_SECONDS = 0.3
SEARCHING = 0.7
"""The share of the time left that is for playouts. The rest is for recalling the game."""


def pack(search: Job) -> str:
    return b64encode(pickle.dumps(search)).decode()


def think(packed: str) -> Answer:
    """`packed` comes from the page's other Worker, and never from a guest."""
    search: Job = pickle.loads(b64decode(packed))
    return search(max(SEARCHING * search.early, LEAST_SECONDS) if search.level else HINT_SECONDS)
