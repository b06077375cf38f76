"""Three evenings, a week apart, and then a move to the other kind of host."""

import csv
import re
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image
from playwright.sync_api import expect

from hatstand import Match
from tests.browser.network import IP
from tests.browser.player import Player, open_folds, play_out
from tests.browser.programs import needs

WEEK = 7 * 86_400
QUICK = {"own_rules": "deal 3", "pace": 0}
ONE_GO = "game squigby\nplayers Ann Bob\nhand Ann 4C\nhand Bob 5H 2S\nAnn lays 4C\nnobody"


def game(server, host, *others):
    lobby = host.page.locator(".lobby-head .primary:visible")
    lobby.or_(host.result.get_by_role("button", name=re.compile("Rematch|Deal"))).click()
    for player in (host, *others):
        expect(player.result).to_be_hidden()
        expect(player.hand.first).to_be_visible()
    play_out(server, [host, *others])
    return host.saved_game()


def open_standings(player, tab):
    if player.result.is_visible():
        player.result.get_by_role("button", name="Standings").click()
    else:
        player.press("Standings and history")
    player.page.get_by_role("radio", name=tab).check()


def shown_standings(player, tab):
    open_standings(player, tab)
    rows = player.page.locator(".standings").first.locator("tbody tr")
    cells = [row.locator("th, td").all_inner_texts() for row in rows.all()]
    player.page.get_by_role("button", name="Close").click()
    return {name: (int(played), int(won)) for name, played, won, *_ in cells}


def counted(matches):
    played = Counter(name for match in matches for name in match.names)
    return {name: (played[name], sum(m.winner == name for m in matches)) for name in played}


def download(player, button):
    with player.page.expect_download() as saving:
        player.page.get_by_role("button", name=button).click()
    return saving.value.path()


