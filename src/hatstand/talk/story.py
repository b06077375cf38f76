"""The talk in words."""

from collections.abc import Sequence

from hatstand.cards.card import write
from hatstand.games.events import NOBODY, Event
from hatstand.games.story import counted, listed
from hatstand.talk.hearing import JUST, UNFIT, UNJUST, Hearing
from hatstand.talk.lines import Proposes
from hatstand.talk.speech import BABBLE

_SENTENCES = {
    "said": "{who}: “{word}”",
    "bad-form": "Bad form, {who}: there is no such person as {whom}.",
    "caught": "{who} catches {whom}!",
    "false-catch": "{who} tries to catch {whom}, but is wrong or too late.",
    "barfed": "{who} Barfs {whom}! The charge: {note}.",
    "accepted": "{who} owns up.",
    "challenged": "{who} challenges it. Debate!",
    "proposed": "{who} raises a Point of Order: {word}.",
    "wrongful": "{who} invokes Wrongful Barf on {whom}.",
    "paused": "{who} calls Gamebreak.",
    "resumed": "Play resumes.",
}


def tell(event: Event, names: Sequence[str]) -> str:
    """A sentence for one of the talk's events, or nothing for any other."""
    who, whom = (names[each] if each != NOBODY else "" for each in (event.who, event.whom))
    match event.kind:
        case "forgot":
            sentence = f"{who} is penalised for {offences(event.phrases)}"
            return sentence if sentence.endswith((".”", "!”", "?”")) else f"{sentence}."
        case "misplayed":
            return f"{who} tries {write(event.cards)}, which bounces back."
        case "voted" if event.word == UNFIT:
            return f"{who} votes {whom} Unfit to moderate."
        case "voted":
            return f"{who} votes {event.word.capitalize()}."
        case "unfit":
            return f"{who} is Unfit. " + (f"{whom} moderates." if whom else "So is everybody.")
        case "verdict" if event.word not in (JUST, UNJUST):
            return "The Debate ends with no verdict."
        case "verdict" if not whom:
            return f"{who}'s Point of Order is {'carried' if event.word == JUST else 'lost'}."
        case "verdict":
            return f"{who}'s call on {whom} is {event.word.capitalize()}."
    sentence = _SENTENCES.get(event.kind, "")
    return sentence.format(who=who, whom=whom, word=event.word, note=event.note)


def offences(phrases: Sequence[str]) -> str:
    forgotten = [f"“{phrase}”" for phrase in dict.fromkeys(phrases) if phrase != BABBLE]
    parts = [f"forgetting {listed(forgotten)}"] if forgotten else []
    return listed(parts + [BABBLE] * (BABBLE in phrases)) or "forgetting a phrase"


def motion(line: Proposes) -> str:
    if line.motion == "draws":
        return f"that {line.subject} draw {counted(int(line.value))}"
    if line.motion == "rule":
        return f"that the house rule {line.subject} be {line.value}"
    if line.motion == "decree":
        return f"a new rule, “{line.subject}”"
    return "that play resume" if line.motion == "resume" else "that the cards be dealt again"


def question(hearing: Hearing, names: Sequence[str]) -> str:
    """What is being decided."""
    caller = names[hearing.caller]
    if isinstance(hearing.matter, Proposes):
        return f"{caller} proposes {motion(hearing.matter)}."
    return f"{caller} charges {names[hearing.accused]}: {hearing.matter.title}."
