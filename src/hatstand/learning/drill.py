"""Flash cards for a game's phrases. The engine says which cards to show with each."""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from hatstand.cards.card import NAMES
from hatstand.games.bibble.phrases import PRISONER_SPEECH
from hatstand.games.catalogue import rulebook
from hatstand.learning.explain import Situation, explain
from hatstand.table.inputs import checked_text
from hatstand.talk.matching import EXPLETIVE, matcher_for

_SCENES = {
    "bibble": [
        *(Situation("bibble", card, same_suit=True) for card in NAMES),
        *(Situation("bibble", "6H", prisoner=line) for line in range(2, 10)),
        *(Situation("bibble", cards) for cards in ("AH AS", "JK JK", "JK JK JK")),
        Situation("bibble", "JH", on="JS"),
        Situation("bibble", "8H 8S"),
    ],
    "squigby": [
        *(
            Situation("squigby", cards)
            for cards in ("7H 7S", "JC JD JH", "QC QD QH QS", "JK", "JK JK")
        ),
        *(Situation("squigby", "9S", on=on) for on in ("9C", "9C 9D", "9C 9D 9H")),
        Situation("squigby", "5H 5S", on="5C 5D", tribble=True),
    ],
}
"""The first of these in which a phrase is owed illustrates it."""
_CUES = {line: f"The last line was “{before}”" for before, line in pairwise(PRISONER_SPEECH)}


class Question(Struct):
    phrase: str
    group: str
    when: str
    cue: str
    cards: list[str]


@cache
def questions(game: str) -> list[Question]:
    pictures: dict[str, list[str]] = {}
    for scene in _SCENES.get(game, ()):
        explanation = explain(scene)
        for outcome in [explanation.outcome, *explanation.branches[:1]]:
            for line in outcome.says:
                pictures.setdefault(line.phrase, f"{scene.on} {scene.cards}".split())
    return [
        Question(text, group, when, _CUES.get(text, ""), pictures.get(text, []))
        for text, group, when, *_ in rulebook(game).phrases
    ]


def hear(game: str, text: str) -> list[str]:
    """The phrases in an answer, as a table would hear them."""
    book = rulebook(game)
    heard = matcher_for(book.name, book.phrases).hear(checked_text(text))
    return [phrase for phrase in heard if phrase != EXPLETIVE]
