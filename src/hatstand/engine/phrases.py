"""What a phrase is. Each game lists its own."""

from typing import NamedTuple


class Phrase(NamedTuple):
    """One thing that a game makes people say."""

    text: str
    """Its name everywhere: in debts, in records and in `owes`."""
    group: str
    """Where it sits on the phrase board. A group must not hint at what is owed."""
    when: str
    """When it is owed, for rulebooks and drills."""
    label: str = ""
    """A short form for a button, if the text is long."""
    forms: tuple[str, ...] = ()
    """Other wordings that are always accepted."""
    original: str = ""
    """What the table and bots say under `phrasebook=original`. Always accepted too."""
    cue: str = ""
    """What a drill adds, for a phrase that the cards alone do not settle."""
