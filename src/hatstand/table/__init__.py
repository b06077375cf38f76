"""A live table: people, seats, clocks, pace and a run of games. No sockets and no SQL."""

from hatstand.table.describe import describe_game, describe_games
from hatstand.table.members import Connection
from hatstand.table.outbox import Flush
from hatstand.table.requests import Hello, Opening, Ping, Refusal, Request, Speaking, decode_request
from hatstand.table.settings import PRESETS, Settings
from hatstand.table.table import Table
from hatstand.table.thought import Thought

__all__ = [
    "PRESETS",
    "Connection",
    "Flush",
    "Hello",
    "Opening",
    "Ping",
    "Refusal",
    "Request",
    "Settings",
    "Speaking",
    "Table",
    "Thought",
    "decode_request",
    "describe_game",
    "describe_games",
]
