"""A match in the shapes of docs/protocol.md. Lessons and replays use it too."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hatstand.cards.card import NAMES
from hatstand.engine import decisions
from hatstand.engine.events import NOBODY, Event
from hatstand.engine.text import isolate
from hatstand.match import Match
from hatstand.table.evidence import evidence, got_away
from hatstand.talk import lines
from hatstand.talk.events import Said
from hatstand.talk.hearing import JUST, NO_VERDICT, UNFIT, UNJUST, Charge, Hearing

PILE_SHOWN = 20

Shown = dict[str, object]


class Timing(NamedTuple):
    """What a live table's clocks add."""

    clocks: bool = False
    window: float | None = None
    hearing: float | None = None
    continued: Sequence[str] = ()


UNTIMED = Timing()


def event(match: Match, happened: Event, number: int) -> Shown:
    """`happened` must be as its reader has seen it."""
    names = match.names
    shown: Shown = {"n": number, "kind": happened.kind, "text": match.tell(happened)}
    shown["count"] = happened.count
    if happened.who != NOBODY:
        shown["who"] = names[happened.who]
    if happened.whom != NOBODY:
        shown["whom"] = names[happened.whom]
    if happened.cards:
        shown["cards"] = [NAMES[card] for card in happened.cards]
    if happened.word:
        shown["word"] = happened.word
    if happened.people:
        shown["people"] = [names[person] for person in happened.people]
    if happened.phrases:
        shown["phrases"] = happened.phrases
    if isinstance(happened, Said) and happened.is_faded:
        shown["faded"] = True
    return shown


