import re

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.learning.lessons import course
from tests.browser.learner import HURRY, LEARNER
from tests.browser.marks import on_both
from tests.slow import first_then_thorough

pytestmark = on_both


@pytest.mark.parametrize("game", first_then_thorough(GAMES))
def test_the_prompts_alone_lead_through_every_lesson_to_a_real_game(game, server, open_page):
    page = open_page(f"{server.url}/learn", width=320, height=568, script=HURRY)
    page.locator(f"#{game} .onward").click()
    for lesson in course(game).values():
        expect(page.locator("#text")).not_to_be_empty()
        expect(page.locator("h1")).to_contain_text(lesson.title)
        page.evaluate(LEARNER, 40)
        expect(page.locator("#text")).to_have_text(lesson.moral)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        page.keyboard.press("Enter")
        page.wait_for_url(lambda url, name=lesson.name: not url.rstrip("/").endswith(name))
    expect(page.locator(".hand .held").first).to_be_visible()
    expect(page.locator(".coach")).to_be_visible()
    page.goto(f"{server.url}/learn")
    expect(page.locator("li.done")).to_have_count(len(course(game)))


def test_a_lesson_by_keyboard_survives_a_wrong_card_a_lost_request_and_a_reload(
    where, server, open_page, axe
):
    page = open_page(f"{server.url}/learn/bibble/first-win", width=1440, height=900, script=HURRY)
    prompt, aside = page.locator("#prompt"), page.locator(".status .aside")
    page.locator('.held[data-card="7C"]').press("Enter")
    expect(aside).to_contain_text("neither a heart nor a nine")
    if where == "server":  # The site sends no request to lose.
        page.route("**/api/learn/**", lambda route: route.abort(), times=1)
        page.locator('.held[data-card="5H"]').press("Enter")
        expect(aside).to_contain_text("did not answer")
    page.locator('.held[data-card="5H"]').press("Enter")
    expect(prompt).to_have_text("Press “Lay”.")
    axe(page)
    page.get_by_role("button", name="Lay", exact=True).press("Enter")
    expect(prompt).to_contain_text("Monkey Nuts")
    page.reload()
    expect(prompt).to_contain_text("Monkey Nuts")
    page.get_by_label("Say something").fill("monky nuts")
    page.keyboard.press("Enter")
    expect(prompt).to_have_text(re.compile("Tap 7♣"))
    expect(page.locator(".announcer")).to_contain_text("Colonel lays 9 of clubs")

    page.evaluate("localStorage['hatstand:lesson:bibble/first-win'] = '{\"trail\": [{}]}'")
    page.reload()
    expect(prompt).to_have_text(re.compile("Tap 5♥"))
