"""Bibble's whole vocabulary, in the fixed order of the phrase board."""

from typing import Final

from hatstand.engine.phrases import Phrase

_KIPPER: Final = "Smoke me a kipper, I'll be back for "
_SUITS: Final = ("clubs", "diamonds", "hearts", "spades")
_SUIT_WORDS: Final = ("Choccy", "Sparkly", "Love", "Diggy")

KIPPERS: Final[list[str]] = [_KIPPER + suit for suit in _SUITS]
BREAKFAST: Final = _KIPPER + "breakfast"
DOODYFLIPPERS: Final = [f"Bibble {word} Doodyflipper" for word in _SUIT_WORDS]
TREVOR_AUSTIN: Final = "Bibble Trevor Austin"
MASHIE_NIBLICK: Final = "Mashie-Niblick"
MONKEY_NUTS: Final = "Monkey Nuts"
PRISONER_SPEECH: Final[list[str]] = [
    "We want information, information, information.",
    "You won't get it.",
    "By hook or by crook we will.",
    "Who are you?",
    "The new number two.",
    "Who is number one?",
    "You are number six",
    "I am not a number, I am a free man!!",
    "Ha ha ha ha ha ha!!!",
]
HAPPY_BIRTHDAY: Final = "Happy Birthday"
SAYONARA: Final = "Sayonara"
TROTSKY: Final = "Bibble Trotsky who?"
JAWOHL: Final = "Jawohl"
BLIMP: Final = "Look!! The Goodyear Blimp!!"
BIBBLE: Final = "Bibble"
BOUNDER: Final = "Bounder"
DRATSAB: Final = "Bibble DRATSAB"
CHILL_OUT: Final = "Hey relax man, like chill out dude"
SCARAMOUCHE: Final = "Scaramouche, Scaramouche will you do the Fandango?"
LEEROY_SNOOD: Final = "Leeroy Snood"
HOOPYFROOD: Final = "Hoopyfrood"
SWEETLEAF: Final = "Sweetleaf"
TOTAL_HATSTAND: Final = "TOTAL HATSTAND"
FISH: Final = "Fish"
POTTED_MEAT: Final = "Potted Meat"
VEEBLEFETZER: Final = "Veeblefetzer"
FROGSPAWN: Final = "Frogspawn"

PHRASES: Final = [
    Phrase(FROGSPAWN, "Cries", "You are left with one card"),
    Phrase(POTTED_MEAT, "Cries", "You draw one card"),
    Phrase(VEEBLEFETZER, "Cries", "You draw more than one card"),
    Phrase(FISH, "Cries", "You take the fish: once for each"),
    Phrase(
        BOUNDER,
        "Cries",
        "Somebody else lays a black jack",
        forms=("Cad", "B*****d"),
        original="Bastard",
    ),
    Phrase(BIBBLE, "Bibble…", "You lay a black jack"),
    *[
        Phrase(DOODYFLIPPERS[i], "Bibble…", f"You lay the two of {_SUITS[i]}", _SUIT_WORDS[i])
        for i in range(4)
    ],
    Phrase(TREVOR_AUSTIN, "Bibble…", "You lay a three", "Trevor Austin"),
    Phrase(TROTSKY, "Bibble…", "You lay an eight", "Trotsky who?"),
    Phrase(DRATSAB, "Bibble…", "Your red jack cancels an attack", "DRATSAB"),
    *[
        Phrase(_KIPPER + suit, "Kipper…", f"You end on an ace and name {suit}", f"…{suit}")
        for suit in _SUITS
    ],
    Phrase(BREAKFAST, "Kipper…", "You lay an ace that is not on top", "…breakfast"),
    Phrase(MASHIE_NIBLICK, "Numbers", "You lay a four"),
    Phrase(MONKEY_NUTS, "Numbers", "You lay a five"),
    Phrase(HAPPY_BIRTHDAY, "Numbers", "You lay a black six"),
    Phrase(SAYONARA, "Numbers", "You lay a seven"),
    Phrase(JAWOHL, "Numbers", "You lay a nine", original="Jawohl mein Fuhrer"),
    Phrase(BLIMP, "Numbers", "You lay a ten", "Goodyear Blimp"),
    Phrase(CHILL_OUT, "Pictures", "You lay a red jack that cancels nothing", "Hey relax man"),
    Phrase(SCARAMOUCHE, "Pictures", "You lay a queen", "Scaramouche"),
    Phrase(LEEROY_SNOOD, "Pictures", "You lay a king"),
    Phrase(HOOPYFROOD, "Pictures", "You lay one joker"),
    Phrase(SWEETLEAF, "Pictures", "You stop a win with two jokers"),
    Phrase(TOTAL_HATSTAND, "Pictures", "You lay three jokers"),
    *[
        Phrase(
            line,
            "Prisoner",
            f"You lay a red six and the speech has reached line {i + 1}",
            cue=f"The last line was “{PRISONER_SPEECH[i - 1]}”" if i else "",
        )
        for i, line in enumerate(PRISONER_SPEECH)
    ],
]
