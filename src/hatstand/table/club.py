"""The club: the named bots as a ladder. Each game's club.py gives them habits and house rules."""

from typing import NamedTuple

from hatstand.bots.temperaments import TEMPERAMENTS
from hatstand.engine import registry
from hatstand.engine.errors import Malformed
from hatstand.match.rule_sets import own_rules
from hatstand.protocol.description import Opponent
from hatstand.protocol.settings import Coaching, Settings

PACE = 1.6
"""With so few at the table, the usual would be a long wait."""
TEACHING_MINUTES = 3
"""Then come last orders, since a game for two can seesaw for a long time."""


class Quirk(NamedTuple):
    hint: str
    habit: tuple[str, ...]
    """The phrases that this opponent always forgets."""
    own_rules: str = ""


class Rung(NamedTuple):
    names: str
    """The opponent's, and then those of any others who sit down."""
    news: str
    level: str
    ears: float
    """The keenness of every bot there."""
    coach: Coaching
    """The most that is allowed."""
    preset: str = "party"
    patience: int | None = None
    teaching: int = 0

    @property
    def opponent(self) -> str:
        return self.names.split()[0]

    def last_word(self, winner: str) -> str:
        """Nobody can speak once a game is over, so the result quotes it."""
        (line,) = TEMPERAMENTS[self.opponent].lines["won" if winner == self.opponent else "lost"]
        return f"{self.opponent}: “{line}”"


LADDER = (
    Rung("Dotty", "A gentle start.", "random", 0.4, "show", "learn", teaching=1),
    Rung("Percy", "A few more phrases.", "random", 0.4, "show", "learn", teaching=2),
    Rung("Mabel", "Nearly everything.", "random", 0.5, "show", "learn", teaching=3),
    Rung("Winnie", "The whole game.", "easy", 0.6, "show", "learn", teaching=4),
    Rung("Nobby", "Now you speak against the clock.", "easy", 0.6, "show", patience=3),
    Rung("Gertie Dotty", "She has brought a friend.", "easy", 0.8, "show", patience=2),
    Rung("Biggles", "Your coach now gives only hints.", "medium", 1, "hint", patience=3),
    Rung("Rupert Percy", "Three at the table, and less time.", "medium", 1.5, "hint", patience=2),
    Rung("Horace", "He counts the cards.", "hard", 2, "hint", patience=2),
    Rung("Fenwick", "No more hints.", "hard", 3, "none"),
    Rung("Ottoline Horace", "Two sticklers, who hear everything.", "hard", 10, "none"),
    Rung("Queenie Ottoline Fenwick", "The game as written.", "hard", 10, "none", "written"),
)


def quirks(game: str) -> dict[str, Quirk]:
    """By opponent. A game with none has no club."""
    found: dict[str, Quirk] = registry.parts("CLUB").get(game, {})
    return found


def settings_for(game: str, number: int) -> Settings:
    if not quirks(game):
        raise Malformed("That game has no club.")
    rung = LADDER[number - 1]
    own = quirks(game)[rung.opponent].own_rules
    return Settings(
        game,
        rung.preset,
        patience=rung.patience,
        pace=PACE,
        own_rules=own,
        teaching=rung.teaching,
        time_limit=TEACHING_MINUTES if rung.teaching else 0,
    )


def described(game: str) -> list[Opponent]:
    return [
        Opponent(
            name=rung.opponent,
            news=rung.news,
            hint=quirk.hint,
            rules=[rule.text for rule in own_rules(game, quirk.own_rules).rules],
            teaching=rung.teaching,
        )
        for rung in LADDER
        if (quirk := quirks(game).get(rung.opponent))
    ]
