"""Observations as arrays. Each game's own part is in its folder."""

from functools import cache
from typing import Any, Final, TypedDict

from hatstand.engine.encoding import Cells, Encoding
from hatstand.engine.errors import Malformed
from hatstand.engine.registry import parts, rulebook
from hatstand.engine.view import View
from hatstand.extras import needs

with needs("envs"):
    import numpy as np
    from numpy.typing import NDArray

ENCODINGS: Final[dict[str, type[Encoding[Any]]]] = parts("ENCODING")
_BYTES: Final = np.dtype(np.uint8)
_FLAGS: Final = np.dtype(np.int8)


class Observation(TypedDict):
    observation: NDArray[np.uint8]
    action_mask: NDArray[np.int8]


def as_arrays(cells: Cells) -> Observation:
    return {
        "observation": np.frombuffer(cells[0], _BYTES),
        "action_mask": np.frombuffer(cells[1], _FLAGS),
    }


@cache
def encoding_for(game: str, players: int) -> Encoding[Any]:
    book = rulebook(game)
    book.check_players(players)
    if book.name not in ENCODINGS:
        raise Malformed(f"{book.title} has no encoding, so it cannot be an environment.")
    return ENCODINGS[book.name](players)


def encode(view: View) -> Observation:
    """What the PettingZoo environment would show the person who has this view."""
    return as_arrays(encoding_for(view.game_name(), len(view.names)).of_view(view))
