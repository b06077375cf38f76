"""Who owes which phrases, and who has slipped."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from hatstand.games.events import BEFOREHAND

CALLABLE_FOR = 2
"""T10: a slip can be called until this many of its owner's goes have begun."""


class Debt(NamedTuple):
    person: int
    phrase: str
    note: str
    line: int
    """The line of the song that would also pay it."""
    batch: int
    """T13: the debts of one move share a batch, and so a grace."""
    goes: int
    """How many goes its owner had begun when it was made."""

    def is_payable(self) -> bool:
        return self.note != BEFOREHAND


class Slip(NamedTuple):
    person: int
    kind: str
    """The charge that it would found."""
    what: str
    """The phrase that was forgotten, or what else was done."""
    note: str
    goes: int


class Ledger:
    def __init__(self, players: int) -> None:
        self.debts: list[Debt] = []
        self.slips: list[Slip] = []
        self.lapsed: list[Slip] = []
        """Slips that nobody called in time."""
        self.credit: dict[int, Counter[str]] = {}
        """T3: phrases said ahead of their debts."""
        self.idle: dict[int, frozenset[str]] = {}
        """T16: the different phrases that have paid nothing lately."""
        self.goes = [0] * players

    def copy(self) -> "Ledger":
        twin = Ledger(0)
        twin.debts = self.debts.copy()
        twin.slips = self.slips.copy()
        twin.lapsed = self.lapsed.copy()
        twin.credit = {person: said.copy() for person, said in self.credit.items()}
        twin.idle = self.idle.copy()
        twin.goes = self.goes.copy()
        return twin

    def owed_by(self, person: int) -> list[Debt]:
        return [debt for debt in self.debts if debt.person == person]

    def pay(self, person: int, pays: Callable[[str], bool]) -> bool:
        """T2: settle the oldest debt whose phrase `pays` accepts, if there is one."""
        for place, debt in enumerate(self.debts):
            if debt.person == person and debt.is_payable() and pays(debt.phrase):
                del self.debts[place]
                return True
        return False

    def expire(self, person: int, limit: int | None) -> list[Debt]:
        """Remove and return a person's oldest debts."""
        expired: list[Debt] = []
        kept: list[Debt] = []
        for debt in self.debts:
            due = debt.person == person and (limit is None or len(expired) < limit)
            (expired if due else kept).append(debt)
        self.debts = kept
        return expired

    def slip(self, person: int, kind: str, what: str, note: str = "") -> None:
        self.slips.append(Slip(person, kind, what, note, self.goes[person]))

    def slips_of(self, person: int, kind: str) -> list[Slip]:
        return [slip for slip in self.slips if slip.person == person and slip.kind == kind]

    def clear_slips(self, person: int, kind: str) -> None:
        self.slips = [slip for slip in self.slips if (slip.person, slip.kind) != (person, kind)]

    def is_stale(self, entry: Debt | Slip) -> bool:
        return self.goes[entry.person] - entry.goes >= CALLABLE_FOR

    def begin_go(self, person: int) -> None:
        self.goes[person] += 1
        self.idle.pop(person, None)
        if self.slips:
            self.lapsed += [slip for slip in self.slips if self.is_stale(slip)]
            self.slips = [slip for slip in self.slips if not self.is_stale(slip)]
