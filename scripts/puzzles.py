"""Finds a game's daily puzzles in seeded games, and writes them to its daily.txt."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, groupby, zip_longest
from random import Random
from typing import NamedTuple

from bootstrap import ROOT

from hatstand.bots.fallback import tactics_of
from hatstand.bots.playouts import make
from hatstand.bots.tactics import Tactics
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import COUNTER, PASS
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.specials import count_specials
from hatstand.games import GAMES
from hatstand.learning.daily.puzzle import FILE, Puzzle
from hatstand.learning.daily.solver import PLAYER, Position, Solver, Unprovable

YEAR = 53
"""In weeks."""
CANDIDATES = 100
"""At least so many are found for each weekday."""
MOST_HELD = 7
GLANCES = 60
ROUNDS = 3
"""A puzzle starts within this many rounds of its deal."""


class Proof(NamedTuple):
    odds: int
    """Play at random wins one time in so many."""
    shown: int
    """How many cards any winning line, with any reply, can take from the stock."""
    moves: int
    """How many were tried. A phone must be able to repeat that without a pause."""


class Level(NamedTuple):
    players: int
    goes: int
    odds: range
    most_shown: int
    most_moves: int

    def admits(self, proof: Proof) -> bool:
        is_small = proof.shown <= self.most_shown and proof.moves <= self.most_moves
        return is_small and proof.odds in self.odds


WEEKS_OF = {
    "bibble": [
        Level(2, 2, range(3, 7), 1, 100),
        Level(3, 2, range(7, 15), 4, 300),
        Level(2, 3, range(12, 25), 12, 400),
        Level(2, 3, range(25, 60), 12, 400),
        Level(3, 3, range(30, 10_000), 12, 500),
        Level(2, 4, range(30, 80), 12, 600),
        Level(2, 4, range(80, 10_000), 12, 700),
    ],
    "squigby": [
        Level(2, 2, range(2, 4), 5, 300),
        Level(2, 2, range(4, 7), 5, 300),
        Level(2, 2, range(7, 16), 6, 400),
        Level(2, 3, range(3, 6), 8, 1600),
        Level(2, 3, range(6, 10), 8, 1800),
        Level(2, 3, range(10, 20), 8, 1900),
        Level(2, 3, range(20, 10_000), 8, 2200),
    ],
}
"""Each day has more goes to plan than the day before, or longer odds, or one more opponent."""


def after_the_obvious(book: Rulebook, position: Position) -> Position:
    """The go that the `steady` bot would play, as far as anybody else's decision."""
    goes = position.goes
    while position.goes == goes and position.game.actor() == PLAYER:
        position = position.after(tactics_of(book.name).move(position.game, PLAYER))
    return position


def is_promising(tactics: Tactics, position: Position, glances: Iterator[int]) -> bool:
    """Whether a few `glances` show a win against `steady` bots, which is quick to find out."""
    while not position.is_over() and position.game.actor() != PLAYER:
        position = position.after(tactics.move(position.game, position.game.actor()))
    game = position.game
    if position.is_over() or len(game.hands[game.seat_of(PLAYER)]) > MOST_HELD:
        return game.winner == PLAYER
    moves = [[COUNTER], [PASS]] if game.in_window() else tactics.more_options(game)
    tries = zip(moves, glances, strict=False)
    return any(is_promising(tactics, position.after(move), glances) for move, _ in tries)


def prove(puzzle: Puzzle, most_moves: int) -> Proof | None:
    """None unless it can be won, but not in fewer goes, and not by the obvious move."""
    solver, start = Solver(puzzle.book, most_moves), puzzle.position()
    easier = [start._replace(goes=puzzle.goes - 1), after_the_obvious(puzzle.book, start)]
    if any(map(solver.wins, easier)) or not solver.wins(start):
        return None
    odds = round(1 / solver.chance(start))
    return Proof(odds, len(start.game.stock) - int(solver.least_stock), solver.moves_tried)


def positions(book: Rulebook, level: Level, seed: int) -> Iterator[Puzzle]:
    """The player's promising goes, early in a game among `easy` bots who have 4 to 7 cards each."""
    puzzle = Puzzle(book, seed, level.players, 4 + seed % 4, level.goes)
    game, tactics, rng, begun = puzzle.position().game, tactics_of(book.name), Rng(seed), 1
    while game.goes <= ROUNDS * level.players + 1 and not game.over():
        is_players = game.goes > begun and game.actor() == PLAYER
        position, begun = Position(game, level.goes), game.goes
        fits = len(game.hands[game.turn]) > 1 and max(map(len, game.hands)) <= MOST_HELD
        if is_players and fits and is_promising(tactics, position, iter(range(GLANCES))):
            yield puzzle
        move = tactics.move(game, game.actor(), rng)
        game = position.after(move).game
        puzzle = puzzle._replace(opening=(*puzzle.opening, *move))


def found(book: Rulebook, level: Level) -> Iterator[tuple[Puzzle, Proof]]:
    """At most one from each game, without end."""
    for seed in count():
        with suppress(Unprovable):
            for puzzle in positions(book, level, seed):
                if proof := prove(puzzle, level.most_moves):
                    yield puzzle._replace(shown=proof.shown), proof
                    break


def idea(puzzle: Puzzle) -> tuple[bool, ...]:
    """Which of the game's special rules the first go of its solution uses."""
    solver, position, events = Solver(puzzle.book), puzzle.position(), []
    while position.goes == puzzle.goes:
        move, reporting = solver.best(position), position.game.copy()
        reporting.events = events
        make(reporting, move)
        position = position.after(move)
    return tuple(map(bool, count_specials(puzzle.book.specials, events)))


def varied(puzzles: list[Puzzle]) -> list[Puzzle]:
    """A year of them. It takes one of each idea in turn, so that the rare ones are all kept."""
    by_idea = defaultdict(list)
    for puzzle in puzzles:
        by_idea[idea(puzzle)].append(puzzle)
    kept = [each for row in zip_longest(*by_idea.values()) for each in row if each][:YEAR]
    print(f"Kept {YEAR} of {len(puzzles)}, with {len(by_idea)} ideas.", flush=True)
    return Random(len(puzzles)).sample(kept, YEAR)


def days(book: Rulebook) -> Iterator[list[Puzzle]]:
    """Each weekday's. Days with the same players and goes share one search."""
    for _, alike in groupby(WEEKS_OF[book.name], key=lambda level: (level.players, level.goes)):
        pools = {level: list[Puzzle]() for level in alike}
        search = found(book, [*pools][-1])
        while min(map(len, pools.values())) < CANDIDATES:
            puzzle, proof = next(search)
            for level in filter(lambda level: level.admits(proof), pools):
                pools[level].append(puzzle)
        yield from map(varied, pools.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=WEEKS_OF)
    book = GAMES[parser.parse_args().game]
    weeks = zip(*days(book), strict=True)
    text = "".join(f"{puzzle}\n" for week in weeks for puzzle in week)
    (ROOT / "src" / "hatstand" / "games" / book.name / FILE).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
