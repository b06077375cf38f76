"""The speed of the PettingZoo environment, against RLCard's UNO.

    python benchmarks/envs.py [--rounds 15] [--seconds 0.2]

It needs the `envs` extra and the `bench` group. Everything plays random games on one core, with
the deal, an observation at every step and the choice of an action on the clock. Contestants take
turns in short rounds timed by CPU time, and a ratio is the median of the ratios within rounds.
To measure the compiled engine from a clone, build it with scripts/engine.py.
"""

import argparse
import random
import statistics
import time
from functools import partial

import rlcard

from hatstand.cards import card
from hatstand.engine.decisions import DONE, PASS
from hatstand.envs.pettingzoo import env
from hatstand.games import GAMES

PEER = "RLCard UNO"


def peer_game(uno, dice):
    state, _ = uno.reset()
    steps = 0
    while not uno.is_over():
        legal = list(state["legal_actions"])
        state, _ = uno.step(legal[int(dice() * len(legal))])
        steps += 1
    return steps, steps


def our_game(table, dice):
    """PettingZoo's usual loop. The steps that retire finished agents are timed, but not counted."""
    table.reset()
    steps = moves = 0
    for _ in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
            continue
        legal = observation["action_mask"].nonzero()[0]
        action = legal.item(int(dice() * len(legal)))
        table.step(action)
        steps += 1
        moves += DONE <= action < PASS
    return steps, moves


def rates(play, seconds):
    steps, moves, start = 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        more_steps, more_moves = play()
        steps += more_steps
        moves += more_moves
    return steps / spent, moves / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seconds", type=float, default=0.2, help="for each, in each round")
    options = parser.parse_args()
    dice = random.Random(1).random
    contestants = {PEER: partial(peer_game, rlcard.make("uno", {"seed": 1}), dice)}
    for book in GAMES.values():
        for players in (2, 4):
            table = env(book.name, players)
            table.reset(seed=1)
            contestants[f"{book.title}, {players} players"] = partial(our_game, table, dice)
    found = {name: [] for name in contestants}
    for _ in range(options.rounds):
        for name, play in contestants.items():
            found[name].append(rates(play, options.seconds))
    print("Engine:", "plain Python" if card.__file__.endswith(".py") else "compiled")
    print(f"{'':22}{'steps/s':>10}{'× UNO':>8}{'whole moves/s':>15}")
    for name, rounds in found.items():
        steps, moves = (statistics.median(column) for column in zip(*rounds, strict=True))
        ratio = statistics.median(a[0] / b[0] for a, b in zip(rounds, found[PEER], strict=True))
        print(f"{name:22}{steps:10,.0f}{ratio:8.2f}{moves:15,.0f}")


if __name__ == "__main__":
    main()
