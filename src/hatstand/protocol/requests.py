"""What clients ask of a table. The docstrings here are the reference in docs/protocol.md."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from hatstand.engine.errors import HatstandError, Malformed
from hatstand.engine.text import one_line
from hatstand.match.rule_sets import LONGEST_NOTICE, MOST_CHARACTERS
from hatstand.protocol.settings import Coaching, RungNumber, Settings

PROTOCOL = 2
"""It goes up whenever a page and a host of different versions could not play together."""
OLD_DEVICE = "This table runs a newer Hatstand than you do. Reload the page, or upgrade."
OLD_HOST = "This table runs an older Hatstand than you do. Ask whoever runs it to update it."

LONGEST_NAME = 20
LONGEST_TITLE = 40
LONGEST_TEXT = 500
LONGEST_DECREE = LONGEST_NOTICE
MOST_MEMBERS = 40
MOST_WATCHERS = 50
MOST_DEVICES = 4
REACTIONS = ("😂", "😱", "👏", "🎩")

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
    name: str = "You"
    bots: Annotated[list[Short], Meta(max_length=MOST_MEMBERS)] = field(default_factory=list)
    deal: bool = True
    record: str | None = None
    title: str = ""
    seat: Short | None = None
    coach: Coaching | None = None
    opponent: Short = ""
    rung: RungNumber = 0


class Base(Struct, tag=str.lower, kw_only=True):
    id: Annotated[str, Meta(max_length=40)] | None = None
    seen: int | None = None
    """The last event that the sender had, which names the moment that this answers."""


class Hello(Base):
    """The first message: see [joining](#joining). A `secret` returns to a place, a `name` takes a
    new one, and neither just watches. `since` is the last event number that you have.
    """

    secret: Short | None = None
    name: str | None = None
    since: int | None = None
    ticket: Annotated[str, Meta(min_length=22, max_length=100)] | None = None
    """The secret that a newcomer chooses, so that saying hello twice takes one place."""
    watch_key: Short | None = None
    claim: bool = False
    """Whether the `name` is your own from another device, and you ask for it back."""
    protocol: int = PROTOCOL
    """The version that you speak. Left out, it is taken to be the table's."""
    television: bool = False
    """Whether you are a screen for a whole room, and will speak for it."""


class Ping(Base):
    """Send one every 10 s, and at once on `probe`. Answered by `pong`. With `seen` it is a
    receipt, and you must then send one soon after every update that has events.
    """


class Pick(Base):
    """The whole of your move so far: see [choosing a move](#choosing-a-move)."""

    decision: int
    picks: Annotated[list[Short], Meta(max_length=400)]


class Why(Base):
    """Answered by `reason`, and never a misplay. With `as_counter`, the picks are cards to answer
    the open window with.
    """

    picks: Annotated[list[Short], Meta(max_length=400)]
    as_counter: bool = False


class Play(Base):
    """A line of a record without your name: `lays 4H 4S`, `catches Bob`, `barfs Bob for term`,
    `votes just`, `proposes redeal`. Only card moves need `decision`. `resumes` ends your own
    Gamebreak, or anyone's if you are the host; otherwise it asks for that.
    """

    line: Annotated[str, Meta(max_length=2000)]
    decision: int | None = None


class Say(Base):
    """Talk and chat. `how` is `typed` (the default), `tapped`, `sung` or `voice`."""

    text: str
    how: Literal["typed", "tapped", "sung", "voice"] = "typed"


class Speaking(Base):
    """You have begun a [spoken clip](phrases.md#spoken). Your grace, and a move that you finish
    meanwhile, wait for its `spoke`, for up to 20 s.
    """


class Spoke(Base):
    """Ends your oldest clip, with the phrases that your device heard in it. None costs cards."""

    phrases: Annotated[list[str], Meta(max_length=100)]


class Done(Base):
    """Your Continue in a window, which closes early once every person has sent it. With clocks
    stopped, it also ends your grace.
    """


class Hint(Base):
    """Answered by `hint`."""


class Call(Base):
    """Catches or Barfs somebody for a forgotten phrase. The table picks the charge that fits."""

    name: Short


class React(Base):
    """Shows everybody one of the game's `reactions`. It is neither talk nor logged."""

    sign: Short


class Download(Base):
    """Answered by `record`. Like `standings` and `history`, it is open to watchers unless the table
    is locked.
    """

    number: int
    """Which of the table's games, counting from 1."""


class Standings(Base):
    """Answered by `standings`."""


class History(Base):
    """Answered by `history`, with the finished games among the 20 deals before game `before`, or
    among the latest 20.
    """

    before: int | None = None


class Export(Base):
    """Members: answered by `exported`, with the next part of a [table file](storage.md)."""

    after: int = 0


class Consider(Base):
    """Reads a [rule set](own-rules.md) and changes nothing. Answered by `reading`."""

    text: Annotated[str, Meta(max_length=MOST_CHARACTERS)]
    forecast: bool = False
    """Whether to wait for a quick simulation."""


class Rule(Base):
    """The table's `rule_maker`: adds one own rule or repeals one. With no `line`, declines."""

    line: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    repeal: bool = False


class Coach(Base):
    """Sets your coaching to `show`, `hint` or `none`. Null leaves it to the table again."""

    level: Coaching | None


class Seat(Base):
    """Takes or gives up a seat from the next deal. The host may do it for anyone."""

    seated: bool
    name: Short | None = None


class Bot(Base):
    """Host: adds a bot."""

    level: Short = "medium"
    name: Short = ""
    """One of those in the game's `club`. Left out, it is the next that is free."""


class Remove(Base):
    """Host: removes a bot, or a person other than the owner. Anyone may remove themself, but an
    owner who is not the only person must first hand the table on.
    """

    name: Short


class Lock(Base):
    """Host: keeps out newcomers, watchers included. The last person to leave unlocks the table."""

    locked: bool


class Dismiss(Base):
    """Host: sends every watcher away, and changes the `watch_key`."""


class Host(Base):
    """Host: hands over. From the owner, this hands on the table itself."""

    name: Short


class Own(Base):
    """Acting host: takes the table over from an owner who is
    [lost](playing.md#a-regular-night).
    """


class Delete(Base):
    """Owner: deletes the table and its games. Everybody is then refused as `removed`."""


class Admit(Base):
    """Host: answers one of the `claims`."""

    name: Short
    admitted: bool = True


class Title(Base):
    """Owner: names the table, in up to 40 characters."""

    title: str


class Configure(Base):
    """Host: changes them. During a game, only the clocks, the `pace` and `teaching` may differ."""

    settings: Settings


class Deal(Base):
    """Host: starts the next game, among the seated who are here."""


class Solo(Base):
    """Host, with only bots for company: replaces the settings, the bots and any game, and deals. A
    game in progress that is just what is asked for carries on.
    """

    settings: Settings
    bots: Annotated[list[Short], Meta(max_length=MOST_MEMBERS)] = field(default_factory=list)
    """Their levels."""
    opponent: Short = ""
    """The name of the first."""
    rung: RungNumber = 0
    """From 1, a rung of [the club](playing.md#the-club), which chooses all but the `game`."""


class Abandon(Base):
    """Host: takes the game in progress off the table. It counts for nobody."""


class Skip(Base):
    """Host: ends a teaching deal's introduction."""


class LastOrders(Base, tag="last-orders"):
    """Host: gives every seat one more go, after which the fewest cards wins."""


GameRequest = Pick | Play | Say | Call | Done | Hint
RunningRequest = Skip | LastOrders
HostsRequest = Bot | Lock | Dismiss | Host | Own | Admit | Title | Configure | Deal | Abandon | Solo
LobbyRequest = Coach | Seat | Remove | Rule | HostsRequest | Delete
Query = Download | Standings | History | Export
Request = (
    Hello
    | Ping
    | Query
    | Why
    | Consider
    | Speaking
    | Spoke
    | React
    | GameRequest
    | RunningRequest
    | LobbyRequest
)


def decode_opening(data: bytes | str) -> Opening:
    try:
        return msgspec.json.decode(data, type=Opening)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"That does not describe a table: {error}") from None


_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)


def decode_request(data: bytes | str) -> Request:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("illegal", f"That is not a request: {str(error)[:200]}.") from None
