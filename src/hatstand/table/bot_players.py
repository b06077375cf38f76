"""When bots move, speak, call and vote: for themselves, and for people who have gone."""

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from hatstand import bots
from hatstand.bots import manners
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import BEFOREHAND
from hatstand.engine.text import isolate
from hatstand.table import coaching, log
from hatstand.table.sitting import Sitting
from hatstand.table.timers import RECHECK
from hatstand.talk import lines
from hatstand.talk.hearing import JUST, NO_VERDICT, UNFIT, Hearing
from hatstand.talk.ledger import Slip

REST_OF_A_GO = 0.6
"""The share of the pace that a gift, kings or a Hatstand takes."""
THOUGHT_IS_LOST = 10.0
WAITS_FOR_VOTES = (5.0, 6.0)


def plan(sitting: Sitting) -> None:
    talk = sitting.match.talk
    if talk.speech != "auto":
        _plan_speech(sitting)
    if talk.hearing:
        _plan_hearing(sitting, talk.hearing)
    elif not talk.interruption():
        _plan_cards(sitting)
        _plan_chores(sitting)
        if talk.speech == "spoken" and talk.call_word():
            for slip in talk.ledger.slips:
                key = ("call", slip.person, slip.kind, slip.goes, slip.what)
                watched = sitting.is_watched_bot(sitting.match.names[slip.person])
                within = manners.CALLING_A_BOT if watched else manners.CALLING
                _react(sitting, key, within, partial(_call, sitting, slip))


def _react(
    sitting: Sitting,
    key: tuple[Hashable, ...],
    within: tuple[float, float],
    act: Callable[[], object],
    in_breaks: bool = False,
) -> None:
    """Do something once, at a person's speed, if it can still be done."""

    def attempt() -> None:
        with suppress(IllegalMove):
            act()

    key = (*key, sitting.number)
    timers = sitting.presence.timers if in_breaks else sitting.timers
    is_new = key not in timers.previous
    timers.want(key, is_new and sitting.manners.rng.uniform(*within) * sitting.haste, attempt)


# Cards


def _plan_cards(sitting: Sitting) -> None:
    match, settings = sitting.match, sitting.lobby.settings
    if (name := match.turn) is None:
        for person in match.game.unasked:
            if level := sitting.level(asked := match.names[person]):
                key = ("counter", person, sitting.decision)
                _react(sitting, key, manners.COUNTERING, partial(_answer, sitting, asked, level))
    elif level := sitting.level(name):
        seconds = settings.pace * (1 if match.waiting == "go" else REST_OF_A_GO)
        if coaching.is_reading(sitting):
            seconds *= coaching.READING
        sitting.timers.want(("go", sitting.decision), seconds, _Go(sitting, name, level), name)
    if name is not None and settings.turn_clock and sitting.person_called(name):
        # One clock for the whole move, which runs on through its steps and under a stand-in.
        began = sitting.decision - sitting.steps
        sitting.timers.want(("turn", began), settings.turn_clock, partial(_hurry, sitting, name))


class _Go:
    """A timer's action. A search is sent away, and a quick bot steps in if it never comes back."""

    def __init__(self, sitting: Sitting, name: str, level: str) -> None:
        self.sitting, self.name, self.level = sitting, name, level
        self.courtesy = coaching.DAWDLING * sitting.lobby.settings.pace

    def __call__(self) -> float | None:
        if self.courtesy > 0 and coaching.is_speaking(self.sitting):
            self.courtesy -= RECHECK
            return RECHECK
        thought = self.sitting.thought(self.name, self.level)
        if bots.is_slow(self.level):
            self.sitting.presence.outbox.out.searches.append(thought)
            self.level = "medium"
            return THOUGHT_IS_LOST
        move(self.sitting, self.name, thought()[0])
        return None


def _answer(sitting: Sitting, name: str, level: str) -> None:
    """No search: the time that it took could show that the bot holds an answer."""
    move(sitting, name, sitting.thought(name, "medium" if bots.is_slow(level) else level)()[0])


def _hurry(sitting: Sitting, name: str) -> None:
    notice = f"{isolate(name)} is out of time, so a bot makes that move."
    sitting.presence.record(log.Noted(notice, name))
    batch = sitting.match.talk.batch
    move(sitting, name, sitting.thought(name, "medium")()[0])
    owed = sitting.match.talk.ledger.owed_by(sitting.match.person(name))
    sitting.say(name, [(debt.phrase, debt.line) for debt in owed if debt.batch > batch])


