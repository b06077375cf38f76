"""What a game gets from its folder alone. test_games_apart.py makes Zonk and runs these."""

import pytest

from hatstand import Malformed, Match
from hatstand.cli.app import run
from hatstand.envs.pettingzoo import env
from hatstand.games import GAMES
from tests.server.players import http, serving
from tests.table.harness import Room


def test_it_is_found():
    assert "zonk" in GAMES


@pytest.mark.parametrize("preset", ["auto", "party"])
def test_a_live_table_has_hints_and_bots_of_every_level(preset):
    room = Room(game="zonk", bots=["easy", "medium", "hard"], preset=preset, turn_clock=5)
    room.wait(60, until=lambda: room.match.turn == "Ann")
    room.ann.ok("hint")
    assert next(each for each in room.ann.messages if each["type"] == "hint")["picks"]
    room.wait(5000, until=lambda: room.match.over)
    assert Match.read(room.table.record(1)).winner == room.match.winner


def test_its_pages_and_everyone_elses_are_served(tmp_path):
    with serving(tmp_path) as url:
        for path in ["/", "/learn", "/explain", "/rules/bibble", "/learn/zonk/drill"]:
            assert http.get(url + path).status_code == 200, path
        for path in ["/rules/zonk", "/rules/zonk/crib"]:
            assert "You are left with two cards" in http.get(url + path).text
        heard = http.post(f"{url}/api/learn/zonk/drill", json={"text": "tribbel"})
        assert heard.json() == {"phrases": ["Tribble"]}
        refused = http.post(f"{url}/api/explain", json={"game": "zonk", "cards": "4H"})
        assert (refused.status_code, "not in zonk" in refused.text) == (400, True)


def test_its_house_rules_can_be_compared(tmp_path):
    report = tmp_path / "report.html"
    flags = ["--rules=aces=wrap", "--deals=10", "--jobs=1", f"--checkpoint={tmp_path / 'run'}"]
    assert run(["compare", "zonk", *flags, f"--html={report}"]) == 0
    assert "Wins by seat" in report.read_text(encoding="utf-8")


def test_with_no_encoding_it_is_refused_as_an_environment():
    with pytest.raises(Malformed, match="no encoding"):
        env(game="zonk")
