"""What a table has to store and to send, and its numbered events."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from hatstand.games.events import NOBODY, UNSEEN_KINDS, Event, as_seen
from hatstand.match import Match
from hatstand.table import present
from hatstand.table.members import Connection, Member, Parts
from hatstand.table.thought import Thought

REMEMBERED = 200
"""A client that has missed more events than this gets a fresh history."""
HISTORY = 60

encode = msgspec.json.Encoder().encode


@dataclass
class Flush:
    """Commit the entries first. Only then may anyone be sent the messages."""

    entries: list[bytes] = field(default_factory=list)
    messages: list[tuple[Connection, bytes]] = field(default_factory=list)
    closed: list[Connection] = field(default_factory=list)
    thoughts: list[Thought] = field(default_factory=list)


class _Item(NamedTuple):
    public: bytes
    private: dict[str, bytes]


class Outbox:
    def __init__(self) -> None:
        self.out = Flush()
        self.replies: list[tuple[Connection, bytes]] = []
        self.events: deque[_Item] = deque(maxlen=REMEMBERED)
        self.count = 0

    def notice(self, kind: str, text: str, **fields: object) -> None:
        self.count += 1
        self.events.append(
            _Item(encode({"n": self.count, "kind": kind, "text": text, **fields}), {})
        )

    def publish(self, match: Match, events: list[Event]) -> None:
        """Debts get no number, since a gap in the numbers would give them away."""
        for event in events:
            if event.kind not in UNSEEN_KINDS:
                self.count += 1
                public = encode(present.event(match, as_seen(event, NOBODY), self.count))
                private: dict[str, bytes] = {}
                for person in event.witnesses or ():
                    private[match.names[person]] = encode(present.event(match, event, self.count))
                self.events.append(_Item(public, private))

    def send(self, connection: Connection, message: dict[str, object]) -> None:
        self.out.messages.append((connection, encode(message)))

    def reply(self, connection: Connection, message: dict[str, object]) -> None:
        """Send this after the update that the same input causes."""
        self.replies.append((connection, encode(message)))

    def tell(self, member: Member, message: dict[str, object]) -> None:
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
