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

TEMPERAMENTS: Final = {
    **{"Biggles": CHANCER, "Dotty": SCATTERBRAIN, "Fenwick": STICKLER},
    **{"Gertie": CHANCER, "Horace": STICKLER, "Mabel": SCATTERBRAIN},
    **{"Nobby": CHANCER, "Ottoline": STICKLER, "Percy": SCATTERBRAIN},
    **{"Queenie": STICKLER, "Rupert": CHANCER, "Winnie": SCATTERBRAIN},
}
"""In the order in which a table seats them. A bot under any other name is plain, and silent."""
