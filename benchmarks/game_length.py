"""How long a game lasts at a table's real pace, with the first four named bots.

python -m benchmarks.game_length [GAMES]
"""

import statistics
import sys
from math import inf

from hatstand.games import GAMES
from tests.table.harness import Room


def minutes(game: str, preset: str, seed: int) -> float:
    """One game between four bots, on a clock that jumps from deadline to deadline."""
    room = Room(game=game, preset=preset, bots=["medium"] * 4, seed=seed, deal=False)
    room.ann.ok("seat", seated=False)
    room.ann.ok("deal")
    room.wait(inf, until=lambda: room.match.over)
    return room.now / 60


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    print(f"Minutes, over {games} games\n{'':18}median  9 in 10  longest")
    for game in GAMES:
        for preset in ("party", "written"):
            lengths = sorted(minutes(game, preset, seed) for seed in range(games))
            figures = statistics.median(lengths), lengths[games * 9 // 10], lengths[-1]
            print(f"{game:9}{preset:9}" + "".join(f"{figure:<9.1f}" for figure in figures))


if __name__ == "__main__":
    main()
