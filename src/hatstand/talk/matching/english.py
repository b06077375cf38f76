"""Which words are ordinary English, and so are not misspellings of anything.

The list is SCOWL's American and British words and names (see english.LICENSE), in lower case.
"""

import gzip
import re
from functools import cache
from importlib.resources import files
from itertools import groupby

_CHAT = """
    dont didnt doesnt isnt wasnt arent youre youve youll youd theyre weve whos whats thats ive im
    lol lmao brb btw idk imo tbh omg pls plz thx ok gg ty np ur ya yo nah meh hmm haha hehe
    woot whatsit wotsit wotsits woohoo kush pish mosh moosh smush sush ish
    squidgy squiffy squishy squiggly quigley bibi bibs babby
    ppl ple pell pil muh mus mish tish cade kibble pounder funder trimble futsal
"""
_STRETCH = re.compile(r"(.)\1{2,}")


@cache
def _shelves() -> dict[str, str]:
    """The words in one string for each three-letter start: a sixth of the memory of a set."""
    packed = files(__package__).joinpath("english.txt.gz").read_bytes()
    words = sorted(gzip.decompress(packed).decode().split() + _CHAT.split())
    return {start: f" {' '.join(shelf)} " for start, shelf in groupby(words, lambda w: w[:3])}


def is_listed(word: str) -> bool:
    """Whether this is an English word or name, exactly as spelt."""
    return f" {word} " in _shelves().get(word[:3], "")


def undrawn(word: str) -> list[str]:
    """A word, and what it might have been before it was drawn out ("muuuch", "pulllll")."""
    if not _STRETCH.search(word):
        return [word]
    return [word, _STRETCH.sub(r"\1\1", word), _STRETCH.sub(r"\1", word)]


def is_ordinary(word: str) -> bool:
    """Whether this is an English word or name, even if drawn out."""
    return any(map(is_listed, undrawn(word)))
