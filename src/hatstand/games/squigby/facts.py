"""What Squigby adds to the protocol's `game`."""

from msgspec import field

from hatstand.cards.card import NAMES
from hatstand.games.squigby.rules.state import DOWN, UP, SquigbyState
from hatstand.protocol.parts import Game


class SquigbyFacts(Game):
    marks_dealer = True

    direction: str | None = None
    """`up` or `down`, once the Pile has one."""
    bin: list[str] = field(default_factory=list)

    def add_facts(self, game: SquigbyState) -> None:
        self.direction = {UP: "up", DOWN: "down"}.get(game.direction)
        self.bin = [NAMES[card] for card in game.bin]

    def remarks(self) -> list[tuple[str, bool]]:
        return [(f"going {self.direction}", False)] if self.direction else []

    def heaps(self) -> dict[str, list[str]]:
        return {"Bin": self.bin}
