"""Flash cards for a game's phrases. The engine says which cards to show with each."""

from functools import cache

from msgspec import Struct

from hatstand.engine.registry import rulebook
from hatstand.learning.explain import explain, stages
from hatstand.protocol.requests import checked_text
from hatstand.talk.matching import EXPLETIVE, matcher_for


class Question(Struct):
    phrase: str
    group: str
    when: str
    cue: str
    cards: list[str]


@cache
def questions(game: str) -> list[Question]:
    pictures: dict[str, list[str]] = {}
    for scene in stages()[game].scenes if game in stages() else ():
        explanation, shown = explain(scene), f"{scene.given.get('on', '')} {scene.given['cards']}"
        for outcome in [explanation.outcome, *explanation.branches[:1]]:
            for line in outcome.says:
                pictures.setdefault(line.phrase, shown.split())
    return [
        Question(phrase.text, phrase.group, phrase.when, phrase.cue, pictures.get(phrase.text, []))
        for phrase in rulebook(game).phrases
    ]


def hear(game: str, text: str) -> list[str]:
    """The phrases in an answer, as a table would hear them."""
    book = rulebook(game)
    heard = matcher_for(book.name, book.phrases).hear(checked_text(text))
    return [phrase for phrase in heard if phrase != EXPLETIVE]
