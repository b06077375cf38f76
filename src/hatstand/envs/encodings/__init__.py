"""Observations as arrays. A new game's encoding is listed here."""

from functools import cache
from typing import Any, Final

from hatstand.envs.encodings.bibble import BibbleEncoding
from hatstand.envs.encodings.common import Encoding, Observation
from hatstand.envs.encodings.squigby import SquigbyEncoding
from hatstand.games import rulebook
from hatstand.games.bibble.game import BibbleView
from hatstand.games.squigby.game import SquigbyView
from hatstand.games.view import View

__all__ = ["Encoding", "Observation", "encode", "encoding_for"]

_ENCODINGS: Final[dict[str, type[Encoding[Any]]]] = {
    "bibble": BibbleEncoding,
    "squigby": SquigbyEncoding,
}
_GAMES: Final[dict[type[View], str]] = {BibbleView: "bibble", SquigbyView: "squigby"}


@cache
def encoding_for(game: str, players: int) -> Encoding[Any]:
    book = rulebook(game)
    book.check_players(players)
    return _ENCODINGS[book.name](players)


def encode(view: View) -> Observation:
    """What the PettingZoo environment would show the person who has this view."""
    return encoding_for(_GAMES[type(view)], len(view.names)).of_view(view)
