"""From a link to a hand, for people who have never played."""

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from tests.browser.harness import LAN_NAME
from tests.browser.marks import on_the_site
from tests.browser.player import Player
from tests.slow import first_then_slow

# All that is drawn, however far down the page, with what empty boxes say. Numbers count as words.
WORDS = """() => {
  const isDrawn = (e) => e.checkVisibility({ visibilityProperty: true }) &&
    !e.closest("svg, .visually-hidden, .skip") && getComputedStyle(e).clipPath === "none";
  const texts = [...document.body.querySelectorAll("*")].filter(isDrawn).flatMap((e) => [
    ...[...e.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    e.value ? "" : (e.placeholder ?? ""),
  ]);
  return texts.join(" ").split(/\\s+/).filter((word) => /[\\p{L}\\d]/u.test(word));
}"""


@pytest.mark.parametrize("book", first_then_slow(GAMES.values()), ids=GAMES)
def test_a_host_reads_120_words_at_most_and_a_guest_60(server, open_page, book):
    host = open_page(server.url.replace("127.0.0.1", LAN_NAME), newcomer=True)
    host.get_by_role("radio", name=book.title).check()
    hosts = host.evaluate(WORDS)
    host.get_by_label("Your name").fill("Ann")
    host.get_by_role("button", name="Open a table").click()
    ann = Player(host).arrive()

    guest = open_page(host.get_by_label("The invite link", exact=True).input_value(), newcomer=True)
    expect(guest.get_by_role("dialog")).to_contain_text(book.about)
    guests = guest.evaluate(WORDS)
    bob = Player(guest).join("Bob")
    for _ in range(4):
        ann.press("Add a bot")
    for page in (host, guest):
        expect(page.locator(".member")).to_have_count(6)
        expect(page.locator(".progress")).to_contain_text("Deal 1 of 4")
    hosts += host.evaluate(WORDS)
    guests += guest.evaluate(WORDS)
    print(f"The host reads {len(hosts)} words, and a guest {len(guests)}.")
    assert 60 < len(hosts) <= 120 and 30 < len(guests) <= 60, (hosts, guests)

    ann.press("Deal")
    ann.press("Skip")
    expect(bob.hand.first).to_be_visible()
    settings = host.evaluate("document.querySelector('hat-table').scene.table.settings")
    assert (settings["preset"], settings["teaching"], settings["time_limit"]) == ("room", 1, 10)


@on_the_site
def test_a_lone_beginner_is_introduced_once_while_python_loads(server, open_page):
    held = []

    def hold_python(page):
        page.context.route("**/browser/worker.js", lambda route: held.append(route))

    page = open_page(server.url + "/", before=hold_python, newcomer=True)
    page.get_by_role("radio", name="Just me").check()
    page.get_by_role("button", name="Play Dotty").click()
    expect(page.locator(".warm-up")).to_contain_text("Be first to empty your hand")
    page.get_by_role("button", name="Skip").click()
    expect(page.locator(".warm-up")).to_contain_text("Shuffling…")
    page.context.unroute("**/browser/worker.js")  # Which lets it through.
    expect(Player(page).hand).to_have_count(5)
    expect(page.locator(".slide")).to_have_count(0)
