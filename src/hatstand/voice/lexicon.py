"""How phrases sound, in the ordinary English spelling that the model writes."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final
from unicodedata import normalize

from hatstand.engine.phrases import Phrase
from hatstand.games import GAMES

BY_EAR: Final = {
    word: sounds for book in GAMES.values() for word, sounds in book.tuning.by_ear.items()
}
"""Further spellings of the words that are not said as they are written, in whichever game."""

EVERYDAY: Final = """
    a about after again ago all also always am an and another any are as ask at away back bad be
    because been before best better big bit both but by call came can cant card cards come could
    day deal did didnt do does doing done dont down draw even ever every fair few find fine finish
    first for found from full fun game get give go god going gone good got great had half hand
    hang has have he hear hello help her here hey him his hold home how i if ill im in into is
    isnt it its ive just keep know last lay left let lets like little long look lost lot love luck
    made make man many may maybe me mean might mind mine more most much must my need never new
    next nice no not nothing now of off oh okay old on once one only or other our out over own
    pass people pick play please put quick quite ready really right round said same saw say see
    shall she should so some something soon sorry still stop such sure take tell than thank thanks
    that thats the their them then there these they thing think this those time to too took
    trouble true try turn under up us very wait want was watch way we well went were what whats
    when where which while who whose why will win wish with won wont would wow wrong yeah yes yet
    you your youre
    ace two three four five six seven eight nine ten jack queen king joker
    clubs diamonds hearts spades
""".split()  # noqa: SIM905
"""Common words. They compete with the phrases, so that "much" need not be taken for Mulch."""

_FEWEST_REPEATS: Final = 3


def words(text: str) -> list[str]:
    plain = normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall("[a-z]+", plain.lower().replace("'", ""))


def spellings(phrase: Phrase) -> Iterator[str]:
    """Every way in which `phrase` may be said."""
    for wording in (phrase.text, *phrase.forms, phrase.original):
        said = words(wording)
        if not said or ("*" in wording and wording != phrase.text):
            continue
        if len(said) > _FEWEST_REPEATS and len(set(said)) == 1:  # Nobody counts their laughs.
            for count in range(_FEWEST_REPEATS, len(said) + _FEWEST_REPEATS):
                yield " ".join(said[:1] * count)
        else:
            yield from _by_ear(said)


def unfinished(phrases: Sequence[Phrase]) -> Iterator[str]:
    """What is left of look-alikes without the one word that tells them apart, such as a suit."""
    wordings = [words(phrase.text) for phrase in phrases]
    rests = [(*w[:i], "", *w[i + 1 :]) for w in wordings if len(w) > 2 for i in range(len(w))]
    for rest in dict.fromkeys(rest for rest in rests if rests.count(rest) > 1):
        yield from _by_ear([word for word in rest if word])


def _by_ear(said: list[str]) -> Iterator[str]:
    return map(" ".join, product(*([word, *BY_EAR.get(word, [])] for word in said)))
