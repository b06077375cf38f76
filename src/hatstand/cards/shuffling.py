"""The seeded generator, and what a game asks of anything that shuffles for it."""

from __future__ import annotations

from operator import index
from typing import Final, Protocol, SupportsIndex

_WORD: Final = 0xFFFFFFFF


class Shuffler(Protocol):
    def shuffle(self, cards: list[int]) -> None:
        """Shuffle cards for the stock, in place. The last is the top."""

    def muddle(self, cards: list[int]) -> None:
        """Shuffle a hand in place. A record does not write these out."""

    def copy(self) -> Shuffler:
        """One that goes on independently from here."""


class Rng:
    """A small fast counter generator (sfc32), the same on every Python and when compiled.

    It is predictable, so live tables shuffle with the operating system's generator instead.
    Every product stays under 2**60, which keeps compiled arithmetic in machine words.
    """

    def __init__(self, seed: SupportsIndex = 0) -> None:
        self.a = 0x9E3779B9 if index(seed) >= 0 else 0x7F4A7C15
        self.b = 0x243F6A88
        self.c = 0xB7E15162
        self.counter = 1
        left = abs(index(seed))
        while left:
            self.b ^= left & _WORD
            left >>= 32
            self._stir()
        self._stir()

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (), self.__getstate__()

    def _stir(self) -> None:
        for _ in range(12):
            self._below(1)

    def below(self, limit: SupportsIndex) -> int:
        """A number from 0 to `limit` - 1. `limit` is at most 2**28."""
        return self._below(limit if isinstance(limit, int) else index(limit))

    def _below(self, limit: int) -> int:
        word = (self.a + self.b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + word) & _WORD
        return ((word >> 4) * limit) >> 28

    def shuffle(self, cards: list[int]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self._below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def muddle(self, cards: list[int]) -> None:
        self.shuffle(cards)

    def copy(self) -> Rng:
        twin = Rng()
        twin.a, twin.b, twin.c, twin.counter = self.a, self.b, self.c, self.counter
        return twin
