"""How a game stood when a player last saw it, so that a late input can be taken as it was meant."""

from collections import deque
from typing import NamedTuple

from hatstand.engine.events import NOBODY
from hatstand.match import Match
from hatstand.talk.ledger import Debt, Slip

REMEMBERED = 64


class Standing(NamedTuple):
    """All that the meaning of an input can depend on, but for the cards."""

    decision: int
    speaking_ahead: tuple[int, ...]
    """T3: who may say a phrase before it is owed."""
    absent: tuple[int, ...]
    in_play: bool
    hearing: int
    """The number of the one that is open, or 0."""
    hearings: int
    debts: list[Debt]
    slips: list[Slip]


class Moment(NamedTuple):
    event: int
    """The last that the table had sent when this began."""
    time: float
    standing: Standing


class Moments:
    def __init__(self) -> None:
        self._moments: deque[Moment] = deque(maxlen=REMEMBERED)

    @property
    def now(self) -> Standing:
        return self._moments[-1].standing

    def note(self, match: Match, decision: int, event: int, time: float) -> None:
        """Chat changes no standing, so no flood of it makes the table forget."""
        talk, game, everyone = match.talk, match.game, range(len(match.names))
        standing = Standing(
            decision,
            tuple(everyone) if game.in_window() else talk.speech.entitled,
            tuple([person for person in everyone if not game.exists(person)]),
            talk.paused_by == NOBODY and talk.hearing is None,
            talk.hearing.number if talk.hearing else 0,
            talk.hearings,
            talk.ledger.debts,
            talk.ledger.slips,
        )
        if not self._moments or standing != self.now:
            self._moments.append(Moment(event, time, standing))

    def since_event(self, event: int) -> list[Standing]:
        return self._from([moment.event <= event for moment in self._moments])

    def since_decision(self, decision: int) -> list[Standing]:
        return self._from([moment.standing.decision == decision for moment in self._moments])

    def since_time(self, time: float) -> list[Standing]:
        fits = [moment.time <= time for moment in self._moments]
        return self._from([True, *fits[1:]])

    def _from(self, fits: list[bool]) -> list[Standing]:
        """From the last that fits."""
        count = fits[::-1].index(True) + 1 if any(fits) else 0
        return [moment.standing for moment in self._moments][len(fits) - count :]
