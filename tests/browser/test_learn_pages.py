import re

from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.learning.lessons import course
from tests.browser.parlour import LAN_NAME

CAUGHT = course("bibble")["caught"].record
TWICE_USED_IDS = """() => [...document.querySelectorAll("[id]")].map((element) => element.id)
  .filter((id, at, ids) => ids.indexOf(id) !== at)"""


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_rulebooks_fit_a_phone_and_the_cribs_fit_a_sheet(server, open_page):
    page = open_page(f"{server.url}/learn", width=320, height=568)
    assert fits(page)
    for game in GAMES:
        page.goto(f"{server.url}/rules/{game}")
        expect(page.get_by_role("img", name="ace of spades").first).to_be_visible()
        assert fits(page)
        assert page.evaluate(TWICE_USED_IDS) == []  # A heading could hide a picture's part.
        page.goto(f"{server.url}/rules/{game}/crib")
        assert fits(page)
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.goto(f"{server.url}/rules/squigby#credit")
    page.get_by_role("link", name="Contents").click()
    page.get_by_role("link", name="Double Tribble").click()
    expect(page.get_by_role("heading", name="Double Tribble")).to_be_in_viewport()


def test_picking_cards_explains_them_and_the_address_keeps_them(server, open_page, axe):
    page = open_page(f"{server.url}/explain", width=320, height=568)
    answer = page.locator("#answer")

    def add(number, suit):
        page.get_by_role("button", name=number, exact=True).click()
        page.get_by_role("button", name=f"Add the {number} of {suit}").click()

    add("10", "hearts")
    add("ace", "hearts")
    page.get_by_role("button", name="spades", exact=True).click()
    expect(answer.locator("q")).to_have_text([re.compile("Blimp"), re.compile("back for spades")])
    page.get_by_role("button", name="Laid before").click()
    add("2", "clubs")
    expect(answer).to_contain_text("That won't do")
    page.get_by_text("Circumstances and house rules").click()
    axe(page)
    assert fits(page)
    page.get_by_role("button", name="Remove the 2 of clubs").click()
    page.get_by_label("Cards left").select_option("1")
    page.reload()
    expect(answer.locator("q").last).to_have_text("Frogspawn")

    page.goto(f"{server.url}/rules/squigby")
    page.locator("blockquote", has_text="Double Tribble").get_by_role("link").click()
    expect(answer.locator("q")).to_have_text(["Double Tribble", "Mulch"])


def test_a_round_of_the_drill_brings_back_what_was_missed(server, open_page):
    page = open_page(f"{server.url}/learn/squigby/drill", width=320, height=568)
    phrases = {phrase.when: phrase.text for phrase in GAMES["squigby"].phrases}
    question, box = page.locator("#question h2"), page.get_by_label("What do you say?")
    missed = question.text_content()
    box.fill("<b>no idea</b>")
    box.press("Enter")
    expect(page.locator("#verdict q")).to_have_text(phrases[missed])
    page.get_by_role("button", name="Give me a choice").click()
    assert fits(page)
    asked = []
    for to_go in range(10, 0, -1):
        expect(page.locator("#score")).to_contain_text(f"{to_go} to go")
        asked.append(question.text_content())
        if to_go == 1:
            page.get_by_role("button", name=phrases[asked[-1]], exact=True).click()
        else:
            box.fill(phrases[asked[-1]].lower())
            box.press("Enter")
    expect(question).to_have_text("9 of 10 at the first try")
    assert missed in asked
    page.reload()
    expect(page.locator("#score")).to_contain_text("8 of 18 known")


def test_an_upload_is_stepped_by_keyboard_and_linked_to_without_a_clipboard(server, open_page, axe):
    page = open_page(f"{server.url.replace('127.0.0.1', LAN_NAME)}/replay", width=320, height=568)
    page.get_by_label("Or paste a record").fill(
        CAUGHT.replace("Colonel lays 9C", "Colonel lays QD")
    )
    page.get_by_role("button", name="Replay it").click()
    expect(page.locator("#fault")).to_contain_text(re.compile(r"Line 29: QD is neither a club"))
    expect(page.get_by_role("button", name="Show the game before line 29")).to_be_visible()
    axe(page)

    file = {"name": "a.hat", "mimeType": "text/plain", "buffer": CAUGHT.encode("utf-16")}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator(".open-hands hat-card")).to_have_count(9)
    count = page.locator("#count")
    for key, move in [("End", 13), ("ArrowLeft", 12), ("Home", 0), ("Shift+ArrowRight", 3)]:
        page.keyboard.press(key)
        expect(count).to_contain_text(f"{move}/13")
    axe(page)
    assert fits(page)
    page.get_by_role("button", name="Copy link").click()
    link = page.get_by_label("Copy this link").input_value()

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator(".news")).to_have_text("A slip by Augusta: not saying “Frogspawn”.")
    page.goto(link[:-40])
    expect(page.locator("#fault")).to_contain_text("damaged")


def test_a_tables_game_can_be_replayed_once_it_is_over(server, open_page):
    record = "game bibble\nplayers Ann Bob\nhand Ann 4H\nhand Bob 9S 9C\npile 4C"
    invite, seat = server.open_table(record=record, patience=0)
    replay = f"{server.url}/replay?table={invite.rpartition('/')[2]}&game=1#move=1"
    page = open_page(replay)
    expect(page.locator("#fault")).to_contain_text("no such finished game")
    page.goto(seat)
    page.locator('.held[data-card="4H"]').click()
    page.get_by_role("button", name="Lay", exact=True).click()
    page.get_by_role("button", name="Continue").click()
    for _ in range(20):
        server.clock.advance(1)
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    page.goto(replay)
    expect(page.locator("#count")).to_contain_text("1/2")
    expect(page.locator(".open-hands hat-card")).to_have_count(2)
