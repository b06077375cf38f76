"""How often each bot wins against three of another, and how long `sharp` thinks.

    python benchmarks/strength.py [--share 1.0] [--only sharp] [--game bibble] [--rival FOLDER]

Each deal is played four times, with the bot in each seat. The games are seeded, so the wins are
the same on every run. Use a compiled build, as in docs/performance.md: plain Python is slow.
`--rival` names another build, from scripts/engine.py. Its `sharp` becomes an opponent, and the two
are timed on the same positions.
"""

import argparse

from rival import Rival, build_in, timed

from hatstand.bots import search, think
from hatstand.bots.fallback import tactics_of
from hatstand.bots.playouts import make, play_in_style
from hatstand.bots.sharp import Sharp
from hatstand.bots.styles import SHARP, STEADY
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import as_seen
from hatstand.games import GAMES
from hatstand.lab.estimates import wilson
from hatstand.lab.playing import Trial
from hatstand.lab.simulate import simulate

SEED = 2801
SMALL = {"bibble": "sharp@100", "squigby": "sharp@160"}
"""Budgets that take a fifth of the usual time."""
RIVAL = "rival:Rival"


def contests(game):
    return [
        ("easy", "random", 4000),
        ("steady", "random", 4000),
        ("easy", "steady", 4000),
        ("steady", "easy", 4000),
        (SMALL[game], "steady", 600),
        ("sharp", "steady", 540),
        ("sharp", "easy", 360),
        ("sharp", RIVAL, 180),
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
            make(table, think(("steady", "easy")[deal % 2], view, [], moves))
    for (name, *_), seconds in zip(asked, spent, strict=True):
        print(f"{game:8}{name:>22} takes {1000 * seconds / moves:.1f} ms a move that has a choice")


def cheat(game, games, playouts=100):
    """A search that sees every hand, but not the order of the stock, against `steady`."""
    tactics, trial, wins = tactics_of(game), Trial(game, ["steady"] * 4, SEED, paired=True), 0

    def best(table, styles, rng):
        moves = Sharp(1).shortlist(table.view(table.actor()))[:8]
        totals = [0] * len(moves)
        for _ in range(playouts // len(moves) if len(moves) > 1 else 0):
            world = table.copy(rng)
            rng.shuffle(world.stock)
            luck = Rng(rng.below(1 << 28))
            for place, move in enumerate(moves):
                after = world.copy(luck.copy())
                make(after, move)
                play_in_style(tactics, after, table.goes + 5, styles, rng)
                totals[place] += tactics.evaluator.chance(after, table.actor(), styles)
        return moves[totals.index(max(totals))]

    for index in range(games):
        table, me, rng = trial.deal(index), index % 4, Rng(index)
        styles = [SHARP if person == me else STEADY for person in range(4)]
        while not table.over():
            is_mine = table.actor() == me and not table.in_window()
            make(table, best(table, styles, rng) if is_mine else tactics.move(table, table.actor()))
        wins += table.winner == me
    value, low, high = wilson(wins, games)
    print(f"{game:8} a cheat against three steady {value:.1%} ({low:.1%} to {high:.1%}) in {games}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    parser.add_argument("--only", choices=["easy", "steady", "sharp", "small", "time", "cheat"])
    parser.add_argument("--game", choices=list(GAMES))
    parser.add_argument("--rival", type=build_in, metavar="FOLDER")
    options = parser.parse_args()
    print("Engine:", "plain Python" if search.__file__.endswith(".py") else "compiled")
    if options.rival:
        Rival.start(options.rival, "sharp")
    for game in [options.game] if options.game else GAMES:
        if options.only in (None, "time"):
            time_moves(game)
        if options.only in (None, "cheat"):
            cheat(game, max(4, round(400 * options.share)))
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
