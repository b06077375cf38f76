"""A table's log, which is the whole truth about it. These are stored, so they may only grow."""

import msgspec
from msgspec import Struct

from hatstand.bots import BOTS, is_slow
from hatstand.engine.registry import rulebooks
from hatstand.match.rule_sets import own_rules
from hatstand.protocol.settings import PRESETS, Coaching, RungNumber, Settings
from hatstand.table.state.state import FormerOwner, State


class LogEntry(Struct, tag=str.lower, kw_only=True, omit_defaults=True):
    request: str = ""
    """Who asked for this and the request's id, so that a resend applies once."""


class Opened(LogEntry):
    settings: Settings
    record: str | None = None
    """The position that the first game starts from."""


class Joined(LogEntry):
    name: str
    key: str = ""
    """The SHA-256 of a person's secret."""
    bot: str | None = None
    seated: bool = True


class Seated(LogEntry):
    name: str
    seated: bool


class Coached(LogEntry):
    name: str
    level: Coaching | None


class Removed(LogEntry):
    name: str
    by_host: bool = False


class Abandoned(LogEntry):
    """The game in progress is given up."""


class Dismissed(LogEntry):
    """The watchers are sent away."""

    salt: str = ""
    """Makes the next key for watchers, which no member can then work out from their copy."""


class Hosted(LogEntry):
    name: str
    owns: bool = False


class Returned(LogEntry):
    """A member has a new device, and so a new secret."""

    name: str
    key: str


class TookOver(LogEntry):
    name: str
    at: int


class Reclaimed(LogEntry):
    """An owner who was thought lost is back, and has their name and the table again."""

    key: str


class Access(LogEntry, forbid_unknown_fields=True):
    """Who may come in. A copy is kept apart from the log, and entered in it after any damage."""

    keys: dict[str, str]
    """Each person's."""
    owner: str
    former_owners: list[FormerOwner]
    locked: bool
    watch_key: str


class Titled(LogEntry):
    title: str


class Locked(LogEntry):
    locked: bool


class Configured(LogEntry):
    settings: Settings


class Amended(Configured):
    """By the winner with this `name`, or else by a Point of Order or on another device."""

    name: str = ""
    text: str = ""
    """Empty if the winner declined."""
    repeal: bool = False


class NewGame(LogEntry, tag="dealt"):
    record: str
    at: int = 0
    """In Unix time."""
    teaching: int = 0
    rung: RungNumber = 0


class Played(LogEntry):
    lines: list[str]
    """What one input added to the game's record."""
    at: int = 0
    """In Unix time, if it ended the game. Without one, the game goes by the date of its deal."""


class Merged(LogEntry):
    """A game that was finished on another copy of the table. It takes the next number."""

    record: str
    at: int


class Chatted(LogEntry):
    """Talk that is no part of a game."""

    name: str
    text: str


class Noted(LogEntry):
    text: str
    about: str = ""
    """Whose name it starts with."""


AccessEntry = Joined | Removed | Dismissed | Hosted | Locked | Returned | TookOver | Reclaimed
LobbyEntry = AccessEntry | Access | Seated | Coached | Configured | Amended | Titled | Abandoned
Entry = LobbyEntry | NewGame | Played | Merged | Chatted | Noted
First = Opened | State
"""A log's first row. A snapshot stands for all that came before it."""

encode = msgspec.json.Encoder().encode
_FIRST: msgspec.json.Decoder[First] = msgspec.json.Decoder(First)
_ENTRY: msgspec.json.Decoder[Entry] = msgspec.json.Decoder(Entry)


def access_to(state: State) -> Access:
    keys = {member.name: member.key for member in state.people()}
    return Access(keys, state.owner, state.former_owners, state.locked, state.watch_key)


def decode_first(row: bytes) -> First:
    first = _FIRST.decode(row)
    _vet(first.settings)
    return first


def decode(row: bytes) -> Entry:
    match entry := _ENTRY.decode(row):
        case Configured(settings):
            _vet(settings)
        case Joined(bot=str(level)) if level not in BOTS and not is_slow(level):
            raise LookupError(level)
    return entry


def _vet(settings: Settings) -> None:
    """The table takes these names on trust, and would break whenever it used them."""
    if settings.game not in rulebooks() or settings.preset not in PRESETS:
        raise LookupError(settings.game, settings.preset)
    own_rules(settings.game, settings.own_rules)
