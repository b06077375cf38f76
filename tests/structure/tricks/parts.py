"""A rulebook is all that a game must supply."""

from hatstand.games.tricks.rules.rulebook import TricksRulebook

RULEBOOK = TricksRulebook()
