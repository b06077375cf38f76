"""Setting a table out afresh for one person: for a rung of the club, or for a free game."""

from hatstand.engine.errors import IllegalMove, unknown
from hatstand.protocol.requests import Solo
from hatstand.table import club
from hatstand.table.journal import Journal
from hatstand.table.lobby.seating import Seating, bot_names
from hatstand.table.state import entries

CLUB_DECIDES = "The club decides that. For a table of your own, play a free game."


def set_out(journal: Journal, seating: Seating, levels: tuple[str, ...], request: Solo) -> None:
    state, settings = journal.state, request.settings.checked()
    if len(state.people()) > 1 or state.title or journal.start:
        raise IllegalMove("This table is not for one person and some bots.")
    if request.rung:
        rung = club.LADDER[request.rung - 1]
        settings = club.settings_for(settings.game, request.rung).checked()
        bots = dict.fromkeys(rung.names.split(), rung.level)
    else:
        names = bot_names([state.host], request.opponent)
        bots = dict(zip(names, request.bots, strict=False))
    if not (state.rung or {*state.settings.own.lines} <= {*settings.own.lines}):
        raise IllegalMove("This table has rules of its own, which would be lost.")
    settings.book.check_players(1 + len(bots))
    for name, level in bots.items():
        if level not in levels:
            raise unknown("bot", level, levels)
        if (member := state.find(name)) and not member.bot:
            raise IllegalMove(f"The club has a {name} already.")
    seated = {member.name: member.bot for member in state.members if member.bot}
    if state.players and (state.rung, state.settings, seated) == (request.rung, settings, bots):
        return
    changes: list[entries.Entry] = [entries.Abandoned()] if state.players else []
    changes += [entries.Amended(settings)]
    changes += [entries.Seated(state.host, True)] * (not state.by_name[state.host].seated)
    changes += [entries.Locked(True)] * (request.rung > 0 and not state.locked)
    if seated != bots or not all(member.seated for member in state.members):
        changes += [entries.Removed(name) for name in seated]
        changes += [entries.Joined(name, bot=level) for name, level in bots.items()]
    for entry in changes:
        journal.record(entry)
    seating.deal(request.rung)
