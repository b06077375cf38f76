"""Importing this registers each game that has an encoding with OpenSpiel, as `hatstand_GAME`."""

from hatstand.envs.encodings import ENCODINGS
from hatstand.envs.openspiel.game import register
from hatstand.games import GAMES

for _name in ENCODINGS:
    register(GAMES[_name])
