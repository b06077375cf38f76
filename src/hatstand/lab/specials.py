"""Counting how often a game's special rules fire."""

from collections.abc import Iterable
from functools import cache

from hatstand.engine.events import Event
from hatstand.engine.specials import Special
from hatstand.games import GAMES


@cache
def _watching(game: str, kind: str, word: str) -> list[tuple[int, Special]]:
    return [
        (place, special)
        for place, special in enumerate(GAMES[game].specials)
        if special.kind == kind and special.word in (None, word)
    ]


def count_specials(game: str, events: Iterable[Event]) -> list[int]:
    """How often each of the rulebook's `specials` fired."""
    counts = [0] * len(GAMES[game].specials)
    for event in events:
        for place, special in _watching(game, event.kind, event.word):
            counts[place] += special.test is None or special.test(event)
    return counts
