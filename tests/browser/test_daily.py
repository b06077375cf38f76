from playwright.sync_api import expect

from tests.browser.learner import HURRY
from tests.browser.marks import on_both_in_ci
from tests.browser.player import Player
from tests.browser.puzzler import play, settled
from tests.browser.static_site import cards

MONDAY = "2026-12-28"


@on_both_in_ci
def test_a_newcomer_misses_solves_and_shares_and_a_friend_far_away_forgets_to_speak(
    server, open_page, axe
):
    ann = open_page(f"{server.url}/daily/bibble?day={MONDAY}", 375, 553, script=HURRY)
    settled(ann).get_by_role("button", name="Hint").click()
    expect(ann.get_by_role("dialog")).to_contain_text("Match the top card")
    ann.get_by_role("button", name="Close").click()
    dealt = cards(Player(ann))
    axe(ann)
    play(ann, "bibble", MONDAY, obviously=True)
    expect(ann.locator("#prompt")).to_have_text("Missed.")
    expect(ann.locator("#text")).to_contain_text("Augusta lays")
    ann.get_by_role("button", name="Try again").click()
    play(ann, "bibble", MONDAY)
    ann.get_by_role("button", name="Share").click()
    line, _, link = ann.get_by_label("Your result").input_value().rpartition(" ")
    assert line == "Hatstand: Bibble, Mon 28 Dec 🟥🟩 solved at try 2."

    bob = open_page(f"{link}&via=chat", 375, 553, script=HURRY, timezone_id="Pacific/Pago_Pago")
    expect(settled(bob).locator(".tutor header")).to_contain_text("Mon 28 Dec")
    assert cards(Player(bob)) == dealt
    play(bob, "bibble", MONDAY, then=lambda page: page.get_by_text("All said").first.click())
    expect(bob.locator("#text")).to_contain_text("You forgot")
