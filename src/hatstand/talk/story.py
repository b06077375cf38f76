"""The talk in words."""

import re
from collections.abc import Sequence

from hatstand.cards.card import write
from hatstand.engine.addressing import YOU, address, agree, cast
from hatstand.engine.events import NOBODY, Event
from hatstand.engine.registry import rulebooks
from hatstand.engine.story import counted, listed
from hatstand.engine.text import isolate
from hatstand.talk.hearing import JUST, UNFIT, UNJUST, Hearing
from hatstand.talk.lines import Proposes
from hatstand.talk.speech import BABBLE

_SENTENCES = {
    "caught": "{who} catches {whom}!",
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
        case "said":
            return f"{who}: “{isolate(event.word)}”"
        case "bad-form":
            scolding = "Bad form" if who == YOU else f"Bad form, {who}"
            return f"{scolding}: there is no such person as {whom}."
        case "false-catch":
            return f"{who} tries to catch {whom}, but {agree(who, 'is')} wrong or too late."
        case "forgot":
            sentence = f"{who} is penalised for {offences(event.phrases)}"
            return sentence if sentence.endswith((".”", "!”", "?”")) else f"{sentence}."
        case "misplayed":
            return f"{who} tries {write(event.cards)}, which bounces back."
        case "voted" if event.word == UNFIT:
            return f"{who} votes {whom} Unfit to moderate."
        case "voted" if event.note == "motion":
            return f"{who} votes {'For' if event.word == JUST else 'Against'}."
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
        return f"that {isolate(line.subject)} draw {counted(int(line.value))}"
    if line.motion == "rule":
        rule = next(
            r for b in rulebooks().values() for r in b.house_rules if r.name == line.subject
        )
        return f"that, under the house rule “{rule.title}”, {rule.meaning(line.value)}"
    if line.motion == "decree":
        return f"a new rule, “{isolate(line.subject)}”"
    return "that play resume" if line.motion == "resume" else "that the cards be dealt again"


def motion_to(name: str, words: str) -> str:
    """A `motion`, with `YOU` for this player if it would make them draw."""
    return re.sub(rf"^that {re.escape(isolate(name))}(?= draw \d cards?$)", f"that {YOU}", words)


def question(hearing: Hearing, names: Sequence[str], me: int = NOBODY) -> str:
    """What is being decided, as it is put to `me`."""
    called = cast(names, me)
    caller = called[hearing.caller]
    if not isinstance(hearing.matter, Proposes):
        return address(f"{caller} charges {called[hearing.accused]}: {hearing.matter.title}.")
    words = motion(hearing.matter)
    return address(f"{caller} proposes {words if me == NOBODY else motion_to(names[me], words)}.")
