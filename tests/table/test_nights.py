"""A table that lasts: its owner, its members' names, its standings and its archive."""

import csv
import gzip
import json
from random import Random

import pytest

from hatstand import Match
from hatstand.match.ready_made import ready_made_sets
from hatstand.protocol.parts import Standing
from hatstand.protocol.requests import Hello, Refusal
from hatstand.table.history.archive import SNAPSHOT
from hatstand.table.history.standings import as_csv, ranked
from hatstand.table.table import Table
from hatstand.table.world import World
from tests.table.harness import Client, Room

WEEK = 7 * 86_400
TICKET = "a-new-phones-own-ticket-0"
LAST_CARD = "game squigby\nplayers Ann Bob\nhand Ann 4C\nhand Bob 5H 2S 3S\n"


def play_out(room):
    """The turn clock makes everybody's moves."""
    room.wait(100_000, until=lambda: room.match.over)
    return room.match


def league(games, people=("Bob",), **settings):
    room = Room(people=people, bots=["easy"], deal=False, turn_clock=5, pace=0, **settings)
    matches = []
    for _ in range(games):
        room.ann.ok("deal")
        matches.append(play_out(room))
    return room, matches


def rows(client, period="all_time"):
    return {row["name"]: row for row in client.send("standings")[period]}


def ask_for(room, name, ticket=TICKET):
    with pytest.raises(Refusal) as refusal:
        Client(room, name=name, ticket=ticket, claim=True)
    return refusal.value.code


def exported(client):
    text, after = "", 0
    while after is not None:
        part = client.send("export", after=after)
        text, after = text + part["text"], part["after"]
    return text


def unpack(data, most_bytes=1_000_000):
    return Table.unpack(data, most_bytes, World(lambda: 0, Random(1)))


def test_hosting_comes_back_to_the_owner_who_alone_can_hand_it_on():
    room = Room(people=["Bob", "Cat"], deal=False)
    ann, bob, cat = room.people
    ann.leave()
    room.wait(31)
    assert (cat.table["host"], cat.table["owner"]) == ("Bob", "Ann")
    assert (
        bob.send("remove", name="Ann")["type"]
        == bob.send("title", title="Mine")["type"]
        == "refused"
    )
    bob.ok("host", name="Cat")
    ann.connect()
    assert cat.table["host"] == "Ann"
    ann.ok("host", name="Bob")
    room.restart()
    ann.connect()
    assert (ann.table["host"], ann.table["owner"]) == ("Bob", "Bob")


def test_those_who_are_here_are_dealt_in_and_so_is_a_line_that_has_just_dropped():
    room = Room(people=["Bob", "Cat", "Dan"], deal=False)
    room.people[1].leave()
    room.wait(60)
    room.people[2].leave()
    room.ann.ok("deal")
    room.wait(60)
    assert room.match.names == ("Ann", "Cat", "Dan")
    assert [e["text"][:3] for e in room.ann.events if "has gone" in e["text"]] == ["Cat"]


def test_absent_members_keep_nobody_out_of_a_seat():
    room = Room(people=[f"P{n}" for n in range(6)], deal=False, game="squigby")
    room.restart()
    room.ann.connect()
    assert "Wait for P0" in room.ann.send("deal")["message"]
    assert Client(room, name="New").member("New")["seated"]


def test_last_weeks_unfinished_game_can_be_abandoned():
    room = Room(people=["Bob"], turn_clock=5)
    assert room.ann.send("deal")["type"] == "refused"
    assert room.people[1].send("abandon")["type"] == "refused"
    room.ann.ok("abandon")
    room.restart()
    for person in room.people:
        person.connect()
    assert room.ann.game is None
    room.ann.ok("configure", settings={"game": "squigby", "turn_clock": 5})
    room.ann.ok("deal")
    play_out(room)
    assert [game["number"] for game in room.ann.send("history")["games"]] == [2]
    assert rows(room.ann)["Ann"]["played"] == 1


