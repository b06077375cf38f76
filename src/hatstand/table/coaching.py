"""What a coached player is told besides their phrases, and the time that bots give them."""

from hatstand.games.decisions import is_card
from hatstand.games.events import Event
from hatstand.games.specials import first_fitting
from hatstand.table.sitting import Sitting

READING = 2
"""A bot's go takes this many times as long after a tip that is new to a learner."""
DAWDLING = 3
"""And up to this many goes' time more while the learner has phrases to say."""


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
    """What the cards being picked would do, or a slip to call, or what has just happened."""
    match = sitting.match
    cards = tuple(filter(is_card, sitting.drafts.get(name, ())))
    if cards and match.waiting == "go":
        return first_fitting(match.book.tips, [Event("laid", match.person(name), cards=cards)])
    slip = _slip_to_call(sitting, name) if name == learner(sitting) else ""
    return slip or "".join(sitting.tips[-1:])


def _slip_to_call(sitting: Sitting, name: str) -> str:
    match, talk = sitting.match, sitting.match.talk
    call, exists = talk.call_word(), match.game.exists
    if call and exists(match.person(name)) and not (talk.interruption() or match.over):
        for slip in talk.ledger.slips:
            who = match.names[slip.person]
            if who != name and exists(slip.person) and slip.what in talk.phrases:
                charges = {charge.name: charge.title for charge in talk.charges}
                button = charges.get(slip.kind, call.capitalize())
                return f"{who} forgot “{slip.what}”! Tap {who}, and then “{button}”."
    return ""


def is_speaking(sitting: Sitting) -> bool:
    """Whether the learner still has phrases to say."""
    name, match = learner(sitting), sitting.match
    owed = match.talk.ledger.owed_by(match.person(name)) if name else []
    return any(debt.is_payable() for debt in owed)
