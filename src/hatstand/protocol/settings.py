"""What a host chooses: the game, a preset, house rules and the clocks."""

from typing import Annotated

from msgspec import Meta, Struct, field, structs

from hatstand.engine.errors import unknown
from hatstand.engine.house import check
from hatstand.engine.own_rules import OwnRules
from hatstand.engine.registry import rulebook
from hatstand.engine.rulebook import Rulebook
from hatstand.match.presets import PRESETS as PRESETS
from hatstand.match.presets import Coaching as Coaching
from hatstand.match.rule_sets import (
    LONGEST_OWN_RULES,
    NUMBERS,
    check_turn_clock,
    checked_song,
    own_rules,
)

TEACHING_DEALS = 4
RungNumber = Annotated[int, Meta(ge=0, le=12)]


class Settings(Struct, frozen=True):
    game: str
    preset: str = "auto"
    """`auto` (the table talks; the default), `learn`, `written`, `party`, `room` or `rowdy`."""
    rules: Annotated[dict[str, str | int], Meta(max_length=40)] = field(default_factory=dict)
    """House rules on top of the preset's, like `{"eyes": "standard"}`."""
    patience: Annotated[int, Meta(ge=0, le=NUMBERS["patience"])] | None = None
    """Stretches graces, windows and Debates 1 to 10 times. 0 stops them; null is the preset's."""
    pace: Annotated[float, Meta(ge=0, le=NUMBERS["pace"])] = 2.5
    """Seconds for a bot's go, 0 to 10 (default 2.5). If the table talks, windows shrink in step."""
    turn_clock: Annotated[float, Meta(ge=0, le=NUMBERS["turn-clock"])] = 0
    """Seconds before a bot makes a person's move, 5 to 3,600, or 0 for never."""
    song: list[str] = field(default_factory=list)
    """The lines of the queen's song."""
    own_rules: Annotated[str, Meta(max_length=LONGEST_OWN_RULES)] = ""
    """The group's [own rules](own-rules.md), a line each."""
    winner_rules: bool = False
    """Whether a bot that wins adds one of those. A person who wins always may."""
    series: Annotated[int, Meta(ge=0, le=NUMBERS["series"])] = 0
    """How many games win a series, or 0 for none. Changing it, or the game, starts a new one."""
    teaching: Annotated[int, Meta(ge=0, le=TEACHING_DEALS)] = 0
    """Which teaching deal comes next, from 1 to 4, or 0 for none. Each finished one moves it on.
    Own rules that use `power` or `silent` make it 0.
    """
    time_limit: Annotated[int, Meta(ge=0, le=NUMBERS["time-limit"])] = 0
    """Minutes of play after which last orders are called, or 0 for never."""

    @property
    def book(self) -> Rulebook:
        return rulebook(self.game)

    @property
    def own(self) -> OwnRules:
        return own_rules(self.game, self.own_rules)

    @property
    def stretch(self) -> int:
        """How many times longer graces, windows and Debates last. 0 stops their clocks."""
        return PRESETS[self.preset].patience if self.patience is None else self.patience

    def checked(self) -> "Settings":
        """The same settings in their usual spelling. Raises `HatstandError`."""
        if self.preset not in PRESETS:
            raise unknown("preset", self.preset, PRESETS)
        check_turn_clock(self.turn_clock)
        rules = [check(self.book.house_rules, name, value) for name, value in self.rules.items()]
        self.book.check_rules(self.book.settle(self.house_rules(self.book.most)), self.own)
        own = own_rules(self.book.name, self.own_rules)
        is_teachable = not any(line.startswith(("power ", "silent ")) for line in own.lines)
        return structs.replace(
            self,
            teaching=self.teaching * is_teachable,
            game=self.book.name,
            rules={rule.name: value for rule, value in rules},
            song=checked_song(self.song),
            own_rules=own.text,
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
        free = ("patience", "pace", "turn_clock", "time_limit", "teaching")
        return structs.replace(other, **{name: getattr(self, name) for name in free}) == self
