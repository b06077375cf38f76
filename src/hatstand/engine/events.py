"""What a game reports as it goes."""

from typing import Final, NamedTuple

NOBODY: Final = -1

PENALTY: Final = "penalty"
"""The note on a debt that comes from a penalty for forgetting."""
FORFEIT: Final = "forfeit"
"""The note on a debt that comes from any other penalty."""
BEFOREHAND: Final = "beforehand"
"""The note on a debt that had to be paid before the move that makes it."""

UNSEEN_KINDS: Final = frozenset(["go", "holds", "owes", "slip"])
"""Bookkeeping for the talk and for bots, which a table never shows."""


class Event(NamedTuple):
    """One thing that happened. People are numbered in the order that they were first listed.

    The kinds are those of docs/protocol.md, and four more: `go` (who's go begins), `holds` (who
    now looks at these cards), `owes` (who must say `word`) and `slip` (who can be called for
    `word`).
    """

    kind: str
    who: int = NOBODY
    whom: int = NOBODY
    cards: tuple[int, ...] = ()
    amount: int = 0
    word: str = ""
    people: tuple[int, ...] = ()
    phrases: tuple[str, ...] = ()
    note: str = ""
    witnesses: tuple[int, ...] | None = None
    """Who sees the cards, if not everyone."""


def as_seen(event: Event, person: int) -> Event:
    """The event as `person` knows it. `NOBODY` is a watcher."""
    if event.witnesses is None or person in event.witnesses:
        return event
    return event._replace(cards=())
