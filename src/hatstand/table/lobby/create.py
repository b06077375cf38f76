"""A new table, as its owner has asked for it."""

from itertools import chain, repeat

from msgspec import structs

from hatstand.bots.temperaments import TEMPERAMENTS
from hatstand.engine.text import lookalike
from hatstand.match import Match
from hatstand.match.presets import PRESETS
from hatstand.protocol.requests import Opening, Solo, Title
from hatstand.table.journal import Journal
from hatstand.table.lobby.lobby import Lobby
from hatstand.table.lobby.seating import bot_names
from hatstand.table.state.entries import Coached, Joined, Opened
from hatstand.table.state.keys import key_for


def first_entry(opening: Opening) -> tuple[Opened, Match | None]:
    """With the position that the first game starts from, if there is one."""
    if not opening.record:
        return Opened(opening.settings.checked()), None
    start = Match.read(opening.record)
    own = opening.settings.own_rules or start.game.own.text
    settings = structs.replace(opening.settings, game=start.book.name, own_rules=own)
    if own and own == start.game.own.text:  # They may need the house rules that they came with.
        usual, style = start.book.settle({}), PRESETS["party"].rules
        needed = {k: v for k, v in start.game.rules.items() if v != usual[k] and k not in style}
        settings = structs.replace(settings, rules={**needed, **settings.rules})
    return Opened(settings.checked(), start.record()), start


def set_up(journal: Journal, lobby: Lobby, opening: Opening, secret: str) -> None:
    if start := journal.start:
        owner = start.names[start.person(opening.seat or start.names[0])]
        journal.record(Joined(owner, key_for(secret)))
    else:
        is_namesake = opening.rung > 0 and lookalike(opening.name) in map(lookalike, TEMPERAMENTS)
        owner = lobby.admission.join("The other " * is_namesake + opening.name, secret)
    lobby.presence.expect(owner)
    if opening.rung:
        lobby.take(owner, Solo(opening.settings, rung=opening.rung))
        return
    if opening.coach:
        journal.record(Coached(owner, opening.coach))
    if opening.title:
        lobby.take(owner, Title(opening.title))
    chosen = chain(bot_names([owner], opening.opponent), repeat(""))
    names = [name for name in start.names if name != owner] if start else chosen
    for level, name in zip(opening.bots, names, strict=False):
        journal.record(lobby.seating.add_bot(level, name, len(opening.bots) + 1))
    if opening.deal:
        lobby.seating.deal()
