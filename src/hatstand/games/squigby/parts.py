"""What Squigby supplies to the shared layers."""

from hatstand.games.squigby.club import QUIRKS
from hatstand.games.squigby.encoding import SquigbyEncoding
from hatstand.games.squigby.explain import SquigbyStage
from hatstand.games.squigby.facts import SquigbyFacts
from hatstand.games.squigby.rules import phrases
from hatstand.games.squigby.rules.rulebook import SquigbyRulebook
from hatstand.games.squigby.tactics.tactics import SquigbyTactics
from hatstand.games.squigby.talk.talk import SquigbyTalk
from hatstand.games.squigby.teaching import STEPS

RULEBOOK = SquigbyRulebook()
FACTS = SquigbyFacts
PHRASES = vars(phrases)
TALK = SquigbyTalk
TACTICS = SquigbyTactics()
STAGE = SquigbyStage
ENCODING = SquigbyEncoding
TEACHING = STEPS
CLUB = QUIRKS
