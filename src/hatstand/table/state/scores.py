"""Keeping score: for all time, for the evening and for a series."""

from collections import Counter

from hatstand.engine.events import NOBODY, Owes
from hatstand.match import Match
from hatstand.protocol.parts import Series, Standing
from hatstand.table.state.state import Scores
from hatstand.talk.events import BABBLE, Called, Forgot, Verdict
from hatstand.talk.hearing import JUST

BETWEEN_EVENINGS = 6 * 3600
"""Seconds. A game that ends this long after the one before starts a new evening."""


def is_same_evening(scores: Scores, date: float) -> bool:
    return date < scores.latest + BETWEEN_EVENINGS


def note_result(scores: Scores, match: Match, at: int, series: int) -> None:
    """`series` is how many games win one."""
    if not is_same_evening(scores, at):
        scores.evening, scores.began = [], at
    scores.latest = at
    if scores.series.winner:
        scores.series = Series()
    if series:
        winner = str(match.winner)
        wins = scores.series.wins[winner] = scores.series.wins.get(winner, 0) + 1
        scores.series.winner = winner if wins >= series else None
    _tally([scores.all_time, scores.evening], match, scores.series.winner)


def note_merged(scores: Scores, match: Match, at: int, series: int) -> None:
    """One that ended before the latest starts no evening, and is no part of a series."""
    if at > scores.latest:
        note_result(scores, match, at, series)
    elif at > scores.began - BETWEEN_EVENINGS:
        _tally([scores.all_time, scores.evening], match, None)
    else:
        _tally([scores.all_time], match, None)


def _tally(tables: list[list[Standing]], match: Match, series_winner: str | None) -> None:
    winner, unsaid, caught = str(match.winner), forgotten(match), catches(match)
    escapes = Counter([person for person, _ in escaped(match)])
    for standings in tables:
        for person, name in enumerate(match.names):
            row = _row(standings, name, match.book.name, match.game.own.variant)
            row.played += 1
            row.wins += name == winner
            row.expected += 1 / len(match.names)
            row.forgotten += unsaid[person]
            row.catches += caught[person]
            row.got_away += escapes[person]
            row.series += name == series_winner
        standings.sort(key=lambda each: (each.game, each.variant, merit(each), each.name))


def merit(row: Standing) -> tuple[int, float]:
    """Less is better. The same shares, added in another order, must come out equal."""
    return -row.wins, round(row.expected, 6)


def _row(standings: list[Standing], name: str, game: str, variant: str) -> Standing:
    for row in standings:
        if (row.name, row.game, row.variant) == (name, game, variant):
            return row
    standings.append(Standing(name, game, variant=variant))
    return standings[-1]


def forgotten(match: Match) -> Counter[int]:
    phrases = match.talk.speech.phrases
    counts = Counter([person for person, what in escaped(match) if what in phrases])
    for event in match.events:
        if isinstance(event, Forgot):  # Aloud, the table never learns which phrase it was.
            counts[event.who] += (
                len(event.phrases) - event.phrases.count(BABBLE) or not event.phrases
            )
    return counts


def recalled(match: Match, person: int) -> list[str]:
    """The phrases that somebody owed, and was heard to say every time."""
    own = [event for event in match.events if event.who == person]
    missed = {phrase for event in own if isinstance(event, Forgot) for phrase in event.phrases}
    missed |= {what for who, what in escaped(match) if who == person}
    missed |= {debt.phrase for debt in match.talk.ledger.owed_by(person)}
    owed = {event.word for event in own if isinstance(event, Owes)}
    return sorted(owed - missed) if match.talk.speech.mode == "spoken" else []


def catches(match: Match) -> Counter[int]:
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


def escaped(match: Match) -> list[tuple[int, str]]:
    """Every slip that nobody called, and every old debt whose grace never ended."""
    talk, ledger = match.talk, match.talk.ledger
    slips = [(slip.person, slip.what) for slip in ledger.lapsed + ledger.slips]
    if talk.speech.mode == "spoken":
        slips += [(debt.person, debt.phrase) for debt in ledger.debts if ledger.is_stale(debt)]
    return slips
