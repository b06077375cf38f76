"""The named bots' characters, which have nothing to do with their skill at cards."""

from typing import Final, NamedTuple


class Temperament(NamedTuple):
    name: str = ""
    forgets: float = 1
    """Times as often as a plain bot."""
    keenness: float = 1
    """A bot with twice as much calls twice as many slips, and misses half as many of those."""
    hunches: float = 0
    """The share of other people's lays that it calls at a venture."""
    is_brazen: bool = False
    """Whether it fights a true charge, and swears when it is attacked."""
    lines: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    """What it may say, by occasion."""


PLAIN: Final = Temperament()
STICKLER: Final = Temperament(
    "stickler",
    forgets=0.2,
    keenness=3,
    lines={
        "accused": ("I have never been wrong. Consult the record.", "This is most irregular."),
        "accuser": (
            "I take no pleasure in this. Very little, anyway.",
            "I made a note at the time.",
        ),
        "onlooker": ("Let us confine ourselves to the facts.", "I trust this is being minuted."),
        "robbed": ("Perfectly legal, I regret to say.", "I shall be writing to somebody."),
        "reprieved": ("Correctly done. Carry on.", "It is not over until it is properly over."),
    },
)
SCATTERBRAIN: Final = Temperament(
    "scatterbrain",
    forgets=2.5,
    keenness=0.4,
    lines={
        "accused": ("Did I? I was thinking about marmalade.", "I am nearly sure it wasn't me."),
        "accuser": ("I noticed something! I never notice things!", "It seemed wrong at the time."),
        "onlooker": ("Sorry, whose side am I on?", "Is this about the biscuits?"),
        "robbed": ("Oh! Had I nearly won?", "But I had already put my coat on."),
        "reprieved": ("How lovely, are we going round again?", "I missed it. Was it exciting?"),
    },
)
CHANCER: Final = Temperament(
    "chancer",
    hunches=0.03,
    is_brazen=True,
    lines={
        "accused": ("Would this face lie to you?", "I was nowhere near those cards."),
        "accuser": ("I had a feeling in my knee.", "Call it instinct. Now vote for it."),
        "onlooker": ("My vote is open to offers.", "Two to one on the defendant."),
        "robbed": ("I had already spent the winnings!", "Robbed, in broad gaslight!"),
        "reprieved": ("Never in doubt.", "All bets are back on!"),
        "attacked": ("Damn!", "Oh, hell!", "Damn and blast!"),
    },
)


def _own(kind: Temperament, *lines: str) -> Temperament:
    """With what it says in the club: on sitting down, when caught, on winning and on losing."""
    own = zip(("greeting", "caught", "won", "lost"), lines, strict=True)
    return kind._replace(lines=kind.lines | {occasion: (line,) for occasion, line in own})


TEMPERAMENTS: Final = {
    "Biggles": _own(
        CHANCER,
        "Chocks away, old thing!",
        "Radio trouble.",
        "Another one for the fuselage.",
        "I call that a landing.",
    ),
    "Dotty": _own(
        SCATTERBRAIN,
        "Is this the flower arranging?",
        "I said it in my head, dear.",
        "Oh! Where have my cards gone?",
        "I have the most! Is that good?",
    ),
    "Fenwick": _own(
        STICKLER,
        "I have brought my own pencil.",
        "I shall amend the minutes.",
        "As forecast in appendix C.",
        "I lose under protest, in triplicate.",
    ),
    "Gertie": _own(
        CHANCER,
        "Cut the cards, ducks. Not there.",
        "I was sucking a mint.",
        "And I never even used the sleeve.",
        "Who taught you? I want a word.",
    ),
    "Horace": _own(
        STICKLER,
        "I was a headmaster. Sit up.",
        "That was a test. You pass.",
        "See me afterwards.",
        "Adequate. I shall deny saying so.",
    ),
    "Mabel": _own(
        SCATTERBRAIN,
        "Do hold my wool.",
        "Now I have dropped a stitch.",
        "I have won, and finished a sleeve.",
        "Never mind. I have knitted you a hat.",
    ),
    "Nobby": _own(
        CHANCER,
        "Care to buy a watch? It is yours.",
        "That was my brother.",
        "No refunds.",
        "I let you win. That will be a pound.",
    ),
    "Ottoline": _own(
        STICKLER,
        "I can hear you blinking.",
        "One does not shout.",
        "You may keep the cards as a souvenir.",
        "How novel. So this is second.",
    ),
    "Percy": _own(
        SCATTERBRAIN,
        "I only came in about the boiler.",
        "It was on the tip of my hat.",
        "Gosh. Wait until I tell the tortoise.",
        "Jolly good. Which of us was I?",
    ),
    "Queenie": _own(
        STICKLER,
        "You may sit. Not there.",
        "We were clearing our throat.",
        "We are a little amused.",
        "The top peg is yours. Hang your hat.",
    ),
    "Rupert": _own(
        CHANCER,
        "I have staked the east wing on this.",
        "I have a man who says that for me.",
        "Splendid. I can buy back Mother.",
        "Would you accept a small lake?",
    ),
    "Winnie": _own(
        SCATTERBRAIN,
        "Wake me when it is my go.",
        "I was resting my mouth.",
        "I dreamt that I won. Did I?",
        "Well played. Good night, everybody.",
    ),
}
"""In the order in which a table seats them. A bot under any other name is plain, and silent."""
