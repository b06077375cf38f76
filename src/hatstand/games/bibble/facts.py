"""What Bibble adds to the protocol's `game`."""

from hatstand.cards.card import NO_SUIT, SUITS
from hatstand.games.bibble.rules.state import CLOCKWISE, BibbleState
from hatstand.protocol.parts import Game


class BibbleFacts(Game):
    direction: str = "clockwise"
    """`clockwise` or `anticlockwise`."""
    suit: str | None = None
    """The suit that has been named."""
    attack: int = 0
    fish: int = 0

    def add_facts(self, game: BibbleState) -> None:
        self.direction = "clockwise" if game.direction == CLOCKWISE else "anticlockwise"
        self.suit = None if game.named_suit == NO_SUIT else SUITS[game.named_suit]
        self.attack, self.fish = game.attack, game.fish
        for seat, goes_to_miss in zip(self.seats, game.absent, strict=True):
            seat.absent = goes_to_miss

    def remarks(self) -> list[tuple[str, bool]]:
        named = [(f"{self.suit} named", False)] if self.suit else []
        threats = [(self.attack, f"attack of {self.attack}"), (self.fish, f"{self.fish} fish")]
        return named + [(words, True) for size, words in threats if size]

    def runs_backwards(self) -> bool:
        return self.direction == "anticlockwise"
