"""`Match`, which checks and records every input to one game, and the notation."""

from hatstand.match.match import Match
from hatstand.match.notation import Line
from hatstand.match.seat_view import SeatView
from hatstand.match.text import RecordError

__all__ = ["Line", "Match", "RecordError", "SeatView"]
