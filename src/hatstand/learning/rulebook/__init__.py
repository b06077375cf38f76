"""The rulebooks: Markdown, filled in from the games' own tables and by their engines."""

from hatstand.learning.rulebook.topics import Topic, crib, find, topics

__all__ = ["Topic", "crib", "find", "topics"]
