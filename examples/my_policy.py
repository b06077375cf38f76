"""Trains a linear policy for two-player Squigby by self-play, and makes a bot of it."""

from pathlib import Path

import numpy as np

from hatstand.envs.pettingzoo import env
from hatstand.envs.policy import as_bot

WEIGHTS = Path("weights.npy")


def chances(weights, observation):
    """A softmax over the legal actions."""
    scores = weights @ observation["observation"].clip(0, 1)
    scores[observation["action_mask"] == 0] = -np.inf
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def train(games):
    """Makes the winner's actions likelier, and the loser's less likely."""
    table, dice = env("squigby", players=2, max_steps=500), np.random.default_rng(0)
    weights = np.zeros((80, *table.observation_space("player_0")["observation"].shape))
    for game in range(games):
        table.reset(seed=game)
        gradients = {agent: np.zeros_like(weights) for agent in table.agents}
        for agent in table.agent_iter():
            observation, reward, terminated, truncated, _ = table.last()
            if terminated or truncated:
                weights += 0.005 * reward * gradients[agent]
                table.step(None)
            else:
                odds = chances(weights, observation)
                action = dice.choice(80, p=odds)
                surprise = (np.arange(80) == action) - odds
                gradients[agent] += np.outer(surprise, observation["observation"].clip(0, 1))
                table.step(action)
    return weights


if not WEIGHTS.exists():
    np.save(WEIGHTS, train(200))
weights = np.load(WEIGHTS)


def policy(observation):
    return chances(weights, observation).argmax()


bot = as_bot(policy, game="squigby", players=2)
