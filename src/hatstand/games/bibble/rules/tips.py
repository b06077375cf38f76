"""What a coach says of Bibble's cards and events, the most pressing first. None names a phrase."""

from typing import Final

from hatstand.engine.events import Drew, Event
from hatstand.engine.specials import Special, on_top
from hatstand.games.bibble.rules.specials import is_run
from hatstand.games.bibble.rules.state import EMPTY_HAND

_WINNERS: Final = "a 4, 5, 7, 9, red 6, red jack or black king"


def _is_for_an_empty_hand(draw: Event) -> bool:
    return isinstance(draw, Drew) and draw.why == EMPTY_HAND


TIPS: Final = [
    Special(f"Empty your hand to win, ending on {_WINNERS}.", "dealt"),
    Special(f"Only {_WINNERS} can win.", "drew", test=_is_for_an_empty_hand),
    Special("That wins, unless somebody lays two jokers or the winner forgets a phrase.", "out"),
    Special("Two jokers stop a win, and whoever went out draws five.", "countered"),
    on_top("A", "An ace names the suit that must follow."),
    on_top("2", "A two attacks. The next player draws, or answers with a two or a jack."),
    on_top("JC JS", "A black jack is a big attack. Only a two or another jack answers it."),
    on_top(
        "JD JH", "A red jack goes on anything but fish. It cancels an attack, and then cannot win."
    ),
    on_top("3", "A three gives three cards away: a red one to the left, a black one to the right."),
    on_top("6C 6S", "A black six makes everybody pass their whole hand on, against the play."),
    on_top("8", "An eight is a fish. The next player adds an eight, or misses a go for each."),
    on_top("10", "A ten's whole suit may follow it. If you hold none of the suit, you draw."),
    on_top("Q", "A queen reverses the play."),
    on_top("KD KH", "A red king makes people change seats, and leave their cards behind."),
    on_top("JK", "One joker gives away cards of one colour. Three rearrange the whole table."),
    Special("A ten's whole suit may follow it. Only the top card works.", "laid", test=is_run),
]
