"""A rulebook in parts, and finding the part that someone asks for."""

import re
from functools import cache
from typing import NamedTuple

from hatstand.cards import card
from hatstand.engine.errors import Malformed, nearest, shorten
from hatstand.learning.rulebook.source import markdown

_HEADING = re.compile(r"^(#{2,3}) (.+)\n", re.MULTILINE)
LABEL = re.compile(r"\*\*([A-Z]\d+)\*\*")
"""A ruling's label, as the code's comments cite it."""


class Topic(NamedTuple):
    name: str
    title: str
    level: int
    """2 for a chapter, and 3 for a part of one."""
    text: str
    """Markdown, in which cards and house rules are code."""


@cache
def topics(game: str) -> list[Topic]:
    parts = _HEADING.split(markdown(game, "rules"))[1:]
    return [
        Topic(_slug(title), title, len(marks), text.strip())
        for marks, title, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True)
    ]


def crib(game: str) -> str:
    return markdown(game, "crib")


def find(game: str, query: str) -> list[Topic]:
    """By a heading, a card, a ruling's label, or failing those any words. Raises `Malformed`."""
    every = topics(game)
    wanted = _slug(query)
    if (named := card.read(query.strip())) is not None:
        wanted = card.NUMBERS[card.number(named)]
    elif query.strip().isdecimal() and len(query) < 3 and 2 <= int(query) <= card.TEN:
        wanted = card.NUMBERS[int(query)]
    word = re.compile(rf"(^|-){wanted}(e?s)?(-|$)")
    found = (
        [topic for topic in every if topic.name == wanted]
        or [topic for topic in every if wanted.upper() in LABEL.findall(topic.text)]
        or [topic for topic in every if word.search(topic.name)]
    )
    if found:
        return list(dict.fromkeys(part for topic in found for part in _with_parts(every, topic)))
    if wanted and (found := [topic for topic in every if word.search(_slug(topic.text))]):
        return found
    words = {each for topic in every for each in _slug(topic.title + " " + topic.text).split("-")}
    guess = nearest(wanted, sorted(words | {topic.name for topic in every}))
    advice = f'Did you mean "{guess}"?' if guess else 'The topic "topics" lists what there is.'
    raise Malformed(f'The rules say nothing of "{shorten(query)}". {advice}')


def _with_parts(every: list[Topic], topic: Topic) -> list[Topic]:
    parts = [topic]
    for later in every[every.index(topic) + 1 :]:
        if later.level <= topic.level:
            break
        parts.append(later)
    return parts


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))
