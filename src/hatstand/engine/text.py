"""People's own text, such as names and chat: what is kept, and what looks the same.

Characters are listed here and not asked of `unicodedata`, whose tables are older than a phone's.
"""

import re
import unicodedata
from typing import Final

UNSAFE: Final = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufff9-\ufffb\ufffe\uffff]"
)
"""Control codes, line breaks, changes of direction that run on, and what is no character."""
_EDGES: Final = (
    " \xa0\xad\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b"
    "\u200e\u200f\u202f\u205f\u2060\u3000\ufeff"
)
_BLANK: Final = re.compile(r"[\s\u2800\u3164\uffa0\U0001d159]+")
_INVISIBLE: Final = re.compile(
    r"(\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f)"  # These tags choose a flag, so they show.
    r"|[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065"
    r"\ufe00-\ufe0f\ufeff\ufff0-\ufff8\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff]"
)
_RIGHT_TO_LEFT: Final = re.compile(
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_PUNCTUATION: Final = str.maketrans("‘’‛ʹʻʼ`´′“”„‐‑‒–—−", "'''''''''" + '"""' + "------")
_TWINS: Final = str.maketrans(
    "авекмнорстухѕіјһԁԛԝӏ" + "αβεζηικμνορτυχ" + "ıɑɡ",
    "abekmhopctyxsijhdqwl" + "abezhikmnoptyx" + "iag",
)
"""Cyrillic, Greek and rare Latin letters that pass for plain ones in either case."""


def one_line(text: str) -> str:
    """Someone's text with nothing in it that could break a line or steer a terminal."""
    return UNSAFE.sub(" ", text).strip(_EDGES)


def clean_name(text: str) -> str:
    """The name as it will be seated, or nothing if it is blank to the eye."""
    name = one_line(_BLANK.sub(" ", one_line(text)))
    shows = any(c != " " and unicodedata.category(c)[0] != "M" for c in _visible(name))
    return name if shows else ""


def fold(name: str) -> str:
    """Names that fold alike are the same name. Stored games depend on this staying as it is."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name.casefold())


def lookalike(name: str) -> str:
    """A key that is equal for names that look the same."""
    plain = _visible(_BLANK.sub(" ", one_line(name))).translate(_PUNCTUATION)
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", plain).casefold())
    return " ".join(plain.translate(_PUNCTUATION).translate(_TWINS).split())


def isolate(text: str) -> str:
    """Text for the middle of a sentence, which it must not reorder if it runs right to left."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def _visible(text: str) -> str:
    return _INVISIBLE.sub(r"\1", text)
