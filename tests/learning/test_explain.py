import json
import shlex
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from hatstand import Match
from hatstand.cards.card import NAMES
from hatstand.cli.app import run
from hatstand.engine.errors import HatstandError
from hatstand.games import GAMES
from hatstand.learning import drill
from hatstand.learning.explain import Situation, explain

WORDS = ["draw", "fish", "take", "counter"]


def said(outcome):
    return "; ".join(
        f"{line.who}: {line.phrase}" + f" x{line.times}" * (line.times > 1) for line in outcome.says
    )


@pytest.mark.parametrize(
    ("cards", "facts", "says", "then"),
    [
        ("4H 4S", {"left": 1}, "Ann: Mashie-Niblick x2; Ann: Frogspawn", "Bob's go. Lay a spade"),
        ("JS", {}, "Ann: Bibble; Bob, Cat and Dev: Bounder", "draw 10"),
        ("JS", {"rules": {"eyes": "standard"}, "on": "2C 2D", "players": 2}, None, "draw 9"),
        ("JH", {"on": "2C"}, "Ann: Bibble DRATSAB", "Lay any card"),
        ("JH", {"on": "2C", "attack": 0}, "Ann: Hey relax man, like chill out dude", "any card"),
        ("10H", {}, "Ann: Look!! The Goodyear Blimp!!; Ann: Potted Meat", "Bob's go"),
        ("10H", {"same_suit": True}, "Ann: Look!! The Goodyear Blimp!!", "Bob's go"),
        ("6S", {"left": 1}, "Ann: Happy Birthday; Dev: Frogspawn", "Bob's go"),
        ("6H", {"prisoner": 4}, "Ann: Who are you?", "Bob's go"),
        ("QH", {}, None, "Dev's go"),
        ("QH", {"anticlockwise": True}, None, "Bob's go"),
        ("3H", {"on": "9H"}, "Ann: Bibble Trevor Austin", "Bob's go"),
        ("3H 3S 3D 3C", {}, "Ann: Bibble Trevor Austin x4", "Bob's go"),
        ("3S", {"left": 4}, "Ann: Bibble Trevor Austin; Ann: Frogspawn", "Bob's go"),
        ("5H", {"own_rules": 'on holding 4 player says "Alas"'}, "Ann: Monkey Nuts", "Bob's go"),
        ("KH", {}, "Ann: Leeroy Snood", "Pick 2 people"),
        ("8H", {"on": "4C 8C 8D"}, "Ann: Bibble Trotsky who?", "take 3 fish"),
        ("4S", {"on": "AH", "named": "spades"}, "Ann: Mashie-Niblick", "Bob's go"),
        ("AH", {"naming": "clubs"}, "Ann: Smoke me a kipper, I'll be back for clubs", "a club"),
        ("9H", {"rules": {"phrasebook": "original"}}, "Ann: Jawohl mein Fuhrer", "Bob's go"),
        ("JK JK", {"anticlockwise": True}, "Bob: Veeblefetzer; Ann: Sweetleaf", "Ann's go"),
        ("7H", {"left": 0}, "Ann: Sayonara", "Ann has gone out!"),
        ("draw", {"on": "4C"}, "Ann: Potted Meat", "Bob's go"),
        ("draw", {"attack": 4}, "Ann: Veeblefetzer", "Bob's go"),
        ("fish", {"fish": 3}, "Ann: Fish x3", "Bob's go"),
    ],
)
def test_bibble(cards, facts, says, then):
    outcome = explain(Situation("bibble", cards, **facts)).outcome
    assert says is None or said(outcome) == says
    assert then in outcome.next


