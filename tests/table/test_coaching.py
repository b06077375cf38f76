"""What a coached player is told of the cards, and how bots make room for a lone learner."""

import pytest

from hatstand.games import GAMES
from tests.table.harness import Room

BIBBLE = """
game bibble
players Ann Bob Cat
rules speech=spoken penalties=caught
hand Ann 6S 4S 9C 9D
hand Bob 4C 5C 5D 7C
hand Cat 7D 7H KC KS
pile 7S
"""
FORGOT = """
game squigby
players Ann Bob
rules speech=spoken
dealer Ann
hand Ann 9C 9D 2H 3H
hand Bob 5C 5D 7C 7D KC
Bob lays 5C 5D
time
"""


def tip(client):
    return client.you["tip"]


def test_the_coach_says_what_picked_cards_will_do_and_then_what_they_did():
    room = Room(BIBBLE, people=["Bob"], preset="learn")
    ann, bob = room.people
    assert tip(ann).startswith("Empty your hand to win")
    ann.pick("4S")
    assert tip(ann) == ""
    ann.pick("6S")
    assert "pass their whole hand" in tip(ann)
    assert tip(bob).startswith("Empty your hand to win")
    ann.pick("6S", "done")
    assert "pass their whole hand" in tip(bob)


def test_every_card_of_the_top_set_is_explained_and_then_the_tip_goes():
    room = Room(BIBBLE.replace("4S 9C", "6D 9C"), people=["Bob", "Cat"], preset="learn")
    ann, bob, cat = room.people
    ann.pick("6S", "6D")
    assert "pass their whole hand" in tip(ann)
    ann.pick("6S", "6D", "done")
    for player, card in [(bob, "7D"), (cat, "9D"), (ann, "5D")]:
        assert "pass their whole hand" in tip(ann)
        player.pick(card, "done")
    assert tip(ann) == "If you notice somebody forget a phrase, tap them to Catch."


def test_the_coach_warns_of_offences_that_buttons_allow():
    room = Room(FORGOT, people=["Bob"], preset="learn")
    assert tip(room.ann).startswith("Do not Take a Pile of one")
    dealer = Room(
        FORGOT.replace("Bob lays", "stock 2C\nrest bin\nBob lays"), ["Bob"], preset="learn"
    )
    assert tip(dealer.ann) == "Now is the time for “Recycle the Bin”."


def test_nobody_else_gets_tips():
    assert "tip" not in Room(BIBBLE, preset="party").ann.you


@pytest.mark.parametrize("game", GAMES)
def test_no_tip_gives_a_phrase_away_or_outgrows_two_lines(game):
    book = GAMES[game]
    for each in book.tips:
        assert len(each.label) <= 85
        assert not [phrase.text for phrase in book.phrases if phrase.text in each.label]


def test_a_lone_learner_is_told_of_a_bots_slip_and_the_call_is_good():
    room = Room(FORGOT, preset="learn")
    assert tip(room.ann) == "Bob is one “Tribble” short! Tap Bob, and then “A forgotten Term”."
    room.ann.play("barfs Bob for term")
    room.wait(10)
    assert room.count("Bob") == 4
    assert "short" not in tip(room.ann)


@pytest.mark.parametrize("table", [{"people": ["Bob"]}, {"patience": 1}])
def test_nobody_is_told_of_a_slip_in_company_or_against_the_clock(table):
    assert "short" not in tip(Room(FORGOT, preset="learn", **table).ann)


@pytest.mark.parametrize(
    ("lay", "people", "seconds"),
    [
        ('4S "Mashie-Niblick"', [], 2),
        ('6S "Happy Birthday"', [], 4),
        ("4S", [], 8),
        ("6S", ["Cat"], 2),
    ],
)
def test_bots_give_a_lone_learner_time_to_read_and_to_speak(lay, people, seconds):
    room = Room(BIBBLE, people=people, preset="learn", pace=2)
    room.ann.play(f"lays {lay}")
    room.wait(60, until=lambda: room.match.turn != "Bob")
    assert room.now == seconds
