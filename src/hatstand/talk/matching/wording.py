"""One way to say a phrase, and finding it word by word among a line's readings."""

from collections.abc import Iterator
from typing import NamedTuple

from hatstand.talk.matching.english import is_ordinary
from hatstand.talk.matching.lexicon import Lattice
from hatstand.talk.matching.line import Line, words_of

_SMALL = frozenset(
    [
        "a",
        "an",
        "the",
        "to",
        "of",
        "and",
        "oh",
        "i",
        "im",
        "am",
        "is",
        "it",
        "me",
        "my",
        "be",
        "do",
        "so",
        "just",
    ]
)
_FILLERS = frozenset(["er", "erm", "um", "umm", "uh", "uhh", "ah"])
_DROPPED = 0.3
_STRAY = 1.0


class Hit(NamedTuple):
    """A phrase that a stretch of a line might be."""

    start: int
    end: int
    score: float
    """The letters that it accounts for, less the cost of what is off."""
    phrase: str


def _allowance(letters: float) -> float:
    """How much may be off in a phrase of which so many letters were found."""
    return 0.4 if letters < 4 else max(0.9, letters * 0.21)


class Wording:
    """A row of words, some of which may be left out."""

    def __init__(self, phrase: str, words: list[str], optional: list[bool]) -> None:
        self.phrase = phrase
        self.words = words
        self._optional = optional
        self.needed = {word for word, spare in zip(words, optional, strict=True) if not spare}
        self._openers = set(words[: optional.index(False) + 1])
        self._strays = len(words) // 5
        # Beside a made-up word, which is unlikely to be chat, more may be off.
        self._weights = [
            len(word) * (1 if len(words) == 1 or is_ordinary(word) else 1.5) for word in words
        ]
        self._most = _allowance(sum(self._weights))

    @classmethod
    def of(cls, phrase: str, text: str) -> "Wording | None":
        """From plain text, in which the small words of a long phrase may be left out."""
        words = words_of(text)
        spare = len(words) > 4 and sum(word not in _SMALL for word in words) > 2
        return cls(phrase, words, [spare and word in _SMALL for word in words]) if words else None

    @classmethod
    def marked(cls, phrase: str, text: str) -> "Wording":
        """From words among which "?" marks those that may be left out."""
        return cls(phrase, text.replace("?", "").split(), [w.endswith("?") for w in text.split()])

    def find(self, line: Line, lattice: Lattice, places: dict[str, set[int]]) -> Iterator[Hit]:
        """Everywhere that this wording is said nearly enough."""
        for start in {start for word in self._openers for start in places.get(word, ())}:
            yield from self._follow(line, lattice, start)

    def _follow(self, line: Line, lattice: Lattice, start: int) -> Iterator[Hit]:
        # For each place reached and count of stray words: the cost, letters and weight so far.
        paths: dict[tuple[int, int], tuple[float, int, float]] = {(start, 0): (0, 0, 0)}
        alone = len(self.words) == 1
        for word, optional, weight in zip(self.words, self._optional, self._weights, strict=True):
            onward: list[tuple[tuple[int, int], tuple[float, int, float]]] = []
            for (place, strays), (cost, letters, evidence) in paths.items():
                if optional:
                    onward.append(((place, strays), (cost + _DROPPED, letters, evidence)))
                for begin, strayed in self._next_places(line, place, strays, place > start):
                    extra = 0 if begin == place else _STRAY
                    for end, reading in lattice.get(begin, ()):
                        if reading.word == word and not (alone and reading.ordinary):
                            worth = len(word) if reading.ordinary else weight
                            path = (
                                cost + extra + reading.cost,
                                letters + len(word),
                                evidence + worth,
                            )
                            onward.append(((end, strayed), path))
            onward.sort(key=lambda step: step[1][1] - step[1][0])  # So that the best is kept.
            paths = {key: path for key, path in onward if path[0] <= self._most}
            if not paths:
                return
        for (end, _), (cost, letters, evidence) in paths.items():
            if cost <= _allowance(evidence):
                yield Hit(start, end, letters - cost, self.phrase)

    def _next_places(
        self, line: Line, place: int, strays: int, begun: bool
    ) -> list[tuple[int, int]]:
        """Where the next word may start: here, or after an "um" or a stray word."""
        places = [(place, strays)]
        index = line.index.get(place, len(line.words))
        if begun and index < len(line.words):
            if line.words[index] in _FILLERS:
                places.append((line.starts[index + 1], strays))
            elif strays < self._strays:
                places.append((line.starts[index + 1], strays + 1))
        return places
