"""Set positions that lead to each chooser. Ann is the person; the others are bots."""

from typing import NamedTuple

BIBBLE = """game bibble
players Ann Bob Cat Dan
hand Bob 5C 7C 9C
hand Cat 5D 7D 9D 4D
hand Dan 5S 7S 9S 4S 4C
pile 6H
"""
SQUIGBY = """game squigby
players Ann Bob Cat Dan
hand Bob 5C 7C 9C
hand Cat 5D 7D 9D 4D
hand Dan 5S 7S 9S 4S 4C
"""


class Chooser(NamedTuple):
    record: str
    reach: str
    """The taps that show it."""
    finish: str
    """The taps that make the move."""
    told: str
    """Part of what is then announced."""
    counts: dict[str, int]


def bibble(hand, *lines):
    return BIBBLE + "\n".join([f"hand Ann {hand}", *lines])


def squigby(hand, *lines):
    return SQUIGBY + "\n".join([f"hand Ann {hand}", *lines])


CHOOSERS = {
    "ten run to an ace": Chooser(
        bibble("10H 4H 5H 9H AH AS KC"),
        "10H 5H undo 4H AH AS",
        "clubs",
        "10 of hearts 4 of hearts ace of hearts ace of spades",
        {"Ann": 3},
    ),
    "three": Chooser(
        bibble("3H 2C KC QS 8D AD"),
        "3H done 2C KC",
        "8D done",
        "You give 3 cards",
        {"Ann": 2, "Bob": 6},
    ),
    "joker": Chooser(
        bibble("JK 2H KH QS 8D AD"),
        "JK done 2H KH @Cat 8D",
        "@Dan done",
        "to Dan",
        {"Ann": 2, "Cat": 6, "Dan": 6},
    ),
    "kings": Chooser(
        bibble("KH KD 2C 8D"),
        "KH KD done @Ann @Dan",
        "@Bob done",
        "You lay king of hearts king of diamonds",
        {"Ann": 5, "Dan": 3, "Bob": 2},
    ),
    "hatstand": Chooser(
        bibble("JK JK JK 2C 8D QS"),
        "JK JK JK done @Dan @Bob again @Cat",
        "@Bob seating @Ann @Bob @Cat @Dan done",
        "TOTAL HATSTAND",
        {"Ann": 3, "Bob": 6, "Cat": 3, "Dan": 3},
    ),
    "seating": Chooser(
        bibble("JK JK JK 2C 8D"),
        "JK JK JK done seating @Dan @Cat",
        "@Bob @Ann done",
        "TOTAL HATSTAND",
        {"Dan": 2, "Cat": 3, "Bob": 4, "Ann": 5},
    ),
    "fish": Chooser(
        bibble("2C KC QS", "dealer Cat", "Dan lays 8H 8D").replace("4S 4C", "8H 8D"),
        "",
        "fish",
        "You take 2 fish",
        {"Ann": 3},
    ),
    "sweetleaf": Chooser(
        bibble("JK JK 2C KC", "dealer Ann", "Bob lays 5H").replace("5C 7C 9C", "5H"),
        "",
        "counter",
        "Sweetleaf",
        {"Ann": 2, "Bob": 5},
    ),
    "ace high or low": Chooser(
        squigby("AH 2C KC 8D"), "AH", "low", "ace of hearts low", {"Ann": 3}
    ),
    "double wurlitzer": Chooser(
        squigby("JK JK 2C 8D"), "JK JK", "left", "Double Wurlitzer", {"Ann": 4, "Cat": 2}
    ),
    "counter-wurlitzer": Chooser(
        squigby("JK 2C 8D KC", "dealer Cat", "Dan lays JK left").replace("4C", "JK"),
        "",
        "counter",
        "Counter-Wurlitzer",
        {"Ann": 3, "Dan": 4},
    ),
    "anti-cucamonga": Chooser(
        "game squigby\nplayers Ann Bob\nhand Ann 5H 5D AS 2C KC\nhand Bob 5C 5S 9C 9D\n"
        "Ann lays 5H\nBob lays 5C\nAnn lays 5D\nBob lays 5S",
        "",
        "counter",
        "Anti-Cucamonga",
        {"Ann": 3, "Bob": 7},
    ),
    "take": Chooser(
        squigby("2C 3C 6D", "dealer Bob", "Cat lays 7D", "Dan lays 9S"),
        "",
        "take",
        "You Take the Pile of 2",
        {"Ann": 5},
    ),
}

PACK = [number + suit for suit in "CDHS" for number in ["A", *map(str, range(2, 11)), *"JQK"]]

BIG_HAND = f"""game bibble
players Ann Bob
rules packs=2 speech=spoken
hand Ann {" ".join(PACK)} JK JK
hand Bob 5C 7C
pile JH
"""

# Ann has forgotten nothing, and is about to.
BARFABLE = """game squigby
players Ann Bob Cat
rules speech=spoken
hand Ann 5H 5D 2C KC QS
hand Bob 7C 9C 8D 8S
hand Cat 7D 9D 4D 3S
dealer Cat
"""
