"""T4: hearing a game's phrases in what people type or say."""

from hatstand.talk.matching.matcher import Matcher, matcher_for
from hatstand.talk.matching.swearing import EXPLETIVE

__all__ = ["EXPLETIVE", "Matcher", "matcher_for"]
