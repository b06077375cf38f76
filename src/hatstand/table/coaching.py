"""What a coached player is told besides their phrases, and the time that bots give them."""

from collections import Counter

from hatstand.engine.decisions import closes, is_card
from hatstand.engine.events import BEFOREHAND, Event
from hatstand.engine.specials import first_fitting
from hatstand.table.sitting import Sitting

MOVES_A_TIP_LASTS = 3
READING = 2
"""A bot's go takes this many times as long after a tip that is new to a learner."""
DAWDLING = 3
"""And up to this many goes' time more while the learner has something to say or do."""


def learner(sitting: Sitting) -> str | None:
    """Someone coached, alone with bots and with no clocks, whom help cannot favour unfairly."""
    if sitting.stretch or sitting.match.talk.speech != "spoken":
        return None
    people = [name for name in sitting.match.names if not sitting.is_bot(name)]
    member = sitting.person_called(people[0]) if len(people) == 1 else None
    if member and member.here and sitting.lobby.coaching(member) == "show":
        return member.name
    return None


def tip(sitting: Sitting, name: str) -> str:
    """The most pressing thing to know. What would cost them cards comes first."""
    match = sitting.match
    is_learner, to_lay = name == learner(sitting), match.turn == name and match.waiting == "go"
    if first := say_first(sitting, name):
        return f"Say “{first[0]}” first, and only then lay. Afterwards is too late."
    if to_lay and (cards := tuple(filter(is_card, sitting.drafts.get(name, ())))):
        laid = Event("laid", match.person(name), cards=cards)
        return _no_win(sitting, name) or first_fitting(match.book.tips, [laid])
    latest, given = sitting.tip
    can_choose = to_lay and len(match.game.legal()) > 1
    return (
        _chore(sitting, name)
        or (_slip_to_call(sitting, name) if is_learner else "")
        or (match.book.warning(match.game) if can_choose else "")
        or (latest if match.decision < given + MOVES_A_TIP_LASTS else "")
        or _standing_advice(sitting, is_learner)
    )


def say_first(sitting: Sitting, name: str) -> list[str]:
    """T3: what is still to be said before the lay in hand, since afterwards will not do."""
    match, person = sitting.match, sitting.match.person(name)
    if match.talk.speech == "auto":
        return []
    said = match.talk.ledger.credit.get(person, Counter())
    early = [event.word for event in _last_lay(sitting, name) if event.note == BEFOREHAND]
    return [match.talk.wording(phrase) for phrase in early if not said[phrase]]


def _no_win(sitting: Sitting, name: str) -> str:
    person = sitting.match.person(name)
    draws = any(each.kind == "drew" and each.who == person for each in _last_lay(sitting, name))
    return "That lay empties your hand but does not win: you would draw again." * draws


def _last_lay(sitting: Sitting, name: str) -> list[Event]:
    """What would happen if they laid their only card, or the whole hand that they have picked."""
    match = sitting.match
    if match.turn != name or match.waiting != "go" or match.talk.interruption():
        return []
    hand = match.game.hand_seen_by(match.person(name)) or ()
    picks = sitting.drafts.get(name) or [card for card in hand[:1] if card in match.game.legal()]
    if len(picks) != len(hand):
        return []
    draft = match.draft(name, picks)
    draft.events = events = list[Event]()
    for closer in [*filter(closes, draft.legal())][:1]:
        draft.apply(closer)
    return events


def _chore(sitting: Sitting, name: str) -> str:
    talk = sitting.match.talk
    due = [label for chore, label, _ in talk.chores(name) if talk.is_due(chore)]
    return f"Now is the time for “{due[0]}”." if due and not talk.interruption() else ""


def _standing_advice(sitting: Sitting, is_learner: bool) -> str:
    """How to win and, for those who are not told of slips, how to call one."""
    match = sitting.match
    call = match.talk.call_word()
    if call and not is_learner and match.game.goes >= len(match.names):
        return f"If you notice somebody forget a phrase, tap them to {call.capitalize()}."
    return first_fitting(match.book.tips, [Event("dealt")])


def _slip_to_call(sitting: Sitting, name: str) -> str:
    match, talk = sitting.match, sitting.match.talk
    call, exists = talk.call_word(), match.game.exists
    if call and exists(match.person(name)) and not (talk.interruption() or match.over):
        for slip in talk.ledger.slips:
            who = match.names[slip.person]
            if who != name and exists(slip.person) and slip.what in talk.phrases:
                charges = {charge.name: charge.title for charge in talk.charges}
                button = charges.get(slip.kind, call.capitalize())
                return f"{who} is one “{slip.what}” short! Tap {who}, and then “{button}”."
    return ""


def is_reading(sitting: Sitting) -> bool:
    """Whether the last move brought a tip that is new to the learner."""
    is_new = sitting.tips_first_given.get(sitting.tip[0]) == sitting.match.decision
    return is_new and learner(sitting) is not None


def is_speaking(sitting: Sitting) -> bool:
    """Whether the learner still has phrases to say, or a chore that they have been told of."""
    name, match = learner(sitting), sitting.match
    if name is None:
        return False
    owed = match.talk.ledger.owed_by(match.person(name))
    return any(debt.is_payable() for debt in owed) or bool(_chore(sitting, name))
