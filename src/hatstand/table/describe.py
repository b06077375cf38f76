"""A game's description, as clients are given it."""

from collections.abc import Mapping

from hatstand.bots import LEVELS
from hatstand.engine.registry import rulebooks
from hatstand.protocol.settings import PRESETS
from hatstand.talk.talk import talk_for


def describe_game(name: str, rules: Mapping[str, str] | None = None) -> dict[str, object]:
    """A game's house `rules` may change the wording on the phrase board."""
    book = rulebooks()[name]
    rules = rules or book.settle({})
    return {
        "name": book.name,
        "title": book.title,
        "about": book.about,
        "fewest": book.fewest,
        "most": book.most,
        "phrases": [
            {
                "text": phrase.text,
                "label": phrase.label or book.wording(phrase, rules),
                "group": phrase.group,
                "when": phrase.when,
                "sung": phrase.text == book.sung,
            }
            for phrase in book.phrases
        ],
        "house_rules": [rule._asdict() for rule in book.house_rules],
        "presets": [
            {"name": key, **preset._asdict(), "rules": preset.rules_for(book)}
            for key, preset in PRESETS.items()
        ],
        "charges": [charge._asdict() for charge in talk_for(name).charges],
        "levels": LEVELS,
    }


def describe_games() -> list[dict[str, object]]:
    return [describe_game(name) for name in rulebooks()]
