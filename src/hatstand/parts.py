"""Finding the games, and each one's own parts in other layers, by the names of their files."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules
from typing import Any, Final

_FOLDER: Final = Path(__file__).with_name("games")

GAME_NAMES: Final = sorted(each.name for each in iter_modules([str(_FOLDER)]) if each.ispkg)
"""The folders under games/. Listing them imports nothing, so the command line starts quickly."""


def parts(package: str, name: str, inside: str = "") -> dict[str, Any]:
    """`name` from `package.GAME`, or from the module `inside` that, for each game that has one."""
    homes = {game: f"{package}.{game}" for game in GAME_NAMES}
    return {
        game: getattr(import_module(f"{home}.{inside}" if inside else home), name)
        for game, home in homes.items()
        if find_spec(home)
    }
