"""T11: what counts as an expletive, however mild, and reading words behind asterisks."""

import re
from collections.abc import Callable, Sequence
from typing import Final

from hatstand.talk.matching.english import is_listed

EXPLETIVE: Final = "expletive"

# The first that fits a mask is the one meant, so "b*****d" is the first word here.
_WORDS = """
    bastard bastards fuck fucks fucked fucker fuckers fucking fuckin fck fcking fuk fuq fkn fking
    shit shits shite shitty shitting shithead bullshit horseshit batshit dipshit apeshit
    damn damned damnit dammit damnation goddamn goddamned goddam goddammit goddamnit dayum
    darn darned darnit dang dangit doggone drat dagnabbit tarnation heck hell
    crap crappy crapped bullcrap crud bloody bugger buggers buggered bollocks bollox sodding
    ass asses asshole assholes asshat jackass dumbass smartass badass arse arsed arsehole
    bitch bitches bitching bitchy sonofabitch piss pissed pissing dickhead cunt cunts twat
    wank wanker wankers tosser bellend douche douchebag cocksucker tits
    frick fricking frickin frigging friggin freaking freakin feck fecking effing effin
    gosh golly jeez geez blimey crikey strewth omg omfg wtf wth ffs stfu fml
    merde scheisse mierda
    fiddlesticks fiddlestick fiddledeedee gadzooks zounds egad egads cripes jeepers jeeze
    sheesh shucks phooey dagnabit dagnammit dadgum dadgummit doggoned durn durned goshdarn
    goshdarnit goldarn consarn dratted danged damnable lordy botheration
    poppycock balderdash criminy crivens gorblimey begorrah sacrebleu caramba
"""
_RUDE: Final = _WORDS.split()
_KNOWN: Final = frozenset(_RUDE)
OATHS: Final = re.compile(
    r"\b(?:oh my (?:god|goodness|lord)|jesus christ|(?:god|gosh) (?:damn|darn)"
    r"|(?:sod|screw) (?:it|off|you|this)|(?:blast|confound|dash) it|fiddle sticks|gee whizz?"
    r"|good (?:grief|god|lord|gracious|heavens)|goodness (?:me|gracious)|great scott|by jove"
    r"|holy (?:moly|moley|cow|smokes?|mackerel)|son of a gun"
    r"|what the (?:deuce|dickens|devil|blazes)"
    r"|for crying out loud|for (?:petes|heavens|goodness|gods|christs|pitys) sakes?)\b"
)
"""Swearing that takes more than one word."""
_MILD = """
    blast blazes bother christ crumbs curses fudge gee god goodness heavens jesus nuts poo poop
    rats shoot sugar
"""
_EXCLAIMED: Final = frozenset(_MILD.split())
"""Innocent within a sentence, and oaths by themselves or after one of `_CRIES`."""
_CRIES: Final = ("oh", "ah", "aw", "aww", "argh")
_DOUBLED = re.compile(r"(.)\1")
# Any letter may be drawn out, but a double stays double: "as" is innocent.
_DRAWN_OUT = re.compile("|".join(re.sub(r"(.)\1*", r"\g<0>+", word) for word in _RUDE))
_MASKED = re.compile(r"(?<![a-z*])[a-z]{1,8}(?:[*#$@%]{1,12}[a-z]{0,6}|[!1][a-z]{1,6})(?![a-z])")
_GRAWLIX = re.compile(r"(?<![\w*])(?=[!?*]{0,3}[@#$%&])[@#$%&!?*]{4,}|🤬")


def _unmask_word(found: re.Match[str]) -> str:
    masked = found[0]
    pieces = re.split(r"[^a-z]+", masked)
    pattern = re.sub(r"[^a-z]", ".", masked)
    fits = re.compile(re.sub(r"\.{6,}", ".{5,}", pattern)).fullmatch
    word = next(filter(fits, _RUDE), None)
    if word is None and "**" in masked and len(pieces[0]) <= 2:  # Nobody counts their asterisks.
        word = next(filter(re.compile(".+".join(pieces)).fullmatch, _RUDE), None)
    return word or masked


def _unmask_grawlix(found: re.Match[str]) -> str:
    return " damn " if found[0] == "🤬" or len(set(found[0]) - set("!?")) > 1 else found[0]


def unmask(text: str) -> str:
    """Spell out "f***", "sh!t" and "@#$%" in lower-case text. Emphasis ("*pull*") is left be."""
    return _GRAWLIX.sub(_unmask_grawlix, _MASKED.sub(_unmask_word, text))


def is_exclaimed(words: Sequence[str], index: int, stops_before: Callable[[int], bool]) -> bool:
    """Whether a word that has an innocent sense stands here as an oath."""
    if words[index] not in _EXCLAIMED:
        return False
    cried = index > 0 and words[index - 1] in _CRIES
    return cried or (stops_before(index) and stops_before(index + 1))


def is_rude(word: str) -> bool:
    """Whether a plain word is an expletive."""
    if word in _KNOWN or "fuck" in word:
        return True
    return bool(_DOUBLED.search(word) and _DRAWN_OUT.fullmatch(word)) and not is_listed(word)
