"""A seat's view in names and cards, for people and their programs."""

from dataclasses import dataclass, field

from hatstand.cards.card import NAMES
from hatstand.engine.view import View


@dataclass(frozen=True)
class SeatView:
    hand: list[str]
    """Empty for a watcher, and during your own Total Hatstand."""
    counts: dict[str, int]
    """How many cards each player holds, from the first seat on."""
    pile: list[str]
    """Bottom to top."""
    stock: int
    facts: dict[str, object]
    """The game's own keys of `replay --json`, such as `direction` and `attack`."""
    numbers: View = field(repr=False)
    """The same in ints, as a bot sees it."""

    @classmethod
    def of(cls, view: View) -> "SeatView":
        seats = [view.names[person] for person in view.people]
        return cls(
            hand=[NAMES[card] for card in view.hand],
            counts=dict(zip(seats, view.counts, strict=True)),
            pile=[NAMES[card] for card in view.pile],
            stock=view.stock,
            facts=view.facts(),
            numbers=view,
        )
