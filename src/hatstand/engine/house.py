"""House rules: how a game lists them, and those that govern the talk in every game."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from hatstand.engine.errors import unknown


class HouseRule(NamedTuple):
    name: str
    values: tuple[str, ...]
    """The first is the default."""
    title: str
    about: str
    """What a value means is written "value: its meaning.", which pages can pick out."""
    midgame: bool = False
    """Whether a Point of Order can change it."""

    def meaning(self, value: str) -> str:
        """What `about` says of one value, or failing that the value itself."""
        meaning = f". {self.about} ".partition(f". {value}: ")[2].partition(". ")[0]
        return meaning or f"the setting is {value}"


SPEECH: Final = HouseRule(
    "speech",
    ("auto", "spoken", "aloud"),
    "Who does the talking",
    "auto: the table says everything. spoken: you type, tap or speak, and the table listens. "
    "aloud: you share a room or a call, and keep each other honest.",
)
CALLING: Final = [
    HouseRule(
        "babble",
        ("free", "slip"),
        "Reciting",
        "free: anyone may say any phrase at any time. "
        "slip: saying four different phrases that you do not owe, before your next go, "
        "counts as forgetting one.",
        midgame=True,
    ),
    HouseRule(
        "last-word",
        ("vote", "record"),
        "Calls on a winner",
        "vote: a call on someone's going out is settled like any other. "
        "record: each player gets one call on someone's going out, on a matter of fact, and "
        "the record decides it.",
        midgame=True,
    ),
    HouseRule(
        "deadlock",
        ("none", "record"),
        "A Debate with no verdict",
        "none: a call that the vote did not decide comes to nothing. "
        "record: the record decides a matter of fact that the vote did not. Two players need this.",
        midgame=True,
    ),
]


def check(table: Sequence[HouseRule], name: str, value: object) -> tuple[HouseRule, str]:
    """The rule and its value as the table spells them. `bad_form` serves for `bad-form`."""
    wanted = name.lower().replace("_", "-")
    for rule in table:
        if rule.name == wanted:
            chosen = str(value).lower()
            if chosen not in rule.values:
                raise unknown(f"{rule.name} setting", chosen, rule.values)
            return rule, chosen
    raise unknown("house rule", name, [rule.name for rule in table])
