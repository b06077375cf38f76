"""T18."""

import pytest

from hatstand import Match
from hatstand.engine.errors import IllegalMove

HEADER = "game bibble\nplayers Ann Bob Cat\npile 7H\nstock KC KS QC QS JD 6D 6C\n"


def played(hands, lines):
    dealt = [f"hand {name} {hand}" for name, hand in zip(("Ann", "Bob", "Cat"), hands, strict=True)]
    match = Match.read(HEADER + "\n".join([*dealt, *lines.split(", ")]))
    assert Match.read(match.record()).position() == match.position()
    return match


@pytest.mark.parametrize(
    ("hands", "lines", "winner"),
    [
        pytest.param(
            ["4H 9C 9D", "5H 5C 9S", "7C 3D 3S"],
            "last orders, Ann lays 4H, Bob lays 5H 5C, Cat lays 7C",
            "Bob",
            id="the fewest cards",
        ),
        pytest.param(
            ["4H 9C 9D", "5H 5C 9S", "9H 3D 3S"],
            "Ann lays 4H, last orders, Bob lays 5H, Cat lays 9H, Ann lays 9C",
            "Ann",
            id="from where play stands",
        ),
        pytest.param(
            ["4H 9C 9D", "5H 5C 9S", "9H 3D 3S"],
            "last orders, Ann lays 4H, Bob lays 5H, Cat lays 9H",
            "Ann",
            id="the first to come down",
        ),
        pytest.param(
            ["4H 9C", "5H 5C 9S", "2H 3D 3S"],
            "last orders, Ann lays 4H, Bob lays 5H, Cat lays 2H",
            "Bob",
            id="after the attack is drawn",
        ),
        pytest.param(
            ["4H 9C 9D", "5H JK JK 3S", "9H"],
            "last orders, Ann lays 4H, Bob lays 5H, Cat lays 9H, Bob counters JK JK",
            "Bob",
            id="after a Sweetleaf",
        ),
        pytest.param(
            ["8H 8C 9C", "5H 5C 9S", "7C 3D 3S"],
            "Ann lays 8H 8C, Bob fishes, last orders, Cat lays 7C, Ann lays 9C, nobody",
            "Ann",
            id="or by going out",
        ),
        pytest.param(
            ["8H 8C 9C 9D", "5H 5C 9S", "7C 3D 3S"],
            "Ann lays 8H 8C, Bob fishes, last orders, Cat lays 7C, Ann lays 9C",
            "Ann",
            id="a seat that does not exist misses its go",
        ),
    ],
)
def test_the_winner(hands, lines, winner):
    match = played(hands, lines)
    assert (match.winner, match.status()) == (winner, f"{winner} has won.")
    assert not played(hands, lines.rpartition(", ")[0]).over


def test_a_reversal_robs_no_seat_of_its_go():
    hands = ["4H 9H 9D 9S", "QH 5C 5S", "3H 7D 3S"]
    match = played(hands, "last orders, Ann lays 4H, Bob lays QH, Ann lays 9H")
    assert match.turn == "Cat"


def test_hands_that_a_last_wurlitzer_passes_are_counted_where_they_land():
    header = "game squigby\nplayers Ann Bob\nhand Ann 4H 9C 9D\nhand Bob JK 9H\nlast orders\n"
    match = Match.read(header + "Ann lays 4H\nBob lays JK left\nnobody")
    assert match.status() == "Ann has won."
    match = Match.read(header + "Ann lays 4H\nBob lays 9H")
    assert match.status() == "Bob has won."


def test_they_are_called_once_and_a_player_may_be_called_last():
    match = Match.read(
        "game squigby\nplayers Last Bob\nhand Last 4H 5H\nhand Bob 6H 7H\nlast orders"
    )
    match.play("Last lays 4H")
    with pytest.raises(IllegalMove, match="already"):
        match.play("last orders")
