"""A game's description, as clients are given it."""

from functools import cache

from hatstand.bots import LEVELS
from hatstand.games.catalogue import GAMES
from hatstand.table.settings import PRESETS
from hatstand.talk.catalogue import talk_for


@cache
def describe_game(name: str, phrasebook: str = "polite") -> dict[str, object]:
    """`phrasebook` chooses the wording on the phrase board, in a game that has a choice."""
    book = GAMES[name]
    return {
        "name": book.name,
        "title": book.title,
        "about": book.about,
        "fewest": book.fewest,
        "most": book.most,
        "phrases": [
            {
                "text": phrase.text,
                "label": phrase.label or book.wording(phrase, {"phrasebook": phrasebook}),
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
    return [describe_game(name) for name in GAMES]
