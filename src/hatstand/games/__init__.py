"""The card rules of each game: state and legal decisions, apart from time, talk and storage."""

from hatstand.games.catalogue import GAMES, rulebook

__all__ = ["GAMES", "rulebook"]
