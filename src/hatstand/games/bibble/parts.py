"""What Bibble supplies to the shared layers."""

from hatstand.games.bibble.club import QUIRKS
from hatstand.games.bibble.encoding import BibbleEncoding
from hatstand.games.bibble.explain import BibbleStage
from hatstand.games.bibble.facts import BibbleFacts
from hatstand.games.bibble.rules import phrases
from hatstand.games.bibble.rules.rulebook import BibbleRulebook
from hatstand.games.bibble.tactics.tactics import BibbleTactics
from hatstand.games.bibble.talk.talk import BibbleTalk
from hatstand.games.bibble.teaching import STEPS

RULEBOOK = BibbleRulebook()
FACTS = BibbleFacts
PHRASES = vars(phrases)
TALK = BibbleTalk
TACTICS = BibbleTactics()
STAGE = BibbleStage
ENCODING = BibbleEncoding
TEACHING = STEPS
CLUB = QUIRKS
