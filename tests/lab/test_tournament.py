import csv
import json
import random
from collections import Counter

import pytest

from hatstand.lab.runs import run
from hatstand.lab.tournament import Played, Tournament

OWN = "tests.lab.entrants"


def standings(hatstand, line):
    code, out, err = hatstand(f"tournament {line} --jobs 1 --json")
    assert code == 0
    data = json.loads(out)
    return data, {entrant["bot"]: entrant for entrant in data["standings"]}, err


@pytest.mark.parametrize(("entrants", "players"), [(2, 2), (2, 5), (4, 4), (7, 3)])
def test_everyone_gets_every_seat_equally_often(entrants, players):
    contest, seats = Tournament("bibble", ["random"] * entrants, players), Counter()
    for index in range(entrants * players * 5):
        table = contest.table(index)
        assert len(set(table)) == min(entrants, players)
        seats.update(enumerate(table[place] for place in contest._trial(table).seating(index)))
    assert len(seats) == entrants * players
    assert set(seats.values()) == {5 * players}


def test_ratings_recover_known_strengths_and_admit_a_tie():
    strengths, dice = [1, 4, 2, 2, 0.3], random.Random(0)
    contest = Tournament("bibble", list("abcde"))
    totals = contest.start()
    for index in range(1000):
        table = contest.table(index)
        winner = dice.choices(range(4), [strengths[each] for each in table])[0]
        contest.add(totals, Played(index + 1, table, winner, {}))
    assert "".join(entrant.name for entrant in totals.ranked()) in ("bcdae", "bdcae")
    assert [{a.name, b.name} for a, b in totals.too_close()] == [{"c", "d"}]


def test_the_better_bot_is_rated_higher(hatstand):
    data, bots, _ = standings(hatstand, "squigby --bots random,steady,random --games 60")
    assert next(iter(bots)) == "steady" and set(bots) == {"steady", "random #1", "random #2"}
    assert bots["steady"]["low"] > 1 / 3
    assert sum(bot["wins"] for bot in bots.values()) == data["games"] - data["unfinished"] == 60


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "by zero (entrants.py, line"),
        ("Cheats", "chose 999"),
        ("Quits", "SystemExit: Enough.  [2J"),
    ],
)
def test_a_failing_bot_forfeits_and_the_others_still_play(hatstand, bot, reason):
    data, bots, err = standings(hatstand, f"bibble --bots steady,{OWN}:{bot},easy --games 9")
    failed = data["standings"][-1]
    assert (failed["bot"], failed["wins"]) == (f"{OWN}:{bot}", 0)
    assert failed["forfeits"] >= 8 and len(failed["first_forfeits"]) == 3
    assert reason in failed["first_forfeits"][0]["reason"]
    assert f"{OWN}:{bot} forfeited" in err and "\x1b" not in err
    assert bots["steady"]["wins"] + bots["easy"]["wins"] > 0
    assert bots["steady"]["forfeits"] == bots["easy"]["forfeits"] == 0


def test_a_forfeit_costs_only_that_game():
    flaky = run(Tournament("bibble", [f"{OWN}:Flaky", "random"], 2), 24).entrants[0]
    assert 0 < flaky.forfeits < 12 and flaky.wins > 0 and flaky.games == 24


def test_a_table_where_all_forfeit_changes_no_rating():
    totals = run(Tournament("squigby", [f"{OWN}:Raises", f"{OWN}:Cheats"], 2), 4)
    assert [(each.mu, each.wins, each.forfeits) for each in totals.entrants] == [(25, 0, 4)] * 2


def test_the_table_and_csv(hatstand):
    line = f"tournament bibble --bots {OWN}:Dicey,{OWN}:Cheats --games 6 --jobs 1 --rules jokers=0"
    code, out, _ = hatstand(line)
    assert code == 0 and out.startswith("Bibble for 2 players: 6 games")
    assert "Cheats forfeited 6 games" in out and "game 1: " in out and "Hmm" not in out
    rows = list(csv.DictReader(hatstand(line, "--csv")[1].splitlines()))
    assert [row["forfeits"] for row in rows] == ["0", "6"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--bots steady", "at least two"),
        ("--bots steady,stedy", 'Did you mean "steady"'),
        ("--bots steady,nowhere:Bot", "could not be made"),
        ("--players 1", "2 to 12"),
        ("--rules eyes=three", "two, standard"),
        ("--jobs 2 --scheduler x", "not both"),
    ],
)
def test_bad_input_gets_one_line(hatstand, line, words):
    code, out, err = hatstand(f"tournament bibble {line}")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert words in err
