"""What tells of a seat's chances in Bibble."""

from typing import Final, cast

from hatstand.bots.judgement import Features, Judge
from hatstand.cards.card import JACK, JOKER, KING, TEN, is_red, number, suit
from hatstand.engine.game import Game
from hatstand.games.bibble.rules.laying import starters
from hatstand.games.bibble.rules.state import CLOCKWISE, BibbleState
from hatstand.games.bibble.rules.working import can_finish_on
from hatstand.games.bibble.tactics.hands import best_run

_KINDS: Final = 17
_WORKING_KINDS: Final = {(6, False): 14, (JACK, False): 15, (KING, True): 16}
_KIND: Final = [
    _WORKING_KINDS.get((number(card), is_red(card)), number(card)) for card in range(JOKER + 1)
]
_SIZE: Final = [0, 0, 1, 2, 3, 4, 4, 5]
"""By the number of lays in a hand."""

_FEATURES: Final = Features()
_HELD: Final = _FEATURES.table("size, spare cards", 6, 12)
_LAYS: Final = _FEATURES.table("lays", 15)
_HOLDS: Final = _FEATURES.table("size, kind held", 6, _KINDS)
_AGAIN: Final = _FEATURES.table("size, kind held again", 6, _KINDS)
_SUITS: Final = _FEATURES.table("size, suits", 6, 5)
_WAYS_OUT: Final = _FEATURES.table("size, cards to finish on", 6, 4)
_RUN: Final = _FEATURES.table("size, ten run", 6, 6)
_ABSENT: Final = _FEATURES.table("size, goes to miss", 6, 4)
_READY: Final = _FEATURES.table("size, wait, threat, can lay", 6, 4, 5, 2)
_ONE_LAY: Final = _FEATURES.table("one lay from out: wait, can lay", 4, 2)


class BibbleJudge(Judge):
    def __init__(self) -> None:
        super().__init__(_FEATURES, "hatstand.games.bibble.tactics")

    def describe(self, game: Game, seat: int) -> list[int]:
        state, hand = cast(BibbleState, game), game.hands[seat]
        run, layable = best_run(hand), starters(state)
        numbers = suits = in_run = ways_out = can_lay = 0
        for card in hand:
            if suit(card) == run and number(card) != TEN:
                in_run += 1
            else:
                numbers |= 1 << number(card)
            suits |= 1 << suit(card)
            if can_finish_on(card):
                ways_out += 1
            can_lay |= layable >> card & 1
        lays = numbers.bit_count()
        size = _SIZE[min(lays, 7)]
        ahead = seat - game.turn if state.direction == CLOCKWISE else game.turn - seat
        wait = min(ahead % game.size, 3)
        found = [
            _HELD + size * 12 + min(len(hand) - lays, 11),
            _LAYS + lays,
            _SUITS + size * 5 + (suits & 15).bit_count(),
            _WAYS_OUT + size * 4 + min(ways_out, 3),
            _RUN + size * 6 + min(in_run, 5),
            _ABSENT + size * 4 + min(state.absent[seat], 3),
            _READY + ((size * 4 + wait) * 5 + threat(state)) * 2 + can_lay,
        ]
        if lays == 1 and ways_out:
            found.append(_ONE_LAY + wait * 2 + can_lay)
        kinds = 0
        for card in hand:
            kind = _KIND[card]
            found.append((_AGAIN if kinds >> kind & 1 else _HOLDS) + size * _KINDS + kind)
            kinds |= 1 << kind
        return found


def threat(game: BibbleState) -> int:
    if game.attack:
        return 2 if game.attack <= 2 else 3 if game.attack <= 6 else 4
    return 1 if game.fish else 0
