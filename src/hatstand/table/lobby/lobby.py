"""What each request about the table itself does, and who may make it."""

from hatstand.engine.errors import IllegalMove, Malformed, unknown
from hatstand.engine.text import isolate, one_line
from hatstand.protocol import requests
from hatstand.protocol.replies import Reaction
from hatstand.protocol.requests import LONGEST_TITLE
from hatstand.protocol.settings import Coaching, Settings
from hatstand.table.journal import Journal
from hatstand.table.lobby import amendments, solo
from hatstand.table.lobby.admission import Admission
from hatstand.table.lobby.claims import Claims
from hatstand.table.lobby.presence import Presence
from hatstand.table.lobby.seating import Seating, bot_names
from hatstand.table.outbox import Outbox
from hatstand.table.state import entries
from hatstand.table.state.keys import new_secret
from hatstand.table.state.reducer import RECLAIM_DAYS
from hatstand.table.state.state import less_coaching
from hatstand.table.timers import Timers
from hatstand.table.world import World

BETWEEN_REACTIONS = 0.5
"""Seconds. Any that come sooner are dropped."""


class Lobby:
    def __init__(self, journal: Journal, outbox: Outbox, alarms: Timers, world: World) -> None:
        self.presence = Presence(journal, outbox, world.clock)
        self.seating = Seating(journal, self.presence, world)
        self.claims = Claims(alarms)
        self.admission = Admission(journal, self.presence, self.seating, self.claims, world)
        self._state, self._record = journal.state, journal.record
        self._outbox, self._clock, self._date = outbox, world.clock, world.date
        self._journal, self._rng, self._levels = journal, world.rng, world.levels

    def take(self, asker: str, request: requests.LobbyRequest) -> None:
        state, record = self._state, self._record
        if isinstance(request, requests.HostsRequest):
            self.require_host(asker)
        if state.club and not _suits_the_club(request, state.club.coach):
            raise IllegalMove(solo.CLUB_DECIDES)
        match request:
            case requests.Coach():
                record(entries.Coached(asker, request.level))
            case requests.Seat():
                self._seat(self._target(asker, request.name), request.seated)
            case requests.Remove():
                self._remove(asker, self._target(asker, request.name))
            case requests.Rule():
                record(amendments.by_winner(state, asker, request, len(self.seating.dealt_in())))
            case requests.Bot():
                name = request.name and bot_names([*state.by_name], request.name)[0]
                record(self.seating.add_bot(request.level, name))
            case requests.Lock():
                record(entries.Locked(request.locked))
            case requests.Dismiss():
                self.presence.send_away("", "The host has sent the watchers away.")
                record(entries.Dismissed(new_secret(self._rng)))
            case requests.Host():
                if (member := state.named(request.name)).bot:
                    raise IllegalMove("A bot can't be the host.")
                record(entries.Hosted(member.name, owns=asker == state.owner))
            case requests.Own():
                self._take_over(asker)
            case requests.Admit():
                self._answer_claim(asker, state.named(request.name).name, request.admitted)
            case requests.Title():
                self._require_owner(asker, "name")
                if len(title := one_line(request.title)) > LONGEST_TITLE:
                    raise Malformed(f"A table's name has at most {LONGEST_TITLE} characters.")
                record(entries.Titled(title))
            case requests.Configure():
                self._configure(request.settings.checked())
            case requests.Deal():
                self.seating.deal(state.rung)
            case requests.Solo():
                solo.set_out(self._journal, self.seating, self._levels, request)
            case requests.Abandon():
                if not state.players:
                    raise IllegalMove("There is no game to abandon.")
                record(entries.Abandoned())
            case requests.Delete():
                self._delete(asker)

    def react(self, name: str, sign: str) -> None:
        if sign not in requests.REACTIONS:
            raise unknown("reaction", sign, requests.REACTIONS)
        person, now = self.presence.people[name], self._clock()
        if now >= person.reacted + BETWEEN_REACTIONS:
            person.reacted = now
            for connection in self.presence.connections:
                self._outbox.reply(connection, Reaction(name, sign))

    def require_host(self, asker: str) -> None:
        if asker != self._state.host:
            raise IllegalMove(f"Only the host, {isolate(self._state.host)}, can do that.")

    def _require_owner(self, asker: str, verb: str) -> None:
        if asker != (owner := self._state.owner):
            raise IllegalMove(f"Only its owner, {isolate(owner)}, can {verb} this table.")

    def _target(self, asker: str, name: str | None) -> str:
        """Only the host may act for somebody else."""
        if (name := self._state.named(name or asker).name) != asker:
            self.require_host(asker)
        return name

    def _seat(self, name: str, seated: bool) -> None:
        if seated and not self._state.by_name[name].seated:
            self.seating.require_free_seat()
        self._record(entries.Seated(name, seated))

    def _remove(self, asker: str, name: str) -> None:
        if name == self._state.owner != asker:
            raise IllegalMove(f"{isolate(name)} owns this table.")
        if name == self._state.owner and len(self._state.people()) > 1:
            raise IllegalMove("You own this table. Hand it on to somebody before you leave.")
        how = "You have left" if name == asker else "The host has removed you from"
        self.presence.send_away(name, f"{how} this table.")
        self.claims.forget(name)
        self._record(entries.Removed(name, by_host=name != asker))

    def _take_over(self, host: str) -> None:
        owner = self._state.owner
        if self.presence.people[owner].here:
            raise IllegalMove(f"The owner, {isolate(owner)}, is here.")
        if not self._state.is_trusted(host, owner):
            raise IllegalMove("Only somebody who has played here can take the table over.")
        self._record(entries.TookOver(host, int(self._date())))

    def _answer_claim(self, host: str, name: str, admitted: bool) -> None:
        if admitted and not self._state.is_trusted(host, name):
            who = "in this game" if name in self._state.players else "who has played here"
            seat = f"{isolate(name)}'s seat"
            raise IllegalMove(f"Only the owner, or a host {who}, can give {seat} back.")
        key = self.claims.answer(name)
        if admitted and not self.presence.people[name].here and name != self._state.owner:
            self._record(entries.Returned(name, key))

    def _configure(self, settings: Settings) -> None:
        if self._state.players and not settings.same_game_as(self._state.settings):
            raise IllegalMove("During a game, only the pace and the clocks can change.")
        self._record(entries.Configured(settings))

    def _delete(self, asker: str) -> None:
        self._require_owner(asker, "delete")
        if any(each.name != asker for each in self._state.awaited_owners(self._date())):
            why = f"A table that was taken over cannot be deleted for {RECLAIM_DAYS} days."
            raise IllegalMove(why)
        self._outbox.out.is_deleted = True


def _suits_the_club(request: requests.LobbyRequest, coaching: Coaching) -> bool:
    """Nothing may make a rung easier. A player may do with less coaching, but not with more."""
    if isinstance(request, requests.Coach):
        return request.level in (None, less_coaching(request.level, coaching))
    return isinstance(request, requests.Deal | requests.Solo | requests.Delete)