@pytest.mark.thorough
def test_three_evenings_with_a_new_phone_a_late_organiser_a_leaver_and_a_restart(server, open_page):
    invite, own = server.open_table("squigby", deal=False, **QUICK)
    ann = Player(open_page(own)).arrive()
    open_folds(ann.page).get_by_label("The table’s name").fill("Fridays")
    ann.page.get_by_label("The table’s name").blur()
    bob, cat = (Player(open_page(invite)).join(name) for name in ("Bob", "Cat"))
    matches = [game(server, ann, bob, cat)]

    def go_home(*players):
        for player in players:
            player.page.goto(server.url)
        server.clock.advance(WEEK)

    def come_back(player):
        player.page.get_by_role("link", name="Back to Fridays").click()
        return player.arrive()

    go_home(ann, bob, cat)
    come_back(bob)
    expect(bob.page.locator(".lobby-summary")).to_contain_text("1 player. Ann will deal.")
    expect(bob.page.locator(".member.away b")).to_have_text(["Ann", "Cat"])
    expect(bob.result).to_be_hidden()
    server.clock.advance(31)
    expect(bob.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    cat = Player(open_page(invite))
    cat.page.get_by_role("button", name="I’m Cat").click()
    bob.press("Let them in")
    expect(cat.box).to_be_visible()
    matches.append(game(server, bob, cat.arrive()))
    assert matches[-1].names == ("Bob", "Cat")
    come_back(ann)
    expect(bob.result).to_contain_text("Ann deals")
    matches.append(game(server, ann, bob, cat))
    assert shown_standings(bob, "Tonight") == counted(matches[1:])
    cat.open_lobby()
    cat.page.locator('.member[data-name="Cat"] summary').click()
    cat.press("Leave the table")
    cat.page.get_by_role("button", name="Yes, leave").click()

    go_home(ann, bob)
    server.restart()
    come_back(ann), come_back(bob)
    assert shown_standings(ann, "Last time") == counted(matches[1:])
    matches.append(game(server, ann, bob))
    assert shown_standings(bob, "All time") == counted(matches)

    open_standings(bob, "Tonight")
    assert Image.open(download(bob, "Share as a picture")).width == 1080
    bob.page.get_by_role("radio", name="All time").check()
    with download(bob, "Save as a spreadsheet").open(encoding="utf-8-sig") as file:
        rows = {row["name"]: (int(row["played"]), int(row["wins"])) for row in csv.DictReader(file)}
    assert rows == counted(matches)
    bob.page.get_by_role("radio", name="Games").check()
    expect(bob.page.locator(".history summary")).to_have_count(4)


def test_a_locked_table_lets_a_member_ask_for_their_name(server, open_page):
    invite, own = server.open_table(deal=False)
    ann, old = Player(open_page(own)).arrive(), Player(open_page(invite)).join("Bob")
    open_folds(ann.page, "Who may come in").get_by_label("Lock the table").check()
    old.page.goto("about:blank")
    expect(ann.page.locator('.member[data-name="Bob"]')).to_contain_text("away")
    bob = Player(open_page(invite))
    bob.page.get_by_label("Your name").fill("bob")
    bob.page.get_by_role("button", name="Ask the host").click()
    expect(bob.page.locator(".notice")).to_contain_text("Waiting for Ann")
    ann.press("Let them in")
    expect(bob.page.locator('.member[data-name="Bob"]')).to_contain_text("you")


def test_the_front_page_lists_every_table_and_bots_crowd_none_out(server, open_page):
    page = open_page(server.url)
    page.evaluate(
        """async () => {
          const old = { table: "old", secret: "s", title: "Squigby", at: 1e12 };
          localStorage["hatstand:places"] = JSON.stringify([old]);
          const { saveSeat } = await import("/static/lib/saved-seats.js");
          saveSeat("ours", "t", { title: "Bibble", label: "<b>Fridays", company: ["Bob"] });
          for (let n = 0; n < 50; n++) saveSeat(`${n}`, `${n}`, { title: "Bibble", company: [] });
        }"""
    )
    page.reload()
    expect(page.locator("#latest a")).to_contain_text(["<b>FridaysToday", "Squigby"])
    page.get_by_text("All your tables (52)").click()
    page.get_by_role("button", name="Forget").first.click()
    page.get_by_role("button", name="Yes, forget it").click()
    expect(page.locator("#recent a").first).to_contain_text("Squigby")


def bring_in(page, file):
    page.locator("#recent summary").click()
    page.get_by_label("Open a table’s file").set_input_files(file)
    return Player(page).arrive()


@needs("unshare", "nsenter", IP)
@pytest.mark.thorough
def test_a_table_moves_to_the_static_site_and_back(server, open_page, site, site_pages):
    _, own = server.open_table(record=ONE_GO, bots=["easy"], **QUICK)
    ann = Player(open_page(own)).arrive()
    matches = [Match.read(ONE_GO)]
    open_standings(ann, "All time")
    file = download(ann, "Save the whole table")

    try:
        ann = bring_in(site_pages.open(f"{site.url}/"), file)
        for week in range(1, 4):
            ann.page.clock.set_system_time(datetime(2030, 1, 1, tzinfo=UTC) + timedelta(weeks=week))
            matches.append(game(site, ann))
        ann.page.reload()
        assert shown_standings(ann.arrive(), "Tonight") == counted(matches[-1:])
        open_standings(ann, "All time")
        file = download(ann, "Save the whole table")
        ann = bring_in(open_page(server.url), file)
    finally:
        assert site_pages.close() == []
    assert shown_standings(ann, "All time") == counted(matches)
    open_standings(ann, "Games")
    expect(ann.page.locator(".history summary")).to_have_count(4)


def test_an_abandoned_game_gives_way_to_the_lobby(server, open_page):
    ann = Player(open_page(server.open_table(bots=["easy"])[1])).arrive()
    ann.open_lobby()
    ann.press("Abandon this game")
    ann.press("Yes, abandon it")
    ann.page.get_by_role("radio", name="Squigby").check()
    ann.press("Deal")
    expect(ann.page.locator(".brand")).not_to_contain_text("Bibble")
    expect(ann.hand).to_have_count(7)
