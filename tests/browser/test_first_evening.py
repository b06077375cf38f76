"""Six devices and a television that know nothing play the teaching deals from their screens."""

from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.table.teaching import deals
from tests.browser.layout import layout_faults
from tests.browser.learner import HURRY
from tests.browser.player import Player
from tests.slow import first_then_thorough

NEWCOMER = Path(__file__).with_name("newcomer.js").read_text(encoding="utf-8")
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
A_GO = 3
"""In the table's seconds. No slide is shorter."""
MOST_TICKS = 150


NEW = {"newcomer": True, "script": NEWCOMER + HURRY}


class Newcomer(Player):
    def __init__(self, page):
        super().__init__(page)
        self.taught, self.shown, self.said, self.fined = set(), set(), set(), set()

    def glance(self, **mood):
        seen = self.page.evaluate("(mood) => newcomer(mood)", mood)
        self.taught.update(seen["taught"])
        self.shown.update(seen["shown"])
        self.said.update(seen["said"])
        self.fined.update(seen["fined"])
        return seen


def watch_the_introduction(server, host, everybody, slides):
    """The host has the smallest phone."""
    for slide in slides:
        assert {each.glance()["slide"] for each in everybody} == {slide.text}
        assert layout_faults(host.page) == [], slide.text
        assert slide.text in host.announced.text_content()
        server.clock.advance(slide.seconds)


def play(server, players, dreamers, rounds):
    """One move is made in each tick. The `dreamers` say nothing."""
    host, goes, last_go = players["Ann"], 0, rounds * len(players)
    for tick in count():
        assert tick < MOST_TICKS, f"The game is stuck at: {host.prompt.inner_text()}"
        has_moved = False
        for name, player in players.items():
            seen = player.glance(mayMove=not has_moved, isDreaming=name in dreamers)
            has_moved |= seen["hasMoved"]
        if seen["isOver"]:
            return
        goes += has_moved
        if goes == last_go and has_moved:
            host.call_last_orders()
        server.clock.advance(A_GO)


@pytest.mark.parametrize("game", first_then_thorough(GAMES))
@pytest.mark.slow
def test_newcomers_all_speak_and_are_fined_only_for_what_they_were_shown(server, open_page, game):
    invite, own = server.open_table(game, deal=False, preset="party", teaching=1)
    players = {"Ann": Newcomer(open_page(own, 375, 553, **NEW)).arrive()}
    for name in NAMES[1:]:
        players[name] = Newcomer(open_page(invite, 390, 720, **NEW)).join(name)
    television = Newcomer(open_page(server.screen_of(invite), 1280, 720, **NEW))
    expect(television.page.locator(".guests li")).to_have_count(len(NAMES))
    host, everybody = players["Ann"], [*players.values(), television]

    for number, deal in enumerate(deals(game), 1):
        host.tap(":is(.waiting-room, .result) button:text-matches('^Deal'):visible")
        watch_the_introduction(server, host, everybody, deal.slides)
        dreamers = NAMES[1:number]  # The latest of them is still at it.
        play(server, players, dreamers[-1:], rounds=1 if number > 1 else 4)
        assert [name for name, player in players.items() if not player.said] == []
        expect(television.result.locator(".places li")).to_have_count(len(NAMES))
        for name, player in players.items():
            assert player.fined <= (player.shown & player.taught if name in dreamers else set())

    assert any(player.fined for player in players.values())
    assert television.taught == {phrase.text for phrase in GAMES[game].phrases}
