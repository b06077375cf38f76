"""The games that the table knows: each folder here, by the `RULEBOOK` in its rulebook.py."""

from typing import Final

from hatstand.games.errors import unknown
from hatstand.games.rulebook import Rulebook
from hatstand.parts import parts

GAMES: Final[dict[str, Rulebook]] = parts("hatstand.games", "RULEBOOK", inside="rulebook")


def rulebook(name: str) -> Rulebook:
    found = GAMES.get(name.lower())
    if found is None:
        raise unknown("game", name, GAMES)
    return found
