"""How long windows, calls and Debates stay open."""

from collections.abc import Hashable
from functools import partial

from hatstand.table import graces
from hatstand.table.presence import ANSWER_WITHIN
from hatstand.table.show import Timing
from hatstand.table.sitting import Sitting
from hatstand.table.timers import INSTANT, RECHECK, Action, Clock
from hatstand.talk.hearing import NO_VERDICT, Hearing
from hatstand.talk.lines import Challenges, Nobody, Time

COUNTER_WINDOW = 4.0
TYPISTS_WINDOW = 7.0
TIME_TO_CALL = 5.0
"""What a going-out window has left once the grace of the player who is out has ended."""
ACCEPT_OR_CHALLENGE = 8.0
DEBATE = 20.0
DEADLOCK = 3.0
"""How long people have to change their minds once all have voted and there is no majority."""
AFTER_A_HEARING = 3.0
"""The least that a window has left once a call or a Debate is over."""
LONGEST_WAIT = 45.0
"""For any one device, however often it drops. A single drop ends sooner, with a stand-in."""


def window_seconds(sitting: Sitting) -> float:
    """T14: the length depends on nothing that is hidden, not even on what has been paid."""
    match = sitting.match
    kind, person = match.game.window()
    stretch = max(sitting.stretch, 1)
    if match.talk.speech == "auto":
        return COUNTER_WINDOW * sitting.haste * stretch
    if kind != "out":
        people = filter(None, map(sitting.person_called, match.names))
        return (TYPISTS_WINDOW if any(each.types for each in people) else COUNTER_WINDOW) * stretch
    grace = graces.FIRST_PHRASE
    if match.talk.speech == "spoken":
        grace = graces.grace_seconds(sitting, person)
    return grace + TIME_TO_CALL * stretch


def hearing_seconds(sitting: Sitting, hearing: Hearing) -> float | None:
    """With clocks stopped it has no limit, unless it could wait for ever on someone."""
    names, aloud = sitting.match.names, sitting.match.talk.speech == "aloud"
    voters = [names[person] for person in hearing.voters]
    absentee = any(sitting.level(name) and (aloud or not sitting.is_bot(name)) for name in voters)
    if not (sitting.stretch or absentee or sitting.lobby.settings.turn_clock):
        return None
    return (DEBATE if hearing.debating else ACCEPT_OR_CHALLENGE) * max(sitting.stretch, 1)


def timing(sitting: Sitting) -> Timing:
    match, timed = sitting.match, sitting.stretch > 0
    return Timing(
        clocks=timed,
        window=window_seconds(sitting) if timed and match.game.in_window() else None,
        hearing=hearing_seconds(sitting, match.talk.hearing) if match.talk.hearing else None,
        continued=sitting.continued,
    )


def plan(sitting: Sitting) -> None:
    talk, timers = sitting.match.talk, sitting.presence.timers
    if hearing := talk.hearing:
        key = (sitting.number, hearing.number, hearing.debating)
        if (seconds := hearing_seconds(sitting, hearing)) is not None:
            accused = "" if hearing.debating else sitting.match.names[hearing.accused]
            timers.want(
                ("hearing", *key),
                seconds,
                _AfterDrops(sitting, _Ending(sitting, accused)),
                accused,
            )
        if len(hearing.votes) == len(hearing.voters) > 0 and hearing.majority == NO_VERDICT:
            seconds = DEADLOCK * max(sitting.stretch, 1)
            timers.want(
                ("deadlock", *key),
                seconds,
                _AfterDrops(sitting, _Ending(sitting, "")),
            )
    elif talk.interruption():
        return
    elif talk.is_win_stopped():
        sitting.timers.want(("stopped", sitting.decision), 0, partial(_play_on, sitting))
    elif talk.game.in_window():
        _plan_window(sitting)


def _play_on(sitting: Sitting) -> None:
    """T14. The phrases that the penalty calls for keep their grace."""
    match = sitting.match
    sitting.submit(Nobody(winless=match.names[match.game.window()[1]] in match.owes))


class _Patience:
    """How long one deadline goes on waiting for each thing that holds it up."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.since: dict[Hashable, float] = {}

    def lasts_for(self, cause: Hashable) -> bool:
        now = self.clock()
        return now < self.since.setdefault(cause, now) + LONGEST_WAIT


class _AfterDrops:
    """A timer's action that waits out a short drop, and then leaves time to take things in."""

    def __init__(self, sitting: Sitting, action: Action) -> None:
        self.sitting = sitting
        self.action = action
        self.patience = _Patience(sitting.presence.timers.clock)
        self.waited = False

    def __call__(self) -> float | None:
        presence, people = self.sitting.presence, self.sitting.people()
        if any(presence.is_cut_off(each) and self.patience.lasts_for(each) for each in people):
            self.waited = True
            return RECHECK
        if self.waited:
            self.waited = False
            return COUNTER_WINDOW
        for member in people:
            left = member.caught_up + COUNTER_WINDOW - presence.timers.clock()
            if left > INSTANT and self.patience.lasts_for(member):
                return left
        return self.action()


class _Ending:
    """A timer's action. T15: silence accepts a Barf only from someone who is there."""

    def __init__(self, sitting: Sitting, accused: str) -> None:
        self.sitting = sitting
        self.accused = accused
        self.patience = _Patience(sitting.presence.timers.clock)

    def __call__(self) -> float | None:
        sitting = self.sitting
        member = sitting.person_called(self.accused)
        if member is None or sitting.presence.confirm(member):
            sitting.submit(Time())
        elif self.patience.lasts_for(member):
            return ANSWER_WITHIN if member.here else RECHECK
        else:
            sitting.submit(Challenges(member.name))
        return None


def _plan_window(sitting: Sitting) -> None:
    """It closes at its time, or once every person has tapped Continue and bots have had theirs."""
    key, timers = sitting.decision, sitting.timers
    turn_clock = sitting.lobby.settings.turn_clock
    if sitting.stretch or turn_clock:
        seconds = window_seconds(sitting) if sitting.stretch else turn_clock
        timers.want(("window", key), seconds, _AfterDrops(sitting, _Closing(sitting)))
    if held := sitting.hearings_held.total():  # That may have kept somebody else's call waiting.
        timers.want(("breath", key, held), AFTER_A_HEARING * sitting.haste, lambda: None)
    people = [member.name for member in sitting.people()]
    shortest = timers.want(("shortest", key), 0.75 * COUNTER_WINDOW * sitting.haste, lambda: None)
    if all(name in sitting.continued for name in people) and (people or not sitting.stretch):
        left = shortest.due - timers.clock() if timers.pending("shortest") else 0
        timers.want(("continued", key), left, _AfterDrops(sitting, _Closing(sitting)))


class _Closing:
    """A timer's action that closes the window, unless that would cheat someone of their time."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.grace_overran = False
        self.patience = _Patience(sitting.timers.clock)

    def __call__(self) -> float | None:
        sitting = self.sitting
        kind, person = sitting.match.game.window()
        if sitting.timers.pending("counter") or sitting.timers.pending("breath"):
            return RECHECK * sitting.haste or 0.01
        if kind == "out":
            name = sitting.match.names[person]
            if graces.running(sitting, name):
                self.grace_overran = True
                return RECHECK
            if self.grace_overran:
                self.grace_overran = False
                return TIME_TO_CALL
            coming = sitting.timers.pending("call", person) or sitting.timers.pending("chore")
            if coming and self.patience.lasts_for("bots"):
                return RECHECK
        sitting.submit(Nobody())
        return None
