"""T13, T15: a bad connection costs nothing, and a late input means what it meant."""

import pytest

from hatstand import Match
from tests.table.harness import Room

RUN = """
game bibble
players Bob Ann
rules speech=spoken babble=slip penalties={}
hand Bob 10S 5S 2S 9D
hand Ann 2C 4H 4D 7C 7D
pile 6S
"""
PHRASES = ["Look!! The Goodyear Blimp!!", "Monkey Nuts", "Bibble Diggy Doodyflipper", "Frogspawn"]
UNOWED = ["Sayonara", "Jawohl", "Leeroy Snood", "Hoopyfrood"]
THREE = """
game bibble
players Ann Bob Cat
rules speech=spoken penalties=caught {}
hand Ann 4S 4C 4D 9C 9D 8S
hand Bob 4H 5C 5D 5H
hand Cat 7H 7C 7D 7S
pile 9S
"""
SQUIGBY = """
game squigby
players Ann Bob Cat
rules speech=spoken {}
hand Ann 7C 7D 2H 3H 4H
hand Bob 9D 2S 3S 4S
hand Cat 2D 3D 4D 5D
"""


def run_of_spades(penalties="instant"):
    room = Room(RUN.format(penalties), people=["Ann"])
    return room, *room.people


def three(record=THREE, rules="", **settings):
    room = Room(record.format(rules), people=["Bob", "Cat"], **settings)
    return room, *room.people


def seen(client):
    return client.events[-1]["n"]


def ann_forgets(room, card="4S"):
    room.ann.play(f"lays {card}")
    room.wait(11)


@pytest.mark.parametrize("penalties", ["instant", "caught"])
@pytest.mark.parametrize("trouble", ["drop", "reload", "restart"])
@pytest.mark.parametrize("next_go", [False, True])
def test_what_the_table_said_for_you_is_not_reciting(penalties, trouble, next_go):
    room, bob, ann = run_of_spades(penalties)
    bob.play("lays 10S 5S 2S")
    bob.leave()
    room.wait(2)
    assert ann.events[-1]["phrases"] == PHRASES
    if next_go:
        ann.play('draws "Veeblefetzer"')
    if trouble == "restart":
        room.restart()
        ann.connect()
    bob.connect(secret=bob.secret, since=None if trouble == "reload" else seen(bob))
    for phrase in PHRASES:
        room.wait(1.5)
        bob.say(phrase)
    assert bob.events[-1]["phrases"] == ["Frogspawn"]
    if next_go:
        bob.play('draws "Potted Meat"')
    room.wait(60)
    assert (room.count("Bob"), room.match.talk.ledger.slips) == (1 + next_go, [])
    assert Match.read(room.match.record()).position() == room.match.position()


def test_reciting_other_phrases_still_costs_after_a_drop():
    room, bob, _ = run_of_spades()
    bob.play("lays 10S 5S 2S")
    bob.leave()
    room.wait(2)
    bob.connect()
    for phrase in UNOWED:
        bob.say(phrase)
    assert room.count("Bob") == 6
    assert bob.try_play('may repeat "Fish"')["type"] == "refused"


@pytest.mark.parametrize("arrived", [True, False])
def test_phrases_said_ahead_of_a_move_that_a_stand_in_made_instead_cost_nothing(arrived):
    room, bob, _ = run_of_spades()
    moment = seen(bob)
    for phrase in UNOWED * arrived:
        bob.say(phrase)
    bob.leave()
    room.wait(30)
    bob.connect(secret=bob.secret, since=moment)
    for phrase in UNOWED * (not arrived):
        bob.ok("say", text=phrase, seen=moment)
    assert "forgot" not in bob.kinds()


@pytest.mark.parametrize("ahead", [True, False])
@pytest.mark.parametrize("restart", [True, False])
def test_after_a_drop_you_may_say_again_what_might_not_have_got_through(ahead, restart):
    room, bob, _ = run_of_spades()
    if not ahead:
        bob.play("lays 10S 5S 2S")
    bob.say(" ".join(PHRASES))
    room.restart() if restart else bob.leave()
    bob.connect()
    room.wait(4)
    bob.say(" ".join(PHRASES))
    if ahead:
        bob.play("lays 10S 5S 2S")
    assert room.count("Bob") == 1


def test_debts_that_came_while_a_socket_was_silently_dead_are_paid():
    room, ann, bob, _ = three(SQUIGBY.replace("9D", "7S"))
    ann.play('lays 7C "hm"')
    moment = seen(ann)
    bob.play('lays 7S "Pull"')
    ann.connect(secret=ann.secret, since=moment)
    assert (room.match.owes, bob.events[-1]["phrases"]) == ({}, ["Mulch"])


def test_a_grace_runs_from_when_the_move_arrived():
    room, ann, bob, _ = three(SQUIGBY.replace("9D", "7S"))
    ann.play("lays 7C")
    ann.send("ping", seen=seen(ann))
    bob.play('lays 7S "Pull"')
    room.wait(9.5)
    ann.send("ping", seen=seen(ann))
    room.wait(8.9)
    assert room.match.owes == {"Ann": ["Mulch"]}
    room.wait(0.2)
    assert room.match.owes == {}


@pytest.mark.parametrize("receipts", [True, False])
def test_a_barf_that_arrives_late_can_still_be_challenged(receipts):
    room, ann, bob, _ = three(SQUIGBY)
    if receipts:
        bob.send("ping", seen=seen(bob))
    bob.asleep = True
    ann.play("barfs Bob for term")
    room.wait(14)
    if receipts:
        bob.send("ping", seen=seen(bob))
    bob.wake()
    room.wait(3.5)
    bob.play("challenges")


