"""Bots by name."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Final

from hatstand.bots.bot import Bot, plan
from hatstand.bots.simple import Random, Steady
from hatstand.games.errors import Malformed, unknown
from hatstand.games.events import Event
from hatstand.games.view import View

LEVELS: Final = ("random", "easy", "medium", "hard")
"""What a live table offers."""

BOTS: Final[dict[str, Callable[[int], Bot]]] = {
    "random": Random,
    "easy": Steady,
    "steady": Steady,
    "medium": Steady,
    "sharp": Steady,
    "hard": Steady,
}


def make_bot(name: str, seed: int) -> Bot:
    if ":" in name:
        module, _, maker = name.partition(":")
        try:
            bot: Bot = getattr(import_module(module), maker)()
        except (ImportError, AttributeError) as error:
            raise Malformed(str(error)) from error
        return bot
    if name not in BOTS:
        raise unknown("bot", name, BOTS)
    return BOTS[name](seed)


def think(level: str, view: View, events: Sequence[Event], seed: int) -> list[int]:
    return plan(make_bot(level, seed), view, events)


def is_slow(level: str) -> bool:
    return level in ("sharp", "hard")


def advise(view: View, events: Sequence[Event], seed: int) -> tuple[list[int], str]:
    return think("sharp", view, events, seed), "It looks best by rule of thumb."
