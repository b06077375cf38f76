import re
from random import Random

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.learning.lessons import course
from hatstand.server import Config, background
from tests.browser.harness import LAN_NAME
from tests.browser.layout import layout_faults
from tests.browser.marks import on_both
from tests.browser.player import pass_time_until

CAUGHT = course("bibble")["caught"].record
TWICE_USED_IDS = """() => [...document.querySelectorAll("[id]")].map((element) => element.id)
  .filter((id, at, ids) => ids.indexOf(id) !== at)"""


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@on_both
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


def add(page, number, *suits):
    page.get_by_role("button", name=number, exact=True).click()
    for suit in suits:
        page.get_by_role("button", name=f"Add the {number} of {suit}").click()


@on_both
def test_picking_cards_explains_them_and_the_address_keeps_them(server, open_page, axe):
    page = open_page(f"{server.url}/explain", width=320, height=568)
    answer = page.locator("#answer")
    add(page, "10", "hearts")
    add(page, "ace", "hearts")
    page.get_by_role("button", name="spades", exact=True).click()
    expect(answer.locator("q")).to_have_text([re.compile("Blimp"), re.compile("back for spades")])
    page.get_by_role("button", name="Turn before").click()
    add(page, "2", "hearts")
    expect(answer).to_contain_text("give “draw” as the turn before")
    page.get_by_text("Circumstances and house rules").click()
    axe(page)
    assert fits(page)
    page.get_by_role("button", name="Drew").click()
    page.get_by_label("Cards left").select_option("1")
    page.reload()
    expect(answer.locator("q").last).to_have_text("Frogspawn")
    page.get_by_role("button", name="Next turn").click()
    add(page, "4", "clubs")
    expect(answer).to_contain_text("neither a spade nor an ace")
    page.get_by_label("Declared with the ace of hearts").select_option("clubs")
    expect(answer.locator("q").first).to_have_text("Mashie-Niblick")
    axe(page)

    page.goto(f"{server.url}/rules/squigby")
    page.locator("blockquote", has_text="Double Tribble").get_by_role("link").click()
    expect(answer.locator("q")).to_have_text(["Double Tribble", "Mulch"])
    page.get_by_role("button", name="Delete").click()
    expect(answer.locator("q")).to_have_text(["Pull", "Mulch"])


def test_a_counter_takes_its_card_and_clear_keeps_the_table(server, open_page):
    asked = "game=squigby&players=3&aces=wrap&turn=9C&turn=9D&turn=9H&cards=9S&left=3"
    page = open_page(f"{server.url}/explain?{asked}", width=375, height=667)
    page.get_by_role("button", name="Counter").click()
    add(page, "ace", "spades")
    expect(page.locator("#answer")).to_contain_text("Ann answers with A♠")
    expect(page.locator("#answer q")).to_have_text(["Anti-Cucamonga"])
    page.get_by_role("button", name="Clear").click()
    assert page.url.endswith("?game=squigby&players=3&aces=wrap")

    add(page, "5", "clubs")
    page.get_by_role("button", name="Next turn").click()
    add(page, "9", "hearts")
    page.get_by_label("Cards left").select_option("0")
    expect(page.locator("#answer q")).to_have_text(["Checkmate"])
    page.get_by_text("Circumstances and house rules").click()
    page.get_by_label("Direction at first").select_option("up")
    expect(page.locator("#answer")).to_contain_text("Not a word")

    page.goto(f"{server.url}/explain?game=bibble&prisoner=4&cards=6H")
    page.get_by_role("button", name="Clear").click()
    assert page.url.endswith("?game=bibble&prisoner=4")


@pytest.mark.parametrize(("width", "height"), [(390, 720), (375, 553), (667, 340)])
def test_the_answer_and_the_keypad_share_a_phones_screen(server, open_page, width, height):
    page = open_page(f"{server.url}/explain?game=squigby", width=width, height=height)
    add(page, "9", "clubs", "diamonds", "hearts")
    page.get_by_role("button", name="Next turn").click()
    add(page, "9", "spades")
    expect(page.locator("#answer q")).to_have_text(["Pull", "Mulch"])
    for part in [*page.locator("#answer q").all(), page.locator("#asking")]:
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#answer")).to_contain_text("The Pile was empty before")


@on_both
def test_the_teaching_pages_lead_back_to_the_game(server, open_page):
    invite, seat = server.open_table(bots=["easy"])
    page = open_page(f"{server.url}/rules/bibble", width=320, height=568, has_touch=True)
    back = page.get_by_role("link", name="Back to the game")
    expect(page.locator("hat-card svg").first).to_be_visible()
    expect(back).to_have_count(0)
    page.goto(seat)
    expect(page.locator(".held").first).to_be_visible()
    for path in ["rules/bibble#B14", "rules/bibble/crib", "learn", "learn/bibble/fish", "explain"]:
        page.goto(f"{server.url}/{path}")
        expect(back).to_have_attribute("href", invite)
        expect(back).to_be_visible()
        assert layout_faults(page) == []
    back.click()
    expect(page.locator(".held").first).to_be_visible()

    page.get_by_role("button", name="Menu").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Bibble rules").click()
    link = opened.value.get_by_role("link", name="Back to the game")
    with opened.value.expect_event("close"):
        link.evaluate("(link) => { setTimeout(() => link.click()); }")