def move(sitting: Sitting, name: str, picks: list[int]) -> None:
    """Make a bot's move, after saying what has to be said before it."""
    match = sitting.match
    if moves := match.compose(name, picks):
        debts = [] if match.talk.speech == "auto" else match.foresee(name, picks)
        ahead = [(debt.word, 0) for debt in debts if debt.note == BEFOREHAND]
        # What a person said ahead was for a move of their own.
        unused = +match.talk.ledger.credit.get(match.person(name), Counter())
        saying = sitting.says(name, _remembered(sitting, name, ahead))
        sitting.submit(*sitting.excuse(name, unused), *saying, *moves)


def _plan_chores(sitting: Sitting) -> None:
    talk = sitting.match.talk
    for name in sitting.match.names:
        if sitting.is_bot(name):
            for chore, _, _ in talk.chores(name):
                if talk.is_due(chore):
                    key = ("chore", chore, sitting.decision, talk.hearings)
                    _react(sitting, key, manners.CHORES, partial(_do_chore, sitting, chore))


def _do_chore(sitting: Sitting, chore: lines.Act) -> None:
    if sitting.manners.remembers():
        sitting.submit(chore)


# Talk


def _remembered(sitting: Sitting, name: str, due: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """T15: a bot may forget its own phrases, but never someone else's."""
    return sitting.manners.remembered(due) if sitting.is_bot(name) else due


def _plan_speech(sitting: Sitting) -> None:
    match = sitting.match
    for person, batch in dict.fromkeys(
        (debt.person, debt.batch) for debt in match.talk.ledger.debts
    ):
        name = match.names[person]
        if sitting.level(name) or (match.talk.speech == "spoken" and not sitting.is_here(name)):
            key = ("speak", person, batch)
            _react(
                sitting,
                key,
                manners.SPEAKING,
                partial(_speak, sitting, name, batch),
                in_breaks=True,
            )


def _speak(sitting: Sitting, name: str, batch: int) -> None:
    owed = sitting.match.talk.ledger.owed_by(sitting.match.person(name))
    if sitting.is_bot(name):
        owed = [debt for debt in owed if debt.batch == batch]
    due = [(debt.phrase, debt.line) for debt in owed if debt.is_payable()]
    sitting.say(name, _remembered(sitting, name, due))


def _call(sitting: Sitting, slip: Slip) -> None:
    """Bots leave alone those who have gone, and those who do not exist."""
    match = sitting.match
    accused = match.names[slip.person]
    is_open = match.game.exists(slip.person) and match.talk.untried_slips(slip.person, slip.kind)
    if is_open and (sitting.is_bot(accused) or sitting.is_here(accused)):
        callers = [
            name
            for person, name in enumerate(match.names)
            if sitting.is_bot(name) and name != accused and match.game.exists(person)
        ]
        if caller := sitting.manners.noticer(callers):
            sitting.submit(match.talk.call(caller, accused, slip.kind))


def _plan_hearing(sitting: Sitting, hearing: Hearing) -> None:
    talk = sitting.match.talk
    honest = manners.honest_vote(talk, hearing)

    def will(line: lines.Act, within: tuple[float, float]) -> None:
        key = (
            "hearing",
            hearing.number,
            hearing.moderator if hearing.debating else None,
            line,
            within,
        )
        _react(sitting, key, within, partial(sitting.submit, line), in_breaks=True)

    for person, name in enumerate(sitting.match.names):
        is_bot = sitting.is_bot(name)
        if sitting.is_here(name):
            continue
        if not hearing.debating:
            if person == hearing.accused:
                answer = lines.Accepts if is_bot and honest == JUST else lines.Challenges
                will(answer(name), manners.ANSWERING)
            elif is_bot and honest != JUST and talk.speech != "aloud":
                will(lines.Challenges(name), manners.STICKING_UP)
        elif sitting.level(name) and talk.speech != "aloud":
            if person not in hearing.votes:
                will(lines.Votes(name, honest), manners.VOTING)
            if person != hearing.moderator:
                if person not in hearing.unfit_votes and manners.finds_unfit(talk, hearing):
                    will(lines.Votes(name, UNFIT), manners.VOTING)
            elif hearing.majority != NO_VERDICT:
                if len(hearing.votes) == len(hearing.voters):
                    will(lines.Concludes(name), manners.ANSWERING)
                elif sitting.stretch:
                    will(lines.Concludes(name), WAITS_FOR_VOTES)
