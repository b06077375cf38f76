"""The lab with `--forgets`."""

import dataclasses
import json
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from hatstand import Match
from hatstand.games import GAMES
from hatstand.lab.comparison import Comparison
from hatstand.lab.playing import BotFailed, Trial, play_game
from hatstand.lab.simulate import simulate
from hatstand.match.presets import PRESETS

OWN = "tests.lab.entrants"
MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
OURS = """preset written
rename "{}" "Cashews"
on lay 7 everyone says "Toodle-oo"
on lay 5 player swaps
"""


def talk(game, bots, forgets, games=4, max_goes=80, **rules):
    return simulate(Trial(game, bots, 0, rules, max_goes=max_goes, forgets=forgets), games).talk


def test_bibble_with_no_lapses_is_the_game_without_talk():
    silent = Trial("bibble", ["steady", "random", "easy"])
    for index in range(4):
        spoken = play_game(dataclasses.replace(silent, forgets=0), index)
        assert dataclasses.replace(spoken, talk=None) == play_game(silent, index)
        assert not any(map(any, spoken.talk.values()))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", GAMES)
def test_a_record_replays_to_the_same_result_and_counts(game, preset):
    rules = {"speech": "auto"} | PRESETS[preset].rules_for(GAMES[game])
    trial = Trial(game, ["steady", "random", "easy"], 1, rules, max_goes=60, forgets=0.3)
    outcome = play_game(trial, 1, record=True)
    match, names = Match.read(outcome.record), trial.names()
    assert match.winner == (None if outcome.winner is None else names[outcome.winner])

    def counted(kinds, amount=lambda event: 1):
        events = [event for event in match.events if event.kind in kinds]
        return [sum(amount(e) for e in events if match.names[e.who] == name) for name in names]

    assert outcome.talk["calls"] == counted(["caught", "barfed"])
    assert outcome.talk["penalty_cards"] == counted(["drew"], lambda e: e.count * e.is_penalty)
    assert sum(outcome.talk["debates"]) == sum(counted(["challenged"]))
    assert (
        any(outcome.talk["forgotten"]) == any(outcome.talk["penalty_cards"]) == (preset != "auto")
    )
    if rules["speech"] == "spoken":
        lapsed = re.findall(r"^time \w+ (\d+)$", outcome.record, re.MULTILINE)
        assert sum(outcome.talk["forgotten"]) == sum(map(int, lapsed))


@pytest.mark.parametrize("game", GAMES)
def test_bots_that_always_forget_still_come_to_an_end(game):
    for speech in ("spoken", "aloud"):
        assert all(talk(game, ["steady", "easy"], 1, 1, 30, speech=speech)["forgotten"])


@pytest.mark.parametrize(("game", "phrase"), [("bibble", "Frogspawn"), ("squigby", "Wootzle")])
def test_a_rule_sets_own_phrases_are_said_and_forgotten(hatstand, tmp_path, game, phrase):
    (tmp_path / "ours.txt").write_text(OURS.format(phrase))
    line = f"simulate {game} --games 2 --max-goes 60 --forgets 0.2 --json --rules-file"
    code, out, err = hatstand(line, tmp_path / "ours.txt", "--records", tmp_path / "out")
    data, matches = json.loads(out), [*map(Match.load, (tmp_path / "out").iterdir())]
    assert (code, err, data["forgets"], data["rules"]["babble"]) == (0, "", 0.2, "slip")
    events = [event for match in matches for event in match.events]
    assert {"Toodle-oo", "Cashews"} <= {p for e in events if e.kind == "said" for p in e.phrases}
    assert "Toodle-oo" in {p for e in events if e.kind == "forgot" for p in e.phrases}


def test_compare_shows_what_a_penalty_does(hatstand, tmp_path):
    line = "compare bibble --rules penalty=1 --deals 10 --players 2 --max-goes 25 --jobs 1"
    out = hatstand(line, "--forgets", 0.4, "--json", "--html", tmp_path / "report.html")[1]
    usual, mild = json.loads(out)["variants"]
    rows = {row["measure"]: row for row in mild["measures"] if row["group"] == "talk"}
    assert (usual["name"], mild["name"], usual["rules"]["speech"]) == (
        "default",
        "penalty=1",
        "spoken",
    )
    assert rows["Penalty cards"]["difference_high"] < 0 < rows["Phrases forgotten"]["low"]
    assert rows["Catches"]["value"] == rows["Debates"]["value"] == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "--forgets 0.4" in page and "Penalty cards" in page and "Nobody forgets" not in page


@pytest.mark.parametrize(
    ("variant", "speeches", "names"),
    [
        ({"speech": "spoken"}, ["auto", "spoken"], ["speech=auto", "speech=spoken"]),
        ({"speech": "auto"}, ["spoken", "auto"], ["speech=spoken", "speech=auto"]),
        ({"speech": "spoken", "penalty": 1}, ["spoken", "spoken"], ["default", "penalty=1"]),
    ],
)
def test_rules_that_name_no_speech_have_talk_unless_that_is_the_question(variant, speeches, names):
    comparison = Comparison("bibble", [{}, variant], players=2, forgets=0.1)
    assert [trial.deal(0).rules["speech"] for trial, _ in comparison.trials] == speeches
    assert comparison.names() == names


