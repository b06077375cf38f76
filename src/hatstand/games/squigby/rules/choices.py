"""Squigby's moves as small decisions: which are legal, and what closing each move does."""

from hatstand.cards.card import JOKER, among, bits, every, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE, closes
from hatstand.games.squigby.rules import turns
from hatstand.games.squigby.rules.laying import layable, most_jokers, needs_declaring
from hatstand.games.squigby.rules.state import SquigbyState


def legal(game: SquigbyState) -> list[int]:
    return continuations(game) if game.picked else openings(game)


def openings(game: SquigbyState) -> list[int]:
    """S5, S7, S12, S14."""
    hand = game.hands[game.turn]
    options = among(hand, layable(game))
    if most_jokers(game) > 0:
        options.append(JOKER)
    if game.pile:
        options.append(TAKE)
    return options


def continuations(game: SquigbyState) -> list[int]:
    """S3, and the declarations of S6 and S12."""
    hand, picked = game.hands[game.turn], game.picked
    if picked[0] == JOKER:
        return [JOKER, LEFT, RIGHT] if most_jokers(game) > len(picked) else [LEFT, RIGHT]
    face = number(picked[0])
    options = among(hand, every(face) & ~bits(picked))
    if needs_declaring(game, face):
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
