"""The record as a witness: the moment in question, and what people got away with."""

from hatstand.games.events import NOBODY, Event, as_seen
from hatstand.games.story import counted, listed
from hatstand.match import Match
from hatstand.talk.hearing import Hearing
from hatstand.talk.ledger import CALLABLE_FOR

MOST_LINES = 8
_TELLING = ("laid", "took", "drew", "gave", "chain", "countered", "direction", "said", "misplayed")
_ALWAYS = ("passed", "shuffled")


def evidence(match: Match, hearing: Hearing) -> list[str]:
    """T14: only what everyone saw of the accused, as far back as a slip can be called."""
    accused, talk = hearing.accused, match.talk
    if accused == NOBODY:
        return []
    seen: list[Event] = []
    goes = 0
    for event in reversed(match.events):
        involved = accused in (event.who, event.whom)
        goes += event.kind == "go" and involved
        if goes == CALLABLE_FOR or event.kind == "dealt":
            break
        if event.kind in _ALWAYS or (involved and event.kind in _TELLING):
            seen.append(event)
    name = match.names[accused]
    sentences = [match.tell(as_seen(event, NOBODY)) for event in reversed(seen[:MOST_LINES])]
    if talk.speech == "aloud":
        due = [f"“{talk.wording(debt.phrase, debt.line)}”" for debt in talk.ledger.owed_by(accused)]
        sentences.append(f"{name} should have said {listed(due) or 'nothing more'}.")
    elif not any(event.kind == "said" for event in seen):
        sentences.append(f"{name} has said nothing in that time.")
    return [*sentences, f"{name} holds {counted(match.view().counts[name])}."]


def got_away(match: Match) -> list[dict[str, str]]:
    """Every slip that nobody called, and every old debt whose grace never ended."""
    talk, ledger = match.talk, match.talk.ledger
    slips = [(slip.person, slip.what) for slip in ledger.lapsed + ledger.slips]
    if talk.speech == "spoken":
        slips += [(debt.person, debt.phrase) for debt in ledger.debts if ledger.is_stale(debt)]
    return [
        {
            "name": match.names[person],
            "what": f"not saying “{what}”" if what in talk.phrases else what,
        }
        for person, what in slips
    ]
