"""Squigby's Terms, in the fixed order of the phrase board, and the spelling of its name."""

from typing import Final

from hatstand.engine.phrases import Phrase

TRIBBLE: Final = "Tribble"
HOMERUN: Final = "Homerun"
GREATEST_THING_EVER: Final = "The Greatest Thing Ever"
DOUBLE_TRIBBLE: Final = "Double Tribble"
PULL: Final = "Pull"
PUSH: Final = "Push"
CUCAMONGA: Final = "Cucamonga"
ANTI_CUCAMONGA: Final = "Anti-Cucamonga"
MULCH: Final = "Mulch"
MUSH: Final = "Mush"
ANAHEIM: Final = "Anaheim"
WURLITZER: Final = "Wurlitzer"
DOUBLE_WURLITZER: Final = "Double Wurlitzer"
COUNTER_WURLITZER: Final = "Counter-Wurlitzer"
WOOTZLE: Final = "Wootzle"
WOOTZIT: Final = "Wootzit"
CHECKMATE: Final = "Checkmate"
SQUIGBY: Final = "Squigby"

PHRASES: Final = [
    Phrase(WOOTZLE, "Warnings", "You are left with two cards"),
    Phrase(WOOTZIT, "Warnings", "You are left with one card"),
    Phrase(CHECKMATE, "Warnings", "Before your only card sets the Direction"),
    Phrase(SQUIGBY, "Warnings", "After swearing, to escape a Barf"),
    Phrase(PULL, "Chain", "You lay the top Number again"),
    Phrase(PUSH, "Chain", "You lay the top Number after a Pull"),
    Phrase(CUCAMONGA, "Chain", "You lay the top Number after a Push"),
    Phrase(MULCH, "Chain", "You are the first to draw for a repeated Number"),
    Phrase(MUSH, "Chain", "You are the victim of a Push"),
    Phrase(ANAHEIM, "Chain", "You are the victim of a Cucamonga and do not answer it"),
    Phrase(ANTI_CUCAMONGA, "Chain", "You answer a Cucamonga with an Ace"),
    Phrase(TRIBBLE, "Sets", "You lay two of a Number"),
    Phrase(HOMERUN, "Sets", "You lay three of a Number"),
    Phrase(GREATEST_THING_EVER, "Sets", "You lay four of a Number", "Greatest Thing Ever"),
    Phrase(DOUBLE_TRIBBLE, "Sets", "You lay the other two straight after a Tribble"),
    Phrase(WURLITZER, "Jokers", "You lay one Joker"),
    Phrase(DOUBLE_WURLITZER, "Jokers", "You lay two Jokers"),
    Phrase(COUNTER_WURLITZER, "Jokers", "You answer a Wurlitzer with a Joker"),
]

_SYLLABLES: Final = [
    ["Squ", "Sqw", "Skw", "Sgkw", "Szkw", "Sqku"],
    ["i", "ii", "y", "ie", "ui"],
    ["g", "gg", "gk", "ck"],
    ["by", "bee", "bey", "bie", "biy", "bi"],
]


def spell_name(number: int) -> str:
    """S19: a spelling of the game's name. Any 720 numbers in a row give different ones."""
    number = number * 487 % 720
    spelling = ""
    for choices in _SYLLABLES:
        spelling += choices[number % len(choices)]
        number //= len(choices)
    return spelling
