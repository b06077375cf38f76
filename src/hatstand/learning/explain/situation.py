"""As much of a game with real cards as bears on one move."""

from typing import Annotated

from msgspec import Meta, Struct, field

from hatstand.games.words import Words

NAMES = ("Ann", "Bob", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lou")
"""Ann makes the move, and the others sit clockwise from her."""

Text = Annotated[str, Meta(max_length=400)]


class Situation(Struct, forbid_unknown_fields=True):
    game: Text
    cards: Text
    """In the order laid. Or `draw`, `fish` or `take`."""
    on: Text = ""
    """What was laid before, the latest last."""
    naming: Text = ""
    """What this lay declares: a suit, `high`, `low`, `left` or `right`."""
    named: Text = ""
    """What was declared with an ace among `on`."""
    left: Annotated[int, Meta(ge=0, le=150)] = 4
    """Cards still in Ann's hand."""
    players: int = 4
    attack: Annotated[int, Meta(ge=0, le=100)] | None = None
    """None takes it from `on`."""
    fish: Annotated[int, Meta(ge=0, le=12)] | None = None
    same_suit: bool = False
    """Whether Ann still holds a card of her last card's suit."""
    anticlockwise: bool = False
    prisoner: Annotated[int, Meta(ge=1, le=9)] = 1
    """The line that the Prisoner Speech has reached."""
    tribble: bool = False
    """Whether the last two of `on` were laid together."""
    rules: dict[Text, Text] = field(default_factory=dict)


def read_cards(text: str) -> list[int]:
    words = Words(text)
    cards = words.cards(optional=True)
    words.end()
    return list(cards)