def test_talk_that_cannot_happen_is_pointed_out(hatstand, tmp_path):
    (tmp_path / "auto.txt").write_text("preset auto")
    line = "simulate squigby --games 1"
    assert "Add --forgets" in hatstand(line, "--rules", "speech=spoken")[2]
    _, out, err = hatstand(line, "--forgets", 1, "--rules-file", tmp_path / "auto.txt")
    assert (
        "nobody forgets" in err and "Barfs" in out and set(re.findall(r"\d\.\d\d", out)) == {"0.00"}
    )


@pytest.mark.parametrize("chance", ["-0.1", "1.5", "nan"])
@pytest.mark.parametrize("command", ["simulate bibble", "compare bibble --rules penalty=1"])
def test_a_bad_chance_gets_one_line(hatstand, command, chance):
    code, out, err = hatstand(command, "--forgets", chance)
    assert (code, out, err.count("\n")) == (2, "", 1) and "from 0 to 1" in err


def test_a_bot_that_speaks_is_on_its_own_and_is_told_no_secrets():
    shown = import_module(OWN).Mute.shown
    shown.clear()
    counts = talk("squigby", [f"{OWN}:Mute", "steady", "random"], 0)
    assert counts["forgotten"][0] > 0 == sum(counts["forgotten"][1:])
    seen = {(view.me, event) for view, events in shown for event in events}
    kinds = {event.kind for _, event in seen}
    assert {"said", "barfed"} <= kinds and not {"owes", "slip"} & kinds
    assert all(me in event.witnesses for me, event in seen if event.witnesses and event.cards)


def test_being_asked_to_speak_does_not_show_that_somebody_slipped():
    shown = import_module(OWN).Mute.shown
    shown.clear()
    counts = talk("bibble", [f"{OWN}:Mute", f"{OWN}:Mute"], 0, 1, penalties="caught")
    moments = [(view.me, len(events)) for view, events in shown]
    assert any(counts["forgotten"]) and len(moments) == len(set(moments))


def test_reciting_and_false_catches_cost_cards():
    for bot, rules in [("Recites", {"babble": "slip"}), ("Accuses", {"penalties": "caught"})]:
        cards = talk("bibble", [f"{OWN}:{bot}", "steady"], 0, 1, 6, **rules)["penalty_cards"]
        assert cards[0] > 0 == cards[1]


def test_a_false_barf_is_voted_down_and_costs_the_barfer():
    counts = talk("squigby", [f"{OWN}:Accuses", "steady", "steady"], 0, 1, 3)
    assert counts["calls"][0] == counts["debates"][1] == counts["penalty_cards"][0] > 0


def test_two_players_get_the_record_to_break_a_deadlock_unless_they_refuse_it():
    bots = [f"{OWN}:Denies", "steady"]
    assert talk("squigby", bots, 0)["penalty_cards"][0] > 0
    stuck = talk("squigby", bots, 0, deadlock="none")
    assert stuck["debates"][0] > 0 == stuck["penalty_cards"][0]


@pytest.mark.parametrize(
    ("game", "method", "answer", "words"),
    [
        ("squigby", "speak", lambda *_: ["Pull"], "string or None, not ['Pull']"),
        ("squigby", "speak", lambda *_: 1 // 0, "ZeroDivisionError"),
        ("squigby", "announce", lambda *_: 3, "string or None"),
        ("squigby", "call", lambda *_: (9, "term"), "a person's number and a charge"),
        ("squigby", "call", lambda _, view, events: (view.me, "term"), "somebody else"),
        ("squigby", "call", lambda *_: (1, "terms"), 'Did you mean "term"'),
        ("bibble", "call", lambda *_: (1, "term"), "Choose from: phrase"),
        ("squigby", "vote", lambda *_: "unjust", "True for Just"),
    ],
)
def test_a_bad_answer_is_blamed_on_its_bot(monkeypatch, game, method, answer, words):
    monkeypatch.setattr(import_module(OWN).Answers, method, answer, raising=False)
    rules = {"penalties": "caught"} if game == "bibble" else {}
    with pytest.raises(BotFailed, match=f"^Answers1 failed.*{re.escape(words)}"):
        talk(game, [f"{OWN}:Answers", "steady"], 0, **rules)


def test_the_documented_bot_remembers_every_term(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples")
    counts = talk("squigby", ["chatty:Chatty", "steady", "random"], 0.2, 30)
    del sys.modules["chatty"]
    assert counts["forgotten"][0] == 0 < min(counts["forgotten"][1:]) and counts["calls"][0]


@pytest.mark.parametrize("game", GAMES)
def test_every_field_of_a_view_is_described(game):
    sections = dict(re.findall(r"### ([^\n]*)\n(.*?)(?=\n##)", MANUAL, re.DOTALL))
    described = re.findall(
        r"^\| `(\w+)`", sections["Both games"] + sections[GAMES[game].title], re.M
    )
    view = Trial(game, ["random"] * 2).deal(0).view(0)
    assert described == [field.name for field in dataclasses.fields(view)]
