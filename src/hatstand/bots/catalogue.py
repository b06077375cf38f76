"""Each game's own tactics. A game with none gets plain ones."""

from typing import Final

from hatstand.bots.plain import PlainTactics
from hatstand.bots.tactics import Tactics
from hatstand.games.view import View
from hatstand.parts import parts

_TACTICS: Final[dict[str, Tactics]] = parts("hatstand.bots", "TACTICS", inside="tactics")
_PLAIN: Final = PlainTactics()


def tactics_for(view: View) -> Tactics:
    return _TACTICS.get(view.game_name(), _PLAIN)