@pytest.mark.parametrize(
    ("cards", "facts", "says"),
    [
        ("9H", {"on": "5C"}, ""),
        ("9H", {"on": "9C", "left": 2}, "Ann: Pull; Dev: Mulch; Ann: Wootzle"),
        ("9H", {"on": "9C JK"}, "Ann: Pull; Cat: Mulch"),
        ("9H 9S", {"on": "9C 9D"}, "Ann: Tribble; Ann: Push; Dev: Mush"),
        ("9H 9S", {"on": "9C 9D", "tribble": True}, "Ann: Double Tribble; Dev: Mulch"),
        ("9H", {"on": "5C", "left": 0}, "Ann: Checkmate"),
        ("9H", {"on": "5C 6C", "left": 0}, ""),
        ("9H", {"on": "5C", "left": 0, "direction": "up"}, ""),
        ("2H", {"on": "JK 5C", "left": 0, "direction": "down"}, ""),
        ("4H", {"on": "AC", "left": 0, "direction": "down", "rules": {"aces": "wrap"}}, ""),
        ("9H", {"turns": ["KC", "take 5C"], "left": 0, "direction": "up"}, "Ann: Checkmate"),
        ("JK JK", {"left": 1}, "Ann: Double Wurlitzer; Cat: Wootzit"),
        ("4H", {"on": "KC AC", "named": "high", "rules": {"aces": "wrap"}}, ""),
        ("take", {"on": "4C 5C"}, ""),
    ],
)
def test_squigby(cards, facts, says):
    assert said(explain(Situation("squigby", cards, **facts)).outcome) == says


@pytest.mark.parametrize(
    ("game", "turns", "cards", "says", "happens"),
    [
        ("squigby", ["9C 9D 9H"], "9S", "Ann: Pull; Dev: Mulch", "Dev draws 1 card."),
        ("squigby", ["5C 5D"], "5H 5S", "Ann: Double Tribble; Dev: Mulch", "Dev draws 2 cards."),
        ("squigby", ["9C", "take 9D"], "9S", "Ann: Pull; Dev: Mulch", "Dev draws 1 card."),
        ("squigby", ["9C", "JK", "counter"], "9S", "Ann: Pull; Cat: Mulch", "Cat draws 1 card."),
        ("squigby", ["9C", "9D", "9H", "9S"], "counter AH", "Ann: Anti-Cucamonga", "Bob draws 3"),
        ("squigby", ["5C", "KC"], "takes 2C 2D", "Ann: Tribble", "Ann draws 2 cards."),
        ("squigby", ["2C 2D"], "6C 6D 6H 6S", "Ann: The Greatest Thing Ever", "going up"),
        ("bibble", ["10S 2S JS"], "JC", "Ann: Bibble; Bob, Cat and Dev: Bounder", "at 20 cards"),
        ("bibble", ["2H", "draw"], "5H", "Ann: Monkey Nuts", "Ann lays 5H."),
        ("bibble", ["2H", "2S"], "drew", "Ann: Veeblefetzer", "Ann draws 4 cards."),
        ("bibble", ["8H 8S", "fish"], "JS", "Ann: Bibble; Bob and Cat: Bounder", "at 10 cards"),
        ("bibble", ["lays AH naming clubs"], "4C", "Ann: Mashie-Niblick", "Ann lays 4C."),
        ("bibble", ["QH", "7H"], "counter", "Bob: Veeblefetzer; Ann: Sweetleaf", "Bob draws 5"),
        ("bibble", ["7H", "JK JK"], "4C", "Ann: Mashie-Niblick", "Ann lays 4C."),
    ],
)
def test_whole_turns(game, turns, cards, says, happens):
    outcome = explain(Situation(game, cards, turns=turns)).outcome
    assert said(outcome) == says
    assert happens in " ".join(outcome.happens)


@pytest.mark.parametrize(
    ("cards", "facts", "says", "otherwise"),
    [
        (
            "KH",
            {"left": 0},
            "Ann: Potted Meat; Ann: Frogspawn",
            ["Bob: Potted Meat; Bob: Frogspawn"],
        ),
        ("KH", {"left": 0, "players": 2}, "Bob: Potted Meat; Bob: Frogspawn", []),
        ("KH", {"left": 1}, "Ann: Frogspawn", ["Bob: Frogspawn"]),
        ("JK", {"left": 1}, "Ann: Frogspawn", ["Ann: Potted Meat; Ann: Frogspawn"]),
        ("JK JK JK", {"left": 0}, "Ann: Potted Meat; Ann: Frogspawn", []),
    ],
)
def test_an_open_choice_does_not_hide_what_is_owed_after_it(cards, facts, says, otherwise):
    told = explain(Situation("bibble", cards, **facts))
    assert said(told.outcome).partition("; ")[2] == says
    assert [said(branch) for branch in told.branches] == otherwise


