"""Whether the player can go out in time against every reply, by trying every legal move."""

from collections.abc import Hashable, Iterator
from math import inf
from operator import attrgetter
from typing import NamedTuple

from hatstand.bots.playouts import make
from hatstand.cards.card import JOKER, number
from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import PASS, closes, in_order
from hatstand.engine.events import Slipped
from hatstand.engine.game import Game
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.view import added_fields

PLAYER = 0


class Unprovable(Exception):
    """There are too many moves to try, or one of them shuffles."""


class _NoLuck:
    def shuffle(self, cards: list[int]) -> None:
        raise Unprovable

    shuffle_hand = shuffle

    def copy(self) -> "_NoLuck":
        return self


_NO_LUCK = _NoLuck()


def let_pass(game: Game) -> None:
    """For all who cannot answer an open window."""
    while game.must_pass():
        game.enact(PASS)


class Position(NamedTuple):
    game: Game
    goes: int
    """How many the player has left, with any that is under way."""

    def then(self, game: Game) -> "Position":
        """The position one move later, given a copy of the game as it then is."""
        let_pass(game)
        before = self.game
        has_gone = game.goes != before.goes and before.people[before.turn] == PLAYER
        return Position(game, self.goes - has_gone)

    def after(self, move: list[int]) -> "Position":
        game = self.game.copy(_NO_LUCK)
        make(game, move)
        return self.then(game)

    def is_over(self) -> bool:
        return self.goes == 0 or self.game.over()


def whole_moves(game: Game) -> Iterator[list[int]]:
    """Every one, with the longer before those that they begin with. It leaves picks in `game`."""
    picked = game.picked
    for decision in in_order(game.choices()):
        game.picked = [*picked, decision]
        if closes(decision):
            yield game.picked
        else:
            yield from whole_moves(game)


class Solver:
    def __init__(self, book: Rulebook, most_moves: float = inf) -> None:
        self.moves_tried = 0
        self.least_stock = inf
        """The fewest cards left in the stock anywhere in the lines that `chance` has followed."""
        self._book, self._most_moves = book, most_moves
        self._faces = [card if book.suits_matter else number(card) for card in range(JOKER + 1)]
        own = added_fields(book.new_game(book.fewest, {}, Rng()).view_type())
        facts = [name for name in own if name not in book.places]
        self._facts = attrgetter("people", "turn", "phase", "unasked", *facts)
        self._wins: dict[Hashable, bool] = {}
        self._chances: dict[Hashable, float] = {}

    def wins(self, position: Position) -> bool:
        if position.is_over():
            return position.game.winner == PLAYER
        if (key := self._key(position)) not in self._wins:
            results = (self.wins(after) for _, after in self.options(position))
            self._wins[key] = any(results) if position.game.actor() == PLAYER else all(results)
        return self._wins[key]

    def chance(self, position: Position) -> float:
        """That a player who moves at random wins against the best defence.

        This follows every winning move, and every reply to it.
        """
        if not self.wins(position):
            return 0
        self.least_stock = min(self.least_stock, len(position.game.stock))
        if position.is_over():
            return 1
        if (key := self._key(position)) not in self._chances:
            each = [self.chance(after) for _, after in self.options(position)]
            is_players = position.game.actor() == PLAYER
            self._chances[key] = sum(each) / len(each) if is_players else min(each)
        return self._chances[key]

    def best(self, position: Position) -> list[int]:
        """For the others, a move that stops the player, or else the one hardest to beat."""
        options = self.options(position)
        if position.game.actor() == PLAYER:
            return max(options, key=lambda option: self.chance(option[1]))[0]
        if self.wins(position):
            return min(options, key=lambda option: self.chance(option[1]))[0]
        return next(move for move, after in options if not self.wins(after))

    def options(self, position: Position) -> Iterator[tuple[list[int], Position]]:
        """One move to each position that can come next. Only the others may commit an offence."""
        game, reached = position.game, set()
        is_tempted = game.actor() == PLAYER and self._book.warning(game)
        for move in whole_moves(game.copy(_NO_LUCK)):
            self.moves_tried += 1
            if self.moves_tried > self._most_moves:
                raise Unprovable
            after = position.after(move)
            key = after.game.winner if after.is_over() else self._key(after)
            if key not in reached and not (is_tempted and is_offence(game, move)):
                reached.add(key)
                yield move, after

    def _key(self, position: Position) -> Hashable:
        """All that can matter until a shuffle, which is when buried cards would come back."""
        game, face = position.game, self._faces.__getitem__
        hands = [bytes(sorted(map(face, hand))) for hand in game.hands]
        heaps = len(game.stock), len(game.pile), *map(face, game.pile[-1:])
        return position.goes, *hands, heaps, repr(self._facts(game))


def is_offence(game: Game, move: list[int]) -> bool:
    trial = game.copy(_NO_LUCK)
    trial.events = []
    make(trial, move)
    return any(isinstance(event, Slipped) for event in trial.events)
