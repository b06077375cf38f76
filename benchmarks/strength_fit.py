"""Trains `sharp`'s two networks by self-play, and writes them into the package.

    python benchmarks/strength_fit.py GAME [--rounds 4] [--share 1.0]

One network judges positions, and the other gives hunches about moves. Each round plays games in a
field of `steady`, `easy` and `sharp`, which goes by its hunches of the round before. Run it again,
and then tells_fit.py, after changing a game's tactics or features. It needs the `envs` extra.
"""

import argparse
import json
from array import array
from pathlib import Path
from random import Random

import numpy as np
from scipy.sparse import csr_array

from hatstand.bots.fallback import tactics_of
from hatstand.bots.hunches import describe
from hatstand.bots.network import HIDDEN, UNIT
from hatstand.bots.playouts import make, play_in_style
from hatstand.bots.styles import EASY, PRIOR, SHARP, STYLES
from hatstand.bots.tactics import POINT, SCORE, WINNING
from hatstand.cards.shuffling import Rng
from hatstand.games import rulebook

TABLE_SIZES = [4, 4, 3, 4, 4, 5, 4, 4, 2, 4, 4, 6, 4]
LAMBDA = 0.5
SPREAD = 0.02
"""A move whose hunch is this much lower counts e times less in the fit."""
LONGEST = 300
"""Goes, after which a game is given up."""
SIGNS = np.resize(np.float32([1, -1]), HIDDEN)


def field(players, random):
    """Everybody's style. Half of the tables play alike."""
    styles = random.choices(range(STYLES), PRIOR, k=players)
    return styles if random.random() < 0.5 else styles[:1] * players


class Batch:
    """Some games at one size of table, as rows of features, for one step of a fit."""

    games = 0

    def __init__(self, book, players, random):
        self.tactics, self.rng = tactics_of(book.name), Rng(random.getrandbits(56))
        self.features, self.ends = array("h"), array("i", [0])
        for _ in range(self.games):
            self.play(book.new_game(players, {}, self.rng), field(players, random), random)

    def add(self, features):
        self.features.fromlist(features)
        self.ends.append(len(self.features))

    def gradient(self, weights):
        """Each feature has a row of weights: its direct one, and then the hidden units'."""
        ones, columns = np.ones(len(self.features), np.float32), np.int32(self.features)
        rows = csr_array((ones, columns, np.int32(self.ends)), (len(self.ends) - 1, len(weights)))
        sums = rows @ weights
        slopes = (sums > 0) * np.float32([1, *SIGNS])
        slopes[:, 0] = 1
        slopes *= self.errors(np.einsum("ij,ij->i", sums, slopes)).reshape(-1, 1)
        return rows.T @ slopes


class Positions(Batch):
    """A row for each person. An odd move early on covers the positions that a search visits.

    Each position is fitted to a blend of the game's result and of what the network makes of the
    positions after it (TD(λ)), which is far less noisy than the result alone.
    """

    games = 250

    def __init__(self, book, players, random):
        self.winners, self.last = array("b"), array("b")
        super().__init__(book, players, random)
        self.won = np.eye(players, dtype=np.float32)[self.winners]

    def play(self, game, styles, random):
        tactics, rng = self.tactics, self.rng
        if random.random() < 0.7:
            styles[random.randrange(game.size)] = SHARP
        play_in_style(tactics, game, 1 + rng.below(6), styles, rng)
        if not game.over():
            make(game, random.choice(tactics.more_options(game)))
        play_in_style(tactics, game, game.goes + 1, styles, rng)
        while not game.over():
            for person, style in enumerate(styles):
                self.add(tactics.evaluator.describe(game, game.seat_of(person), style))
            if game.goes > LONGEST:
                styles = field(game.size, random)
            play_in_style(tactics, game, game.goes + 1 + rng.below(7), styles, rng)
            self.last.append(game.over())
        self.winners.extend([game.winner] * (len(self.last) - len(self.winners)))

    def errors(self, scores):
        odds = np.exp(scores).reshape(self.won.shape)
        chances, targets = odds / odds.sum(1, keepdims=True), self.won
        self.loss = -np.log(chances[self.won > 0]).mean()
        for _ in range(8):
            later = np.roll((1 - LAMBDA) * chances + LAMBDA * targets, -1, 0)
            targets = np.where(np.bool_(self.last)[:, None], self.won, later)
        return (chances - targets) / len(chances)