@pytest.mark.parametrize("by_finger", [True, False])
def test_a_double_tap_answers_one_question_of_the_drill(server, open_page, by_finger):
    """The page's clock stands still, and every question has a right answer under the finger."""

    rig = "performance.now = () => window.now ?? 0; Math.random = () => 0.5"
    page = open_page(f"{server.url}/learn/squigby/drill", script=rig, has_touch=by_finger)
    page.get_by_role("button", name="Give me a choice").click()
    box = page.locator("#choices button").first.bounding_box()
    spot = box["x"] + 20, box["y"] + 20
    for clicks in (1, 2):
        if by_finger:
            page.touchscreen.tap(*spot)
        else:
            page.mouse.move(*spot)
            page.mouse.down(click_count=clicks)
            page.mouse.up(click_count=clicks)
        expect(page.locator("#score")).to_contain_text("9 to go")
        # The same words again, as when the next question offers the same phrase in that place.
        page.locator("#choices button").first.evaluate("(b) => { b.textContent = 'Wootzle'; }")
    page.locator("#choices button").first.press("Enter")
    expect(page.locator("#score")).to_contain_text("8 to go")
    page.keyboard.press("Enter")
    page.evaluate("window.now = 1000")
    page.locator("#choices button").first.click()
    expect(page.locator("#score")).to_contain_text("7 to go")
    points = page.evaluate("JSON.parse(localStorage['hatstand:you']).games.squigby.phrases")
    assert list(points.values()) == [1, 1, 1]


def test_a_double_tap_does_not_fall_through_to_the_replays_controls(server, open_page):
    rig = "performance.now = () => 0"
    page = open_page(f"{server.url}/replay", width=375, height=553, script=rig, has_touch=True)
    page.get_by_label("Or paste a record").fill(CAUGHT)
    button = page.get_by_role("button", name="Replay it")
    button.evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    box = button.bounding_box()
    spot = [box["x"] + 30, box["y"] + 20]
    page.touchscreen.tap(*spot)
    expect(page.locator("#count")).to_contain_text("0/13")
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot) == "review"
    page.touchscreen.tap(*spot)
    expect(page.locator("#review")).to_have_attribute("aria-pressed", "false")


@on_both
def test_a_round_of_the_drill_brings_back_what_was_missed(server, open_page):
    page = open_page(f"{server.url}/learn/squigby/drill", width=320, height=568)
    phrases = {phrase.when: phrase.text for phrase in GAMES["squigby"].phrases}
    question, box = page.locator("#question h2"), page.get_by_label("What do you say?")
    missed = question.text_content()
    box.fill("🎩" * 501)
    box.press("Enter")
    expect(page.locator(".problem:visible")).to_have_text("Too long: at most 500 characters.")
    expect(box).to_have_value("🎩" * 501)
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


@on_both
def test_an_upload_is_stepped_by_keyboard_and_linked_to_without_a_clipboard(server, open_page, axe):
    page = open_page(f"{server.url.replace('127.0.0.1', LAN_NAME)}/replay", width=320, height=568)
    page.get_by_label("Or paste a record").fill(
        CAUGHT.replace("Colonel lays 9C", "Colonel lays QD")
    )
    page.get_by_role("button", name="Replay it").click()
    expect(page.locator("#fault")).to_contain_text(re.compile(r"Line 29: QD is neither a club"))
    expect(page.get_by_role("button", name="Show the game before line 29")).to_be_visible()
    axe(page)

    for size in (1_000, 1_000_000):
        page.get_by_role("button", name="Replay it").click()
        expect(page.locator("#fault")).to_contain_text("Line 29")
        photo = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": Random(1).randbytes(size)}
        page.locator("[type=file]").set_input_files(photo)
        expect(page.locator("#fault")).to_have_text(re.compile("^This is no record of a game"))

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


KEEP_CLIPBOARD = (
    "if (isSecureContext) navigator.clipboard.writeText = async (t) => { window.copied = t }"
)


def test_a_link_to_a_move_is_spelt_with_the_public_address(tmp_path, open_page):
    with background(Config(data=tmp_path, thinkers=0, public_url="https://cards.test")) as url:
        page = open_page(f"{url}/replay?lesson=bibble/caught#move=3", script=KEEP_CLIPBOARD)
        page.get_by_role("button", name="Copy link").click()
    assert page.evaluate("window.copied") == "https://cards.test/replay?lesson=bibble/caught#move=3"


def test_a_tables_game_can_be_replayed_once_it_is_over(server, open_page):
    record = "game bibble\nplayers Ann Bob\nhand Ann 4H\nhand Bob 9S 9C\npile 4C"
    invite, seat = server.open_table(record=record, patience=0)
    table = invite.rpartition("/")[2]
    replay = f"{server.url}/replay?table={table}&game=1#move=1"
    page = open_page(replay, script=KEEP_CLIPBOARD)
    expect(page.locator("#fault")).to_contain_text("no such finished game")
    page.goto(seat)
    page.locator('.held[data-card="4H"]').click()
    page.get_by_role("button", name="Lay", exact=True).click()
    page.get_by_role("button", name="Continue").click()
    pass_time_until(server, page.get_by_role("heading", name="You win!"))
    page.goto(replay)
    expect(page.locator("#count")).to_contain_text("1/2")
    expect(page.locator(".open-hands hat-card")).to_have_count(2)
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("window.copied")
    assert link.startswith(f"{server.url}/replay#move=1&record=") and link == page.url
    assert table not in link
    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#count")).to_contain_text("1/2")
