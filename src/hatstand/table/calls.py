"""T13, T15: the calls that a live table turns away, privately and at no cost."""

from hatstand.engine.errors import IllegalMove
from hatstand.engine.text import isolate
from hatstand.protocol.requests import Refusal
from hatstand.table.moments import Past, Standing
from hatstand.table.sitting import Sitting
from hatstand.talk import lines
from hatstand.talk.hearing import Charge
from hatstand.talk.talk import Talk

REACTION = 3.0
"""A call that was true this many seconds ago is late, and not false."""
MOST_HEARINGS = 3
"""That one person may hold play up with, between one card move and the next."""
_ANSWERS = (lines.Accepts, lines.Challenges, lines.Votes, lines.Concludes)


def check(sitting: Sitting, line: lines.Act, past: Past) -> None:
    talk, then = sitting.match.talk, past.then
    call = talk.charge_in(line)
    if call or isinstance(line, lines.Proposes):
        if sitting.hearings_held[line.player] >= MOST_HEARINGS:
            raise Refusal("limit", "You have held play up enough. Wait until a card is played.")
        if call and call[0] != talk.game.person(line.player) and not talk.interruption():
            _check_call(sitting, *call, past)
    elif isinstance(line, _ANSWERS):
        if then is None or then.hearing not in (0, sitting.moments.now.hearing):
            raise Refusal("stale", "That has been settled already.")
    elif isinstance(line, lines.Invokes) and not _is_same_business(sitting, past):
        raise Refusal("stale", "The game has moved on since you chose that.")


def _is_same_business(sitting: Sitting, past: Past) -> bool:
    then, now = past.then, sitting.moments.now
    if then is None or then.hearings != now.hearings:
        return False
    return past.is_guess or not past.was_queued or then.decision == now.decision


def _check_call(sitting: Sitting, accused: int, charge: Charge, past: Past) -> None:
    talk, now, kind = sitting.match.talk, sitting.moments.now, charge.name
    late = Refusal("too-late", "Too late! That moment has passed, so it costs you nothing.")
    if past.then is None or (accused in now.absent and accused not in past.then.absent):
        raise late
    if talk.is_acquitted(accused, kind):
        name = isolate(sitting.match.names[accused])
        raise IllegalMove(f"{name} has been cleared of that already.")
    if talk.speech == "aloud" or not charge.factual:
        if not _is_same_business(sitting, past):
            raise late
        return
    faults = [
        _slips(each, accused, kind) | _debts(talk, each, accused, kind) for each in past.standings
    ]
    if slips := _slips(now, accused, kind):
        if not slips.intersection(*faults) and (faults[0] or not past.is_guess):
            raise late  # It would land on a later slip than the one that was meant.
        return
    lately = past.standings + sitting.moments.since_time(sitting.presence.timers.clock() - REACTION)
    if any(_slips(each, accused, kind) for each in lately):
        raise late
    if any(faults):
        raise Refusal("too-soon", "Too soon! They still had time to speak.")
    if past.was_queued:
        raise late


def _slips(standing: Standing, person: int, kind: str) -> set[tuple[str, str]]:
    return {(s.what, s.note) for s in standing.slips if (s.person, s.kind) == (person, kind)}


def _debts(talk: Talk, standing: Standing, person: int, kind: str) -> set[tuple[str, str]]:
    own = [debt for debt in standing.debts if debt.person == person]
    return {(debt.phrase, debt.note) for debt in own if talk.slip_kind(debt.phrase) == kind}
