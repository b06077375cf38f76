"""Who is really there: heartbeats, probes, stand-ins and handing on the hosting."""

from collections.abc import Callable
from functools import partial

from hatstand.games.text import isolate
from hatstand.table import log
from hatstand.table.lobby import Lobby
from hatstand.table.members import Connection, Member
from hatstand.table.outbox import Outbox
from hatstand.table.timers import Timers

SILENCE = 15.0
"""A device that has been silent this long is probed."""
ANSWER_WITHIN = 10.0
STAND_IN_AFTER = 20.0
HOSTING_PASSES_AFTER = 30.0


class Presence:
    def __init__(
        self, lobby: Lobby, timers: Timers, outbox: Outbox, record: Callable[[log.Entry], None]
    ) -> None:
        self.lobby = lobby
        self.timers = timers
        self.outbox = outbox
        self.record = record
        self.connections: list[Connection] = []
        self.probed: dict[Connection, float] = {}

    def anyone_here(self) -> bool:
        return any(connection.member for connection in self.connections)

    def add(self, connection: Connection) -> None:
        self.connections.append(connection)
        self.lobby.shown = None
        self.lobby.watchers += not connection.member
        if member := connection.member:
            member.connections.append(connection)
            member.probed = None
            if member.stand_in:
                member.stand_in = False
                self.record(log.Noted(f"{isolate(member.name)} is back.", member.name))

    def remove(self, connection: Connection) -> None:
        if connection.open:
            connection.open = False
            self.connections.remove(connection)
            self.probed.pop(connection, None)
            self.lobby.shown = None
            self.lobby.watchers -= not connection.member
            if connection.member:
                connection.member.connections.remove(connection)

    def drop(self, connection: Connection, code: str = "", message: str = "") -> None:
        if code:
            self.outbox.reply(
                connection, {"type": "refused", "id": None, "code": code, "message": message}
            )
        self.outbox.out.closed.append(connection)
        self.remove(connection)

    def send_away(self, member: Member | None, message: str) -> None:
        """Every device of a member, or with None every watcher."""
        for connection in [each for each in self.connections if each.member is member]:
            self.drop(connection, "removed", message)

    def heard_from(self, connection: Connection) -> None:
        connection.heard = now = self.timers.clock()
        self.probed.pop(connection, None)
        if (member := connection.member) and member.probed is not None:
            member.answered, member.probed = (now, now - member.probed), None
            self.timers.hurry(member.name)

    def confirm(self, member: Member) -> bool:
        """T15: whether their device has just shown that it is there. If not, it is asked to.

        Ask again after `ANSWER_WITHIN`: by then they have answered, or count as gone.
        """
        now = self.timers.clock()
        if now - member.answered[0] < 1:
            return True
        if member.probed is None:
            member.probed = now
            self.outbox.tell(member, {"type": "probe"})
        elif now >= member.probed + ANSWER_WITHIN:
            member.probed = None
            for connection in member.connections.copy():
                self.drop(connection)
        return False

    def plan(self) -> None:
        if self.connections:
            self.timers.want("silence", SILENCE, self.check_silence)
        for member in self.lobby.members.values():
            if not member.bot and not member.connections and self.anyone_here():
                if not member.stand_in:
                    self.timers.want(
                        ("gone", member), STAND_IN_AFTER, partial(self.stand_in, member)
                    )
                if member.name == self.lobby.host:
                    self.timers.want(("host", member), HOSTING_PASSES_AFTER, self.pass_hosting)

    def check_silence(self) -> float:
        now = self.timers.clock()
        for connection in self.connections.copy():
            if connection in self.probed:
                if now >= self.probed[connection] + ANSWER_WITHIN:
                    self.drop(connection)
            elif now >= connection.heard + SILENCE:
                self.probed[connection] = now
                self.outbox.reply(connection, {"type": "probe"})
        due = [
            self.probed[each] + ANSWER_WITHIN if each in self.probed else each.heard + SILENCE
            for each in self.connections
        ]
        return max(min(due, default=now) - now, 1.0)

    def stand_in(self, member: Member) -> None:
        member.stand_in = True
        who = isolate(member.name)
        self.record(log.Noted(f"{who} has gone. A bot will play any goes of theirs."))

    def pass_hosting(self) -> None:
        self.record(log.Hosted(next(member.name for member in self.lobby.people() if member.here)))