def test_a_member_asks_for_their_name_back_and_sees_nothing_until_let_in():
    room = Room(people=["Bob"])
    ann, old = room.people
    ann.ok("lock", locked=True)
    assert ask_for(room, "Bob") == "declined"
    old.leave()
    assert ask_for(room, "bob") == "waiting" and ann.you["claims"] == ["Bob"]
    assert ask_for(room, "Bob", "somebody-elses-own-ticket") == "declined"
    ann.ok("admit", name="Bob")
    assert "claims" not in ann.you
    room.restart()
    assert Client(room, name="Bob", ticket=TICKET, claim=True).you["hand"] == old.you["hand"]
    with pytest.raises(Refusal):
        old.connect()


def test_nobody_is_given_the_owners_name_a_bots_or_one_that_the_host_refused():
    room = Room(people=["Bob", "Cat"], bots=["easy"], deal=False)
    ann, bob, cat = room.people
    ann.leave()
    cat.leave()
    room.wait(31)
    assert {ask_for(room, name) for name in ("Ann", "Biggles", "Nobody")} == {"declined"}
    assert ask_for(room, "Cat") == "waiting"
    bob.ok("admit", name="Cat", admitted=False)
    assert ask_for(room, "Cat") == "declined"


def test_a_stranger_who_comes_to_act_as_host_cannot_take_a_seat():
    room = Room(people=["Bob"])
    for person in room.people:
        person.leave()
    eve = Client(room, name="Eve")
    room.wait(31)
    assert ask_for(room, "Bob") == "waiting" and eve.you["claims"] == ["Bob"]
    assert "Only the owner" in eve.send("admit", name="Bob")["message"]


def test_a_device_asks_for_one_name_at_a_time():
    room = Room(people=["Bob", "Cat"], deal=False)
    for person in room.people[1:]:
        person.leave()
        ask_for(room, person.name)
    assert room.ann.you["claims"] == ["Cat"]
    room.ann.ok("remove", name="Cat")
    assert "claims" not in room.ann.you


def test_standings_are_those_of_the_records_and_leaving_erases_nothing():
    room, matches = league(3)
    room.wait(1)
    room.people[1].ok("remove", name="Bob")
    room.clock.advance(room.now + WEEK / 20)
    room.ann.ok("deal")
    matches.append(play_out(room))
    for period, played in [("all_time", matches), ("evening", matches[3:])]:
        found = rows(room.ann, period)
        assert {*found} == {name for match in played for name in match.names}
        for name, row in found.items():
            theirs = [match for match in played if name in match.names]
            assert (row["played"], row["wins"]) == (
                len(theirs),
                sum(m.winner == name for m in theirs),
            )
            assert row["expected"] == pytest.approx(sum(1 / len(m.names) for m in theirs))
    back = Client(room, name="BOB")
    assert back.member("Bob")["wins"] == sum(match.winner == "Bob" for match in matches)


@pytest.mark.parametrize(
    ("game", "play"),
    [
        ("bibble", "pile 6H\nrules penalties=caught\nAnn lays 4H\ntime\nBob catches Ann"),
        ("squigby", "Ann lays 4H\ntime\nBob barfs Ann for wootzit\nAnn accepts"),
    ],
)
def test_the_talk_is_counted(game, play):
    hands = "hand Ann 4H 9C\nhand Bob 5H\nstock 7C 7D 7S 9D 9S KC KS"
    record = f"game {game}\nplayers Ann Bob\nrules speech=spoken\n{hands}\n{play}"
    room = Room(record, people=["Bob"], preset="party")
    room.people[1].say("Checkmate" * (game == "squigby") or "Here goes")
    room.people[1].play("lays 5H")
    room.wait(60, until=lambda: room.match.over)
    ann, bob = (rows(room.ann)[name] for name in ("Ann", "Bob"))
    escapes = [each["name"] for each in room.ann.game["got_away"]]
    assert (ann["catches"], bob["catches"], bob["wins"]) == (0, 1, 1)
    assert ann["forgotten"] == {"bibble": 2, "squigby": 1}[game] + escapes.count("Ann")
    assert bob["got_away"] == bob["forgotten"] == escapes.count("Bob")
    assert any("Bob" in line and "1 slip" in line for line in room.ann.send("standings")["summary"])


