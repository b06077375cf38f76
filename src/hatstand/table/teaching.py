"""The deals that bring a game in a little at a time. Each game's teaching.py lists its own."""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec import structs

from hatstand.cards.card import NAMES
from hatstand.engine import registry
from hatstand.engine.own_rules import NO_OWN_RULES, HandSize, OwnRules
from hatstand.engine.words import quote
from hatstand.match.header import Header
from hatstand.match.rule_sets import own_rules
from hatstand.match.shuffles import RandomShuffler
from hatstand.protocol.description import Slide, TeachingDeal
from hatstand.talk.vocabulary import vocabulary


class DealPlan(NamedTuple):
    """A phrase is silent until a slide has introduced it."""

    title: str
    slides: list[Slide]
    rules: dict[str, str] = {}  # noqa: RUF012
    """House rules for this deal."""
    own_rules: str = ""
    """Those that take away the powers which are still to come."""


def deals(game: str) -> list[DealPlan]:
    steps: list[DealPlan] = registry.parts("TEACHING").get(game, [])
    return steps


def described(game: str, own: OwnRules = NO_OWN_RULES, skipped: int = 0) -> list[TeachingDeal]:
    """With the phrases in the group's own wording, and a slide for any that it has added.

    The last deal also has the slides of those that were skipped.
    """
    steps = deals(game)
    if skipped and steps:
        slides = [slide for step in steps[-1 - skipped :] for slide in step.slides]
        steps = [*steps[:-1], steps[-1]._replace(slides=slides)]
    book = registry.rulebook(game)
    added = tuple(p for p in vocabulary(book, own).phrases if own.original(p) not in _texts(game))
    ours = [Slide("Your own rules hold too.", (), added)] if added else []
    return [
        TeachingDeal(
            step.title,
            [structs.replace(s, phrases=tuple(map(own.called, s.phrases))) for s in step.slides]
            + ours,
        )
        for step in steps
    ]


@cache
def simplifying(game: str, number: int) -> OwnRules:
    """The rules that make this teaching deal. There are none for 0."""
    steps = deals(game)[:number]
    known = {phrase for step in steps for slide in step.slides for phrase in slide.phrases}
    silences = [f"silent {quote(phrase)}" for phrase in _texts(game) if phrase not in known]
    return own_rules(game, "\n".join([steps[-1].own_rules, *silences]) if steps else "")


def simplify(header: Header, number: int) -> None:
    """The group's own rules go on top, without a title, which would make it another game."""
    if steps := deals(game := header.book.name)[:number]:
        taught = simplifying(game, number).rules
        kept = [
            rule for rule in taught if not (header.own.hand_size and isinstance(rule, HandSize))
        ]
        header.own = own_rules(game, "\n".join(rule.line for rule in kept + header.own.rules))
        header.rules |= steps[-1].rules


class FirstDealShuffler(RandomShuffler):
    """Few cards call for a phrase as yet, so each hand gets three while they last."""

    def __init__(self, header: Header, generator: Random) -> None:
        super().__init__(generator)
        roles = header.book.card_roles(header.book.settle(header.rules), header.own)
        self._talkative = {card for role in roles if role.says for card in role.cards}
        self._wanted = 3 * len(header.names)

    def shuffle(self, cards: list[int]) -> None:
        super().shuffle(cards)
        top = [each for each in cards if NAMES[each] in self._talkative][: self._wanted]
        for card in top:
            cards.remove(card)
        super().shuffle(cards)
        cards += top


def _texts(game: str) -> list[str]:
    return [phrase.text for phrase in registry.rulebook(game).phrases]
