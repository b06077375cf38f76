"""A member's copy of a table: carrying it on, and two copies that were both played on."""

import json
from pathlib import Path

import pytest

from hatstand.host.memory import MemoryStorage
from hatstand.host.restore import recover
from hatstand.protocol.requests import Refusal
from hatstand.table.copies import NEWER_RULES
from hatstand.table.table import Table
from tests.table.harness import Client, Room

A_WEEK = 7 * 86_400
STORED = Path(__file__).parents[1] / "browser" / "stores" / "copy-1.json"
PUBLIC_PART = 86
SETTINGS = {"preset": "auto", "own_rules": "deal 3", "pace": 0, "turn_clock": 5}


class Device(Room):
    """It hosts a table, and keeps its copy."""

    later = 0

    def __init__(self, seed=1, record=None, people=("Bob", "Cat"), **settings):
        super().__init__(record, people, seed=seed, deal=False, **SETTINGS | settings)
        self.head, self.games = "", {}
        self.share()

    @classmethod
    def carrying_on(cls, copy, people, seed, later=A_WEEK):
        """The first of the `people` hosts."""
        device = cls(seed)
        device.host.shut()
        device.later = later
        (device.head, device.games), device.storage = copy, MemoryStorage()
        device.log = device.storage.entries
        device.serve(Table.carry_on(device.head, device.games.values(), device.world))
        device.host.direct(lambda table: table.seat_keeper(people[0].secret if people else "?"))
        device.people = [Client(device, secret=each.secret) for each in people]
        device.share()
        return device

    def date(self):
        return super().date() + self.later

    def share(self):
        self.copier = self.table.copier(self.head)
        self.host.direct(lambda _: self.copier.start(lambda: None))

    def copy(self):
        if changes := self.copier.changes():
            self.head, self.games = changes[0], self.games | changes[1]
        return self.head, self.games

    def merge(self, head, games):
        self.host.direct(lambda _: self.copier.merge(head, games.values()))

    def in_charge(self):
        return next(each for each in self.people if each.name == each.table["host"])

    def deal(self):
        self.in_charge().ok("deal")

    def finish(self):
        """The turn clock makes everybody's last moves."""
        self.in_charge().ok("last-orders")
        self.wait(10_000, until=lambda: self.match.over)

    def play(self, games):
        for _ in range(games):
            self.deal()
            self.finish()

    def standings(self, which="all_time"):
        rows = self.people[0].send("standings")[which]
        return {row["name"]: (row["played"], row["wins"]) for row in rows}

    def records(self):
        client = self.people[0]
        numbers = [game["number"] for game in client.send("history")["games"]]
        return sorted(client.send("download", number=number)["text"] for number in numbers)

    def restart(self):
        self.copy()
        super().restart()
        for each in self.people:
            each.connect()
        self.share()


def test_a_member_carries_on_with_the_same_table_and_the_owner_is_the_owner_again():
    first = Device()
    ann, bob, cat = first.people
    ann.ok("title", title="Fridays")
    ann.ok("lock", locked=True)
    first.play(2)
    first.deal()
    assert json.loads(first.copy()[0])["is_playing"]

    second = Device.carrying_on(first.copy(), [cat, bob], seed=2)
    table = second.people[0].table
    assert (table["host"], table["owner"], second.people[0].game) == ("Cat", "Ann", None)
    for part in ("title", "settings", "locked"):
        assert table[part] == ann.table[part]
    assert (second.standings(), second.records()) == (first.standings(), first.records())
    with pytest.raises(Refusal, match="locked"):
        Client(second, watch_key=ann.you["watch_key"])
    assert Client(second, secret=ann.secret).table["host"] == "Ann"


def test_a_copy_holds_no_hidden_card_and_no_secret():
    def copy(hand):
        record = f"game bibble\nplayers Ann Bob\nhand Ann 4H\nhand Bob {hand}\npile 6H\n"
        device = Device(record=record, people=["Bob"])
        device.deal()
        secrets = [device.ann.you["watch_key"], *(each.secret for each in device.people)]
        assert not any(secret in device.copy()[0] for secret in secrets)
        return device.copy()

    assert copy("5C 7C") == copy("KS 2D")


@pytest.mark.parametrize("seed", range(3))
def test_two_copies_that_were_both_played_on_lose_no_game_and_count_none_twice(seed):
    first = Device(seed)
    first.play(2)
    shared = first.records()
    second = Device.carrying_on(first.copy(), first.people[1:], seed + 10)
    first.play(1)
    second.play(2)
    every = sorted({*first.records(), *second.records()})
    assert len(every) == len(shared) + 3

    first.later = A_WEEK
    second.deal()  # They meet in the middle of a game, and more than once.
    for _ in range(2):
        copies = first.copy(), second.copy()
        first.merge(*copies[1])
        second.merge(*copies[0])
        assert first.records() == second.records() == every
        assert first.standings() == second.standings()
        assert first.standings("evening") == second.standings("evening")
        first.restart()
    assert [first.standings()[name][0] for name in ("Ann", "Bob", "Cat")] == [3, 5, 5]
    assert sum(wins for _, wins in first.standings().values()) == 5

    second.finish()
    third = Device.carrying_on(second.copy(), second.people, seed + 20, 2 * A_WEEK)
    third.merge(*first.copy())
    assert third.records() == second.records()
    assert len(third.records()) == 6 == third.standings()["Bob"][0]
    second.play(1)
    lost = recover(dict(enumerate(second.log)), range(3, 7))
    assert lost == {number: second.storage.archive[number] for number in lost}
    assert len(lost) == 4


