"""What a bot is, and how to get a whole move out of one."""

from collections.abc import Sequence
from typing import Protocol

from hatstand.cards.shuffling import Rng
from hatstand.engine.decisions import closes
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.engine.view import View


class Bot(Protocol):
    def choose(self, view: View, events: Sequence[Event]) -> int:
        """One small decision from `view.legal`. `events` are all that this seat has seen."""


class Planner:
    """A bot that thinks in whole moves, and hands them out a decision at a time."""

    def __init__(self, seed: int) -> None:
        self.rng = Rng(seed)
        self.intended: list[int] = []

    def plan(self, view: View, events: Sequence[Event]) -> list[int]:
        """A whole closed move that starts with `view.picked`."""
        raise NotImplementedError

    def choose(self, view: View, events: Sequence[Event]) -> int:
        made = len(view.picked)
        on_course = made > 0 and self.intended[:made] == list(view.picked)
        if not (on_course and self.intended[made] in view.legal):
            self.intended = self.plan(view, events)
        return self.intended[made]


def plan(bot: Bot, view: View, events: Sequence[Event]) -> list[int]:
    """One whole closed move, from the view alone. It starts with any `view.picked`."""
    require_a_decision(view)
    if isinstance(bot, Planner):
        return bot.plan(view, events)
    picks = [*view.picked, checked_choice(bot, view, events)]
    if not closes(picks[-1]):
        game = view.imagine(Rng())
        while not closes(picks[-1]):
            game.apply(picks[-1])
            picks.append(checked_choice(bot, game.view(view.me), events))
    return picks


def require_a_decision(view: View) -> None:
    if not view.legal:
        raise IllegalMove("There is nothing to decide just now.")


def checked_choice(bot: Bot, view: View, events: Sequence[Event]) -> int:
    choice: object = bot.choose(view, events)
    if choice not in view.legal:
        raise IllegalMove(
            f"{type(bot).__name__} chose {choice!r}, which is not in view.legal {view.legal}."
        )
    return view.legal[view.legal.index(choice)]