class Choices(Batch):
    """A row for each move that `sharp` had, fitted to its chance after the next player's go."""

    games = 40

    def __init__(self, book, players, random):
        self.starts, self.merits, self.chances = array("i"), array("f"), array("f")
        super().__init__(book, players, random)

    def play(self, game, styles, random):
        tactics, rng = self.tactics, self.rng
        styles[random.randrange(game.size)] = SHARP
        while not game.over() and game.goes < LONGEST:
            person = game.actor()
            if styles[person] != SHARP or game.in_window():
                make(game, tactics.move(game, person, rng if styles[person] == EASY else None))
                continue
            moves = tactics.more_options(game)
            moves = random.sample(moves, min(len(moves), 8))
            merits = [tactics.merit(game, move) for move in moves]
            if len(moves) > 1 and WINNING not in merits:
                self.weigh(game, styles, moves, merits)
            make(game, tactics.by_hunch(game, person) if rng.below(10) else moves[0])

    def weigh(self, game, styles, moves, merits):
        tactics, person, luck = self.tactics, game.actor(), Rng(self.rng.below(1 << 28))
        self.starts.append(len(self.merits))
        self.merits.extend(merits)
        for move, merit in zip(moves, merits, strict=True):
            self.add(describe(game, move, merit, tactics.kinds(game)))
            after = game.copy(rng := luck.copy())
            make(after, move)
            play_in_style(tactics, after, game.goes + 2, styles, rng)
            self.chances.append(tactics.evaluator.chance(after, person, styles))

    def errors(self, scores):
        counts = np.diff(self.starts, append=len(scores))

        def over_rivals(function, values):
            return np.repeat(function.reduceat(values, self.starts), counts)

        hunches = POINT * np.float32(self.merits) + SCORE * scores
        odds = np.exp((hunches - over_rivals(np.maximum, hunches)) / SPREAD)
        shares, errors = odds / over_rivals(np.add, odds), hunches - np.float32(self.chances)
        return shares * (errors - over_rivals(np.add, shares * errors)) / (SCORE * len(counts))


def fit(network, weights, batches, passes, rate, decay=0.01):
    """Adam with weight decay, at a rate that falls to nothing."""
    mean, square, steps = np.zeros_like(weights), np.zeros_like(weights), passes * len(batches)
    for step in range(steps):
        gradient = batches[step % len(batches)].gradient(weights)
        mean += 0.1 * (gradient - mean)
        square += max(0.005, 1 / (step + 1)) * (gradient**2 - square)
        weights -= rate * (1 - step / steps) * (mean / (np.sqrt(square) + 2e-5) + decay * weights)
    weights[~square.any(1)] = 0  # These features never came up.
    network.load(stored(weights))


def stored(weights):
    return np.rint(weights * UNIT).astype(int).ravel().tolist()


def write(game, name, features, weights):
    """`weights` has a row for each feature."""
    lines, start = [], 0
    for table, size in features.tables.items():
        numbers = json.dumps(stored(weights[start : start + size]), separators=(",", ":"))
        lines.append(f"  {json.dumps(table)}: {numbers}")
        start += size
    home = Path(__file__).parents[1] / "src/hatstand/games" / game / "tactics"
    (home / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def untrained(network):
    shape = network.features.size, 1 + HIDDEN
    network.load(stored(np.zeros(shape)))
    return np.random.default_rng(1).normal(0, 0.05, shape).astype(np.float32)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    options = parser.parse_args()
    book, random = rulebook(options.game), Random(1)
    judge = tactics_of(book.name).evaluator
    hunches = judge.hunches
    judging, guessing = untrained(judge), untrained(hunches)

    def play(kind, games):
        sizes = np.resize(TABLE_SIZES, round(games * options.share / kind.games)).tolist()
        return [kind(book, size, random) for size in sizes]

    positions, choices = play(Positions, 60_000), []
    fit(judge, judging, positions, 4, 0.012)
    for _ in range(options.rounds):
        choices += play(Choices, 20_000)
        fit(hunches, guessing, choices, 4, 0.008, decay=0.05)
        positions += play(Positions, 60_000)
        fit(judge, judging, positions, 1, 0.008)
    write(book.name, "chances.json", judge.features, judging)
    write(book.name, "hunches.json", hunches.features, guessing)


if __name__ == "__main__":
    main()
