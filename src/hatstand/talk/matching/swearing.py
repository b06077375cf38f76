"""T11: what counts as an expletive, however mild, and reading words behind asterisks."""

import re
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
"""
_RUDE: Final = _WORDS.split()
_KNOWN: Final = frozenset(_RUDE)
OATHS: Final = re.compile(
    r"\b(?:oh my god|jesus christ|(?:god|gosh) (?:damn|darn)|(?:sod|screw) (?:it|off|you|this))\b"
)
"""Swearing that takes more than one word."""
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


def is_rude(word: str) -> bool:
    """Whether a plain word is an expletive."""
    if word in _KNOWN or "fuck" in word:
        return True
    return bool(_DOUBLED.search(word) and _DRAWN_OUT.fullmatch(word)) and not is_listed(word)
