"""Looking up the spellings that are a few edits from what was written."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hatstand.talk.matching.drawl import frame
from hatstand.talk.matching.likeness import sound


class _ByLength:
    """Keys of which only those of about the right length are searched."""

    def __init__(self, keys: list[str]) -> None:
        self._keys = sorted(keys, key=len)
        self._sizes = [len(key) for key in self._keys]

    def within(self, edits: int, query: str) -> list[str]:
        """The keys that are at most so many edits from the query."""
        shortest = bisect_left(self._sizes, len(query) - edits)
        keys = self._keys[shortest : bisect_right(self._sizes, len(query) + edits)]
        found = process.extract(query, keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
        return [key for key, _, _ in found]


class Index:
    """Some spellings, by their letters, their sounds and their consonants."""

    def __init__(self, spellings: Iterable[str]) -> None:
        self._by_sound: dict[str, list[str]] = {}
        self._by_consonants: dict[str, list[str]] = {}
        for spelling in spellings:
            self._by_consonants.setdefault(frame(spelling).consonants, []).append(spelling)
            self._by_sound.setdefault(sound(spelling), []).append(spelling)
        self._sounds = _ByLength(list(self._by_sound))
        self._letters = _ByLength([s for same in self._by_sound.values() for s in same])

    def spelt_like(self, written: str, edits: int) -> list[str]:
        """The spellings within so many edits of the letters."""
        return self._letters.within(edits, written)

    def drawled_as(self, written: str) -> set[str]:
        """The spellings that differ only in their vowels."""
        return set(self._by_consonants.get(frame(written).consonants, ()))

    def like(self, written: str, edits: int) -> set[str]:
        """The spellings within so many edits of the letters, or two at most of the sound."""
        heard = self._sounds.within(min(edits, 2), sound(written))
        return {*self.spelt_like(written, edits), *(s for h in heard for s in self._by_sound[h])}
