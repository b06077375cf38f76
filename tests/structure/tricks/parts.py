"""A rulebook is all that a game must supply. This one also shows a fact of its own."""

from hatstand.games.tricks.facts import TricksFacts
from hatstand.games.tricks.rules.rulebook import TricksRulebook

RULEBOOK = TricksRulebook()
FACTS = TricksFacts