@pytest.mark.parametrize(("charge", "forgotten"), [("term", 1), ("wootzit", 1), ("swearing", 0)])
def test_aloud_an_upheld_barf_for_a_phrase_counts_as_forgetting(charge, forgotten):
    play = f"Bob barfs Ann for {charge}\nAnn accepts\nAnn lays 4H\nBob lays 5H\nnobody"
    header = "game squigby\nplayers Ann Bob\nrules speech=aloud\nhand Ann 4H 9C\nhand Bob 5H"
    found = rows(Room(f"{header}\n{play}", people=["Bob"]).ann)
    assert (found["Ann"]["forgotten"], found["Bob"]["catches"]) == (forgotten, 1)


def test_a_game_belongs_to_the_evening_on_which_it_ends():
    room, _ = league(1)
    room.ann.ok("deal")
    room.restart()
    room.wait(WEEK)
    for person in room.people:
        person.connect()
    assert not room.ann.table["is_tonight"] and not room.ann.send("standings")["is_tonight"]
    play_out(room)
    ended = int(room.date())
    for _ in range(2):
        standings = room.ann.send("standings")
        assert (standings["is_tonight"], standings["began"]) == (True, ended)
        assert room.ann.table["is_tonight"] and rows(room.ann, "evening")["Ann"]["played"] == 1
        assert room.ann.send("history")["games"][0]["at"] == ended
        room.restart()
        room.ann.connect()


def test_equals_share_a_place_and_halves_round_alike_on_both_sides():
    shares = [
        (3, 0.75),
        (1, 0.1 + 0.2 + 0.3),
        (1, 0.3 + 0.2 + 0.1),
        (1, 1.04),
        (0, 0.75),
        (0, 1.25),
    ]
    standings = [Standing(f"P{n}", "bibble", 9, *each) for n, each in enumerate(shares)]
    assert [(row.place, f"{row.over_chance:+}") for row in ranked(standings)] == [
        *[(1, "+2.3"), (2, "+0.4"), (2, "+0.4"), (4, "+0.0"), (5, "-0.8"), (6, "-1.3")]
    ]
    assert [line[0] for line in as_csv(standings).splitlines()[1:]] == [*"122456"]


def test_a_ready_made_set_has_standings_of_its_own_and_keeps_its_rules_when_tried_again():
    room, _ = league(1, time_limit=1)
    made = room.ann.send("consider", text=ready_made_sets(room.match.book)["mau-mau"].text)
    changes = {key: made["reading"][key] for key in ("own_rules", "rules")}
    room.ann.ok("configure", settings=room.ann.table["settings"] | changes)
    room.ann.ok("deal")
    start = room.match.record()
    play_out(room)
    firsts = [row for row in room.ann.send("standings")["all_time"] if row["place"] == 1]
    assert [(row["variant"], row["played"]) for row in firsts] == [("", 1), ("Mau-Mau", 1)]
    assert [game["variant"] for game in room.ann.send("history")["games"]] == ["Mau-Mau", ""]
    assert Room(start).ann.table["settings"]["rules"] == changes["rules"]


def test_a_series_is_won_and_starts_again():
    room, matches = league(1, game="squigby", series=2)
    while not room.ann.table["series"]["winner"]:
        room.restart()
        for person in room.people:
            person.connect()
        room.ann.ok("deal")
        matches.append(play_out(room))
    winner = matches[-1].winner
    assert [match.winner for match in matches].count(winner) == 2
    assert room.ann.table["series"]["winner"] == winner and rows(room.ann)[winner]["series"] == 1
    room.ann.ok("deal")
    assert room.ann.table["series"] == {"wins": {}, "winner": None}


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "@me", "007", 'O"Neil, Jr', "Zoë"]
    room, _ = league(1, people=names)
    table = csv.DictReader(room.ann.send("standings")["csv"].splitlines())
    assert {row["name"] for row in table} == {"Ann", "Biggles", "'=1+1", "'@me", "'007", *names[3:]}


