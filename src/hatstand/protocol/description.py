"""What a client needs to know of a game before any card is dealt."""

from msgspec import Struct

from hatstand.protocol.settings import Coaching


class Phrase(Struct):
    text: str
    label: str
    group: str
    when: str
    sung: bool
    """Marks the one that a song's line may replace."""


class HouseRule(Struct):
    name: str
    values: tuple[str, ...]
    """The first is the default."""
    title: str
    about: str
    midgame: bool


class Preset(Struct):
    name: str
    title: str
    about: str
    rules: dict[str, str]
    patience: int
    coach: Coaching


class Charge(Struct):
    name: str
    title: str
    cards: int
    factual: bool


class About(Struct):
    name: str
    title: str
    about: str
    emblem: list[str]
    """A few cards that stand for the game."""
    fewest: int
    most: int
    phrases: list[Phrase]
    """In the phrase board's fixed order."""
    house_rules: list[HouseRule]
    presets: list[Preset]
    charges: list[Charge]
    """What one can Barf for."""
    levels: tuple[str, ...]
    """The bots: `random`, `easy`, `medium`, `hard`, and any from the server's `--bot`."""
