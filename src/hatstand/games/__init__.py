"""The games, one folder each."""

from hatstand.engine.registry import rulebook, rulebooks
from hatstand.games import decisions

GAMES = rulebooks()

__all__ = ["GAMES", "decisions", "rulebook"]
