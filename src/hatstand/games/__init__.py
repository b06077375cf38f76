"""The card rules of each game: plain data, with no clock, no I/O and no words said."""

from hatstand.games.catalogue import GAMES, rulebook

__all__ = ["GAMES", "rulebook"]
