"""Which Numbers may be laid on the Pile."""

from hatstand.cards.card import ACE, KING, every, every_number
from hatstand.games.squigby.rules.state import ACE_HIGH, UP, SquigbyState


def top_number(game: SquigbyState) -> int:
    return ACE if game.top == ACE_HIGH else game.top


def is_top_number(game: SquigbyState, face: int) -> bool:
    return face == top_number(game)


def layable(game: SquigbyState) -> int:
    """S5, S6: the set of numbered cards that can be laid. An Ace ends either Direction."""
    if not game.direction or (game.aces_wrap and is_top_number(game, ACE)):
        return every_number(ACE, KING)
    if is_top_number(game, ACE):
        return every(ACE)
    if game.direction == UP:
        return every_number(game.top, KING) | every(ACE)
    return every_number(ACE, game.top)
