"""T13, T15: each move's debts have their own grace, and nobody loses cards to the machine."""

from dataclasses import dataclass
from math import inf

from hatstand.table.members import Member
from hatstand.table.presence import ANSWER_WITHIN, DELIVERY, SLOW_ANSWER
from hatstand.table.sitting import Sitting
from hatstand.table.timers import INSTANT, RECHECK
from hatstand.talk.lines import Time

FIRST_PHRASE = 5.0
EACH_FURTHER = 2.0
SHORT_PHRASE = 16
EACH_LETTER = 0.25
"""A typist gets this for each character of a phrase beyond the length of a short one."""
FOR_A_BOT = 2.0
"""Among people. A bot speaks at once or never, and whoever sees that should not have to wait."""
AFTER_A_MOVE = 3.0
"""What is left, once, of a grace that ran out while its owner was making a move."""
MOST_RESTARTS = 3
"""A device that keeps coming back counts as gone, so the debts are paid and nobody is held up."""
LONGEST_CLIP = 20.0
"""With the time that it takes to hear it."""


def grace_seconds(sitting: Sitting, person: int) -> float:
    phrases = sitting.phrases_due.get(person, [])
    seconds = FIRST_PHRASE + EACH_FURTHER * max(len(phrases) - 1, 0)
    member = sitting.person_called(sitting.match.names[person])
    if member and member.types:
        letters = sum(max(len(phrase) - SHORT_PHRASE, 0) for phrase in phrases)
        seconds = 2 * seconds + EACH_LETTER * letters
    return seconds * max(sitting.stretch, 1) if member else seconds


@dataclass
class Grace:
    """A timer's action, for one person's debts from one move."""

    sitting: Sitting
    name: str
    batch: int
    seconds: float
    ends: float
    undelivered: int | None
    """The event that began it, until there is a receipt for that."""
    interrupted: int = 0
    """1 once it has run out during a move, and 2 once that has been made up for."""
    extended: bool = False
    restarts: int = 0

    def __call__(self) -> float | None:
        match = self.sitting.match
        debts = match.talk.ledger.owed_by(match.person(self.name))
        if debts[0].batch != self.batch:
            return RECHECK
        member = self.sitting.person_called(self.name)
        due = [(debt.phrase, debt.line) for debt in debts if debt.is_payable()]
        if due and self.given_up():
            self.sitting.say(self.name, due)
            return RECHECK
        if member and member.here and (wait := self.wait_for(member)):
            return wait
        if member and not member.here and due:
            return RECHECK
        self.sitting.submit(Time(self.name, sum(debt.batch == self.batch for debt in debts)))
        return None

    def wait_for(self, member: Member) -> float:
        sitting = self.sitting
        now = sitting.timers.clock()
        if now < self.ends - INSTANT:
            return self.ends - now
        if is_mid_move(sitting, self.name):
            self.interrupted = self.interrupted or 1
            return RECHECK
        if self.interrupted == 1:
            self.interrupted = 2
            return self.run_for(AFTER_A_MOVE * sitting.stretch)
        if self.given_up():
            return 0
        if member.clips and member.clips[0] <= self.ends + sitting.timers.behind:
            return LONGEST_CLIP
        if not sitting.presence.confirm(member):
            return ANSWER_WITHIN if member.here else RECHECK
        return self.restart() if member.answered[1] > SLOW_ANSWER else 0

    def given_up(self) -> bool:
        return self.restarts > MOST_RESTARTS

    def restart(self) -> float:
        self.restarts += 1
        return RECHECK if self.given_up() else self.run_for(self.seconds)

    def run_for(self, seconds: float) -> float:
        self.ends = self.sitting.timers.clock() + seconds
        return seconds


def is_mid_move(sitting: Sitting, name: str) -> bool:
    match = sitting.match
    return bool(sitting.drafts.get(name)) or (match.turn == name and match.waiting != "go")


def plan(sitting: Sitting) -> None:
    match = sitting.match
    if match.talk.speech != "spoken" or match.talk.interruption():
        return
    for person, batch in dict.fromkeys(
        (debt.person, debt.batch) for debt in match.talk.ledger.debts
    ):
        name = match.names[person]
        if sitting.stretch or not sitting.is_here(name):
            seconds = FOR_A_BOT if sitting.is_watched_bot(name) else grace_seconds(sitting, person)
            ends, event = sitting.timers.clock() + seconds, sitting.presence.outbox.count
            grace = Grace(sitting, name, batch, seconds, ends, event)
            sitting.timers.want(("grace", sitting.number, person, batch), seconds, grace, name)


def running(sitting: Sitting, name: str) -> list[Grace]:
    actions = [timer.action for timer in sitting.timers.running.values()]
    return [grace for grace in actions if isinstance(grace, Grace) and grace.name == name]


def come_back(sitting: Sitting, member: Member, since: int | None) -> None:
    """Debts that came while their device was cut off are paid, and other graces start again.

    They cannot be sure which phrases the table has had, so they may say any of those again.
    """
    match, name = sitting.match, member.name
    if name not in match.names or match.talk.speech != "spoken":
        return
    person, moments = match.person(name), sitting.moments
    away = (
        [] if member.seen is None else moments.since_event(member.seen) or moments.since_time(-inf)
    )
    if since is not None:
        owed = match.talk.ledger.owed_by(person)
        missed = [debt for debt in owed if debt not in away[0].debts and debt.is_payable()]
        sitting.say(name, [(debt.phrase, debt.line) for debt in missed])
    lately = [debt.phrase for then in away for debt in then.debts if debt.person == person]
    lately += [*sitting.phrases_due.get(person, ()), *match.talk.ledger.credit.get(person, ())]
    sitting.submit(*sitting.excuse(name, lately))
    for grace in running(sitting, name):
        grace.restart()


def delivered(sitting: Sitting, name: str, seen: int) -> None:
    """A grace runs from when its move reached their device, however long that took."""
    for grace in running(sitting, name):
        if grace.undelivered is not None and grace.undelivered <= seen:
            grace.undelivered = None
            grace.ends = max(grace.ends, sitting.timers.clock() + grace.seconds - DELIVERY)


def paid_one(sitting: Sitting, member: Member) -> None:
    """Whoever is working through the debts of several moves has time for the next phrase."""
    seconds = EACH_FURTHER * (2 if member.types else 1) * sitting.stretch
    for grace in running(sitting, member.name):
        grace.ends = max(grace.ends, sitting.timers.clock() + seconds)


def extend(sitting: Sitting, name: str) -> None:
    """A clip that was not understood buys each grace one extension."""
    for grace in running(sitting, name):
        if not grace.extended:
            grace.extended = True
            grace.ends = max(grace.ends, sitting.timers.clock()) + FIRST_PHRASE * sitting.stretch
