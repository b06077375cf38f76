"""The games that the table knows. A new one is listed here."""

from typing import Final

from hatstand.games.bibble.rulebook import BibbleRulebook
from hatstand.games.errors import unknown
from hatstand.games.rulebook import Rulebook
from hatstand.games.squigby.rulebook import SquigbyRulebook

GAMES: Final[dict[str, Rulebook]] = {"bibble": BibbleRulebook(), "squigby": SquigbyRulebook()}


def rulebook(name: str) -> Rulebook:
    found = GAMES.get(name.lower())
    if found is None:
        raise unknown("game", name, GAMES)
    return found
