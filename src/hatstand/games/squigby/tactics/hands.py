"""How far a hand of Squigby is from going out, and which Number to shed. Ten is about one Turn."""

from typing import Final

from hatstand.cards.card import ACE, JOKER, every, number, numbers, size
from hatstand.cards.native import i64
from hatstand.games.squigby.rules.laying import is_top_number
from hatstand.games.squigby.rules.state import ACE_HIGH, UP, SquigbyState

_UNKNOWN: Final = [round(130 * (1 - 0.915**held)) for held in range(55)]
_AWKWARD: Final = [0, 0, 0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0]
"""By Number. Those in the middle are the likeliest to be stuck in a hand."""
_FACES: Final = [number(card) for card in range(JOKER + 1)]
KINDS: Final = [
    [face if face <= ACE or not top else 12 + face if face > top else 27 - face for face in _FACES]
    for top in range(ACE_HIGH + 1)
]
"""By the top Number, how far along the Direction that it would set each card is."""


def burden(cards: i64) -> int:
    """A Turn for each Number in a set. An Ace can always be laid, and a Joker cannot be last."""
    if cards == 1 << JOKER:
        return 30
    return 10 * size(numbers(cards)) - (5 if cards & every(ACE) else 0) - 3 * (cards >> JOKER)


def hand_arriving(game: SquigbyState, seat: int, steps: int, own: i64) -> int:
    """The burden of the hand that `seat` would get if hands passed `steps` to the left."""
    source = (seat - steps) % game.size
    return burden(own) if source == seat else _UNKNOWN[len(game.hands[source])]


def squeeze(game: SquigbyState, face: int) -> int:
    """More, the fewer Numbers could follow this one."""
    if face == ACE:
        return 19 if game.direction else 0
    if game.direction:
        rising = game.direction == UP
    elif game.top and face != game.top:
        rising = face > game.top
    else:
        return 0
    return 3 * face - 22 if rising else 23 - 3 * face


def appeal(game: SquigbyState, face: int, next_holds: int) -> int:
    """What is to be said for laying a Number now, besides being rid of it."""
    merit = _AWKWARD[face] + (squeeze(game, face) if next_holds == 1 else 0)
    if is_top_number(game, face):
        drawn = game.chain % 3 + 1
        return merit + (-9 if game.top_layer == game.turn else 3) * drawn
    return merit
