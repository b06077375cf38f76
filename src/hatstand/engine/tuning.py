"""What a game can tell the matcher and the recogniser beyond its phrases. All is optional."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Tuning(NamedTuple):
    """One game's data. Words are in lower case, with no punctuation."""

    wordings: Mapping[str, str] = {}
    """Further wordings, each with its phrase. A word that ends in "?" may be left out."""
    spellings: Mapping[str, str] = {}
    """For a word, other ways to write it that no rule would find, between commas."""
    shapes: Mapping[str, str] = {}
    """Regular expressions over single-spaced words, each with its phrase. Keep them bounded."""
    swearing: bool = False
    """Whether expletives are reported."""
    by_ear: Mapping[str, Sequence[str]] = {}
    """For a word that is not said as it is written, how it sounds in ordinary English spelling."""