@pytest.mark.parametrize(
    ("situation", "assumption"),
    [
        (Situation("squigby", "9S", on="9C 9D 9H"), "a turn of its own"),
        (Situation("squigby", "9S", turns=["JK"]), "Nobody countered"),
        (Situation("squigby", "9S", turns=["AC"]), "With AC, Dev said “high”."),
        (Situation("squigby", "take", turns=["5C"]), "The Pile was empty before 5C."),
        (Situation("squigby", "9H", on="5C", left=0), "The Pile had no Direction at first."),
        (Situation("squigby", "take", on="5C"), "as few cards as"),
        (Situation("bibble", "3H", on="9H"), "Ann is left with too many cards"),
        (Situation("bibble", "10H"), "no more cards of that suit"),
        (Situation("bibble", "6H"), "at its first line"),
        (Situation("bibble", "JS"), "eyes=two"),
        (Situation("bibble", "JS"), "There are 4 players."),
        (Situation("bibble", "4H"), "Play ran clockwise"),
        (Situation("bibble", "4H 4S", left=0), "finish=any"),
        (Situation("bibble", "JH"), "met no attack"),
        (Situation("bibble", "fish"), "one fish"),
        (Situation("bibble", "KH", left=0), "kept her seat"),
    ],
)
def test_what_was_assumed_is_stated(situation, assumption):
    assert assumption in " ".join(explain(situation).assumed)


def test_what_was_given_or_changes_nothing_is_not_stated():
    rules = {"eyes": "two", "phrasebook": "polite"}
    told = explain(Situation("bibble", "JS", on="4S", left=5, players=4, rules=rules))
    assert told.assumed == [
        "Play ran clockwise at first.",
        "Everybody existed at the start.",
        "The others hold too many cards to owe a warning.",
    ]


@pytest.mark.parametrize(
    ("facts", "drawn"),
    [({}, 1), ({"direction": "up"}, 2), ({"pile": 5}, 5), ({"direction": "up", "pile": 3}, 3)],
)
def test_only_a_take_of_one_card_can_be_barfed(facts, drawn):
    happens = explain(Situation("squigby", "take", on="5C", **facts)).outcome.happens
    assert ("Taking a Pile of one can be Barfed, which costs 1 card." in happens) == (drawn == 1)
    assert happens[-1].startswith(f"Ann draws {drawn} card")


def test_a_draw_is_never_answered_with_a_card_that_nobody_entered():
    assert explain(Situation("bibble", "draw")).outcome.next == "It is Bob's go."
    for top in NAMES:
        for named in ["", "clubs", "diamonds"] if top[0] == "A" else [""]:
            situation = Situation("bibble", "draw", on=top, named=named, attack=0)
            if top[0] == "J":
                with pytest.raises(HatstandError, match=f"^Any card goes on {top}, "):
                    explain(situation)
            else:
                assert said(explain(situation).outcome) == "Ann: Potted Meat"


def test_a_window_is_followed_both_ways():
    branches = explain(Situation("squigby", "9S", on="9C 9D 9H")).branches
    assert [(each.title, said(each)) for each in branches] == [
        ("If nobody answers", "Dev: Anaheim"),
        ("If Dev chooses to answer with an Ace", "Dev: Anti-Cucamonga"),
    ]


