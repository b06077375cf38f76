"""Which of a game's words each stretch of a line might be."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hatstand.talk.matching.english import is_ordinary
from hatstand.talk.matching.likeness import SAME_SOUND, cost, sound
from hatstand.talk.matching.line import Line

_TEXTING = {
    "you": "u, ya, yu, yoo, yew",
    "are": "r, ar",
    "the": "da, de, ze, tha",
    "be": "b",
    "am": "im",
    "is": "iz",
    "for": "four, fer",
    "thing": "ting, thang, fing, sing, zing",
}
_LONGEST_WORD = 40
_SPLIT_FROM = 6
"""Words this long may be written in parts: "veeble fetzer"."""
_MOST_PARTS = 4
_REAL_WORD = 2.0
"""The extra cost of taking one English word for another, as after autocorrect."""


class Reading(NamedTuple):
    """One of the game's words that some letters might be."""

    word: str
    cost: float
    ordinary: bool = False
    """The letters are some other English word, so they can only be part of a longer phrase."""


Lattice = dict[int, list[tuple[int, Reading]]]
"""From each place in a line, the readings that start there and where they end."""


def _reach(word: str) -> float:
    """The most that one word may be off, however much of a phrase surrounds it."""
    return (0.7, 0.7, 0.8, 1, 1.4, 1.4, 2, 2)[len(word)] if len(word) < 8 else 3


class Lexicon:
    """The words of some phrases, indexed by spelling and by sound."""

    def __init__(self, words: Iterable[str], spellings: Mapping[str, str]) -> None:
        self._words = set(words)
        self._meant = {word: word for word in sorted(self._words)}
        for word, others in [*_TEXTING.items(), *spellings.items()]:
            if word in self._words:
                for other in others.replace(" ", "").split(","):
                    self._meant.setdefault(other, word)
        # Another English word is accepted as listed, but its own misspellings are not.
        self._spelt = [s for s, word in self._meant.items() if s == word or not is_ordinary(s)]
        self._sounds = [sound(spelling) for spelling in self._spelt]
        self._long: dict[str, dict[str, str]] = defaultdict(dict)
        for spelling, heard in zip(self._spelt, self._sounds, strict=True):
            if len(self._meant[spelling]) >= _SPLIT_FROM:
                self._long[heard[0]][spelling] = heard
        longest_first = sorted(self._words, key=lambda word: (-len(word), word))
        self._big = re.compile("|".join([w for w in longest_first if len(w) > 3] or ["$^"]))
        self._any = re.compile("|".join(longest_first or ["$^"]))
        self.read = lru_cache(maxsize=4096)(self._read)
        self._read_parts = lru_cache(maxsize=4096)(self._read_joined)

    def lattice(self, line: Line) -> Lattice:
        """Every reading of every word, of words written in parts and of words run together."""
        found: Lattice = defaultdict(list)
        words, starts = line.words, line.starts
        for i, word in enumerate(words):
            start = starts[i]
            if len(word) <= _LONGEST_WORD:
                found[start] += [(starts[i + 1], reading) for reading in self.read(word)]
                for j in range(i + 2, min(i + _MOST_PARTS, len(words)) + 1):
                    if starts[j] - start > 16 or sound(word)[:1] not in self._long:
                        break
                    found[start] += [(starts[j], r) for r in self._read_parts(*words[i:j])]
            if len(word) > 3 and word not in self._words and not is_ordinary(word):
                for begin, end in self._pieces(word):
                    if end - begin <= _LONGEST_WORD:
                        readings = self.read(word[begin:end])
                        found[start + begin] += [(start + end, r) for r in readings]
        return found

    def _pieces(self, word: str) -> set[tuple[int, int]]:
        """Cut run-together words at the big ones, and what lies between at the small ones."""
        pieces: set[tuple[int, int]] = set()
        for known in (self._big, self._any):
            cuts = {0, len(word), *(cut for found in known.finditer(word) for cut in found.span())}
            spans = pairwise(sorted(cuts))
            pieces.update(s for s in spans if known is self._big or word[slice(*s)] in self._words)
        return pieces - {(0, len(word))}

    def _read(self, written: str) -> list[Reading]:
        """The nearest words to one written word. A word of the game is only ever itself."""
        if meant := self._meant.get(written):
            return [Reading(meant, 0 if meant == written else SAME_SOUND)]
        if len(written) < 2:
            return []
        ordinary = is_ordinary(written)
        edits = 1 if len(written) < 5 else 2 if len(written) < 8 else 3
        near = {
            self._spelt[index]
            for query, choices in ((written, self._spelt), (sound(written), self._sounds))
            for _, _, index in process.extract(
                query, choices, scorer=OSA.distance, score_cutoff=edits, limit=4
            )
        }
        readings = self._nearest(written, near)
        if not ordinary:
            return readings
        return [
            Reading(word, price if _same_word(written, word, price) else price + _REAL_WORD, True)
            for word, price, _ in readings
        ]

    def _read_joined(self, *parts: str) -> list[Reading]:
        """The long words that these parts might make between them."""
        written = "".join(parts)
        if len(self._meant.get(written, "")) >= _SPLIT_FROM:
            return self._read(written)
        choices = self._long[sound(parts[0])[0]]
        if not process.extractOne(written, list(choices), scorer=OSA.distance, score_cutoff=5):
            return []
        near = process.extract(sound(written), choices, scorer=OSA.distance, score_cutoff=2)
        readings = self._nearest(written, [spelling for _, _, spelling in near])
        if readings and all(map(is_ordinary, parts)):  # "Check date" is chat; "sweet leaf" is not.
            return [r for r in readings if r.cost <= (1.4 if len(r.word) > 9 else SAME_SOUND)]
        return [r._replace(cost=r.cost + 0.1) for r in readings if r.cost <= len(r.word) / 5]

    def _nearest(self, written: str, spellings: Iterable[str]) -> list[Reading]:
        readings = []
        for spelling in sorted(spellings):
            word = self._meant[spelling]
            price = cost(written, spelling) + (0 if spelling == word else SAME_SOUND)
            if price <= _reach(spelling):
                readings.append(Reading(word, price))
        least = min((reading.cost for reading in readings), default=0)
        return [reading for reading in readings if reading.cost == least]


def _same_word(written: str, word: str, price: float) -> bool:
    """Whether one English word differs from another only in spelling or in number."""
    return price <= SAME_SOUND or (
        len(word) > 3 and (written + "s" == word or word + "s" == written)
    )
