"""Observations as arrays. Each game's own part is in the file of its name."""

from functools import cache
from typing import Any, Final

from hatstand.envs.encodings.common import Encoding, Observation
from hatstand.games import rulebook
from hatstand.games.errors import Malformed
from hatstand.games.view import View
from hatstand.parts import parts

__all__ = ["ENCODINGS", "Encoding", "Observation", "encode", "encoding_for"]

ENCODINGS: Final[dict[str, type[Encoding[Any]]]] = parts(__name__, "ENCODING")


@cache
def encoding_for(game: str, players: int) -> Encoding[Any]:
    book = rulebook(game)
    book.check_players(players)
    if book.name not in ENCODINGS:
        raise Malformed(f"{book.title} has no encoding, so it cannot be an environment.")
    return ENCODINGS[book.name](players)


def encode(view: View) -> Observation:
    """What the PettingZoo environment would show the person who has this view."""
    return encoding_for(view.game_name(), len(view.names)).of_view(view)
