"""What the search pays for each liberty that it takes with the model's letters."""

from itertools import permutations
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hatstand.voice.model import SYMBOLS

BLANK, GAP = SYMBOLS.index("_"), SYMBOLS.index(" ")

_VOWELS: Final = "aeiouy"
_SAME_SOUND: Final = ("ckq", "kx", "cs", "sz", "sx", "iy", "ey", "uw", "gj")
_NEAR_SOUND: Final = ("bp", "dt", "gkc", "fv", "bv", "mn", "ptkc", "bdg", "fhp", "bf", "lrw", "vw")


class Costs(NamedTuple):
    """In nats, like the model's log-probabilities. Fitted to the benchmark's tuning voices."""

    # One symbol written for another.
    same_sound: float = 2.2
    near_sound: float = 5.0
    other_vowel: float = 5.4
    other_letter: float = 14.0
    lost_vowel: float = 6.9
    lost_consonant: float = 8.0
    extra_vowel: float = 5.4
    extra_consonant: float = 11.4
    doubled: float = 1.1
    gap: float = 1.0
    missing_gap: float = 9.4
    # Each phrase, everyday word and unknown word, and each of its letters or frames.
    # A phrase earns for each letter, because a long one is seldom matched by chance.
    phrase: float = 4.1
    phrase_letter: float = -1.5
    word: float = 1.6
    word_letter: float = 0.3
    unknown_word: float = 2.0
    unknown_frame: float = 1.4
    # Beginning with chat, and changing between chat and phrases.
    chat: float = 5.5
    into_chat: float = 9.3
    out_of_chat: float = 5.2


TUNED: Final = Costs()
WARY: Final = Costs(phrase=10, phrase_letter=0, into_chat=60, out_of_chat=60)
"""For a hubbub, in which some stretch or other will always sound a little like a phrase."""


def mishearings(costs: Costs) -> NDArray[np.float64]:
    """The cost when a row's symbol was said and a column's was written."""
    table = np.full((len(SYMBOLS), len(SYMBOLS)), costs.other_letter, np.float64)
    for groups, cost in (
        ([_VOWELS], costs.other_vowel),
        (_NEAR_SOUND, costs.near_sound),
        (_SAME_SOUND, costs.same_sound),
    ):
        for said, written in (pair for group in groups for pair in permutations(group, 2)):
            table[SYMBOLS.index(said), SYMBOLS.index(written)] = cost
    vowel = np.array([symbol in _VOWELS for symbol in SYMBOLS])
    table[:, BLANK] = table[:, GAP] = np.where(vowel, costs.lost_vowel, costs.lost_consonant)
    table[BLANK] = np.where(vowel, costs.extra_vowel, costs.extra_consonant)
    table[GAP, BLANK] = costs.missing_gap
    np.fill_diagonal(table, 0)
    return table
