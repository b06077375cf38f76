"""What the built-in bots need to know about a game, beyond its rules."""

from typing import Final

from hatstand.bots.evaluation import Evaluator
from hatstand.bots.hunches import describe
from hatstand.bots.memory import Memory
from hatstand.cards.card import JOKER, number
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import COUNTER, DONE, PASS, PERSON, closes
from hatstand.engine.effects import SWAP
from hatstand.engine.game import Game

WINNING: Final = 1000
"""The merit of a move that goes out."""
_CARELESSNESS: Final = 25
POINT: Final = 0.002
"""About how much chance of winning a point of merit is worth."""
SCORE: Final = 0.04
"""The same for a score of one from the network of hunches."""


class Tactics:
    """Rules of thumb. They look at the deciding player's hand and at what everyone can see.

    That makes them fair on any game, true or imagined. Nor may the order of the hand matter.
    """

    def __init__(self, evaluator: Evaluator, playouts: int) -> None:
        self.evaluator = evaluator
        self.playouts = playouts
        """How many take about 40 ms, compiled."""

    def memory(self, scratch: Game, assumed: list[int]) -> Memory:
        raise NotImplementedError

    def options(self, game: Game) -> list[list[int]]:
        """The whole moves worth considering in a go. There is always one."""
        raise NotImplementedError

    def more_options(self, game: Game) -> list[list[int]]:
        """Those, and the subtler ones that only a search can tell apart."""
        return self.options(game)

    def gist(self, game: Game, move: list[int]) -> object:
        """Something that is equal for moves that come to the same thing."""
        return tuple(move)

    def merit(self, game: Game, move: list[int]) -> int:
        """How good a whole move looks. Ten is about one go saved."""
        raise NotImplementedError

    def kinds(self, game: Game) -> list[int]:
        """For each card, a number under 26 that it shares with those that play alike just now."""
        return [number(card) for card in range(JOKER + 1)]

    def hunch(self, game: Game, move: list[int]) -> float:
        """A move's merit, as self-play has corrected it. Hunches differ by chances of winning."""
        if game.phase >= SWAP:
            return 0.0
        merit = self.merit(game, move)
        features = describe(game, move, merit, self.kinds(game))
        return POINT * merit + SCORE * self.evaluator.hunches.score(features)

    def by_hunch(self, game: Game, person: int) -> list[int]:
        """How `sharp` moves when it may not search."""
        if game.phase >= SWAP:
            return self.move(game, person)
        moves = self.options(game)
        hunches = [self.hunch(game, move) for move in moves] if len(moves) > 1 else [0.0]
        return moves[hunches.index(max(hunches))]

    def would_counter(self, game: Game, person: int) -> bool:
        """Whether someone who can answer the open window should."""
        raise NotImplementedError

    def remarks(self, before: Game, after: Game, move: list[int], kept: list[int]) -> list[str]:
        """What else a move has done. `kept` is the player's hand after it, if they can know it."""
        return []

    def move(self, game: Game, person: int, carelessly: Rng | None = None) -> list[int]:
        """The whole move that looks best, or `carelessly` any that is not much worse."""
        if game.in_window():
            return [COUNTER if game.answer(person) and self.would_counter(game, person) else PASS]
        if game.phase == SWAP:
            return swaps(game)[0]
        moves = self.completions(game, game.picked) if game.picked else self.options(game)
        if carelessly is None:
            return self.best(game, moves)
        merits = [self.merit(game, move) for move in moves] if len(moves) > 1 else [0]
        enough = max(merits) - _CARELESSNESS
        moves = [move for at, move in enumerate(moves) if merits[at] >= enough]
        lays = [move for move in moves if len(move) > 1] or moves
        return lays[carelessly.under(len(lays))]

    def best(self, game: Game, moves: list[list[int]]) -> list[int]:
        best = moves[0]
        if len(moves) > 1:
            most = self.merit(game, best)
            for at in range(1, len(moves)):
                merit = self.merit(game, moves[at])
                if merit > most:
                    best, most = moves[at], merit
        return best

    def completions(self, game: Game, picked: list[int]) -> list[list[int]]:
        """Whole moves that start with `picked`. It leaves nothing picked in the game."""
        game.picked = []
        fitting = [move for move in self.more_options(game) if move[: len(picked)] == picked]
        return fitting or nearest_closings(game, picked)


def swaps(game: Game) -> list[list[int]]:
    """H3: the whole moves of a swap. The smallest hand is the best to have."""
    if game.picked:
        return [[*game.picked, DONE]]
    sized = [(len(game.hands[game.seat_of(pick - PERSON)]), pick) for pick in game.legal()]
    return [[pick, DONE] for _, pick in sorted(sized)]


def is_legal(game: Game, move: list[int]) -> bool:
    made = 0
    while made < len(move) and move[made] in game.legal():
        made += 1
        game.picked = move[:made]
        if closes(move[made - 1]):
            break
    game.picked = []
    return made == len(move)


def nearest_closings(game: Game, picked: list[int]) -> list[list[int]]:
    """Each way to go on from `picked`, closed as soon as possible."""
    moves: list[list[int]] = []
    game.picked = picked
    for decision in sorted(game.legal()):
        game.picked = [*picked, decision]
        while not closes(game.picked[-1]):
            game.picked.append(max(game.legal()))
        moves.append(game.picked)
    game.picked = []
    return moves
