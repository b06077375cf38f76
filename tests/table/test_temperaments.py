"""The named bots' characters."""

from collections import Counter

import pytest

from hatstand import Match
from hatstand.bots.temperaments import CHANCER, SCATTERBRAIN, STICKLER, TEMPERAMENTS
from hatstand.games import GAMES
from hatstand.talk.matching import EXPLETIVE, matcher_for
from tests.table.harness import Room

SQUIGBY = """game squigby
players Ann Biggles Dotty Fenwick
rules speech=spoken
hand Ann 7C 7D 2H 3H
hand Biggles 9D 2S 3S 4S
hand Dotty 2D 3D 4D 5D
hand Fenwick 5S 6S 8S 9S
"""


def watched(game, preset, games):
    """Every event of some games among the first three bots, and their standings."""
    room = Room(game=game, preset=preset, patience=1, bots=["medium"] * 3, deal=False)
    room.ann.ok("seat", seated=False)
    events = []
    for _ in range(games):
        room.ann.ok("deal")
        room.wait(7200, until=lambda: room.match.over)
        assert Match.read(room.match.record()).position() == room.match.position()
        events += [(event, room.match.names[event.who]) for event in room.match.events]
    return events, {row["name"]: row for row in room.ann.send("standings")["all_time"]}


def said(room, name):
    return [e["word"] for e in room.ann.events if (e["kind"], e.get("who")) == ("said", name)]


def test_the_scatterbrain_forgets_the_stickler_catches_and_the_chancer_guesses():
    events, rows = watched("bibble", "party", 12)
    assert rows["Dotty"]["forgotten"] > rows["Biggles"]["forgotten"] > rows["Fenwick"]["forgotten"]
    assert max(rows, key=lambda name: rows[name]["catches"]) == "Fenwick"
    assert {who for event, who in events if event.kind == "false-catch"} == {"Biggles"}


@pytest.mark.parametrize(("preset", "is_rowdy"), [("party", True), ("learn", False)])
def test_the_chancer_swears_and_barfs_on_a_hunch_except_in_learn(preset, is_rowdy):
    events, _ = watched("squigby", preset, 6)
    deeds = Counter((event.word, who) for event, who in events if event.kind in ("said", "verdict"))
    assert any(deeds[oath, "Biggles"] for oath in CHANCER.lines["attacked"]) == is_rowdy
    assert {who for word, who in deeds if word == "unjust"} == ({"Biggles"} if is_rowdy else set())


@pytest.mark.parametrize("book", GAMES.values(), ids=GAMES)
def test_only_an_oath_sounds_like_anything(book):
    for temperament in (CHANCER, SCATTERBRAIN, STICKLER):
        for occasion, lines in temperament.lines.items():
            is_heard = occasion == "attacked" and book.name == "squigby"
            for line in lines:
                assert {*matcher_for(book.name).hear(line)} == ({EXPLETIVE} if is_heard else set())


def test_a_bot_pleads_once_in_a_debate():
    room = Room(SQUIGBY, preset="party", pace=10)
    room.ann.play("barfs Dotty for wootzit")
    room.wait(30, until=lambda: "verdict" in room.ann.kinds())
    (plea,) = said(room, "Dotty")
    assert plea in SCATTERBRAIN.lines["accused"] and not said(room, "Fenwick")
    assert room.ann.member("Dotty")["temperament"] == "scatterbrain"


def test_a_chancer_fights_a_true_charge_and_loses():
    room = Room(SQUIGBY + 'Biggles says "damn"', preset="party", pace=10)
    room.manners.misses = 1
    room.ann.play("barfs Biggles for swearing")
    room.wait(5, until=lambda: room.match.waiting == "debate")
    room.ann.play("votes just")
    room.wait(30, until=lambda: "verdict" in room.ann.kinds())
    assert room.count("Biggles") == 5 and said(room, "Biggles")[-1] in CHANCER.lines["accused"]


def test_bots_react_to_a_sweetleaf():
    record = """game bibble
        players Ann Biggles Fenwick
        dealer Ann
        hand Ann JK JK 9C
        hand Biggles 4H
        hand Fenwick 5S 9S
        pile 6H
        Biggles lays 4H"""
    room = Room(record)
    room.ann.play("counters JK JK")
    room.wait(1)
    assert {*said(room, "Biggles")} & {*CHANCER.lines["robbed"]}
    assert said(room, "Fenwick")[-1] in STICKLER.lines["reprieved"]


@pytest.mark.parametrize("state", ["here", "gone", "coached"])
def test_a_hunch_spares_somebody_who_could_not_answer_it(state, monkeypatch):
    monkeypatch.setitem(TEMPERAMENTS, "Biggles", CHANCER._replace(hunches=1))
    room = Room(SQUIGBY, people=["Dotty"], preset="party", pace=10)
    if state == "coached":
        room.ann.ok("coach", level="show")
    room.ann.play("lays 2H")
    if state == "gone":
        room.ann.leave()
    room.wait(3)
    assert ("barfed" in room.people[1].kinds()) == (state == "here")


def test_a_hunch_does_not_retry_what_a_debate_has_cleared(monkeypatch):
    monkeypatch.setitem(TEMPERAMENTS, "Biggles", CHANCER._replace(hunches=1))
    votes = "".join(f"{name} votes unjust\n" for name in ("Ann", "Dotty", "Fenwick"))
    cleared = f"Ann lays 7C 7D\ntime\nDotty barfs Ann for term\nAnn challenges\n{votes}time\n"
    others = "Biggles lays 9D\nDotty takes\nDotty lays 2D\nFenwick lays 5S"
    room = Room(SQUIGBY.replace("3H", "3H KH") + cleared + others, preset="party", pace=10)
    room.manners.misses, start = 1, len(room.ann.events)
    room.ann.play("lays KH")
    room.wait(3)
    assert "barfed" not in room.ann.kinds()[start:]
