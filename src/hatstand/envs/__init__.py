"""Both games for PettingZoo and OpenSpiel, and policies as bots. Needs the `envs` extra.

Import `hatstand.envs.pettingzoo`, `hatstand.envs.openspiel` or `hatstand.envs.policy`.
"""
