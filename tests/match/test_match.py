"""The front door."""

from itertools import islice

import pytest

from hatstand import HatstandError, IllegalMove, Malformed, Match
from hatstand.engine import decisions

RECORD = "game bibble\nplayers Ann Bob\nhand Ann 4S 4H 9C\nhand Bob 4D 5D\npile 7S\n"


def picks(text):
    return [decisions.read(word, ["Ann", "Bob"]) for word in text.split()]


def test_several_lines_are_made_all_together_or_not_at_all():
    match = Match.read(RECORD)
    before = match.record()
    with pytest.raises(IllegalMove):
        match.play('Ann lays 4S "Hello"', "shuffle 7S", "Bob lays 5D")
    assert (match.record(), match.turn) == (before, "Ann")


def test_a_refused_line_uses_up_no_shuffle():
    record = RECORD.replace("4S 4H", "3C").replace("pile", "rest Bob\npile 2S 3S 5S 6S 8S")
    tried, untried = Match.read(record), Match.read(record)
    with pytest.raises(IllegalMove):
        tried.play("Ann draws", "Ann draws")
    assert tried.play("Ann draws") == untried.play("Ann draws")
    assert tried.record() == untried.record()


def test_one_string_is_one_line():
    with pytest.raises(Malformed, match="one line at a time"):
        Match.read(RECORD).play('Ann says "a"\nAnn lays 4S')


def test_talk_leaves_the_open_decision_as_it_is():
    match = Match.read(RECORD)
    match.play('Bob says "Hurry up"', "time")
    assert match.decision == 0
    match.play("Ann lays 4S")
    assert match.decision == 1


@pytest.mark.parametrize(
    ("name", "picked", "reason"),
    [
        ("Ann", "4S", "not finished"),
        ("Ann", "", "not finished"),
        ("Ann", "4S done 4H", "finished already"),
        ("Ann", "4H done", "neither a spade nor a seven"),
        ("Bob", "4D done", "It is Ann's go"),
    ],
)
def test_picks_that_make_no_move(name, picked, reason):
    with pytest.raises(IllegalMove, match=reason):
        Match.read(RECORD).compose(name, picks(picked))


def test_moves_come_lazily_from_a_whole_suit():
    hearts = " ".join(f"{face}H" for face in ["10", *"A23456789JQK"])
    match = Match.read(RECORD.replace("4S 4H", hearts).replace("7S", "10S"))
    assert len({str(move) for move in islice(match.moves(), 500)}) == 500


@pytest.mark.parametrize(
    ("game", "players", "options", "reason"),
    [
        ("snap", "AB", {}, "no game"),
        ("bibble", "A", {}, "2 to 12"),
        ("bibble", "Aa", {}, "Two players are called"),
        ("bibble", ["A", "B\nC"], {}, "is no name"),
        ("bibble", "AB", {"dealer": "C"}, "no player"),
        ("bibble", "AB", {"rules": {"aces": "wrap"}}, "no house rule"),
        ("bibble", "ABCDEFGH", {"rules": {"packs": 1}}, "leave a stock"),
    ],
)
def test_a_deal_that_cannot_be_made(game, players, options, reason):
    with pytest.raises(HatstandError, match=reason):
        Match.deal(game, list(players), **options)


def test_only_a_seed_repeats_a_deal():
    def dealt(seed):
        return Match.deal("bibble", ["Ann", "Bob"], seed=seed).record()

    assert dealt(0) == dealt(0)
    assert len({dealt(seed) for seed in (0, 1, -1, 2**64, None, None)}) == 6


def test_a_save_that_fails_names_the_file_and_leaves_nothing_behind(tmp_path):
    path = tmp_path / "missing" / "game.hat"
    with pytest.raises(OSError) as failure:
        Match.read(RECORD).save(path)
    assert (failure.value.filename, list(tmp_path.iterdir())) == (str(path), [])


def test_a_save_that_fails_names_the_file_that_was_asked_for(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError) as failure:
        Match.deal("bibble", ["Ann", "Bob"], seed=1).save(tmp_path / "file" / "game.hat")
    assert failure.value.filename == str(tmp_path / "file" / "game.hat")
