"""Who may change what about a table. Each check gives the entry that would make the change."""

from hatstand.engine.errors import IllegalMove, Malformed
from hatstand.engine.text import isolate, one_line
from hatstand.protocol import requests
from hatstand.protocol.requests import LONGEST_TITLE
from hatstand.table import log
from hatstand.table.lobby import Lobby
from hatstand.table.members import Member


def check(lobby: Lobby, asker: Member, request: requests.LobbyRequest) -> log.LobbyEntry | None:
    if isinstance(request, requests.Coach):
        return log.Coached(asker.name, request.level)
    if isinstance(request, requests.Seat | requests.Remove):
        member = lobby.named(request.name or asker.name)
        if member is not asker:
            lobby.require_host(asker)
        if isinstance(request, requests.Remove):
            if member is not asker and member.name == lobby.owner:
                raise IllegalMove(f"{isolate(lobby.owner)} owns this table.")
            return log.Removed(member.name, by_host=member is not asker)
        if request.seated and not member.seated:
            lobby.require_free_seat()
        return log.Seated(member.name, request.seated)
    lobby.require_host(asker)
    if isinstance(request, requests.Bot):
        return lobby.add_bot(request.level)
    if isinstance(request, requests.Lock):
        return log.Locked(request.locked)
    if isinstance(request, requests.Abandon):
        if not lobby.holding:
            raise IllegalMove("There is no game to abandon.")
        return log.Abandoned()
    if isinstance(request, requests.Dismiss):
        return log.Dismissed()
    if isinstance(request, requests.Host):
        if lobby.named(request.name).bot:
            raise IllegalMove("A bot can't be the host.")
        return log.Hosted(lobby.named(request.name).name, owns=asker.name == lobby.owner)
    if isinstance(request, requests.Admit):
        return _answer_claim(lobby, asker, lobby.named(request.name).name, request.admitted)
    if isinstance(request, requests.Title):
        if asker.name != lobby.owner:
            raise IllegalMove(f"Only its owner, {isolate(lobby.owner)}, can name this table.")
        return titled(request.title)
    assert isinstance(request, requests.Configure)
    settings = request.settings.checked()
    if lobby.holding and not settings.same_game_as(lobby.settings):
        raise IllegalMove("During a game, only the pace and the clocks can change.")
    return log.Configured(settings)


def titled(title: str) -> log.Titled:
    if len(title := one_line(title)) > LONGEST_TITLE:
        raise Malformed(f"A table's name has at most {LONGEST_TITLE} characters.")
    return log.Titled(title)


def _answer_claim(lobby: Lobby, host: Member, name: str, admitted: bool) -> log.Returned | None:
    """Anybody can come to act as host, so only a known player may give a seat away."""
    known = lobby.holding if name in lobby.holding else [row.name for row in lobby.scores.all_time]
    if admitted and host.name != lobby.owner and host.name not in known:
        who = "in this game" if name in lobby.holding else "who has played here"
        raise IllegalMove(f"Only the owner, or a host {who}, can give {isolate(name)}'s seat back.")
    key = lobby.claims.answer(name, lobby.clock())
    is_free = not lobby.members[name].here and name != lobby.owner
    return log.Returned(name, key) if admitted and is_free else None