def game(match: Match, number: int = 1, timing: Timing = UNTIMED) -> Shown:
    """What everyone sees, built from a watcher's view."""
    view, talk, names = match.game.view(NOBODY), match.talk, match.names
    facts = view.facts()
    absent = facts.pop("absent", None)
    missing = absent if isinstance(absent, dict) else {}
    pile = view.pile if match.book.open_pile else view.pile[-PILE_SHOWN:]
    window: Shown | None = None
    if match.game.in_window():
        kind, who = match.game.window()
        window = {
            "kind": kind,
            "who": names[who],
            "seconds": timing.window,
            "continued": timing.continued,
        }
    return {
        "name": match.book.name,
        "title": match.book.spelt(number * 100 + match.game.goes // len(names)),
        "number": number,
        "rules": view.rules,
        "seats": [
            {"name": names[person], "cards": count, "absent": missing.get(names[person], 0)}
            for person, count in zip(view.people, view.counts, strict=True)
        ],
        "dealer": names[view.dealer],
        "turn": match.turn,
        "winner": match.winner,
        "waiting": match.waiting,
        "status": match.status(),
        "pile": [NAMES[card] for card in pile],
        "stock": view.stock,
        **facts,
        "window": window,
        "hearing": talk.hearing and _hearing(match, talk.hearing, timing),
        "paused_by": None if talk.paused_by == NOBODY else names[talk.paused_by],
        "decrees": talk.decrees,
        "clocks": timing.clocks,
        "call": talk.call_word(),
        "got_away": got_away(match) if match.over else [],
    }


def _hearing(match: Match, hearing: Hearing, timing: Timing) -> Shown:
    names = match.names
    return {
        "stage": "debate" if hearing.debating else "barf",
        "text": match.status(),
        "caller": names[hearing.caller],
        "accused": None if hearing.accused == NOBODY else names[hearing.accused],
        "charge": hearing.matter.name if isinstance(hearing.matter, Charge) else None,
        "moderator": names[hearing.moderator] if hearing.debating else None,
        "unfit": [names[person] for person in hearing.unfit],
        "voters": [names[person] for person in hearing.voters],
        "votes": {names[person]: vote for person, vote in hearing.votes.items()},
        "unfit_votes": [names[person] for person in hearing.unfit_votes],
        "evidence": evidence(match, hearing),
        "seconds": timing.hearing,
    }


def you(
    match: Match,
    name: str,
    coach: str,
    decision: int,
    picks: Sequence[int] = (),
    is_host: bool = False,
    may_pause: bool = True,
) -> Shown:
    """One person's own part. `picks` are those of their move so far."""
    hand: tuple[int, ...] | None = None
    legal: list[int] = []
    if name in match.names:
        person = match.names.index(name)
        hand, legal = match.game.hand_seen_by(person), choosable(match, person)
    coached = coach == "show" and name in match.names
    return {
        "name": name,
        "coach": coach,
        "decision": decision,
        "hand": hand if hand is None else [NAMES[card] for card in match.book.arranged(hand)],
        "choice": choice(match, name, picks, legal, coached) if legal else None,
        "actions": actions(match, name, is_host, may_pause),
        "owes": owed(match, name) if coached else [],
        "status": match.status(to=name if name in match.names else None),
    }


def outside(name: str, coach: str) -> Shown:
    """The part of someone at a table where no game has been dealt."""
    nothing: Shown = {"decision": 0, "hand": None, "choice": None, "actions": [], "owes": []}
    return {"name": name, "coach": coach, **nothing}


def choosable(match: Match, person: int) -> list[int]:
    """The decisions that start a move. Letting a window pass is not one."""
    legal = match.game.legal_for(person)
    if not legal or legal == [decisions.PASS] or match.talk.interruption():
        return []
    return sorted(legal)


def owed(match: Match, name: str) -> list[str]:
    """What a coach tells someone to say. Aloud, where nothing is paid, that is the latest."""
    talk = match.talk
    debts = [] if match.over else talk.ledger.owed_by(match.person(name))
    if talk.speech.mode == "aloud":
        debts = [debt for debt in debts if debt.batch == debts[-1].batch]
    return [talk.speech.wording(debt.phrase, debt.line) for debt in debts if debt.is_payable()]


def choice(
    match: Match, name: str, picks: Sequence[int], legal: Sequence[int], coached: bool
) -> Shown:
    book, names = match.book, match.names
    draft = match.draft(name, picks) if picks else match.game
    options = [
        pick for pick in (sorted(draft.legal()) if picks else legal) if pick != decisions.PASS
    ]
    words = [pick for pick in options if pick >= decisions.SEATING]
    kind, prompt = book.prompt(draft)
    closers = [pick for pick in words if decisions.closes(pick)]
    foreseeable = coached and match.talk.speech.mode != "auto" and (picks or kind == "counter")
    return {
        "kind": kind,
        "prompt": prompt,
        "picks": [decisions.write(pick, names) for pick in picks],
        "cards": [NAMES[pick] for pick in options if decisions.is_card(pick)],
        "people": [names[pick - decisions.PERSON] for pick in options if decisions.is_person(pick)],
        "buttons": [
            {
                "pick": decisions.word(pick),
                "label": book.label(draft, pick),
                "final": pick in closers,
            }
            for pick in words
        ],
        "counts": {draft.name_at(seat): n for seat, n in enumerate(book.draft_counts(draft))},
        "will_owe": _will_owe(match, name, picks, closers) if foreseeable else [],
    }


def _will_owe(match: Match, name: str, picks: Sequence[int], closers: list[int]) -> list[str]:
    """What the move makes its player say however it is closed, less what they have said ahead."""
    outcomes = [match.foresee(name, [*picks, closer]) for closer in closers]
    ahead = Counter(match.talk.ledger.credit.get(match.person(name)))
    phrases = []
    for debt in outcomes[0] if outcomes else []:
        if ahead[debt.word]:
            ahead[debt.word] -= 1
        elif all(debt in outcome for outcome in outcomes):
            phrases.append(match.talk.speech.wording(debt.word, debt.amount))
    return phrases


def actions(match: Match, name: str, is_host: bool = False, may_pause: bool = True) -> list[Shown]:
    """Which are offered never depends on a debt or a slip."""
    talk = match.talk
    if talk.game.over():
        return []
    playing = name in match.names
    chores = talk.chores(name) if playing else []
    offered: list[tuple[lines.Act, str, str]] = [(each, each.label, each.kind) for each in chores]
    if talk.hearing:
        if playing:
            offered += [(*each, "hearing") for each in _in_hearing(match, name, talk.hearing)]
    elif talk.paused_by != NOBODY and (is_host or playing):
        decides = is_host or match.names[talk.paused_by] == name
        offered.append((lines.Resumes(name), "Resume" if decides else "Ask to resume", "resume"))
    shown = [_action(*each) for each in offered]
    if playing and may_pause and not talk.interruption():
        shown.append(_PAUSE)
    return shown


def _action(act: lines.Act, label: str, kind: str) -> Shown:
    return {"line": act.words(), "label": label, "kind": kind}


_PAUSE = _action(lines.Pauses(""), "Gamebreak", "pause")


def _in_hearing(match: Match, name: str, hearing: Hearing) -> list[tuple[lines.Act, str]]:
    person = match.person(name)
    if not hearing.debating:
        accept, challenge = match.talk.answers
        own: list[tuple[lines.Act, str]] = [(lines.Accepts(name), accept)] * (
            person == hearing.accused
        )
        return own + [(lines.Challenges(name), challenge)] * (person != hearing.caller)
    if person not in hearing.voters:
        return []
    labels = ("Just", "Unjust") if isinstance(hearing.matter, Charge) else ("For", "Against")
    offered: list[tuple[lines.Act, str]] = [
        (lines.Votes(name, vote), label) for vote, label in zip((JUST, UNJUST), labels, strict=True)
    ]
    if person != hearing.moderator:
        offered.append(
            (lines.Votes(name, UNFIT), f"{isolate(match.names[hearing.moderator])} is Unfit")
        )
    elif hearing.majority != NO_VERDICT:
        offered.append((lines.Concludes(name), "Conclude"))
    return offered
