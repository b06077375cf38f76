"""How often each bot wins against three of another, and how long `sharp` thinks.

    python benchmarks/strength.py [--share 1.0] [--only sharp] [--game bibble]

Each deal is played four times, with the bot in each seat. The games are seeded, so the wins are
the same on every run. Install from a wheel first: plain Python takes many times as long.
"""

import argparse
import time

from hatstand.bots import playouts, sharp
from hatstand.games import GAMES
from hatstand.lab.playing import Trial
from hatstand.lab.simulate import simulate

SEED = 2026
CONTESTS = [("easy", "random"), ("steady", "random"), ("easy", "steady"), ("sharp", "steady")]
QUICK_GAMES = 4000
SHARP_GAMES = {"bibble": 1000, "squigby": 500}


def time_searches():
    """A list that gains the CPU time of each search from now on."""
    times, compare = [], sharp.compare

    def timed(*arguments):
        start = time.process_time()
        verdict = compare(*arguments)
        times.append(time.process_time() - start)
        return verdict

    sharp.compare = timed
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--only", choices=sorted({contest[0] for contest in CONTESTS}))
    parser.add_argument("--game", choices=list(GAMES))
    options = parser.parse_args()
    print("Engine:", "plain Python" if playouts.__file__.endswith(".py") else "compiled")
    searches = time_searches()
    for game in [options.game] if options.game else GAMES:
        for bot, others in CONTESTS:
            if options.only not in (None, bot):
                continue
            searches.clear()
            games = SHARP_GAMES[game] if bot == "sharp" else QUICK_GAMES
            trial = Trial(game, [bot, others, others, others], SEED, paired=True)
            tally = simulate(trial, 4 * max(1, round(games * options.share / 4)))
            value, low, high = tally.share(0)
            each = 1000 * sum(searches) / max(len(searches), 1)
            thinking = f", {each:.0f} ms a search" if searches else ""
            print(
                f"{game:8}{bot:>10} against three {others:7}{value:6.1%} ({low:.1%} to {high:.1%}) "
                f"in {tally.games} games, {tally.unfinished} unfinished{thinking}",
                flush=True,
            )


if __name__ == "__main__":
    main()
