"""A game's description, as clients are given it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Final

from msgspec import to_builtins

from hatstand.bots import LEVELS
from hatstand.engine.card_sets import ALL, CARD_SETS
from hatstand.engine.effects import DOERS, EFFECTS, Speak
from hatstand.engine.own_rules import NO_OWN_RULES, Notice, OwnRules, Rename, When
from hatstand.engine.registry import rulebooks
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.triggers import TRIGGERS
from hatstand.engine.words import quote
from hatstand.match import rule_sets
from hatstand.match.notation import verbs
from hatstand.match.presets import FIRST_TIME_LIMIT, STYLES
from hatstand.match.ready_made import ready_made, ready_made_sets
from hatstand.protocol import requests
from hatstand.protocol.cues import CUES, Cue
from hatstand.protocol.description import (
    About,
    Blank,
    Charge,
    Filling,
    HouseRule,
    OwnRule,
    Phrase,
    Preset,
    Reading,
    ReadyMadeSet,
    RuleForm,
    Style,
)
from hatstand.protocol.parts import game_type
from hatstand.protocol.settings import PRESETS, Settings
from hatstand.table import club, teaching
from hatstand.talk.talk import talk_for
from hatstand.talk.vocabulary import LONGEST_PHRASE, vocabulary

LIMITS: Final = {
    "name": requests.LONGEST_NAME,
    "title": requests.LONGEST_TITLE,
    "text": requests.LONGEST_TEXT,
    "phrase": LONGEST_PHRASE,
    "notice": rule_sets.LONGEST_NOTICE,
    "song_line": rule_sets.LONGEST_SONG_LINE,
    "song_lines": rule_sets.MOST_SONG_LINES,
    "rule_set": rule_sets.MOST_CHARACTERS,
}


def about(
    name: str,
    rules: Mapping[str, str] | None,
    levels: tuple[str, ...],
    own: OwnRules = NO_OWN_RULES,
) -> About:
    """A game's house `rules` may change the wording on the phrase board, and the cards' faces."""
    book = rulebooks()[name]
    rules, sung = rules or book.settle({}), own.called(book.sung)
    phrases = [
        Phrase(p.text, p.label or book.wording(p, rules), p.group, p.when, p.text == sung)
        for p in vocabulary(book, own).phrases.values()
    ]
    is_taught = int(bool(teaching.deals(name)))
    styles = [
        style
        for where, (first, known, merciless) in STYLES.items()
        for style in [
            Style(where, "first", first, is_taught, FIRST_TIME_LIMIT * (where != "alone")),
            Style(where, "known", known, 0, 0),
            Style(where, "merciless", merciless, 0, 0),
        ]
    ]
    described = About(
        name=book.name,
        title=own.variant or book.title,
        about=book.about,
        emblem=book.emblem,
        fewest=book.fewest,
        most=book.most,
        phrases=phrases,
        spellings=vocabulary(book, own).spellings,
        house_rules=[HouseRule(**rule._asdict(), about=rule.about) for rule in book.house_rules],
        presets=[
            Preset(key, each.title, each.about, each.rules_for(book), each.patience, each.coach)
            for key, each in PRESETS.items()
        ],
        charges=[Charge(**charge._asdict()) for charge in talk_for(name).charges],
        levels=levels,
        limits=LIMITS,
        own_rules=sentences(own),
        card_roles=book.card_roles(rules, own),
        verbs=verbs(book),
        open_pile=book.open_pile,
        cues=dict(CUES),
        styles=styles,
        teaching=teaching.described(name, own),
        reactions=requests.REACTIONS,
    )
    game_type(name).describe(described, rules)
    absent = described.absent_phrase
    described.absent_phrase = "" if absent in own.silenced else own.called(absent)
    return described


@cache
def cues_for(name: str) -> dict[str, Cue]:
    return about(name, None, ()).cues


def sentences(own: OwnRules) -> list[OwnRule]:
    return [
        OwnRule(
            rule.line,
            rule.text,
            [rule.old, rule.new] if isinstance(rule, Rename) else [],
            isinstance(rule, Notice) or (isinstance(rule, When) and rule.is_saying),
        )
        for rule in own.rules
    ]


def read_out(text: str | bytes, game: str) -> Reading:
    """A rule set, which is for `game` unless it names another."""
    found = rule_sets.read_rule_set(text, game, any_game=True)
    table, rules = Settings(found.book.name, **found.table), found.book.settle(found.house_rules())
    found.book.check_rules(rules, found.own)
    return Reading(
        text=str(found),
        game=found.book.name,
        title=found.own.title,
        preset=found.preset,
        rules=found.rules,
        winner_rules=found.winner_rules,
        own_rules=found.own.text,
        sentences=sentences(found.own),
        song=table.song,
        series=table.series,
        patience=table.patience,
        pace=table.pace,
        turn_clock=table.turn_clock,
        card_roles=found.book.card_roles(rules, found.own),
        overlaps=found.book.overlaps(rules, found.own),
        time_limit=table.time_limit,
    )


def describe_game(
    name: str, rules: Mapping[str, str] | None = None, own: OwnRules = NO_OWN_RULES
) -> dict[str, Any]:
    return dict(to_builtins(about(name, rules, LEVELS, own)))


def describe_games() -> list[dict[str, Any]]:
    return [describe_game(name) | to_builtins(_for_editors(name)) for name in rulebooks()]


def _for_editors(name: str) -> dict[str, object]:
    book = rulebooks()[name]
    return {
        "rule_forms": rule_forms(name),
        "club": club.described(name),
        "powers": book.power_options(),
        "ready_made_sets": [ReadyMadeSet(*each) for each in ready_made_sets(book).values()],
    }


def rule_forms(name: str) -> list[RuleForm]:
    book = rulebooks()[name]
    fewest, most = rule_sets.HAND_SIZES
    options = [each for kind in TRIGGERS.values() for each in kind.options()]
    triggers = [
        Filling(each.line, each.text, [Speak.verb] * each.only_speaks)
        for each in sorted(options, key=lambda each: each.is_rare)
    ]
    doers = [
        Filling(who, text, [verb for verb, kind in EFFECTS.items() if who in kind.doers])
        for who, text in DOERS.items()
    ]
    effects = [
        Filling(verb, f"{verb} …", [verb], words=True)
        if isinstance(each, Speak)
        else Filling(f"{verb} {each.detail}".rstrip(), each.text, [verb])
        for verb in book.own_actions
        for each in EFFECTS[verb].options()
    ]
    when = [
        Blank("on", "When", triggers, before="When", usual="lay 7"),
        Blank("who", "Who", doers, follows="does"),
        Blank("does", "What is done", effects, follows="on"),
    ]
    made = Blank(
        "ready", "Which rule", [Filling(each.line, each.name) for each in ready_made(book)]
    )
    phrases = [
        Filling(quote(p.text), p.label or book.wording(p, book.settle({}))) for p in book.phrases
    ]
    old = Blank("old", "The phrase", phrases, before="Instead of")
    dropped = Blank("old", "The phrase", phrases, before="Nobody has to say")
    deals = [Filling(str(size), f"{size} cards") for size in range(fewest, most + 1)]
    size = Blank("deal", "How many", deals, before="Deal", usual="5")
    return [
        RuleForm(
            "on", "When something happens…", "on", when, example="Toodle-oo", midgame=["says"]
        ),
        RuleForm("ready", "A ready-made rule", "", [made]),
        *_card_forms(book),
        RuleForm("rename", "Rename a phrase", "rename", [old], "say", True, "Toodle-oo"),
        RuleForm("silent", "Drop a phrase", "silent", [dropped]),
        RuleForm("deal", "Change the deal", "deal", [size], "each"),
        RuleForm(
            "notice", "A notice that we enforce ourselves", "notice", [], "", True, "No humming"
        ),
    ]


def _card_forms(book: Rulebook) -> list[RuleForm]:
    if not (options := book.power_options()):
        return []
    sets = [Filling(each.name, each.text) for each in [ALL, *CARD_SETS.values()]]
    cards = Blank("cards", "Which cards", sets, before="From now on", usual="7")
    powers = [Filling("none", "has no power"), *[Filling(each.line, each.text) for each in options]]
    power = Blank("power", "Their power", powers)
    return [
        RuleForm("power", "Change what a card does", "power", [cards, power]),
        RuleForm("silent-cards", "Silence a card", "silent", [cards], "has no phrase"),
    ]
