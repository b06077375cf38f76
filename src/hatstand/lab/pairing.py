"""The same deal under rules that may not have the same cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hatstand.cards.shuffling import Rng, Shuffler
from hatstand.lab.playing import Trial


def superpack(packs: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """The fewest cards that contain each of `packs`."""
    cards: list[int] = []
    for pack in packs:
        cards += _beyond(cards, pack)
    return tuple(cards)


def _beyond(have: Iterable[int], pack: Iterable[int]) -> list[int]:
    spare, more = Counter(have), []
    for card in pack:
        spare[card] -= 1
        if spare[card] < 0:
            more.append(card)
    return more


class _Dealer:
    """Its first shuffle is of the superpack. Cards from the bottom fill the gaps that are left."""

    def __init__(self, superpack: Sequence[int], rng: Shuffler) -> None:
        self.superpack = superpack
        self.rng = rng

    def shuffle(self, cards: list[int]) -> None:
        everything, self.superpack = self.superpack, ()
        if not everything:
            self.rng.shuffle(cards)
            return
        spare, copies = Counter(cards), []
        for card in everything:
            spare[card] -= 1
            copies.append(card if spare[card] >= 0 else -1)
        self.rng.shuffle(copies)
        fillers = [card for card in copies[: -len(cards)] if card >= 0]
        cards[:] = [card if card >= 0 else fillers.pop() for card in copies[-len(cards) :]]

    def muddle(self, cards: list[int]) -> None:
        self.rng.muddle(cards)

    def copy(self) -> Shuffler:
        return self.rng.copy()


@dataclass(frozen=True)
class PairedTrial(Trial):
    """Trials with one seed and one superpack deal alike, but for the cards that one lacks."""

    superpack: tuple[int, ...] = ()

    def shuffler(self, seed: int) -> Shuffler:
        return _Dealer(self.superpack, Rng(seed))
