"""Squigby's moves as small decisions: which are legal, and what closing each move does."""

from hatstand.cards.card import ACE, JOKER, among, bits, copies, every, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE, closes
from hatstand.games.squigby.rules import turns
from hatstand.games.squigby.rules.laying import is_top_number, layable
from hatstand.games.squigby.rules.state import SquigbyState


def legal(game: SquigbyState) -> list[int]:
    return continuations(game) if game.picked else openings(game)


def openings(game: SquigbyState) -> list[int]:
    """S5, S7, S12, S14."""
    hand = game.hands[game.turn]
    options = among(hand, layable(game))
    if len(hand) > 1 and copies(hand, JOKER):
        options.append(JOKER)
    if game.pile:
        options.append(TAKE)
    return options


def continuations(game: SquigbyState) -> list[int]:
    """S3, and the declarations of S6 and S12."""
    hand, picked = game.hands[game.turn], game.picked
    if picked[0] == JOKER:
        return [JOKER, LEFT, RIGHT] if len(hand) > 2 and game.spare(JOKER) else [LEFT, RIGHT]
    face = number(picked[0])
    options = among(hand, every(face) & ~bits(picked))
    if face == ACE and not game.direction and not is_top_number(game, ACE):
        options += [HIGH, LOW]
    else:
        options.append(DONE)
    return options


def apply(game: SquigbyState, decision: int) -> None:
    if not closes(decision):
        game.picked.append(decision)
    elif decision == TAKE:
        turns.take(game)
    else:
        cards, game.picked = game.picked, []
        turns.lay(game, cards, decision)
