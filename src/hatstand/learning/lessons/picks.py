"""The taps that make a recorded move: the reverse of `Match.compose`."""

from hatstand.cards.card import NAMES
from hatstand.games import decisions
from hatstand.games.bibble.moves import Draw, Fish, Give, MovePeople, Seat, Shift
from hatstand.games.moves import Counter, Lay, Move
from hatstand.games.squigby.moves import Take
from hatstand.match import Match

_ONE_TAP: dict[type[Move], str] = {Draw: "draw", Fish: "fish", Take: "take", Counter: "counter"}


def picks_for(match: Match, moves: list[Move]) -> list[str]:
    """`moves` is one whole move, which is about to be made."""
    kind, _ = match.book.prompt(match.game)
    return [pick for move in moves for pick in _picks(move, kind)]


def read_picks(match: Match, picks: list[str]) -> list[int]:
    return [decisions.read(pick, match.names) for pick in picks]


def _picks(move: Move, kind: str) -> list[str]:
    match move:
        case Lay():
            return [*(NAMES[card] for card in move.cards), move.declared or "done"]
        case Give():
            picks: list[str] = []
            for cards, name in move.gifts:
                picks += [NAMES[card] for card in cards] + [f"@{name}"] * (kind == "joker")
            return [*picks, "done"]
        case Shift():
            return [f"@{move.source}", f"@{move.target}"] * move.count
        case MovePeople() | Seat():
            people = [f"@{name}" for name in move.people]
            return ["seating"] * isinstance(move, Seat) + people + ["done"]
    return [_ONE_TAP[type(move)]]
