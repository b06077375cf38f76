"""What a table has to store and to send, and its numbered events."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from hatstand.engine.addressing import YOU, address
from hatstand.engine.events import NOBODY, Event, as_seen
from hatstand.engine.text import isolate
from hatstand.match import Match
from hatstand.protocol.replies import Message, encode
from hatstand.table import show
from hatstand.table.members import Connection, Member, Parts
from hatstand.table.search import Search

REMEMBERED = 200
"""A client that has missed more events than this gets a fresh history."""
HISTORY = 60


@dataclass
class Flush:
    """Commit the entries first. Only then may anyone be sent the messages."""

    entries: list[bytes] = field(default_factory=list)
    messages: list[tuple[Connection, bytes]] = field(default_factory=list)
    closed: list[Connection] = field(default_factory=list)
    searches: list[Search] = field(default_factory=list)


class _Item(NamedTuple):
    public: bytes
    private: dict[str, bytes]


class Outbox:
    def __init__(self) -> None:
        self.out = Flush()
        self.replies: list[tuple[Connection, bytes]] = []
        self.events: deque[_Item] = deque(maxlen=REMEMBERED)
        self.count = 0

    def notice(self, kind: str, text: str, about: str = "", **fields: object) -> None:
        """If it starts with the name of the person that it is `about`, they are told "You"."""
        self.count += 1
        public = {"n": self.count, "kind": kind, "text": text, **fields}
        private: dict[str, bytes] = {}
        if about and text.startswith(name := isolate(about)):
            private[about] = encode({**public, "yours": address(YOU + text.removeprefix(name))})
        self.events.append(_Item(encode(public), private))

    def publish(
        self, match: Match, events: list[Event], is_person: Callable[[str], object]
    ) -> None:
        """Debts get no number, since a gap in the numbers would give them away."""
        shown = [event for event in events if event.is_shown]
        self.count += max(len(shown) - REMEMBERED, 0)
        for event in shown[-REMEMBERED:]:
            self.count += 1
            public = show.event(match, as_seen(event, NOBODY), self.count)
            private: dict[str, bytes] = {}
            for person in {event.who, event.whom, *event.people, *(event.witnesses or ())}:
                if person != NOBODY and is_person(name := match.names[person]):
                    seen = as_seen(event, person)
                    own = show.event(match, seen, self.count) if event.witnesses else public
                    private[name] = encode({**own, "yours": match.tell(seen, to=name)})
            self.events.append(_Item(encode(public), private))

    def send(self, connection: Connection, message: Message) -> None:
        self.out.messages.append((connection, encode(message)))

    def reply(self, connection: Connection, message: Message) -> None:
        """Send this after the update that the same input causes."""
        self.replies.append((connection, encode(message)))

    def tell(self, member: Member, message: Message) -> None:
        for connection in member.connections:
            self.reply(connection, message)

    def update(self, connection: Connection, parts: Parts) -> None:
        """Send what has changed for this device. If nothing has, not even that is sent."""
        member, since, sent = connection.member, connection.since, connection.sent
        if since == self.count and parts == sent:
            return
        missed = -1 if since is None else self.count - since
        fresh = not 0 <= missed <= len(self.events)
        name = member.name if member else ""
        events = []
        for back in range(-min(HISTORY, len(self.events)) if fresh else -missed, 0):
            public, private = self.events[back]
            events.append(private.get(name, public))
        message = b'{"type":"update","fresh":%b,"events":[%b]%b%b,"game":%b,"you":%b}' % (
            b"true" if fresh else b"false",
            b",".join(events),
            b"" if parts.about == sent.about else b',"about":' + parts.about,
            b"" if parts.table == sent.table else b',"table":' + parts.table,
            parts.game,
            parts.you,
        )
        connection.since, connection.sent = self.count, parts
        self.out.messages.append((connection, message))

    def flush(self) -> Flush:
        out, self.out = self.out, Flush()
        out.messages += self.replies
        self.replies = []
        return out
