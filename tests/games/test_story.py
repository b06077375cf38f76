"""What the table says of moves that are hard to follow."""

import pytest

from hatstand import Match
from tests.table.harness import Room

START = """
game bibble
players Ann Bob Cat
rules speech=spoken
hand Ann KH KD 10H 4C 5C
hand Bob 5D 7D
hand Cat 5S 7S
pile 6H
"""


def story(*lines):
    match = Match.read(START)
    return [match.tell(event) for line in lines for event in match.play(line)]


@pytest.mark.parametrize(
    ("kings", "people", "told"),
    [
        ("KH", "Bob Cat", "Cat and Bob swap seats"),
        (
            "KH KD",
            "Ann Bob Cat",
            "Cat takes Ann's seat, Ann takes Bob's seat and Bob takes Cat's seat",
        ),
    ],
)
def test_red_kings_name_who_moved(kings, people, told):
    sentence = f"Ann moves people about: {told}. The cards stay behind."
    assert sentence in story(f"Ann lays {kings}", f"Ann moves {people}")


def test_a_phrase_that_ends_a_sentence_keeps_its_own_stop():
    sentence = "Ann is penalised for forgetting “Look!! The Goodyear Blimp!!”"
    assert sentence in story('Ann lays 10H "Potted Meat"', "time Ann")


@pytest.mark.parametrize(("card", "ways"), [("AS", "high or low"), ("JK", "left or right")])
def test_a_declaration_is_asked_for_in_plain_words(card, ways):
    room = Room("game squigby\nplayers Ann Bob\nhand Ann AS JK 4C\nhand Bob 5D 7D")
    room.ann.pick(card)
    assert room.ann.you["choice"]["prompt"] == f"Now choose {ways}."
