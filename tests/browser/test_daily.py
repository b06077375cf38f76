from playwright.sync_api import expect

from tests.browser.learner import HURRY
from tests.browser.marks import on_both_in_ci
from tests.browser.player import Player
from tests.browser.puzzler import play, settled
from tests.browser.static_site import cards

DAY = "2026-12-29"


def say_nothing(page):
    for button in page.get_by_role("button", name="All said").all():
        button.click()


@on_both_in_ci
def test_a_newcomer_misses_solves_and_shares_and_a_friend_far_away_forgets_to_speak(
    server, open_page, axe
):
    ann = open_page(f"{server.url}/daily/bibble?day={DAY}", 375, 553, script=HURRY, newcomer=True)
    settled(ann).get_by_role("button", name="Hint").click()
    expect(ann.get_by_role("dialog")).to_contain_text("Match the top card")
    ann.get_by_role("button", name="Close").click()
    dealt = cards(Player(ann))
    axe(ann)
    play(ann, "bibble", DAY, obviously=True)
    expect(ann.locator("#prompt")).to_have_text("Missed.")
    expect(ann.locator("#text")).to_contain_text("nothing takes you out in time")
    ann.get_by_role("button", name="Try again").click()
    play(ann, "bibble", DAY)
    ann.get_by_role("button", name="Share").click()
    line, _, link = ann.get_by_label("Your result").input_value().rpartition(" ")
    assert line == "Hatstand: Bibble, Tue 29 Dec 🟥🟩 solved at try 2."

    bob = open_page(f"{link}&via=chat", 375, 553, script=HURRY, timezone_id="Pacific/Pago_Pago")
    expect(settled(bob).locator(".tutor header")).to_contain_text("Tue 29 Dec")
    assert cards(Player(bob)) == dealt
    bob.locator(".held.playable").first.click()
    settled(bob).reload()
    bob.locator(".held[aria-pressed=true]").click()
    expect(settled(bob).locator(".hold-to-talk")).to_be_attached()
    play(bob, "bibble", DAY, then=say_nothing)
    expect(bob.locator("#text")).to_contain_text("You forgot")
