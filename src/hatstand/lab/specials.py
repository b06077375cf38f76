"""Each game's special rules, as the events that show them firing. A new game's are listed here."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Final, NamedTuple

from hatstand.cards.card import number
from hatstand.games.bibble import phrases as bibble
from hatstand.games.events import Event
from hatstand.games.squigby import phrases as squigby


class Special(NamedTuple):
    label: str
    kind: str
    word: str | None = None
    """The event's word, if not any."""
    test: Callable[[Event], bool] | None = None


def _said(phrase: str, label: str = "") -> Special:
    return Special(label or phrase, "owes", phrase)


def _is_run(lay: Event) -> bool:
    return len({number(card) for card in lay.cards}) > 1


SPECIALS: Final = {
    "bibble": [
        Special("Suit named", "laid", test=lambda lay: bool(lay.word)),
        Special("Attack laid", "attack"),
        Special("Attack cancelled", "cancelled"),
        Special("Draw of 10 or more", "drew", test=lambda draw: draw.amount >= 10),
        Special("Cards given", "gave"),
        Special("Hands passed", "passed"),
        Special("Fish taken", "vanished"),
        Special("Attack/fish lapsed", "lapsed"),
        Special("Ten run", "laid", test=_is_run),
        Special("Play reversed", "reversed"),
        Special("People moved", "moved"),
        _said(bibble.HOOPYFROOD, "Single joker"),
        _said(bibble.TOTAL_HATSTAND, "Total Hatstand"),
        _said(bibble.SWEETLEAF),
        _said(bibble.FROGSPAWN),
        Special("Pile reshuffled", "shuffled"),
    ],
    "squigby": [
        Special("Pile Taken", "took"),
        *map(_said, [squigby.TRIBBLE, squigby.HOMERUN]),
        _said(squigby.GREATEST_THING_EVER, "Greatest Thing Ever"),
        *map(_said, [squigby.DOUBLE_TRIBBLE, squigby.PULL, squigby.PUSH]),
        *map(_said, [squigby.CUCAMONGA, squigby.ANTI_CUCAMONGA]),
        *map(_said, [squigby.WURLITZER, squigby.DOUBLE_WURLITZER, squigby.COUNTER_WURLITZER]),
        *map(_said, [squigby.WOOTZLE, squigby.WOOTZIT, squigby.CHECKMATE]),
        Special("Bin recycled", "shuffled"),
    ],
}


@cache
def _watching(game: str, kind: str, word: str) -> list[tuple[int, Special]]:
    return [
        (place, special)
        for place, special in enumerate(SPECIALS[game])
        if special.kind == kind and special.word in (None, word)
    ]


def count_specials(game: str, events: Iterable[Event]) -> list[int]:
    """How often each of `SPECIALS[game]` fired."""
    counts = [0] * len(SPECIALS[game])
    for event in events:
        for place, special in _watching(game, event.kind, event.word):
            counts[place] += special.test is None or special.test(event)
    return counts
