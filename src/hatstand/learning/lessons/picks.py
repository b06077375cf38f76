"""A learner's taps, which are picks as the protocol writes them."""

from hatstand.engine import decisions
from hatstand.engine.moves import Move
from hatstand.match import Match


def picks_for(match: Match, moves: list[Move]) -> list[str]:
    """`moves` is one whole move, which is about to be made."""
    return [decisions.write(pick, match.names) for move in moves for pick in move.picks(match.game)]


def read_picks(match: Match, picks: list[str]) -> list[int]:
    return [decisions.read(pick, match.names) for pick in picks]
