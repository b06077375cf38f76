"""Importing this registers `hatstand_bibble` and `hatstand_squigby` with OpenSpiel."""

from hatstand.envs.openspiel.game import register
from hatstand.games import GAMES

for _book in GAMES.values():
    register(_book)
