"""Everything that holds a game copies and pickles, and takes NumPy's integers, compiled or not."""

import copy
import pickle
from contextlib import suppress
from random import Random

import numpy as np
import pyspiel
import pytest

import hatstand.envs.openspiel  # noqa: F401
from hatstand import HatstandError, Match
from hatstand.cards.shuffling import Rng
from hatstand.engine import decisions
from hatstand.envs.pettingzoo import env
from hatstand.games import GAMES
from tests.games.tables import choose, random_game, snapshot
from tests.match.evening import any_line, card_move, random_match

each_game = pytest.mark.parametrize("name", GAMES)
each_way = pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))], ids=["copy", "pickle"]
)


@each_game
@each_way
def test_a_match_goes_on_the_same_and_apart(name, duplicate):
    random = Random(1)
    match = twin = random_match(name, 3, random, speech="spoken")
    for _ in range(100):
        twin, before = duplicate(twin), match.record()
        playing = not match.over and random.random() < 0.6
        lines = card_move(match, random) if playing else [any_line(match, random)]
        with suppress(HatstandError):
            events = twin.play(*lines)
            assert match.record() == before
            assert match.play(*lines) == events
    assert (twin.record(), twin.position()) == (match.record(), match.position())
    assert twin.book is match.book


@each_way
def test_a_match_with_no_seed(duplicate):
    match = Match.deal("bibble", ["Ann", "Bob"])
    assert duplicate(match).record() == match.record()


@each_game
@each_way
def test_a_bare_game_in_every_phase(name, duplicate):
    random = Random(2)
    game = random_game(GAMES[name], 4, random)
    twin = duplicate(game)
    for _ in range(150):
        if not game.over():
            decision = choose(game, random)
            twin = duplicate(twin)
            twin.decide(decision)
            game.decide(decision)
            assert (snapshot(twin), twin.events) == (snapshot(game), game.events)


@each_game
@each_way
def test_a_pettingzoo_environment(name, duplicate):
    table = duplicate(env(name, 3, render_mode="ansi"))
    table.reset(seed=1)
    twin, random = duplicate(table), Random(3)
    for _ in range(30):
        twin = duplicate(twin)
        action = random.choice(np.flatnonzero(table.last()[0]["action_mask"]))
        for each in (table, twin):
            each.step(action)
        assert twin.render() == table.render()
        assert (twin.state() == table.state()).all()
    for each in (table, twin):
        each.reset()
    assert twin.render() == table.render()


@each_game
@each_way
def test_an_openspiel_game_and_its_state(name, duplicate):
    game = pyspiel.load_game(f"hatstand_{name}(players=3,jokers=1)")
    state, twin = game.new_initial_state(), duplicate(game).new_initial_state()
    assert twin.get_game().get_parameters() == game.get_parameters()
    for step in range(70):
        twin = duplicate(twin) if step % 10 == 0 else twin
        action = np.int64(state.legal_actions()[0])
        for each in (state, twin):
            each.apply_action(action)
    assert (str(twin), twin.history()) == (str(state), state.history())


@each_game
@pytest.mark.parametrize("whole", [np.int64, np.uint8])
def test_numpy_integers_serve_for_ints(name, whole):
    def story(whole):
        rng = Rng(whole(7))
        game = GAMES[name].new_game(whole(3), {"jokers": whole(2)}, rng)
        for step in range(20):
            view = game.view(whole(game.actor()))
            decision = whole(view.legal[rng.below(whole(len(view.legal)))])
            (game.apply if step % 2 else game.decide)(decision)
            kinds = [kind(decision) for kind in (decisions.is_card, decisions.closes)]
            yield repr(view), decisions.write(decision, view.names), kinds

        match = Match.deal(name, ["Ann", "Bob"], seed=whole(1))
        picks = [whole(pick) for pick in next(match.moves()).picks(match.game)]
        yield match.play(*match.compose(match.turn, picks))

        table = env(name, whole(3), max_steps=whole(9))
        table.reset(seed=whole(1))
        yield table.state().tolist()

    assert list(story(whole)) == list(story(int))
