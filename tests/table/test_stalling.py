"""Nobody can hold a table up for ever by reconnecting, or by making a move in tiny steps."""

import pytest

from tests.table.harness import Room
from tests.table.test_graces import penalised_after, two_people
from tests.table.test_windows import GOING_OUT, barfed

HATSTAND = """
game bibble
players Ann Bob
hand Ann JK JK JK 4S 4H
hand Bob 5S 5C
pile 7S
Ann lays JK JK JK
"""
HABITS = pytest.mark.parametrize(("here", "away"), [(4, 0), (0, 0.3), (0.2, 0.4), (1, 19)])


def flap(room, client, here, away, until):
    """Comes and goes, answering no probe, for ten minutes at most. Gives the time that it took."""
    start, client.asleep = room.now, True
    while room.now < start + 600 and not until():
        room.wait(here, until)
        client.leave()
        room.wait(away, until)
        client.connect()
    return room.now - start


@HABITS
def test_reconnecting_cannot_keep_a_grace_going_and_costs_no_cards(here, away):
    room, ann, _ = two_people()
    ann.play("lays 4S")
    assert flap(room, ann, here, away, lambda: not room.match.owes) < 30
    assert room.count("Ann") == 7


def test_nor_can_waking_late_every_time():
    room, ann, _ = two_people()
    ann.play("lays 4S")
    while room.match.owes and room.now < 600:
        ann.asleep = True
        room.wait(20, until=lambda: ann.probed)
        room.wait(4)
        ann.asleep = False
        room.flush()
    assert (room.now < 90, room.count("Ann")) == (True, 7)


def test_each_of_a_few_reconnections_gives_the_whole_grace_again():
    room, ann, _ = two_people()
    ann.play("lays 4S")
    for _ in range(3):
        room.wait(9)
        ann.leave()
        ann.connect()
    assert penalised_after(room, "Ann") == 10


@HABITS
@pytest.mark.parametrize("who", [0, 1])
def test_reconnecting_cannot_keep_a_win_from_standing(here, away, who):
    room = Room(GOING_OUT.format("rules speech=spoken", "4C 4D"), people=["Bob", "Cat"])
    room.ann.play("lays 5S" + ' "Monkey Nuts"' * who)
    assert flap(room, room.people[who], here, away, lambda: room.match.over) < 90
    assert room.match.winner == "Ann"


def test_a_window_still_waits_for_someone_else_after_one_device_has_had_its_time():
    room = Room(GOING_OUT.format("", "JK JK 4C"), people=["Bob", "Cat"])
    ann, bob, cat = room.people
    ann.play("lays 5S")
    flap(room, cat, 0, 1, lambda: room.now >= 48)
    bob.leave()
    room.wait(15)
    bob.connect()
    assert bob.pick("counter")["type"] == "ack"


@HABITS
def test_a_barf_on_someone_who_keeps_reconnecting_is_challenged_and_the_debate_ends(here, away):
    room, ann, bob, _ = barfed()
    assert flap(room, bob, here, away, lambda: room.match.waiting == "go") < 200
    assert ("challenged" in ann.kinds(), room.count("Bob")) == (True, 4)


def test_coming_back_just_ahead_of_a_stand_in_does_not_restart_the_turn_clock():
    room, ann, _ = two_people(turn_clock=30)
    assert flap(room, ann, 0, 21, lambda: room.match.decision > 0) == 30


@pytest.mark.parametrize("step", ["shift", "pick"])
def test_one_turn_clock_times_a_whole_hatstand(step):
    room = Room(HATSTAND, people=["Bob"], turn_clock=30)
    for route in [("Ann", "Bob"), ("Bob", "Ann"), ("Ann", "Bob")]:
        room.wait(9)
        if step == "shift":
            room.ann.play("shifts 1 from {} to {}".format(*route))
        else:
            assert room.ann.pick(*(f"@{name}" for name in route))["type"] == "ack"
    room.wait(600, until=lambda: room.match.waiting != "hatstand")
    assert room.now == 30


def test_a_hatstand_has_a_shift_for_each_card_and_the_next_move_a_clock_of_its_own():
    room = Room(HATSTAND, people=["Bob"], turn_clock=30)
    for route in ["Ann to Bob", "Bob to Ann"] * 2:
        room.ann.play(f"shifts 1 from {route}")
    assert room.ann.try_play("shifts 1 from Ann to Bob")["code"] == "limit"
    room.wait(20)
    room.ann.play("seats Ann Bob")
    room.wait(600, until=lambda: room.match.turn != "Bob")
    assert room.now == 50
