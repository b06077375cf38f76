"""A table's log, which is the whole truth about it. These are stored, so they may only grow."""

import msgspec
from msgspec import Struct

from hatstand.protocol.settings import Coaching, Settings


class Base(Struct, tag=str.lower, kw_only=True, omit_defaults=True):
    request: str = ""
    """Who asked for this and the request's id, so that a resend applies once."""


class Opened(Base):
    settings: Settings
    record: str | None = None
    """The position that the first game starts from."""


class Joined(Base):
    name: str
    key: str = ""
    """The SHA-256 of a person's secret."""
    bot: str | None = None
    seated: bool = True


class Seated(Base):
    name: str
    seated: bool


class Coached(Base):
    name: str
    level: Coaching


class Removed(Base):
    name: str
    by_host: bool = False


class Dismissed(Base):
    """The watchers are sent away."""


class Hosted(Base):
    name: str


class Locked(Base):
    locked: bool


class Configured(Base):
    settings: Settings


class Amended(Configured):
    """A rule was made or repealed by the winner with this `name`, or else by a Point of Order."""

    name: str = ""
    text: str = ""
    """Empty if the winner declined."""
    repeal: bool = False


class Dealt(Base):
    record: str


class Played(Base):
    lines: list[str]
    """What one input added to the game's record."""


class Chatted(Base):
    """Talk that is no part of a game."""

    name: str
    text: str


class Noted(Base):
    text: str
    about: str = ""
    """Whose name it starts with."""


LobbyEntry = Opened | Joined | Seated | Coached | Removed | Dismissed | Hosted | Locked | Configured
Entry = LobbyEntry | Amended | Dealt | Played | Chatted | Noted

encode = msgspec.json.Encoder().encode
_DECODER: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)
decode = _DECODER.decode