@pytest.mark.parametrize("game", GAMES)
def test_any_situation_is_explained_or_refused_in_words(game):
    rng, explained = Random(5), 0
    for _ in range(900):
        number = rng.randrange(13)
        pool = NAMES + NAMES[number:52:13] * 20 + ["JK"] * 12
        cards = " ".join(rng.sample(pool, rng.choice([1, 1, 2, 3])))
        situation = Situation(
            game,
            rng.choice([cards] * 12 + [*WORDS, ""]),
            on=" ".join(rng.sample(pool, rng.randrange(4))),
            turns=rng.sample([*pool[::9], *WORDS, "JK JK", "take 5C"], rng.choice([0, 0, 1, 3])),
            left=rng.randrange(5),
            players=rng.randint(2, 7),
            naming=rng.choice([""] * 9 + ["low", "left", "hearts", "pass", "done", "take"]),
        )
        with suppress(HatstandError):
            outcome = explain(situation).outcome
            assert outcome.happens and outcome.next
            explained += 1
    assert explained > 100


@pytest.mark.parametrize(
    ("line", "status", "complaint"),
    [
        ("bibble 4H --on 9C", 1, "4H is neither a club nor a nine."),
        ("bibble draw --on JH", 1, "must"),
        ("bibble 5H --on 2H", 1, "give “draw” as the turn before"),
        ("bibble 5H --turn 8H", 1, "give “fish” as the turn before"),
        ("bibble JK JK --turn 2H", 1, "2H does not win"),
        ("squigby counter --turn 2H", 1, "nothing to counter"),
        ("bibble 4H --turn draw,4C", 2, "a whole turn"),
        ("bibble 4H --turn take", 2, "draw or fish"),
        ("bibble 2H --attack 2 --fish 1", 1, "at once"),
        ("squigby 4H --on 5C,9C", 1, "going up"),
        ("squigby 4H --on 5C,9C,6C", 1, "6C can't have been laid there"),
        ("squigby 4H --on 5C --direction up", 1, "going up"),
        ("squigby 4H --on 5C,AC", 1, "aces=stop"),
        ("squigby 4H --direction up", 2, "give the Pile's top Number"),
        ("squigby 4H --on 5C --direction sideways", 2, "sideways"),
        ("squigby take --on 5C,6C --pile 1", 2, "at least 2 cards"),
        ("bibble 4H --direction up", 2, "is for Squigby"),
        ("squigby 4H 4H", 2, "too often"),
        ("squigby 4H --fish 2", 2, "is for Bibble"),
        ("squigby draw", 2, "or take"),
        ("bibble H10", 2, 'Did you mean "10H"?'),
        ("bibble 4H --rule eye=two", 2, 'Did you mean "eyes"?'),
        ("bibble 4H --players 40", 1, "2 to 12"),
        ("bible 4H", 2, 'Did you mean "bibble"?'),
    ],
)
def test_the_command_refuses_in_one_line(line, status, complaint, capsys):
    assert run(["explain", *line.split()]) == status
    (error,) = capsys.readouterr().err.splitlines()
    assert complaint in error


def test_the_command_tells_the_lay_in_order(capsys):
    assert run(["explain", "bibble", "10H", "4h", "2♥"]) == 0
    told = capsys.readouterr().out
    parts = ["Goodyear Blimp", "Mashie-Niblick", "Love Doodyflipper", "draw 2", "Veeblefetzer"]
    assert sorted(parts, key=told.index) == parts
    assert run(["explain", "squigby", "JK", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["namings"] == ["left", "right"]


def test_every_command_in_the_manual_works(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    match = Match.deal("bibble", ["Ann", "Bob"], seed=7)
    match.play("Ann lays 2C")
    match.save("game.hat")
    manual = (Path(__file__).parents[2] / "docs" / "terminal.md").read_text(encoding="utf-8")
    manual = manual.partition("## Rules, explanations and reviews")[2]
    commands = [line for line in manual.splitlines() if line.startswith("hatstand ")]
    assert {run(shlex.split(line)[1:]) for line in commands} == {0}


@pytest.mark.parametrize("game", GAMES)
def test_the_drill_asks_for_every_phrase_and_hears_it(game):
    questions = drill.questions(game)
    assert [each.phrase for each in questions] == [phrase.text for phrase in GAMES[game].phrases]
    assert all(drill.hear(game, each.phrase.lower()) == [each.phrase] for each in questions)
    assert all(each.cards for each in questions if each.when.startswith("You lay"))
