"""What tells of a seat's chances in Bibble."""

from typing import Final, cast

from hatstand.bots.evaluation import Evaluator
from hatstand.bots.network import Features
from hatstand.bots.styles import STYLES
from hatstand.cards.card import BLACKS, JOKER, REDS, bits, copies, numbers, size, suit
from hatstand.cards.native import i64
from hatstand.engine.game import Game
from hatstand.games.bibble.rules.laying import starters
from hatstand.games.bibble.rules.state import BibbleState
from hatstand.games.bibble.tactics.hands import FACE_KIND, KINDS, values

_SIZE: Final = [0, 0, 1, 2, 3, 4, 4, 5]
"""By the number of lays in a hand."""

_FEATURES: Final = Features()
_HELD: Final = _FEATURES.table("size, spare cards", 6, 8)
_LAYS: Final = _FEATURES.table("lays, wait", 15, 4)
_HOLDS: Final = _FEATURES.table("size, kind held", 6, KINDS)
_AGAIN: Final = _FEATURES.table("kind held again", KINDS)
_SUITS: Final = _FEATURES.table("size, suits, cards to finish on", 6, 5, 3)
_RUN: Final = _FEATURES.table("size, ten run", 6, 5)
_ABSENT: Final = _FEATURES.table("goes to miss", 3)
_READY: Final = _FEATURES.table("wait, threat, numbers layable", 4, 5, 3)
_ONE_LAY: Final = _FEATURES.table("one lay from out: wait, can lay", 4, 2)
_NEXT: Final = _FEATURES.table("can lay now: kind", KINDS)
_COLOUR: Final = _FEATURES.table("jokers, cards of the rarer colour", 3, 4)
_AFTER: Final = _FEATURES.table("next seat: cards, has a defence", 6, 2)
_BEFORE: Final = _FEATURES.table("seat before: cards, attack, black six", 3, 3, 2)
_OTHERS: Final = _FEATURES.table("others: fewest cards, red king, sweetleaf", 5, 2, 2)
_PLAYERS: Final = _FEATURES.table("players", 5)
_STYLE: Final = _FEATURES.table("style, size", STYLES, 6)


class BibbleEvaluator(Evaluator):
    def __init__(self) -> None:
        super().__init__(_FEATURES, "hatstand.games.bibble.tactics")

    def describe(self, game: Game, seat: int, style: int) -> list[int]:
        state, hand = cast(BibbleState, game), game.hands[seat]
        held, worth, powers = bits(hand), values(state), state.powers
        ways_out = held & powers.finishers
        run, layable = worth.best_run(held) & ~powers.run, held & starters(state)
        lays = size(numbers(held & ~run))
        bulk = _SIZE[min(lays, 7)]
        ahead = seat - game.turn if state.direction > 0 else game.turn - seat
        wait = min(ahead % game.size, 3)
        found = around(state, seat)
        suits: i64 = 0
        faces: i64 = 0
        ready: i64 = 0
        for card in hand:
            kind, face = worth.kind[card], FACE_KIND[card]
            found.append(_AGAIN + kind if faces >> face & 1 else _HOLDS + bulk * KINDS + kind)
            if not wait and layable >> card & 1 and not ready >> face & 1:
                found.append(_NEXT + kind)
                ready |= 1 << face
            faces |= 1 << face
            suits |= 1 << suit(card)
        found.append(_HELD + bulk * 8 + min(len(hand) - lays, 7))
        found.append(_STYLE + style * 6 + bulk)
        found.append(_LAYS + lays * 4 + wait)
        found.append(_SUITS + (bulk * 5 + size(suits & 15)) * 3 + min(size(ways_out), 2))
        found.append(_READY + (wait * 5 + threat(state)) * 3 + min(size(numbers(layable)), 2))
        if run:
            found.append(_RUN + bulk * 5 + min(size(run), 5) - 1)
        if state.absent[seat]:
            found.append(_ABSENT + min(state.absent[seat], 3) - 1)
        if ways_out and size(numbers(held & ~run & ~powers.run)) <= 1:
            is_one = lays == 1 or numbers(run & ways_out) & numbers(held & ~run) != 0
            if is_one:
                found.append(_ONE_LAY + wait * 2 + (1 if layable else 0))
        if held >> JOKER and powers.has_written_jokers:
            rarer = min(size(held & REDS), size(held & BLACKS))
            found.append(_COLOUR + (min(copies(hand, JOKER), 3) - 1) * 4 + min(rarer, 3))
        return found


def around(game: BibbleState, seat: int) -> list[int]:
    """What the other hands can do to this one, and it to them."""
    powers, fewest, kings, sweetleaf = game.powers, 5, 0, 0
    for other in range(game.size):
        if other != seat:
            hand = game.hands[other]
            held = bits(hand)
            fewest = min(fewest, max(len(hand), 1))
            if held & powers.seats:
                kings = 1
            if held >> JOKER and powers.has_written_jokers and copies(hand, JOKER) > 1:
                sweetleaf = 1
    after = game.hands[(seat + game.direction) % game.size]
    before = game.hands[(seat - game.direction) % game.size]
    defence = 1 if bits(after) & powers.answers else 0
    held = bits(before)
    attack = 2 if held & values(game).big_attacks else 1 if held & powers.attack else 0
    six = 1 if held & powers.passing else 0
    found = [
        _AFTER + (min(max(len(after), 1), 6) - 1) * 2 + defence,
        _BEFORE + (min(len(before) // 3, 2) * 3 + attack) * 2 + six,
        _OTHERS + ((fewest - 1) * 2 + kings) * 2 + sweetleaf,
    ]
    if game.size != 4:
        found.append(_PLAYERS + min(game.size, 6) - 2)
    return found


def threat(game: BibbleState) -> int:
    if game.attack:
        return 2 if game.attack <= 2 else 3 if game.attack <= 6 else 4
    return 1 if game.fish else 0