def test_a_window_that_arrives_late_can_still_be_answered():
    record = "game bibble\nplayers Ann Bob\nhand Ann 5S\nhand Bob JK JK 4C\npile 7S"
    room = Room(record, people=["Bob"])
    ann, bob = room.people
    bob.send("ping", seen=seen(bob))
    ann.play("lays 5S")
    room.wait(7)
    bob.send("ping", seen=seen(bob))
    room.wait(3.5)
    assert bob.pick("counter")["type"] == "ack"


def call_late(room, caller, line, moment, how):
    """With the moment named, or by a client that only says where it left off."""
    if how == "restart":
        room.restart()
        room.people[1].connect()
    caller.connect(secret=caller.secret, since=moment)
    return caller.send("play", line=line, **({} if how == "unnamed" else {"seen": moment}))


@pytest.mark.parametrize("how", ["named", "unnamed", "restart"])
@pytest.mark.parametrize("slips_again", [False, True])
def test_a_true_catch_that_comes_second_costs_nothing_and_lands_on_nothing(how, slips_again):
    room, ann, bob, cat = three()
    ann_forgets(room)
    moment = seen(cat)
    cat.leave()
    bob.play("catches Ann")
    if not slips_again:
        ann.say("Veeblefetzer")
    room.wait(12)
    assert bool(room.match.talk.ledger.slips) == slips_again
    assert call_late(room, cat, "catches Ann", moment, how)["code"] == "too-late"
    assert (room.count("Ann"), room.count("Cat")) == (10, 4)


@pytest.mark.parametrize("how", ["named", "unnamed", "restart"])
def test_a_true_catch_that_is_still_true_lands(how):
    room, _, bob, cat = three()
    ann_forgets(room)
    moment = seen(cat)
    cat.leave()
    bob.play('lays 4H "Mashie-Niblick"')
    assert call_late(room, cat, "catches Ann", moment, how)["type"] == "ack"
    assert room.count("Ann") == 10


@pytest.mark.parametrize(("seconds", "cards"), [(2.9, 4), (3.1, 5)])
def test_a_catch_that_was_true_three_seconds_ago_is_late_and_not_false(seconds, cards):
    room, ann, bob, cat = three()
    ann_forgets(room)
    bob.play("catches Ann")
    ann.say("Veeblefetzer")
    room.wait(seconds)
    heard = len(bob.messages)
    cat.send("play", line="catches Ann", seen=seen(cat))
    assert (room.count("Cat"), len(bob.messages) > heard) == (cards, cards == 5)


def test_a_catch_that_crossed_the_phrase_on_its_way_was_too_soon():
    _, ann, _, cat = three()
    ann.play("lays 4S")
    moment = seen(cat)
    ann.say("Mashie-Niblick")
    assert cat.send("play", line="catches Ann", seen=moment)["code"] == "too-soon"


def test_a_false_catch_costs_however_much_chat_crossed_it():
    room, ann, _, cat = three()
    moment = seen(cat)
    for number in range(100):
        ann.say(f"Line {number}")
    cat.ok("play", line="catches Ann", seen=moment)
    assert room.count("Cat") == 5


def test_a_late_answer_does_not_land_on_a_later_barf():
    _, ann, bob, cat = three(SQUIGBY)
    ann.play("barfs Bob for term")
    moment = seen(bob)
    bob.play("accepts")
    cat.play("barfs Bob for swearing")
    assert bob.send("play", line="accepts", seen=moment)["code"] == "stale"


def test_a_late_call_in_one_room_does_not_repeat_someone_elses():
    _, ann, bob, cat = three(THREE.replace("spoken", "aloud"))
    ann.play("lays 4S")
    moment = seen(cat)
    bob.play("catches Ann")
    ann.play("accepts")
    assert cat.send("play", line="catches Ann", seen=moment)["code"] == "too-late"


def test_a_late_all_said_does_not_forfeit_newer_phrases():
    room, ann, bob, _ = three(SQUIGBY.replace("9D", "7S"), patience=0)
    ann.play("lays 7C")
    moment = seen(ann)
    bob.play('lays 7S "Pull"')
    ann.ok("done", seen=moment)
    assert room.match.owes == {"Ann": ["Mulch"]}


def test_an_oath_from_a_gamebreak_is_no_slip_when_it_arrives_after_it():
    room, ann, bob, _ = three(SQUIGBY)
    ann.play("pauses")
    moment = seen(bob)
    ann.play("resumes")
    bob.ok("say", text="damn", seen=moment)
    assert room.match.talk.ledger.slips == []
    bob.ok("say", text="damn", seen=seen(bob))
    assert len(room.match.talk.ledger.slips) == 1


def test_naming_someone_who_has_since_ceased_to_exist_is_not_bad_form():
    room, ann, bob, cat = three(rules="bad-form=5")
    moment = seen(cat)
    ann.play('lays 8S "Bibble Trotsky who?"')
    bob.play("fishes")
    cat.ok("say", text="Your go, Bob", seen=moment)
    assert (room.count("Cat"), ann.events[-1]["word"]) == (4, "Your go, Bob")


@pytest.mark.parametrize(("trouble", "slips"), [("none", 1), ("drop", 0), ("silence", 0)])
def test_the_bin_is_recycled_for_a_dealer_who_is_cut_off(trouble, slips):
    room, ann, bob, cat = three(SQUIGBY + "stock 5C\nrest bin")
    cat.send("ping", seen=seen(cat))
    ann.play("lays 7C")
    if trouble == "none":
        cat.send("ping", seen=seen(cat))
    elif trouble == "drop":
        cat.leave()
    room.wait(1.5)
    bob.play("takes")
    assert len(room.match.talk.ledger.slips_of(2, "recycling")) == slips
