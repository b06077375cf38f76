"""How long a game lasts at a table's real pace, with four players who forget one go in ten.

python -m benchmarks.game_length [GAMES]
"""

import random
import statistics
import sys

from hatstand.games import GAMES
from hatstand.protocol.requests import Deal, Seat
from hatstand.table import Hello, Opening, Ping, Settings, Table


def minutes(game: str, preset: str, seed: int) -> float:
    """One game between four bots, on a clock that jumps from deadline to deadline."""
    now = 0.0
    opening = Opening(Settings(game, preset), bots=["medium"] * 4, deal=False)
    table, secret = Table.open(opening, clock=lambda: now, rng=random.Random(seed))
    table.state.manners.forgets = 0.1
    onlooker = table.connect(Hello(secret=secret))
    table.handle(onlooker, Seat(seated=False))
    table.handle(onlooker, Deal())
    while table.playing:
        now = table.deadline() or now
        table.handle(onlooker, Ping())
        table.tick()
    return now / 60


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
