"""The messages that a table sends. Their docstrings are the reference for clients."""

from typing import Any

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from hatstand.protocol.description import About, Reading
from hatstand.protocol.parts import Game, Ranked, Result, Table, TableEvent, You, game_type

encode = msgspec.json.Encoder().encode


def encoded(part: Struct | None) -> Any:
    """Stands for `part` in any number of messages, which need not encode it again."""
    return Raw(encode(part))


class Message(Struct, tag=str.lower):
    pass


class Welcome(Message):
    name: str | None
    """Null for a watcher."""
    invite: str
    """The link to hand round."""
    most_bytes: int = 0
    """The size of the largest request that it takes, or 0 for any."""
    protocol: int = 1
    """The version that it speaks. A table that leaves this out speaks 1."""
    secret: str | UnsetType = UNSET
    """Keep it: it is sent only for a new place."""
    watch_key: str | UnsetType = UNSET
    """Only for a watcher."""


class Update(Message, omit_defaults=True):
    fresh: bool
    """Whether `events` replaces your history, as it does when a table goes back after damage."""
    events: list[TableEvent]
    game: Game | None
    """Null before the first deal, and after `abandon`."""
    you: You | None
    """Null for a watcher."""
    about: About | None = None
    """Sent at first, and whenever the game changes."""
    table: Table | None = None
    """Sent when it has changed."""


class Ack(Message):
    id: str


class Refused(Message):
    id: str | None
    code: str
    """One of the [codes of a refusal](#refusals)."""
    message: str
    """In a player's words."""


class Hint(Message):
    text: str
    picks: list[str]
    """A good move, or none."""
    phrases: list[str]
    """What you owe, unless your coaching is `none`."""


class Reason(Message):
    text: str
    """Why the picks in your `why` would be refused. Empty if they would not."""


class GameRecord(Message, tag="record"):
    id: str | None
    """That of the `download`, which gets no `ack`."""
    text: str | None
    """Null unless that game has finished."""


class Standings(Message):
    id: str | None
    all_time: list[Ranked]
    """The best come first in each game."""
    evening: list[Ranked]
    began: int
    """When that evening's first game ended, in Unix time."""
    is_tonight: bool
    summary: list[str]
    """A few sentences on that evening."""
    csv: str


class History(Message):
    id: str | None
    games: list[Result]
    """The latest first."""
    before: int | None
    """What to ask for next, if there may be earlier ones."""
    damaged: int = 0
    """How many more games there are among those, which cannot be read."""


class Exported(Message):
    id: str | None
    text: str
    after: int | None
    """What to ask for next, or null at the end."""
    damaged: int = 0
    """How many games are left out, since they cannot be read."""


class Considered(Message, tag="reading"):
    id: str | None
    """That of the `consider`, which gets no `ack`."""
    reading: Reading


class Reaction(Message):
    name: str
    sign: str


class Probe(Message):
    """Answer with `ping` at once."""


class Pong(Message):
    """The answer to `ping`."""


Answer = GameRecord | Standings | History | Exported | Considered
Reply = Welcome | Update | Ack | Refused | Hint | Reason | Answer | Reaction | Probe | Pong


def decode_reply(data: bytes | str) -> Reply:
    """An update's `game` is of that game's own type."""
    fields = msgspec.json.decode(data)
    reply: Reply = msgspec.convert(fields, Reply)
    if isinstance(reply, Update) and reply.game:
        reply.game = msgspec.convert(fields["game"], game_type(reply.game.name))
    return reply
