"""A whole table as one file. docs/storage.md describes the format."""

import zlib
from typing import Final

import msgspec
from msgspec import Raw, Struct

from hatstand.bots import LEVELS
from hatstand.engine.errors import HatstandError, Malformed
from hatstand.engine.registry import rulebooks
from hatstand.engine.text import one_line
from hatstand.match.header import check_names
from hatstand.protocol.requests import LONGEST_TITLE, MOST_MEMBERS
from hatstand.table.history.archive import Finished
from hatstand.table.state.entries import encode
from hatstand.table.state.keys import next_key
from hatstand.table.state.state import Member, State

FORMAT: Final = 1
MOST_BYTES: Final = 64_000_000
"""Unpacked."""
PACKING: Final = 4
"""The file itself may be this many times smaller than that limit, and no larger."""
_LONGEST_HEADING: Final = 500_000
_GZIP: Final = 31
_NOT_OURS: Final = "That is not a table's file. Choose one whose name ends in .hatstand."


class Heading(Struct):
    hatstand_table: int
    recap: Raw


def heading(state: State, owner: str) -> bytes:
    """Whoever opens it is the person who saved it."""
    return encode(Heading(FORMAT, Raw(encode(portable(state, owner, ""))))) + b"\n"


def read(data: bytes, most_bytes: int, key: str) -> tuple[State, dict[int, bytes]]:
    """The table, with this key for its owner, and its games for the archive. Raises `Malformed`."""
    first, _, rest = _unpacked(data, most_bytes).partition(b"\n")
    try:
        found = msgspec.json.decode(first[:_LONGEST_HEADING], type=Heading)
    except (ValueError, RecursionError):
        raise Malformed(_NOT_OURS) from None
    if found.hatstand_table > FORMAT:
        raise Malformed(
            f"This file is in format {found.hatstand_table}. A newer Hatstand opens it."
        )
    try:
        state = msgspec.json.decode(found.recap, type=State)
        check(state)
        state = portable(state, state.owner, key)
        games = [msgspec.json.decode(each, type=Finished) for each in rest.splitlines()]
        for result, record in [(game.result, game.record) for game in games]:
            if result.number > state.games or f"\ngame {result.game}\n" not in record[:40]:
                raise Malformed(f"Game {result.number} is not one of this table's.")
    except (ValueError, RecursionError, HatstandError) as error:
        raise Malformed(f"This table's file is damaged. {str(error)[:200]}") from None
    return state, {game.result.number: encode(game) for game in games}


def _unpacked(data: bytes, most_bytes: int) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        raise Malformed(_NOT_OURS)
    unpacker = zlib.decompressobj(_GZIP)
    try:
        text = unpacker.decompress(data, most_bytes + 1)
    except zlib.error:
        raise Malformed("This table's file is damaged. Try another copy of it.") from None
    if len(text) > most_bytes:
        raise Malformed(f"This table is too big. The limit is {most_bytes:,} bytes, unpacked.")
    if not unpacker.eof:
        raise Malformed("This table's file has been cut short. Try another copy of it.")
    return text


def check(state: State) -> None:
    if len(state.members) > MOST_MEMBERS or len(state.by_name) < len(state.members):
        raise Malformed("It has too many members, or the same one twice.")
    for name in state.by_name:
        check_names([name])
    if state.owner not in [member.name for member in state.members if member.bot is None]:
        raise Malformed("It has no owner.")
    rows = state.scores.all_time + state.scores.evening
    if len(state.title) > LONGEST_TITLE or any(row.game not in rulebooks() for row in rows):
        raise Malformed("Its name is too long, or it has standings for an unknown game.")


def portable(state: State, owner: str, key: str) -> State:
    """A file may go to anyone and come from anyone, so it has no key and no server's own bot."""
    members = [
        Member(
            each.name,
            key if each.name == owner else "",
            each.bot if each.bot is None or each.bot in LEVELS else "medium",
            each.seated,
            each.coach,
        )
        for each in state.members
    ]
    return State(
        state.settings.checked(),
        members,
        owner,
        owner,
        state.games,
        state.scores,
        one_line(state.title),
        [each.checked() for each in state.other_games],
        state.locked,
        key and next_key(key),
    )
