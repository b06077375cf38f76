"""The talk of someone's own bot. Each method is optional: see docs/bots.md."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from hatstand.engine.events import Event
from hatstand.engine.view import View


class Accusation(NamedTuple):
    """All that the players know of a call. It does not say whether the record bears it out."""

    caller: int
    accused: int
    charge: str


class Talker(Protocol):
    """Its `events` hold no debts and no slips, since a player has to notice those."""

    def speak(self, view: View, events: Sequence[Event]) -> str | None:
        """What to say about all that has happened since it was last asked."""

    def announce(self, view: View, events: Sequence[Event], move: Sequence[int]) -> str | None:
        """What to say just before making the move that it has chosen."""

    def call(self, view: View, events: Sequence[Event]) -> tuple[int, str] | None:
        """Whom to catch or Barf, and the charge."""

    def vote(self, view: View, events: Sequence[Event], accusation: Accusation) -> bool:
        """Whether a call is Just."""
