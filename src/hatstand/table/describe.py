"""A game's description, as clients are given it."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from hatstand.bots import LEVELS
from hatstand.engine.registry import rulebooks
from hatstand.protocol.description import About, Charge, HouseRule, Phrase, Preset
from hatstand.protocol.settings import PRESETS
from hatstand.talk.talk import talk_for


def about(name: str, rules: Mapping[str, str] | None, levels: tuple[str, ...]) -> About:
    """A game's house `rules` may change the wording on the phrase board."""
    book = rulebooks()[name]
    rules = rules or book.settle({})
    phrases = [
        Phrase(p.text, p.label or book.wording(p, rules), p.group, p.when, p.text == book.sung)
        for p in book.phrases
    ]
    return About(
        name=book.name,
        title=book.title,
        about=book.about,
        emblem=book.emblem,
        fewest=book.fewest,
        most=book.most,
        phrases=phrases,
        house_rules=[HouseRule(**rule._asdict()) for rule in book.house_rules],
        presets=[
            Preset(key, each.title, each.about, each.rules_for(book), each.patience, each.coach)
            for key, each in PRESETS.items()
        ],
        charges=[Charge(**charge._asdict()) for charge in talk_for(name).charges],
        levels=levels,
    )


def describe_game(name: str, rules: Mapping[str, str] | None = None) -> dict[str, Any]:
    return dict(to_builtins(about(name, rules, LEVELS)))


def describe_games() -> list[dict[str, Any]]:
    return [describe_game(name) for name in rulebooks()]
