"""T15: a Gamebreak is ended by whoever called it, by the host, or by a majority."""

from functools import partial

from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import NOBODY
from hatstand.engine.text import isolate
from hatstand.table import log
from hatstand.table.sitting import Sitting
from hatstand.talk.lines import Resumes

HALF_SUFFICES_AFTER = 60.0
"""Or one of two people could keep the other waiting for ever."""


def check(sitting: Sitting, name: str) -> None:
    if name in sitting.overruled:
        raise IllegalMove("Your last Gamebreak was ended for you. Wait until a card is played.")


def resume(sitting: Sitting, name: str) -> None:
    """Those who have asked stay counted if the same person pauses again before a card is played."""
    talk = sitting.match.talk
    if talk.paused_by == NOBODY:
        raise IllegalMove("Nobody has called Gamebreak.")
    if talk.hearing:
        talk.require_play()
    caller = sitting.match.names[talk.paused_by]
    if name == caller:
        sitting.submit(Resumes(name))
    elif name == sitting.lobby.host:
        _overrule(sitting, caller)
    elif name not in (asking := sitting.asking_to_resume.setdefault(caller, {})):
        asking[name] = sitting.presence.timers.clock()
        sitting.presence.record(log.Noted(f"{isolate(name)} asks to resume play.", name))
        if _lead(sitting, caller) > 0:
            _overrule(sitting, caller)


def plan(sitting: Sitting) -> None:
    talk, timers = sitting.match.talk, sitting.presence.timers
    if talk.paused_by != NOBODY and not talk.hearing:
        caller = sitting.match.names[talk.paused_by]
        if (asking := sitting.asking_to_resume.get(caller)) and _lead(sitting, caller) >= 0:
            left = min(asking.values()) + HALF_SUFFICES_AFTER - timers.clock()
            timers.want(("resume", caller), left, partial(_overrule, sitting, caller))


def _lead(sitting: Sitting, caller: str) -> int:
    """How many more of the people in the game have asked than have not."""
    asking = sitting.asking_to_resume[caller]
    return sum(1 if member.name in asking else -1 for member in sitting.people())


def _overrule(sitting: Sitting, caller: str) -> None:
    sitting.overruled.add(caller)
    sitting.submit(Resumes(caller))
