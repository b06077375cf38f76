"""T4: hearing a game's phrases in what people type or say."""

from hatstand.talk.matching.matcher import Matcher, matcher_for
from hatstand.talk.matching.swearing import EXPLETIVE
from hatstand.talk.matching.tuning import Tuning

__all__ = ["EXPLETIVE", "Matcher", "Tuning", "matcher_for"]
