"""Squigby's special rules, for `hatstand compare` to count."""

from typing import Final

from hatstand.engine.specials import Special, said
from hatstand.games.squigby.rules import phrases

SPECIALS: Final = [
    Special("Pile Taken", "took"),
    *map(said, [phrases.TRIBBLE, phrases.HOMERUN]),
    said(phrases.GREATEST_THING_EVER, "Greatest Thing Ever"),
    *map(said, [phrases.DOUBLE_TRIBBLE, phrases.PULL, phrases.PUSH]),
    *map(said, [phrases.CUCAMONGA, phrases.ANTI_CUCAMONGA]),
    *map(said, [phrases.WURLITZER, phrases.DOUBLE_WURLITZER, phrases.COUNTER_WURLITZER]),
    *map(said, [phrases.WOOTZLE, phrases.WOOTZIT, phrases.CHECKMATE]),
    Special("Bin recycled", "shuffled"),
]
