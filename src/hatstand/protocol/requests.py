"""What clients ask of a table. docs/protocol.md says what each means."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from hatstand.engine.errors import HatstandError, Malformed
from hatstand.engine.text import one_line
from hatstand.protocol.settings import Coaching, Settings

LONGEST_NAME = 20
LONGEST_TEXT = 500
LONGEST_DECREE = 200
MOST_MEMBERS = 40
MOST_WATCHERS = 50
MOST_DEVICES = 4

Short = Annotated[str, Meta(max_length=100)]


class Refusal(HatstandError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


def checked_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal("limit", f"Say at most {LONGEST_TEXT} characters at a time.")
    if not (text := one_line(text)):
        raise Malformed("There is nothing there to say.")
    return text


class Opening(Struct):
    settings: Settings
    name: Short = "You"
    bots: Annotated[list[Short], Meta(max_length=MOST_MEMBERS)] = field(default_factory=list)
    deal: bool = True
    record: str | None = None


class Base(Struct, tag=str.lower, kw_only=True):
    id: Annotated[str, Meta(max_length=40)] | None = None
    seen: int | None = None
    """The last event that the sender had, which names the moment that this answers."""


class Hello(Base):
    secret: Short | None = None
    name: Short | None = None
    since: int | None = None
    ticket: Annotated[str, Meta(min_length=22, max_length=100)] | None = None
    """The secret that a newcomer chooses, so that saying hello twice takes one place."""
    watch_key: Short | None = None


class Ping(Base):
    pass


class Pick(Base):
    decision: int
    picks: Annotated[list[Short], Meta(max_length=400)]


class Play(Base):
    line: Annotated[str, Meta(max_length=2000)]
    decision: int | None = None


class Say(Base):
    text: str
    how: Literal["typed", "tapped", "sung", "voice"] = "typed"


class Speaking(Base):
    pass


class Done(Base):
    pass


class Hint(Base):
    pass


class Coach(Base):
    level: Coaching


class Seat(Base):
    seated: bool
    name: Short | None = None


class Bot(Base):
    level: Short = "medium"


class Remove(Base):
    name: Short


class Lock(Base):
    locked: bool


class Dismiss(Base):
    pass


class Host(Base):
    name: Short


class Configure(Base):
    settings: Settings


class Deal(Base):
    pass


GameRequest = Pick | Play | Say | Speaking | Done | Hint
LobbyRequest = Coach | Seat | Bot | Remove | Lock | Dismiss | Host | Configure | Deal
Request = Hello | Ping | GameRequest | LobbyRequest

_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def decode_request(data: bytes | str) -> Request:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("illegal", f"That is not a request: {str(error)[:200]}.") from None
