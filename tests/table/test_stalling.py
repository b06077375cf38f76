"""Nobody can hold a table up for ever by reconnecting, pausing, calling or moving in tiny steps."""

import pytest

from tests.table.harness import Room
from tests.table.test_graces import penalised_after, two_people
from tests.table.test_windows import GOING_OUT, SQUIGBY, barfed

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
        ann.wake()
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


def pause_and_resume(room, client, until):
    """Three seconds of play and two of Gamebreak, over and over. Gives the time that it took."""
    start = room.now
    room.wait(3, until)
    while room.now < start + 600 and not until():
        client.play("pauses")
        room.wait(2)
        client.play("resumes")
        room.wait(3, until)
    return room.now - start


def test_a_gamebreak_winds_back_no_grace_turn_clock_or_window():
    room, ann, _ = two_people()
    ann.play("lays 4S")
    assert pause_and_resume(room, ann, lambda: room.count("Ann") > 7) == 10 + 3 * 2

    room, ann, _ = two_people(turn_clock=20)
    assert pause_and_resume(room, ann, lambda: room.match.decision > 0) == 20 + 6 * 2

    room = Room(GOING_OUT.format("", "4C 4D"), people=["Bob", "Cat"])
    room.ann.play("lays 5S")
    assert pause_and_resume(room, room.people[1], lambda: room.match.over) == 4 + 2


def test_a_majority_ends_the_hosts_gamebreak_and_it_stays_ended():
    room = Room(GOING_OUT.format("", "4C 4D"), people=["Bob", "Cat"])
    ann, bob, cat = room.people
    ann.play("pauses")
    assert [action["label"] for action in bob.you["actions"]] == ["Ask to resume"]
    bob.play("resumes")
    room.wait(600)
    assert (room.match.waiting, cat.events[-1]["text"]) == ("gamebreak", "Bob asks to resume play.")
    ann.play("resumes")
    ann.play("pauses")
    cat.play("resumes")
    assert (room.match.waiting, ann.you["actions"]) == ("go", [])
    assert ann.try_play("pauses")["type"] == "refused"
    ann.play("lays 5S")
    ann.play("pauses")


def test_one_of_two_ends_the_hosts_gamebreak_after_a_minute():
    room, ann, bob = two_people()
    ann.play("pauses")
    bob.play("resumes")
    room.wait(600, until=lambda: room.match.waiting == "go")
    assert room.now == 60


def ann_is_out(rules, bots=False):
    record = SQUIGBY.format(f"speech=spoken {rules}").replace("7C 2H 3H 4H", "7C")
    room = Room(record, people=["Bob"] if bots else ["Bob", "Cat"])
    room.ann.play("lays 7C")
    return room


@pytest.mark.parametrize("who", [0, 1])
def test_swearing_and_taking_it_back_holds_no_window_open(who):
    room = ann_is_out("last-word=record", bots=True)
    room.manners.misses = 1
    while room.now < 600 and not room.match.over:
        room.people[who].say("Squigby")
        room.people[who].say("damn")
        room.wait(0.5)
    assert room.match.winner == "Ann"
    assert room.now < (16 if who else 62)


@pytest.mark.parametrize(
    "lines",
    [
        ["barfs Ann for unsquigbylike"],
        ["barfs Ann for term", "barfs Ann for swearing", "barfs Cat for misplay"],
        ["proposes rule aces=wrap"],
    ],
)
def test_calls_and_motions_hold_no_window_open(lines):
    room = ann_is_out("")
    ann, bob, _ = room.people
    while room.now < 600 and not room.match.over:
        for line in lines:
            bob.try_play(line)
        ann.try_play("challenges")
        room.wait(1)
    assert room.match.winner == "Ann"
    assert room.now < 15 + 3 * (20 + 3)
    assert [each for each in bob.messages if each["type"] == "refused"][-1]["code"] == "limit"


def test_false_catches_hold_no_window_open():
    rules = "rules speech=spoken penalties=caught"
    room = Room(GOING_OUT.format(rules, "4C 4D"), people=["Bob", "Cat"])
    room.ann.play('lays 5S "Monkey Nuts"')
    while room.now < 600 and not room.match.over:
        room.people[1].play("catches Ann")
        room.wait(2)
    assert (room.match.winner, room.now) == ("Ann", 16)


@pytest.mark.parametrize("earlier", ["", "Bob catches Ann\nAnn accepts"])
def test_a_debate_ends_at_an_aloud_table_from_a_record_with_bots_and_no_clocks(earlier):
    record = GOING_OUT.format("rules speech=aloud penalties=caught", "4C 4D")
    room = Room(f"{record}\n{earlier}", people=["Bob"], patience=0)
    ann, bob = room.people
    ann.play("catches Bob")
    bob.play("challenges")
    room.restart()
    ann.connect()
    bob.connect()
    assert ann.game["hearing"]["voters"] == ["Cat"] * bool(earlier) + ["Ann", "Bob"]
    ann.play("votes just")
    bob.play("votes unjust")
    room.wait(20)
    assert room.match.waiting == "go"
