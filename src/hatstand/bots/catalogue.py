"""Each game's tactics. A new game's are listed here."""

from typing import Final

from hatstand.bots.bibble.tactics import BibbleTactics
from hatstand.bots.squigby.tactics import SquigbyTactics
from hatstand.bots.tactics import Tactics
from hatstand.games.bibble.game import BibbleView
from hatstand.games.squigby.game import SquigbyView
from hatstand.games.view import View

_TACTICS: Final[dict[type[View], Tactics]] = {
    BibbleView: BibbleTactics(),
    SquigbyView: SquigbyTactics(),
}


def tactics_for(view: View) -> Tactics:
    return _TACTICS[type(view)]
