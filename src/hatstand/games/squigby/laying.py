"""Which Numbers may be laid on the Pile."""

from hatstand.cards.card import ACE
from hatstand.games.squigby.state import ACE_HIGH, UP, SquigbyState


def top_number(game: SquigbyState) -> int:
    return ACE if game.top == ACE_HIGH else game.top


def is_top_number(game: SquigbyState, face: int) -> bool:
    return face == top_number(game)


def can_lay(game: SquigbyState, face: int) -> bool:
    """S5, S6: an Ace is the far end of either Direction."""
    if not game.direction or face == ACE or is_top_number(game, face):
        return True
    if is_top_number(game, ACE):
        return game.aces_wrap
    return face > game.top if game.direction == UP else face < game.top
