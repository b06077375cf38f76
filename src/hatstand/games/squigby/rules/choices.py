"""Squigby's moves as small decisions: which are legal, and what closing each move does."""

from hatstand.cards.card import JOKER, NOTHING, among, bits, every, has, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE, Choices, flag, in_order
from hatstand.games.squigby.rules import turns
from hatstand.games.squigby.rules.laying import layable, most_jokers, needs_declaring
from hatstand.games.squigby.rules.state import SquigbyState


def legal(game: SquigbyState) -> Choices:
    return continuations(game) if game.picked else openings(game)


def listed(game: SquigbyState) -> list[int]:
    """Numbered cards as they lie in the hand, then a Joker, and then words."""
    cards, words = legal(game)
    joker = cards & 1 << JOKER
    return among(game.hands[game.turn], cards ^ joker) + in_order((joker, words))


def openings(game: SquigbyState) -> Choices:
    """S5, S7, S12, S14."""
    held = bits(game.hands[game.turn])
    cards = held & layable(game)
    if has(held, JOKER) and most_jokers(game) > 0:
        cards |= 1 << JOKER
    return cards, flag(TAKE) if game.pile else NOTHING


def continuations(game: SquigbyState) -> Choices:
    """S3, and the declarations of S6 and S12."""
    picked = game.picked
    if picked[0] == JOKER:
        return 1 << JOKER if most_jokers(game) > len(picked) else 0, flag(LEFT) | flag(RIGHT)
    face = number(picked[0])
    cards = bits(game.hands[game.turn]) & every(face) & ~bits(picked)
    return cards, flag(HIGH) | flag(LOW) if needs_declaring(game, face) else flag(DONE)


def apply(game: SquigbyState, decision: int) -> None:
    if decision < DONE:
        game.picked.append(decision)
    elif decision == TAKE:
        turns.take(game)
    else:
        cards, game.picked = game.picked, []
        turns.lay(game, cards, decision)
