"""A puzzle is a seeded deal and its first few moves. A game's are the lines of its daily.txt."""

from datetime import date
from functools import cache
from typing import NamedTuple

from hatstand.cards.shuffling import Rng
from hatstand.engine import decisions, registry
from hatstand.engine.layout import Layout, deal_hands
from hatstand.engine.rulebook import Rulebook
from hatstand.learning.daily.solver import Position, let_pass
from hatstand.match.presets import PRESETS

FILE = "daily.txt"
FIRST_DAY = date(2026, 12, 28)
"""A Monday. The files hold whole weeks, so a puzzle keeps its weekday when they start again."""
NAMES = ("Guest", "Augusta", "Colonel")


class Puzzle(NamedTuple):
    book: Rulebook
    seed: int
    players: int
    cards: int
    """Dealt to each."""
    goes: int = 0
    shown: int = 0
    """How many cards of the stock lie face up."""
    opening: tuple[int, ...] = ()
    """The decisions from the deal to the puzzle, less the passes of those who had no answer."""

    @classmethod
    def read(cls, book: Rulebook, line: str) -> "Puzzle":
        numbers, _, picks = line.partition(":")
        seed, players, cards, goes, shown = map(int, numbers.split())
        opening = tuple(decisions.read(pick, NAMES) for pick in picks.split())
        return cls(book, seed, players, cards, goes, shown, opening)

    def __str__(self) -> str:
        picks = " ".join(decisions.write(pick, NAMES) for pick in self.opening)
        return f"{self.seed} {self.players} {self.cards} {self.goes} {self.shown}: {picks}"

    def layout(self) -> Layout:
        book, dealer = self.book, self.players - 1
        rules = book.settle(PRESETS["party"].rules_for(book))
        stock = book.cards(rules, self.players)
        Rng(self.seed).shuffle(stock)
        hands = deal_hands(stock, self.players, dealer, self.cards)
        pile = [stock.pop() for _ in range(book.turned_up)]
        return Layout(NAMES[: self.players], dealer, rules, hands, stock, pile, {}, {})

    def position(self) -> Position:
        game = self.book.start(self.layout(), Rng(), None)
        for decision in self.opening:
            game.decide(decision)
            let_pass(game)
        return Position(game, self.goes)


@cache
def lines(game: str) -> list[str]:
    """None for a game that has no puzzles."""
    file = registry.folder(game) / FILE
    return file.read_text(encoding="utf-8").splitlines() if file.is_file() else []


def puzzle_for(book: Rulebook, day: date) -> Puzzle:
    every = lines(book.name)
    return Puzzle.read(book, every[(day - FIRST_DAY).days % len(every)])
