"""B29: the letters on the picture cards."""

from functools import cache

from hatstand.cards.card import NAMES

_LETTERS = {
    "english": ("J", "Q", "K"),
    "french": ("V", "D", "R"),
    "german": ("B", "D", "K"),
    "dutch": ("B", "V", "H"),
    "swedish": ("Kn", "D", "K"),
    "russian": ("В", "Д", "К"),
}
_FOREIGN = list(_LETTERS.values())[1:]


@cache
def printed(faces: str) -> dict[str, str]:
    """Each card's name in the notation, and its name in this pack."""
    names = {name: name for name in NAMES}
    for place, suit in enumerate("CDHS"):
        for court, english in enumerate("JQK"):
            mixed = _FOREIGN[(court * 2 + place) % len(_FOREIGN)]
            names[english + suit] = _LETTERS.get(faces, mixed)[court] + suit
    return names
