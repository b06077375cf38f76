"""Changes to a table's rules that its host does not make: a winner's, and a Point of Order's."""

from contextlib import suppress
from random import Random

from msgspec import structs

from hatstand.engine.errors import HatstandError, IllegalMove
from hatstand.engine.events import Bound
from hatstand.engine.own_rules import HandSize
from hatstand.match.ready_made import ready_made
from hatstand.match.rule_sets import amended, read_rule, read_rule_set, repealed
from hatstand.protocol.requests import Rule
from hatstand.protocol.settings import Settings
from hatstand.table.state.entries import Amended
from hatstand.table.state.state import State


def by_winner(state: State, name: str, request: Rule, players: int) -> Amended:
    if state.may_make_rule() is not state.by_name[name]:
        raise IllegalMove("Only the last game's winner may make a rule, once, before the deal.")
    if not request.line:
        return Amended(state.settings, name)
    return _change(state.settings, name, request.line, request.repeal, players)


def by_bot(settings: Settings, name: str, players: int, rng: Random) -> Amended:
    """A ready-made rule that the table has room for, or else none."""
    lines = [each.line for each in ready_made(settings.book)]
    for line in rng.sample(lines, len(lines)):
        with suppress(HatstandError):
            return _change(settings, name, line, False, players)
    return Amended(settings, name)


def binding(settings: Settings, carried: Bound, players: int) -> Amended | None:
    """H7. A game that began from a record may have rules that its table has not."""
    with suppress(HatstandError):
        if rules := read_rule_set(carried.word, settings.game).rules:
            return Amended(structs.replace(settings, rules={**settings.rules, **rules}))
        return _change(settings, "", carried.word, carried.is_repealed, players)
    return None


def _change(settings: Settings, name: str, line: str, repeal: bool, players: int) -> Amended:
    book, players = settings.book, max(players, 2)
    rule = read_rule(book, line)
    own = repealed(book, settings.own, rule) if repeal else amended(book, settings.own, rule, False)
    if isinstance(rule, HandSize):
        book.check_deal(own, players, len(book.cards(book.settle(settings.rules), players)))
    changed = structs.replace(settings, own_rules=own.text).checked()
    if changed.teaching != settings.teaching:
        raise IllegalMove("That kind of rule must wait until the teaching deals are over.")
    return Amended(changed, name, rule.text, repeal)
