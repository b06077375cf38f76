"""The club's ladder, and setting a table out for one person."""

import msgspec
import pytest

from hatstand import bots
from hatstand.bots.temperaments import TEMPERAMENTS
from hatstand.engine import decisions
from hatstand.engine.events import Owes
from hatstand.games import GAMES
from hatstand.protocol.requests import Opening, Refusal
from hatstand.table import club
from hatstand.table.table import Table
from hatstand.talk.events import Said
from tests.slow import THOROUGH, first_then_slow
from tests.table.harness import Client, Room

RUNGS = range(1, len(club.LADDER) + 1)


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setitem(bots.BOTS, "hard", lambda seed: bots.make_bot("sharp@1", seed))


def at_rung(game, rung, seed=1):
    room = Room(game=game, deal=False, seed=seed)
    room.ann.ok("solo", settings={"game": game}, rung=rung)
    return room


def step(room, level="medium"):
    """Ann says all that she owes, calls what she hears missed, and plays like a bot."""
    ann, match = room.ann, room.match
    ledger, me = match.talk.ledger, match.person("Ann")
    if owed := [debt.phrase for debt in ledger.owed_by(me) if debt.is_payable()]:
        ann.say(owed[0])
    elif hearing := match.talk.hearing:
        vote = "votes unjust" if hearing.accused == me else "votes just"
        for line in [vote, "concludes"] if hearing.debating else ["accepts"]:
            ann.try_play(line)
        room.wait(1)
    elif match.turn == "Ann":
        picks = bots.think(level, match.game.view(me), [], match.decision)
        for debt in match.foresee("Ann", picks):
            ann.say(debt.word)
        ann.pick(*[decisions.write(each, match.names) for each in picks])
    else:
        for slip in [slip for slip in ledger.slips if slip.person != me][:1]:
            ann.send("call", name=match.names[slip.person])
        if match.game.in_window():
            ann.send("done")
        room.wait(1)


def play(room, level="medium"):
    start = room.now
    while not room.match.over:
        assert room.now < start + 3600, room.match.status()
        step(room, level)


@pytest.mark.parametrize("rung", first_then_slow(RUNGS if THOROUGH else [1, 4, 5, 8, 12]))
@pytest.mark.parametrize("game", GAMES)
def test_each_rung_can_be_won_and_its_opponent_keeps_to_a_habit(game, rung):
    room, opponent = at_rung(game, rung), club.LADDER[rung - 1].opponent
    habit = {*map(room.match.game.own.called, club.quirks(game)[opponent].habit)}
    assert habit <= {*room.match.talk.speech.phrases}
    has_won = has_slipped = False
    while not (has_won and has_slipped):
        assert room.ann.table["games"] <= 30 and room.ann.table["rung"] == rung
        play(room)
        theirs = [e for e in room.match.events if e.who == room.match.person(opponent)]
        assert not any(habit & {*e.phrases} for e in theirs if isinstance(e, Said))
        has_slipped |= any(isinstance(e, Owes) and e.word in habit for e in theirs)
        has_won |= room.match.winner == "Ann"
        room.ann.ok("deal")


def test_every_bot_has_a_rung_and_lines_of_its_own_and_coaching_only_falls_away():
    assert sorted(rung.opponent for rung in club.LADDER) == sorted(TEMPERAMENTS)
    assert len({each.lines["greeting"] for each in TEMPERAMENTS.values()}) == len(TEMPERAMENTS)
    coaching = [at_rung("bibble", rung).ann.you["coach"] for rung in RUNGS]
    assert coaching == ["show"] * 6 + ["hint"] * 3 + ["none"] * 3


def test_the_opponent_greets_answers_a_catch_and_has_the_last_word():
    room, lines = at_rung("bibble", 1), TEMPERAMENTS["Dotty"].lines
    room.wait(1)
    play(room)
    said = {event["word"] for event in room.ann.events if event["kind"] == "said"}
    assert said >= {*lines["greeting"], *lines["caught"]}
    assert room.match.winner == "Ann" and lines["lost"][0] in room.ann.table["summary"][0]
    assert "Frogspawn" in room.ann.you["recalled"]


def test_a_phrase_that_was_left_unsaid_is_not_recalled():
    record = "game bibble\nplayers Ann Bob\nrules speech=spoken penalties=caught\ndealer Bob\n"
    room = Room(record + "hand Ann 4H 4S\nhand Bob 9C 9D\npile 5H", preset="learn")
    room.manners.misses = 1
    room.ann.play("lays 4H")
    room.ann.say("Frogspawn")
    room.ann.ok("done")
    play(room)
    assert room.ann.you["recalled"] == ["Frogspawn"]


def test_nothing_makes_a_rung_easier_even_after_a_restart():
    room = at_rung("squigby", 10)
    room.restart()
    ann = room.ann
    ann.connect()
    for kind, fields in [
        ("configure", {"settings": ann.table["settings"] | {"patience": 0}}),
        ("remove", {"name": "Fenwick"}),
        ("bot", {}),
        ("coach", {"level": "show"}),
        ("hint", {}),
        ("last-orders", {}),
        ("play", {"line": "proposes redeal"}),
        ("lock", {"locked": False}),
    ]:
        assert ann.send(kind, **fields)["type"] == "refused", kind
    with pytest.raises(Refusal, match="locked"):
        Client(room, name="Bob")
    ann.ok("solo", settings=ann.table["settings"], bots=["random"], opponent="Fenwick")
    assert (ann.table["rung"], room.match.names) == (0, ("Ann", "Fenwick"))


def test_one_table_serves_every_rung_and_the_same_game_carries_on():
    room = at_rung("bibble", 6)
    room.ann.ok("solo", settings={"game": "bibble", "patience": 0}, rung=6)
    assert (room.ann.table["games"], room.ann.table["settings"]["patience"]) == (1, 2)
    room.ann.ok("solo", settings={"game": "bibble"}, rung=2)
    assert (room.match.names, room.ann.game["teaching"]) == (("Ann", "Percy"), 2)


@pytest.mark.parametrize(
    ("table", "asked"),
    [
        ({"people": ["Bob"]}, {"rung": 1}),
        ({"own_rules": "deal 4"}, {"bots": ["easy"]}),
        ({}, {"bots": ["nobody"]}),
        ({}, {"bots": []}),
        ({}, {"bots": ["easy"], "opponent": "Zed"}),
    ],
)
def test_a_refused_solo_loses_nothing(table, asked):
    room = Room(bots=["easy"], **table)
    log = [*room.log]
    assert room.ann.send("solo", settings={"game": "bibble"}, **asked)["type"] == "refused"
    assert room.log == log


def test_a_named_bot_can_be_chosen_and_a_namesake_can_play():
    room = Room(deal=False)
    room.ann.ok("bot", name="Rupert")
    assert "already" in room.ann.send("bot", name="Rupert")["message"]
    for asked, names in [
        ({"bots": ["easy"] * 2, "opponent": "Mabel"}, ("Dotty", "Mabel", "Biggles")),
        ({"rung": 1}, ("The other Dotty", "Dotty")),
    ]:
        opening = {"name": "Dotty", "settings": {"game": "bibble"}, **asked}
        assert Table.open(msgspec.convert(opening, Opening), room.world)[0].match.names == names
