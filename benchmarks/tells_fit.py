"""Fits what each choice suggests about a player's hand and style, and writes it into the package.

    python benchmarks/tells_fit.py GAME [--games 12000]

One seat watches games in a mixed field. After each move it imagines the hidden cards, knowing
everybody's style. A feature's factor for a style goes up if the true hand has more cards with that
feature than the imagined one, and down if it has fewer, by steps that shrink. The signs of style
are then fitted to further games, by logistic regression.
"""

import argparse
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array
from scipy.special import log_softmax
from strength_fit import LONGEST, field, stored, write

from hatstand.bots.fallback import tactics_of
from hatstand.bots.playouts import make
from hatstand.bots.sampler import Sampler
from hatstand.bots.styles import EASY, PRIOR, SHARP, SIGNS, STEADY, STYLES
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import Owes, as_seen
from hatstand.games import rulebook

INERTIA = 8
"""How many cards' worth of evidence it takes to move a factor far."""
WHIMS = 0.015
"""A search strays from its hunches by about this much."""


def move_in(style, tactics, game, random):
    if style != SHARP or game.in_window():
        carelessly = Rng(random.getrandbits(28)) if style == EASY else None
        return tactics.move(game, game.actor(), carelessly)
    moves = tactics.more_options(game)
    return max(moves, key=lambda move: tactics.hunch(game, move) + random.gauss(0, WHIMS))


def watch(book, styles, assumed, random):
    """Yields person 0's memory and the true game, after each move."""
    tactics, events, moments = tactics_of(book.name), [], []
    game = book.new_game(len(styles), {}, Rng(random.getrandbits(56)), events)
    memory = tactics.memory(game.copy(), assumed)
    memory.recall(game.view(0), [as_seen(event, 0) for event in events])
    story = []
    while not game.over() and game.goes < LONGEST:
        events.clear()
        make(game, move_in(styles[game.actor()], tactics, game, random))
        story += [as_seen(event, 0) for event in events if not isinstance(event, Owes)]
        moments.append((len(story), game.copy()))
    memory.ahead = story[::-1]
    for followed, then in moments:
        memory.told = []
        while len(story) - len(memory.ahead) < followed:
            memory.step()
        yield memory, then


def true_and_imagined(book, random):
    """The places of the weights that bear on each true card, and on each imagined one."""
    styles, rng = field(4, random), Rng(random.getrandbits(56))
    for memory, game in watch(book, styles, styles, random):
        if not memory.told or not (view := game.view(0)).hand:
            continue
        world = game.copy()
        Sampler(memory.knowledge, view.unseen(), view.seat()).deal(world.hands, world.stock, rng)
        for chooser, hand, swayed, tells in memory.told:
            places = np.array(tells) * STYLES + styles[chooser]
            for seat, slots in enumerate(memory.knowledge.hands):
                if slots is hand:  # It may have been passed on.
                    yield [places[:, each.hands[seat][swayed]].ravel() for each in (game, world)]


def fit_tells(book, tells, games, random):
    weights = np.zeros(tells.features.size * STYLES)
    evidence = np.full_like(weights, INERTIA)
    for _ in range(games // 10):
        tells.weights = stored(weights)
        pairs = [pair for _ in range(10) for pair in true_and_imagined(book, random)]
        true, imagined = (
            np.bincount(np.concatenate(each), minlength=len(weights))
            for each in zip(*pairs, strict=True)
        )
        evidence += (true + imagined) / 2
        weights += (true - imagined) / (evidence / 3 + INERTIA + true + imagined)
    return weights.reshape(-1, STYLES)


def fit_signs(book, games, random):
    rows, truths = [], []
    for _ in range(games):
        styles = field(4, random)
        for memory, _ in watch(book, styles, [STEADY] * 4, random):
            if random.random() < 0.1:
                rows += [np.bincount(each, minlength=SIGNS.size) for each in memory.signs[1:]]
                truths += styles[1:]
    counts, truths = csr_array(np.float32(rows)), np.eye(STYLES)[truths]

    def loss_and_gradient(weights):
        logs = log_softmax(counts @ weights.reshape(-1, STYLES) + np.log(PRIOR), axis=1)
        gradient = (counts.T @ (np.exp(logs) - truths)).ravel()
        return 10 * weights @ weights - (logs * truths).sum(), 20 * weights + gradient

    best = minimize(loss_and_gradient, np.zeros(SIGNS.size * STYLES), jac=True, method="L-BFGS-B")
    blind = -np.log(PRIOR) @ PRIOR
    print(f"Log loss of a style: {best.fun / len(rows):.3f}, where no signs give {blind:.3f}.")
    return best.x.reshape(-1, STYLES)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=12_000)
    options = parser.parse_args()
    book, random = rulebook(options.game), Random(1)
    tells = tactics_of(book.name).memory(book.new_game(4, {}, Rng()), []).tells
    write(book.name, "tells.json", tells.features, fit_tells(book, tells, options.games, random))
    write(book.name, "signs.json", SIGNS, fit_signs(book, options.games // 3, random))


if __name__ == "__main__":
    main()
