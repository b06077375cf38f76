"""The messages that a table sends, other than updates."""

import msgspec
from msgspec import UNSET, Struct, UnsetType

encode = msgspec.json.Encoder().encode


class Message(Struct, tag=str.lower):
    pass


class Welcome(Message):
    name: str | None
    invite: str
    voice: bool
    secret: str | UnsetType = UNSET
    watch_key: str | UnsetType = UNSET


class Ack(Message):
    id: str


class Refused(Message):
    id: str | None
    code: str
    message: str


class Hint(Message):
    text: str
    picks: list[str]
    phrases: list[str]


class Heard(Message):
    phrases: list[str]


class Probe(Message):
    pass


class Pong(Message):
    pass
