"""What a host chooses: the game, a preset, house rules and the clocks."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field, structs

from hatstand.engine.errors import Malformed, unknown
from hatstand.engine.house import check
from hatstand.engine.registry import rulebook
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.text import one_line

Coaching = Literal["show", "hint", "none"]


class Preset(NamedTuple):
    title: str
    about: str
    rules: dict[str, str]
    """Each game takes those that it has."""
    patience: int = 1
    coach: Coaching = "none"

    def rules_for(self, book: Rulebook) -> dict[str, str]:
        known = {rule.name for rule in book.house_rules}
        return {name: value for name, value in self.rules.items() if name in known}


PRESETS = {
    "learn": Preset(
        "Learn",
        "You are shown what to say, no clock runs, and forgetting is cheap.",
        {"speech": "spoken", "penalties": "caught", "penalty": "2", "mulch": "lenient"},
        patience=0,
        coach="show",
    ),
    "party": Preset(
        "Party",
        "Say it in time, or hope that nobody notices. Players catch each other.",
        {"speech": "spoken", "penalties": "caught", "babble": "slip", "last-word": "record"},
        coach="hint",
    ),
    "written": Preset(
        "As written",
        "The rules at their strictest, with no mercy for a forgotten phrase.",
        {
            "speech": "spoken",
            "penalties": "instant",
            "defence": "must",
            "finish": "single",
            "babble": "slip",
        },
    ),
    "room": Preset(
        "Same room",
        "Shout it out loud, in one room or on a call. The table only keeps the cards.",
        {"speech": "aloud", "penalties": "caught"},
    ),
    "auto": Preset("The table talks", "Just play the cards, and listen.", {}),
}


class Settings(Struct, frozen=True):
    game: str
    preset: str = "auto"
    """`auto` (the table talks; the default), `learn`, `written`, `party` or `room`."""
    rules: Annotated[dict[str, str | int], Meta(max_length=40)] = field(default_factory=dict)
    """House rules on top of the preset's, like `{"eyes": "standard"}`."""
    patience: Annotated[int, Meta(ge=0, le=10)] | None = None
    """Stretches graces, windows and Debates 1 to 10 times. 0 stops them; null is the preset's."""
    pace: Annotated[float, Meta(ge=0, le=10)] = 2.5
    """Seconds for a bot's go, 0 to 10 (default 2.5). If the table talks, windows shrink in step."""
    turn_clock: Annotated[float, Meta(ge=0, le=3600)] = 0
    """Seconds before a bot makes a person's move, 5 to 3,600, or 0 for never."""
    song: Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=200)] = field(
        default_factory=list
    )
    """The lines of the queen's song."""

    @property
    def book(self) -> Rulebook:
        return rulebook(self.game)

    @property
    def stretch(self) -> int:
        """How many times longer graces, windows and Debates last. 0 stops their clocks."""
        return PRESETS[self.preset].patience if self.patience is None else self.patience

    def checked(self) -> "Settings":
        """The same settings in their usual spelling. Raises `Malformed`."""
        if self.preset not in PRESETS:
            raise unknown("preset", self.preset, PRESETS)
        if 0 < self.turn_clock < 5:
            raise Malformed("A turn clock is at least 5 seconds, or 0 for none.")
        rules = [check(self.book.house_rules, name, value) for name, value in self.rules.items()]
        return structs.replace(
            self,
            game=self.book.name,
            rules={rule.name: value for rule, value in rules},
            song=list(filter(None, map(one_line, self.song))),
        )

    def house_rules(self, players: int) -> dict[str, object]:
        """The preset's and the host's, and those without which the others would not work."""
        rules: dict[str, object] = {**PRESETS[self.preset].rules_for(self.book), **self.rules}
        if players == 2 and rules.get("speech") == "spoken":
            rules.setdefault("deadlock", "record")
        if rules.get("speech") == "aloud":
            rules |= PRESETS["room"].rules_for(self.book)
        return rules

    def same_game_as(self, other: "Settings") -> bool:
        """Whether they differ only in what may change during a game."""
        clocks = {"patience": self.patience, "pace": self.pace, "turn_clock": self.turn_clock}
        return structs.replace(other, **clocks) == self
