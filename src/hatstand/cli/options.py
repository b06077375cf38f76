"""The arguments that several commands share, and reading them."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from hatstand.cli.errors import fail
from hatstand.engine import registry

ANY_GAME = " or ".join(registry.NAMES)


def option(text: str, metavar: str = "", flags: str = "", **more: Any) -> Any:
    """With no `flags`, it is named for its parameter."""
    return typer.Option(*flags.split(), help=text, metavar=metavar or None, **more)


GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{ANY_GAME}.")]
Rules = Annotated[list[str] | None, option("House rules, such as jokers=0.", "K=V ...")]
MoreRules = Annotated[list[str] | None, typer.Argument(metavar="K=V", hidden=True)]
Seed = Annotated[int, option("The same seed gives the same games.")]
MaxGoes = Annotated[int, option("A game that needs more counts as unfinished.", min=1)]
AsJson = Annotated[bool, option("Print one JSON object.", flags="--json")]
BOT_NAMES = "random, easy, steady, sharp, sharp@PLAYOUTS, or my_module:MyBot for your own"


def read_bots(text: str) -> tuple[str, ...]:
    """Someone's own module may be in the current folder, as it may for `python -m`."""
    if ":" in text and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    return tuple(name.strip() for name in text.split(","))


def read_rules(texts: list[str]) -> dict[str, str]:
    rules = {}
    for setting in " ".join(texts).replace(",", " ").split():
        name, equals, value = setting.partition("=")
        if not equals:
            fail(f'A house rule is written as name=value, not "{setting}".', 2)
        rules[name.lower()] = value
    return rules
