"""Tactics for a game that has none of its own: be rid of as many cards as possible."""

from collections.abc import Sequence
from typing import Final

from hatstand.bots.evaluation import Evaluator
from hatstand.bots.knowledge import Knowledge
from hatstand.bots.memory import Memory
from hatstand.bots.network import HIDDEN, Features
from hatstand.bots.tactics import Tactics, nearest_closings
from hatstand.engine.decisions import is_card
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.registry import parts
from hatstand.engine.view import View

_CARD_HELD: Final = -60
_CARD_PICKED: Final = 10


class FallbackEvaluator(Evaluator):
    def __init__(self) -> None:
        super().__init__(Features(), "hatstand.bots")
        self.load([_CARD_HELD] + [0] * HIDDEN)

    def describe(self, game: Game, seat: int, style: int) -> list[int]:
        return [0] * len(game.hands[seat])


class NoMemory(Memory):
    """Events whose rules it does not know might have moved any card."""

    def recall(self, view: View, events: Sequence[Event]) -> Knowledge:
        return super().recall(view, [])


class FallbackTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(FallbackEvaluator(), playouts=200)

    def memory(self, scratch: Game, assumed: list[int]) -> Memory:
        return NoMemory(assumed)

    def options(self, game: Game) -> list[list[int]]:
        return nearest_closings(game, [])

    def merit(self, game: Game, move: list[int]) -> int:
        return _CARD_PICKED * len([pick for pick in move if is_card(pick)])

    def would_counter(self, game: Game, person: int) -> bool:
        return True


_FALLBACK: Final = FallbackTactics()


def tactics_for(view: View) -> Tactics:
    return tactics_of(view.game_name())


def tactics_of(game: str) -> Tactics:
    tactics: Tactics = parts("TACTICS").get(game, _FALLBACK)
    return tactics
