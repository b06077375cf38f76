"""Playing a game on with nobody watching."""

from hatstand.bots.styles import EASY, SHARP
from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import DONE, any_of
from hatstand.engine.game import Game


def pick_randomly(game: Game, rng: Rng) -> int:
    """Pick until a decision comes up that would close the move, and return that one."""
    while (decision := any_of(game.choices(), rng)) < DONE:
        game.picked.append(decision)
    return decision


def play_steadily(tactics: Tactics, game: Game, until_go: int) -> None:
    """Everyone plays by the rules of thumb, until that go begins or the game ends."""
    while game.goes < until_go and not game.over():
        game.picked = tactics.move(game, game.actor())
        game.enact(game.picked.pop())


def play_in_style(tactics: Tactics, game: Game, until_go: int, styles: list[int], rng: Rng) -> None:
    """The same, with a style for each person."""
    while game.goes < until_go and not game.over():
        person = game.actor()
        if styles[person] == SHARP:
            game.picked = tactics.by_hunch(game, person)
        else:
            game.picked = tactics.move(game, person, rng if styles[person] == EASY else None)
        game.enact(game.picked.pop())


def make(game: Game, move: list[int]) -> None:
    for decision in move:
        game.enact(decision)
