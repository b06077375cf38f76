import runpy
import sys
from importlib import import_module

import pytest

from hatstand import IllegalMove
from hatstand.bots import plan
from hatstand.engine.decisions import closes
from hatstand.envs.pettingzoo import env
from hatstand.envs.policy import PolicyBot, as_bot
from hatstand.games import GAMES
from hatstand.lab.playing import Trial, play_game


def by_checksum(observation):
    """A policy that any change in the observation is likely to change."""
    legal = observation["action_mask"].nonzero()[0]
    weighed = sum(place * int(cell) for place, cell in enumerate(observation["observation"], 1))
    return legal[weighed % len(legal)]


checksum_bot = as_bot(by_checksum)


@pytest.mark.parametrize("game", GAMES)
def test_a_wrapped_policy_plays_as_it_does_in_the_environment(game):
    table = env(game, 5, max_steps=250)
    for seed in range(3):
        table.reset(seed=seed)
        while not any([*table.terminations.values(), *table.truncations.values()]):
            view = table.view(table.agent_selection)
            whole_move = plan(checksum_bot(), view, [])
            action = by_checksum(table.last()[0])
            assert table.ask(checksum_bot()) == action
            table.step(action)
            decided = whole_move[: len(view.picked) + 1]
            assert table.game.picked == ([] if closes(decided[-1]) else decided)


@pytest.mark.parametrize("game", GAMES)
def test_it_can_be_named_like_any_bot(game):
    trial = Trial(game, [f"{__name__}:checksum_bot", "steady", "steady"])
    assert play_game(trial, 0).winner is not None


@pytest.mark.parametrize("action", [79, 80, -1])
def test_a_masked_action_is_an_illegal_move(action):
    table = env()
    table.reset(seed=0)
    with pytest.raises(IllegalMove, match="mask"):
        table.ask(PolicyBot(lambda _: action))


@pytest.mark.parametrize(
    ("module", "library"),
    [("pettingzoo", "pettingzoo"), ("openspiel.game", "pyspiel"), ("encodings", "numpy")],
)
def test_a_missing_library_names_the_install_command(module, library, monkeypatch):
    source = import_module(f"hatstand.envs.{module}").__file__
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ModuleNotFoundError, match=rf'{library}.*pip install "\.\[envs\]"'):
        runpy.run_path(source)
