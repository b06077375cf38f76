from random import Random

import pytest

from hatstand.server import SteppedClock
from tests.server.players import Player, http, open_table, serving
from tests.server.secrecy import compare_twin_games


class Server:
    dial = Player

    def __init__(self, url, shuffles):
        self._url, self._shuffles = url, shuffles

    def open(self, record, **settings):
        self._shuffles.seed(0)
        return open_table(self._url, record=record, settings={"game": "bibble", **settings})

    def fetch(self, link):
        return [http.get(link + path).text for path in ("", "/screen", "/games/1.hat")]


@pytest.mark.parametrize("preset", ["auto", "written"])
@pytest.mark.parametrize("game", ["bibble", "squigby"])
def test_hidden_cards_change_nothing_that_is_sent(tmp_path, game, preset):
    shuffles = Random()
    with serving(tmp_path, SteppedClock(), shuffles) as url:
        compare_twin_games(Server(url, shuffles), game, preset)
