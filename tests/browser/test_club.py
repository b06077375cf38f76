"""The club and the player's progress, from the front page. test_site.py climbs it offline."""

import json

from playwright.sync_api import expect

from tests.browser.marks import on_both
from tests.browser.player import Player, beat, play_alone


@on_both
def test_a_win_leads_on_and_its_progress_travels_in_a_file(server, open_page):
    front = server.url + "/"
    page = open_page(front, 375, 667, newcomer=True)
    page.get_by_role("radio", name="Just me").check()
    expect(page.get_by_role("radio", name="Percy")).to_be_disabled()
    page.get_by_role("button", name="Play Dotty").click()
    beat(server, page)
    Player(page).press("Play Percy")
    expect(Player(page).seat("Percy")).to_be_attached()
    club = page.url

    page.goto(front)
    page.get_by_role("radio", name="Dotty, beaten").check()
    page.get_by_role("button", name="Play Dotty").click()
    expect(Player(page).seat("Dotty")).to_be_attached()
    assert page.url == club
    for bots in (1, 2):
        page.goto(front)
        play_alone(page, bots=bots)
        expect(page.locator(".seat")).to_have_count(bots + 1)

    page.goto(front)
    expect(page.locator("#recent summary")).to_have_text("All your tables (2)")
    page.get_by_text("Progress", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save to a file").click()
    other = open_page(front, newcomer=True)
    other.get_by_text("Progress", exact=True).click()
    other.get_by_label("Open a progress file").set_input_files(__file__)
    expect(other.locator("#progress .problem")).to_contain_text("not a progress file")
    other.get_by_label("Open a progress file").set_input_files(download.value.path())
    expect(other.get_by_role("button", name="Club")).to_contain_text("2/12")
    expect(other.get_by_role("link", name="Phrases")).to_be_visible()


@on_both
def test_play_opens_a_new_table_if_the_old_one_has_gone(server, open_page):
    gone = {"table": "a" * 24, "secret": "s" * 24, "use": "club bibble Guest", "company": []}
    script = f"localStorage['hatstand:places'] ??= '{json.dumps([gone])}'"
    page = open_page(server.url + "/", script=script)
    page.get_by_role("button", name="Club").click()
    page.get_by_role("button", name="Play Dotty").click()
    expect(Player(page).seat("Dotty")).to_be_attached()