def test_an_old_copy_catches_up_with_the_rules_and_the_series_but_lets_nobody_in():
    first = Device(series=2)
    first.play(1)
    second = Device.carrying_on(first.copy(), first.people[1:], seed=2)
    second.play(3)
    dan = Client(second, name="Dan")
    bob = second.people[0]
    bob.ok("configure", settings=bob.table["settings"] | {"own_rules": "deal 4"})
    bob.ok("own")

    first.later = A_WEEK
    first.merge(*second.copy())
    assert first.ann.table["settings"] == bob.table["settings"]
    assert NEWER_RULES in [event["text"] for event in first.ann.events]
    assert first.ann.send("standings")["all_time"] == bob.send("standings")["all_time"]
    assert first.ann.table["owner"] == "Ann"
    with pytest.raises(Refusal, match="no longer"):
        Client(first, secret=dan.secret)


def test_a_copy_that_has_moved_on_to_the_other_game_costs_the_first_none_of_its_rules():
    first = Device(series=3)
    first.play(1)
    second = Device.carrying_on(first.copy(), first.people[1:], seed=2)
    bob = second.people[0]
    bob.ok("configure", settings=bob.table["settings"] | {"game": "squigby", "own_rules": ""})
    second.play(1)

    first.later = A_WEEK
    first.merge(*second.copy())
    ours, theirs = first.table.snapshot(), second.table.snapshot()
    assert [each.own_rules for each in ours.other_games] == [SETTINGS["own_rules"]]
    assert (ours.settings, ours.scores) == (theirs.settings, theirs.scores)


def test_a_series_that_is_won_by_a_merge_during_a_game_is_won_once():
    first = Device(series=1)
    second = Device.carrying_on(first.copy(), first.people, seed=2)
    second.play(1)
    first.later = A_WEEK
    first.deal()
    first.merge(*second.copy())
    first.finish()
    assert first.table.snapshot().scores.series.wins == {first.match.winner: 1}


def test_a_table_that_has_gone_back_gets_its_later_games_from_its_own_copy():
    device = Device()
    device.play(1)
    older = Device.carrying_on(device.copy(), device.people, seed=2)
    device.play(1)
    older.head = device.copy()[0]
    older.share()
    older.merge("", device.games)
    assert (older.standings(), older.records()) == (device.standings(), device.records())


def test_a_game_whose_record_is_lost_is_still_not_counted_twice():
    first = Device()
    first.play(2)
    second = Device.carrying_on((first.copy()[0], {}), first.people, seed=2)
    second.merge(*first.copy())
    assert second.standings() == first.standings()


def test_what_is_damaged_or_made_up_is_not_merged():
    first, other = Device(), Device(2)
    other.play(1)
    [game] = map(json.loads, other.copy()[1].values())
    loser = next(name for name in ("Ann", "Bob") if name != game["result"]["winner"])
    forged = [
        game | {"result": game["result"] | {"winner": loser}},
        game | {"result": game["result"] | {"at": game["result"]["at"] + A_WEEK}},
        game | {"record": game["record"][:-30]},
        [],
    ]
    rows = len(first.log)
    first.merge("{", dict(enumerate([*map(json.dumps, forged), "[" * 9000, "\ud800"])))
    assert len(first.log) == rows


@pytest.mark.parametrize(
    ("change", "why"), [({"hatstand_copy": 2}, "newer"), ({"recap": {}}, "damaged")]
)
def test_a_copy_that_cannot_be_carried_on_says_why(change, why):
    device = Device()
    with pytest.raises(Refusal, match=why):
        Table.carry_on(json.dumps(json.loads(device.copy()[0]) | change), [], device.world)


def test_with_only_the_link_a_name_is_taken_back_and_the_owners_old_device_still_wins():
    first = Device()
    second = Device.carrying_on(first.copy(), [], seed=2)
    second.host.direct(lambda table: table.seat_keeper("a new device", "ann"))
    assert Client(second, secret="a new device").table["owner"] == "Ann"
    Client(second, secret=first.people[1].secret)
    second.host.direct(lambda table: table.seat_keeper("a thief", "Bob"))
    with pytest.raises(Refusal):
        Client(second, secret="a thief")

    third = Device.carrying_on(second.copy(), [], seed=3)
    assert Client(third, secret=first.ann.secret).table["owner"] == "Ann"
    with pytest.raises(Refusal):
        Client(third, secret="a new device")


def test_a_copy_in_format_1_still_carries_on_and_its_games_keep_their_ids():
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    copy = stored["parts"].pop("head"), stored["parts"]
    device = Device.carrying_on(copy, [], seed=2)
    device.people = [Client(device, secret=stored["owners_secret"][:PUBLIC_PART])]
    device.merge(*copy)
    assert device.standings() == {"Catherine": (2, 2), "Annabel": (1, 0), "Bobbins": (2, 0)}
    assert device.records() == sorted(json.loads(game)["record"] for game in copy[1].values())


def test_a_new_host_carries_on_the_series_the_teaching_deals_and_the_winners_right_to_a_rule():
    first = Device(series=3, teaching=1)
    first.play(1)
    winner = first.match.winner
    second = Device.carrying_on(first.copy(), first.people[::-1], seed=2)
    next(each for each in second.people if each.name == winner).ok("rule", line='notice "Hats on"')
    second.play(1)
    table, game = second.people[0].table, second.people[0].game
    assert (game["teaching"], game["decrees"]) == (2, ["Hats on"])
    assert sum(table["series"]["wins"].values()) == 2
