"""Finds a game by its name. This is the one way from shared code to a game's own.

Each folder under games/ is a game, and its parts.py names what it supplies. Nothing may ask for a
part while it is being imported, because every game imports the shared layers.
"""

from functools import cache
from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, Final, Literal

from hatstand.engine.errors import unknown

if TYPE_CHECKING:
    from hatstand.engine.rulebook import Rulebook

_FOLDER: Final = Path(__file__).parents[1] / "games"
NAMES: Final = sorted(each.name for each in iter_modules([str(_FOLDER)]) if each.ispkg)
"""Listing them imports nothing, so the command line starts quickly."""


@cache
def parts(
    kind: Literal[
        "RULEBOOK", "FACTS", "PHRASES", "TALK", "TACTICS", "STAGE", "ENCODING", "TEACHING", "CLUB"
    ],
) -> dict[str, Any]:
    """This part of each game that has one."""
    modules = {name: import_module(f"hatstand.games.{name}.parts") for name in NAMES}
    return {name: getattr(each, kind) for name, each in modules.items() if hasattr(each, kind)}


def rulebooks() -> "dict[str, Rulebook]":
    return parts("RULEBOOK")


def rulebook(name: str) -> "Rulebook":
    found = rulebooks().get(name.lower())
    if found is None:
        raise unknown("game", name, NAMES)
    return found


def folder(name: str) -> Traversable:
    """Where a game keeps its lessons and its written rules."""
    return files(f"hatstand.games.{name}")
