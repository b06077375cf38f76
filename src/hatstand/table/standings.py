"""Keeping score: for all time, for the evening and for a series."""

import csv
from collections import Counter
from io import StringIO
from unicodedata import normalize

from msgspec import structs

from hatstand.engine.events import NOBODY
from hatstand.match import Match
from hatstand.protocol.parts import Series, Standing
from hatstand.table.evidence import escaped
from hatstand.table.log import Scores
from hatstand.talk.events import BABBLE, Called, Forgot, Verdict
from hatstand.talk.hearing import JUST

BETWEEN_EVENINGS = 6 * 3600
"""Seconds. A deal that comes this long after the one before starts a new evening."""


def note_deal(scores: Scores, at: int) -> None:
    if at - scores.latest >= BETWEEN_EVENINGS:
        scores.evening, scores.began = [], at
    if scores.series.winner:
        scores.series = Series()
    scores.latest = at


def note_result(scores: Scores, match: Match, series: int) -> None:
    """`series` is how many games win one."""
    winner, forgotten, catches = str(match.winner), _forgotten(match), _catches(match)
    if series:
        wins = scores.series.wins[winner] = scores.series.wins.get(winner, 0) + 1
        scores.series.winner = winner if wins >= series else None
    escapes = Counter([person for person, _ in escaped(match)])
    for standings in (scores.all_time, scores.evening):
        for person, name in enumerate(match.names):
            row = _row(standings, name, match.book.name)
            row.played += 1
            row.wins += name == winner
            row.expected += 1 / len(match.names)
            row.forgotten += forgotten[person]
            row.catches += catches[person]
            row.got_away += escapes[person]
            row.series += name == scores.series.winner
        standings.sort(key=lambda each: (each.game, -each.wins, each.expected, each.name))


def _row(standings: list[Standing], name: str, game: str) -> Standing:
    for row in standings:
        if row.name == name and row.game == game:
            return row
    standings.append(Standing(name, game))
    return standings[-1]


def _forgotten(match: Match) -> Counter[int]:
    phrases = match.talk.speech.phrases
    counts = Counter([person for person, what in escaped(match) if what in phrases])
    for event in match.events:
        if isinstance(event, Forgot):  # Aloud, the table never learns which phrase it was.
            counts[event.who] += (
                len(event.phrases) - event.phrases.count(BABBLE) or not event.phrases
            )
    return counts


def _catches(match: Match) -> Counter[int]:
    """A call is tried, unless it is a catch that the table could judge for itself."""
    counts = Counter[int]()
    is_tried = bool(match.talk.charges) or match.talk.speech.mode == "aloud"
    for event in match.events:
        is_upheld = isinstance(event, Verdict) and event.word == JUST and event.whom != NOBODY
        if is_upheld if is_tried else isinstance(event, Called):
            counts[event.who] += 1
    return counts


def wins_of(scores: Scores, name: str) -> int:
    return sum([row.wins for row in scores.all_time if row.name == name])


def as_csv(standings: list[Standing]) -> str:
    """It starts with the mark by which a spreadsheet knows UTF-8."""
    out, places = StringIO(), Counter[str]()
    writer = csv.writer(out)
    writer.writerow(["\ufeffplace", *[field.name for field in structs.fields(Standing)]])
    for row in standings:
        places[row.game] += 1
        shown = structs.replace(row, name=_as_text(row.name), expected=round(row.expected, 2))
        writer.writerow([places[row.game], *structs.astuple(shown)])
    return out.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    first = normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if first in "=+-@" or first.isdigit() else name