def test_old_games_leave_memory_and_a_snapshot_stands_for_the_log():
    room, matches = league(23, people=())
    assert sorted(room.storage.archive)[-22:] == [*range(1, 23)]
    first = room.ann.send("history")
    rest = room.ann.send("history", before=first["before"])
    assert [game["winner"] for game in first["games"] + rest["games"]] == [
        m.winner for m in matches[::-1]
    ]
    assert rest["before"] is None
    assert room.ann.send("download", number=1)["text"] == matches[0].record()
    assert {room.ann.send("download", number=n)["text"] for n in (-1, 0, 24, 10**30)} == {None}

    start = max(n for n, row in enumerate(room.log) if row.startswith(b'{"type":"dealt"'))
    logs = room.log, [room.storage.archive[SNAPSHOT], *room.log[start:]]
    whole, short = (Table.restore(log, room.world) for log in logs)
    assert whole.snapshot() == short.snapshot() == room.table.snapshot()
    seen = []
    for table in (whole, short):
        table.connect(Hello(secret=room.ann.secret, since=table.snapshot().events))
        seen.append(table.flush().messages[-1][1])
    assert seen[0] == seen[1]


def test_a_locked_tables_past_is_for_its_members():
    room, _ = league(1)
    watcher = Client(room)
    assert watcher.send("history")["games"] and watcher.send("export")["type"] == "refused"
    room.ann.ok("lock", locked=True)
    asked = [watcher.send("history"), watcher.send("standings"), watcher.send("download", number=1)]
    assert {answer["type"] for answer in asked} == {"refused"}


def test_a_table_moves_as_a_file_with_no_secret_and_no_hand_in_it():
    room, matches = league(4, own_rules="deal 4")
    room.ann.ok("title", title="Fridays")
    room.ann.ok("deal")
    bob = room.people[1]
    text, before = exported(bob), bob.send("standings")
    assert text.count("hand Ann") == 4
    assert not any(member.key in text for member in room.table.snapshot().people())

    table, secret = unpack(gzip.compress(text.encode()))
    there = Room(deal=False)
    there.storage.entries.clear()
    there.serve(table)
    bob = Client(there, secret=secret)
    assert (bob.name, bob.table["owner"], bob.table["title"]) == ("Bob", "Bob", "Fridays")
    assert bob.send("standings")["all_time"] == before["all_time"]
    assert Match.read(bob.send("download", number=2)["text"]).winner == matches[1].winner
    assert ask_for(there, "Ann") == "waiting"
    there.restart()
    bob.connect()
    bob.ok("deal")
    assert (bob.game["number"], len(there.match.game.layout.hands[0])) == (6, 4)


def test_any_name_that_a_table_can_hold_survives_the_move():
    room = Room('game squigby\nplayers Ann "A  b"', deal=True)
    table, _ = unpack(gzip.compress(exported(room.ann).encode()))
    assert [*table.snapshot().by_name] == [*room.table.snapshot().by_name]


@pytest.fixture(scope="module")
def text():
    return exported(league(1)[0].ann)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"", "not a table's file"),
        (lambda text: gzip.compress(b"game bibble"), "not a table's file"),
        (lambda text: gzip.compress(text)[:-9], "cut short"),
        (lambda text: gzip.compress(text)[:-8] + bytes(8), "damaged"),
        (lambda text: gzip.compress(text.replace(b'table":1', b'table":2')), "newer Hatstand"),
        (lambda text: gzip.compress(text + bytes(200_000)), "too big"),
        (lambda text: gzip.compress(text.replace(b'"Bob"', b'"Ann"')), "the same one twice"),
        (lambda text: gzip.compress(text.replace(b"\\ngame ", b"")), "Game 1 is not"),
        (lambda text: gzip.compress(text.replace(b'"auto"', b'"odd"')), 'no preset "odd"'),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(text, spoil, cause):
    with pytest.raises(Refusal, match=cause):
        unpack(spoil(text.encode()), most_bytes=100_000)


def test_no_change_to_a_files_heading_breaks_the_table_that_it_opens(text):
    random, (first, rest) = Random(1), text.split("\n", 1)

    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            if isinstance(node[key], dict | list):
                yield from places(node[key])

    opened = 0
    for _ in range(300):
        heading = json.loads(first)
        node, key = random.choice([*places(heading)])
        node[key] = random.choice([None, "", "Ann", "a:b", -1, 0, 10**30, 1e400, [], {}, True])
        try:
            table, secret = unpack(gzip.compress(f"{json.dumps(heading)}\n{rest}".encode()))
        except Refusal:
            continue
        room = Room(deal=False)
        room.serve(table)
        owner = Client(room, secret=secret)
        assert all(owner.send(kind) for kind in ("standings", "history", "export", "deal"))
        opened += 1
    assert 0 < opened < 300
