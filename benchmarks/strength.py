"""How often each bot wins against three of another, and how long `sharp` thinks.

    python benchmarks/strength.py [--share 1.0] [--only sharp] [--game bibble] [--rival FOLDER]

Each deal is played four times, with the bot in each seat. The games are seeded, so the wins are
the same on every run. Use a compiled build, as in docs/performance.md: plain Python is slow.
`--rival` names another build, from scripts/engine.py. Its `sharp` becomes an opponent, and the two
are timed on the same positions.
"""

import argparse

from rival import Rival, build_in, timed

from hatstand.bots import playouts, think
from hatstand.engine.events import as_seen
from hatstand.games import GAMES
from hatstand.lab.playing import Trial
from hatstand.lab.simulate import simulate

SEED = 2801
SMALL = {"bibble": "sharp@100", "squigby": "sharp@160"}
"""Budgets of about what a phone affords."""
RIVAL = "rival:Rival"


def contests(game):
    return [
        ("easy", "random", 4000),
        ("steady", "random", 4000),
        ("easy", "steady", 4000),
        ("steady", "easy", 4000),
        (SMALL[game], "steady", 1000),
        (SMALL[game], "easy", 1000),
        ("sharp", "steady", 1000),
        ("sharp", "easy", 1000),
        ("sharp", RIVAL, 400),
    ]


def time_moves(game, deals=12):
    """Every move of some games of `steady` or `easy` bots is put to each contestant in turn."""
    asked = [(name, timed, name) for name in ("sharp", SMALL[game])]
    if Rival.process:
        asked += [(f"the rival's {name}", Rival.ask, name) for name in ("sharp", SMALL[game])]
    spent, moves = [0] * len(asked), 0
    for deal in range(deals):
        table = Trial(game, ["steady"] * 4, SEED).deal(deal, events := [])
        while not table.over():
            view = table.view(table.actor())
            if len(view.legal) > 1:
                seen, moves = [as_seen(event, view.me) for event in events], moves + 1
                for place, (_, ask, level) in enumerate(asked):
                    spent[place] += ask(level, view, seen, moves)[1]
            playouts.make(table, think(("steady", "easy")[deal % 2], view, [], moves))
    for (name, *_), seconds in zip(asked, spent, strict=True):
        print(f"{game:8}{name:>22} takes {1000 * seconds / moves:.1f} ms a move that has a choice")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--only", choices=["easy", "steady", "sharp", "small", "time"])
    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--rival", type=build_in, metavar="FOLDER")
    options = parser.parse_args()
    print("Engine:", "plain Python" if playouts.__file__.endswith(".py") else "compiled")
    if options.rival:
        Rival.start(options.rival, "sharp")
    for game in [options.game] if options.game else GAMES:
        if options.only in (None, "time"):
            time_moves(game)
        for bot, others, games in contests(game):
            is_wanted = options.only in (None, "small" if bot == SMALL[game] else bot)
            if not is_wanted or (RIVAL in (bot, others) and not options.rival):
                continue
            trial = Trial(game, [bot, others, others, others], SEED, paired=True)
            tally = simulate(trial, 4 * max(1, round(games * options.share / 4)))
            value, low, high = tally.share(0)
            print(
                f"{game:8}{bot:>10} against three {others:12}{value:6.1%} "
                f"({low:.1%} to {high:.1%}) in {tally.games} games, {tally.unfinished} unfinished",
                flush=True,
            )


if __name__ == "__main__":
    main()
