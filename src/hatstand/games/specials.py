"""A game's special rules, as the events that show them firing. Each game lists its own."""

from collections.abc import Callable
from typing import NamedTuple

from hatstand.games.events import Event


class Special(NamedTuple):
    label: str
    kind: str
    word: str | None = None
    """The event's word, if not any."""
    test: Callable[[Event], bool] | None = None


def said(phrase: str, label: str = "") -> Special:
    return Special(label or phrase, "owes", phrase)
