"""What a game gets from its folder alone. test_games_apart.py adds Tricks and runs these."""

import random

import pytest

from hatstand import IllegalMove, Malformed, Match
from hatstand.cli.app import run
from hatstand.envs.pettingzoo import env
from tests.server.players import host, http, next_pick, serving
from tests.table.harness import Room

DEAL = """
game tricks
players Ann Bob
dealer Bob
rules speech=spoken
hand Ann 9H 2S KD
hand Bob 4H 5C 6C
"""


def test_its_record_is_read_and_its_rules_are_kept():
    match = Match.read(DEAL + "Ann plays 9H")
    with pytest.raises(IllegalMove, match="You must follow hearts"):
        match.play("Bob plays 5C")
    match.play("Bob plays 4H")
    assert match.position()["tricks"] == [1, 0]
    assert match.owes == {"Ann": ["Mine, all mine"]}
    match.play('Ann says "miine all mine"')
    assert match.owes == {}


def test_people_at_a_live_table_see_its_own_events_and_pay_its_phrase():
    room = Room(DEAL, people=["Bob"], game="tricks")
    ann, bob = room.people
    assert bob.you["hand"] == ["5C", "6C", "4H"]
    ann.pick("9H", "done")
    assert bob.you["choice"]["cards"] == ["4H"]
    bob.pick("4H", "done")
    assert bob.events[-1]["text"] == "Ann takes the trick of 2 cards (9H 4H)."
    assert bob.game["tricks"] == [1, 0]
    ann.say("mine all mine", how="typed")
    assert bob.events[-1]["phrases"] == ["Mine, all mine"]
    room.restart()
    ann.connect()
    bob.connect()
    ann.play("plays KD")
    bob.play("plays 6C")
    assert bob.game["winner"] == "Ann"


@pytest.mark.parametrize("preset", ["auto", "party"])
def test_a_live_table_has_hints_and_bots_of_every_level(preset):
    room = Room(game="tricks", bots=["easy", "medium", "hard"], preset=preset, turn_clock=5)
    room.wait(60, until=lambda: room.match.turn == "Ann")
    room.ann.ok("hint")
    assert next(each for each in room.ann.messages if each["type"] == "hint")["picks"]
    room.wait(5000, until=lambda: room.match.over)
    assert room.match.winner
    assert Match.read(room.table.record(1)).winner == room.match.winner


def test_it_is_played_to_the_end_through_the_server(tmp_path):
    rng = random.Random(1)
    with serving(tmp_path) as url:
        ann = host(url, "tricks", bots=["easy", "medium"])
        while not ann.game["winner"]:
            if choice := ann.you["choice"]:
                picks = [next_pick(choice, rng), "done"]
                assert ann.ask("pick", picks=picks, decision=ann.you["decision"])["type"] == "ack"
            else:
                ann.until("update")
        assert sum(ann.game["tricks"]) == 4


def test_its_pages_and_everyone_elses_are_served(tmp_path):
    with serving(tmp_path) as url:
        assert "Tricks rules" in http.get(url).text
        for path in ["/learn", "/explain", "/rules/bibble", "/learn/tricks/drill"]:
            assert http.get(url + path).status_code == 200, path
        for path in ["/rules/tricks", "/rules/tricks/crib"]:
            assert "You take a trick" in http.get(url + path).text
        heard = http.post(f"{url}/api/learn/tricks/drill", json={"text": "miine all mine"})
        assert heard.json() == {"phrases": ["Mine, all mine"]}
        refused = http.post(f"{url}/api/explain", json={"game": "tricks", "cards": "4H"})
        assert (refused.status_code, "not in tricks" in refused.text) == (400, True)


def test_its_house_rules_can_be_compared(tmp_path):
    report = tmp_path / "report.html"
    flags = ["--rules=trumps=spades", "--deals=10", "--jobs=1", f"--checkpoint={tmp_path / 'run'}"]
    assert run(["compare", "tricks", *flags, f"--html={report}"]) == 0
    assert "Wins by seat" in report.read_text(encoding="utf-8")


def test_with_no_encoding_it_is_refused_as_an_environment():
    with pytest.raises(Malformed, match="no encoding"):
        env(game="tricks")
