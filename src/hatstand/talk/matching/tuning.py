"""What a game can tell the matcher beyond its list of phrases. All of it is optional."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from hatstand.games.bibble import phrases as bibble
from hatstand.games.squigby import phrases as squigby


class Tuning(NamedTuple):
    """One game's data. Words are in lower case, with no punctuation."""

    wordings: Mapping[str, str] = {}
    """Further wordings, each with its phrase. A word that ends in "?" may be left out."""
    spellings: Mapping[str, str] = {}
    """For a word, other ways to write it that no rule would find, between commas."""
    shapes: Mapping[str, str] = {}
    """Regular expressions over single-spaced words, each with its phrase. Keep them bounded."""
    swearing: bool = False
    """Whether expletives are reported."""


_WE_WANT, _WONT_GET, _BY_HOOK, _WHO_ARE, _NEW_TWO, _WHO_IS, _YOU_ARE, _FREE_MAN, _LAUGH = (
    bibble.PRISONER_SPEECH
)
_LAUGHS = (
    r"(?:ha ){6}(?=(?:ha ){5}ha\b)",  # Twelve is the line twice.
    r"(?:[mb][wu]a|a)?(?:h{1,2}a{1,3}h?? ?){5,11}\b",  # People lose count, so five will do,
    r"(?:hah? ){3}hah?\b",  # or four with spaces, which is not how chat laughs.
)

_BIBBLE = Tuning(
    wordings={
        **{
            f"smoke me? a? kipper ill? be? back for? {kipper.split()[-1]}": kipper
            for kipper in [*bibble.KIPPERS, bibble.BREAKFAST]
        },
        "bibble trotsky who?": bibble.TROTSKY,
        "jawohl mein? fuhrer": bibble.JAWOHL,
        "look? the? goodyear blimp": bibble.BLIMP,
        "hey? relax man? like? chill out? dude": bibble.CHILL_OUT,
        "hey? relax dude like? chill out man?": bibble.CHILL_OUT,
        "hey relax man like? chill out": bibble.CHILL_OUT,
        "scaramouche scaramouche? will? you? do? the? fandango": bibble.SCARAMOUCHE,
        "we? want information information information?": _WE_WANT,
        "you will not get it": _WONT_GET,
        "by? hook or? by? crook we? will": _BY_HOOK,
        "the? new number two": _NEW_TWO,
        "whos number one": _WHO_IS,
        "youre number six": _YOU_ARE,
        "i? am? not a? number i? am? a? free man": _FREE_MAN,
        "ha ha ha ha ha": _LAUGH,
    },
    spellings={
        "bastard": "bastards, barstard, basterd",
        "bounder": "bounders",
        "frogspawn": "frog spoon, frog spawned",
        "meat": "met, mate",
        "potted": "pot",
        "birthday": "bday",
        "total": "totally",
        "sparkly": "sparkling",
        "choccy": "choc, chocolate, chocolatey, choco, choppy, chucky, chalky",
        "love": "luv, lurve, lovey",
        "clubs": "club",
        "doodyflipper": "duty flipper, doodle flipper",
        "austin": "austen, aston",
        "mashie": "mushy, machine, marsh, mash",
        "niblick": "nibble, nibbler",
        "sayonara": "cyanara, sigh a nara, sigh on ara, sigh on are a",
        "jawohl": "yavol, yawol, javol, ya vole, yah vol, yah vole",
        "mein": "mine, my, main",
        "fuhrer": "furor, furer",
        "scaramouche": "scary moose, scaramoosh",
        "trotsky": "trotski",
        "leeroy": "leroy",
        "snood": "snoop, snooze, stood",
        "hoopyfrood": "hoopy fruit, hoopy food, hoopy freud, hoopy fraud",
        "hatstand": "handstand, headstand",
        "veeblefetzer": "feeble fetzer, weevil fetzer, weeble fetcher",
        "information": "info",
        "number": "no, num, nr",
        "one": "won",
        "will": "shall",
        "two": "too, to",
    },
    shapes={rf"\b(?:{'|'.join(_LAUGHS)})": _LAUGH},
)

_SQUIGBY = Tuning(
    wordings={"the? greatest thing ever": squigby.GREATEST_THING_EVER},
    spellings={
        "double": "dbl, dubble",
        "anti": "auntie, aunty, ante",
        "mulch": "mulsh",
        "anaheim": "anna hime, anna hyme",
        "cucamonga": "cook a manga",
        "ever": "eva, evah",
        "checkmate": "cheque mate, czech mate",
    },
    shapes={
        # S19: a hiss, a clatter, a whine, another clatter and "bee".
        r"\b[sz][szcgkqhw]{1,6}[uwiyeo]{1,9}[gkcq]{1,5}[hyie]? ?b{1,3}[iyej]{1,9}\b": (
            squigby.SQUIGBY
        ),
    },
    swearing=True,
)

TUNINGS: Final = {"bibble": _BIBBLE, "squigby": _SQUIGBY}
