"""Fits the weights with which `sharp` judges a position, and writes them into the package.

    python benchmarks/strength_fit.py GAME [--games 120000] [--out FILE]

Games are played by the rules of thumb, with an odd move now and then so that the positions which a
search visits are covered. The fit is a softmax regression of the winner on each seat's features.
Run it again after changing a game's tactics or features. It needs NumPy.
"""

import argparse
import json
from array import array
from pathlib import Path

import numpy as np

from hatstand.bots.judgement import UNIT
from hatstand.bots.plain import tactics_for
from hatstand.bots.playouts import make, play_steadily
from hatstand.cards.shuffling import Rng
from hatstand.games import rulebook

TABLE_SIZES = [4, 4, 4, 4, 3, 5, 2, 4]
BATCH = 2000
"""Games in each step of the fit."""


class Batch:
    """Positions as flat arrays: each seat's features, and each position's seats and winner."""

    def __init__(self, book, tactics, rng):
        features, lengths, sizes, won = array("H"), [], [], []
        for index in range(BATCH):
            size = TABLE_SIZES[index % len(TABLE_SIZES)]
            game, seated = book.new_game(size, {}, rng), []
            play_steadily(tactics, game, 1 + rng.below(8))
            if not game.over():
                moves = tactics.more_options(game)
                make(game, moves[rng.below(len(moves))])
            while not game.over() and game.goes < 1000:
                play_steadily(tactics, game, game.goes + 1 + rng.below(7))
                if not game.over():
                    seated += game.people
                    sizes.append(size)
                    for seat in range(size):
                        found = tactics.judge.describe(game, seat)
                        features.extend(found)
                        lengths.append(len(found))
            won += [person == game.winner for person in seated]
        self.features, self.won = np.array(features), np.array(won)
        self.lengths, self.sizes = np.array(lengths), np.array(sizes)

    def loss_and_gradient(self, weights):
        odds = np.exp(sums(weights[self.features], self.lengths))
        chances = odds / np.repeat(sums(odds, self.sizes), self.sizes)
        errors = np.repeat(chances - self.won, self.lengths)
        gradient = np.bincount(self.features, errors, len(weights)) / len(self.sizes)
        return -np.log(chances[self.won]).mean(), gradient


def sums(values, lengths):
    return np.add.reduceat(values, np.cumsum(lengths) - lengths)


def fit(batches, size, steps=900, shrink=2e-5):
    """Adam, with a rate that falls to nothing."""
    weights, mean, square = np.zeros((3, size))
    for step in range(steps):
        gradient = batches[step % len(batches)].loss_and_gradient(weights)[1] + shrink * weights
        mean += 0.1 * (gradient - mean)
        square += max(0.01, 1 / (step + 1)) * (gradient**2 - square)
        weights -= 0.03 * (1 - step / steps) ** 2 * mean / (np.sqrt(square) + 2e-5)
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=120_000)
    parser.add_argument("--out", type=Path, help="by default, the game's weights.json in src/")
    options = parser.parse_args()
    book, rng = rulebook(options.game), Rng(1)
    tactics = tactics_for(book.new_game(2, {}, rng).view(0))
    features = tactics.judge.features
    held_out, *batches = [Batch(book, tactics, rng) for _ in range(options.games // BATCH + 2)]
    weights = fit(batches, features.size)
    before, after = (held_out.loss_and_gradient(each)[0] for each in (0 * weights, weights))
    print(f"Log loss on other games: {after:.4f}, where knowing nothing gives {before:.4f}.")
    rounded = iter(np.rint(weights * UNIT).astype(int).tolist())
    lines = [
        f"  {json.dumps(name)}: {json.dumps([next(rounded) for _ in range(size)])}"
        for name, size in features.tables.items()
    ]
    home = Path(__file__).parents[1] / "src/hatstand/bots" / book.name / "weights.json"
    (options.out or home).write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
