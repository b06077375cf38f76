"""Which phrase each card laid makes someone owe."""

from typing import Final

from hatstand.cards.card import (
    ACE,
    JACK,
    JOKER,
    KING,
    QUEEN,
    REDS,
    TEN,
    bits,
    every,
    is_red,
    number,
    suit,
)
from hatstand.games.bibble.rules import phrases
from hatstand.games.bibble.rules.state import BibbleState

_PLAIN: Final = {
    3: phrases.TREVOR_AUSTIN,
    4: phrases.MASHIE_NIBLICK,
    5: phrases.MONKEY_NUTS,
    6: phrases.HAPPY_BIRTHDAY,
    7: phrases.SAYONARA,
    8: phrases.TROTSKY,
    9: phrases.JAWOHL,
    TEN: phrases.BLIMP,
    JACK: phrases.BIBBLE,
    KING: phrases.LEEROY_SNOOD,
}


def owe_for_lay(game: BibbleState, cards: list[int], cancelling: int) -> None:
    """B6: every card laid owes its phrase. `cancelling` has a bit for each working red jack."""
    seat = game.turn
    if game.events is None and not bits(cards) & (every(QUEEN) | every(6) & REDS):
        return  # Nobody is listening, and neither the song nor the speech moves on.
    if cards[0] == JOKER:
        game.owe(seat, phrases.HOOPYFROOD if len(cards) == 1 else phrases.TOTAL_HATSTAND)
        return
    black_jack = False
    for place, card in enumerate(cards):
        face = number(card)
        if face == QUEEN:
            game.owe(seat, phrases.SCARAMOUCHE, "", game.song)
            game.song += 1
        elif face == 6 and is_red(card):
            game.owe(seat, phrases.PRISONER_SPEECH[game.prisoner])
            game.prisoner = (game.prisoner + 1) % len(phrases.PRISONER_SPEECH)
        elif face == ACE:
            on_top = place == len(cards) - 1
            game.owe(seat, phrases.KIPPERS[game.named_suit] if on_top else phrases.BREAKFAST)
        elif face == 2:
            game.owe(seat, phrases.DOODYFLIPPERS[suit(card)])
        elif face == JACK and is_red(card):
            game.owe(seat, phrases.DRATSAB if cancelling >> place & 1 else phrases.CHILL_OUT)
        else:
            game.owe(seat, _PLAIN[face])
            black_jack = black_jack or face == JACK
    if black_jack:
        for other in game.existing()[1:]:
            game.owe(other, phrases.BOUNDER)
