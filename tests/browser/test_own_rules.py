"""A group makes rules up, plays under them and takes them to another device."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hatstand.match.ready_made import load_rule_set
from tests.browser.layout import layout_faults
from tests.browser.marks import on_both
from tests.browser.player import Player, open_folds, pass_time_until, play_alone, play_out, sit_down
from tests.browser.positions import squigby

STORES = Path(__file__).with_name("stores")
WON = "game bibble\nplayers Ann Bob\nhand Ann 4H\nhand Bob 5C 5D\npile 6H\nAnn lays 4H\nnobody"
SENTENCES = [
    "Everybody is dealt 5 cards.",
    "“Monkey Nuts” is now “<b>Cashews</b>”",
    "When a seven is laid, the player says “Toodle-oo”",
    "When a seven is laid, the player swaps hands with anybody.",
    "When a lay makes a run of 3 or more, the player says “Staircase”",
]


def fill_in(page, kind, words="", **blanks):
    if kind:
        page.get_by_label("A new rule").select_option(kind)
    for name, value in blanks.items():
        page.locator(f".sentence [name={name}]").select_option(value)
    if words:
        page.get_by_label("The words").fill(words)


def add(page, kind, words="", **blanks):
    listed = page.locator(".editor .own-rules li")
    before = listed.count()
    fill_in(page, kind, words, **blanks)
    page.get_by_role("button", name="Add this rule").click()
    expect(listed).to_have_count(before + 1)


def open_from_menu(player, name):
    player.press("Menu")
    with player.page.context.expect_page() as opened:
        player.page.get_by_role("link", name=name).click()
    player.press("Close")
    return opened.value


@on_both
def test_a_group_makes_four_rules_is_caught_by_one_and_shares_them(server, open_page):
    invite, own = server.open_table(deal=False, preset="party")
    ann, bob = Player(open_page(own)).arrive(), Player(open_page(invite)).join("Bob")
    page = ann.page
    open_folds(page, "Our own rules")
    add(page, "deal", deal="5")
    add(page, "rename", "<b>Cashews</b>", old="Monkey Nuts")
    add(page, "on", "Toodle-oo", on="lay 7")
    add(page, "on", does="swaps")
    expect(page.locator(".composer .forecast")).to_contain_text("goes with these rules")
    fill_in(page, "on", "toodle oo!", on="run 3", does="says")
    expect(page.locator(".composer [role=alert]")).to_contain_text("can't be told from “Toodle-oo”")
    add(page, "on", "Staircase")
    expect(bob.page.locator(".ours bdi")).to_have_text(SENTENCES)

    open_folds(bob.page, "Our own rules", "Save, share")
    bob.page.get_by_label("A name for these rules").fill("Friday")
    bob.page.get_by_role("button", name="Get a link", exact=True).click()
    link = bob.page.get_by_label("The link to these rules").input_value()

    with bob.page.expect_download() as saving:
        bob.page.get_by_role("button", name="Download").click()
    ann.press("Deal")
    bob.expect_cards(Ann=5, Bob=5)
    expect(bob.page.locator('.board [data-phrase="Staircase"]')).to_be_attached()

    # No shuffle is sure to deal a seven, so they go on with prepared cards.
    saved = saving.value.path().read_text(encoding="utf-8").replace("preset party", "")
    cards = "players Ann Bob\nhand Ann 7H 2C 4C 9C\nhand Bob 5C 5D 5S 9D\npile 6H"
    record = f"{saved}rules speech=spoken penalties=caught\n{cards}"
    ann, bob = sit_down(server, open_page, record, "Bob", preset="party")
    ann.pick("7H", "done", "@Bob", "done")
    ann.say("Sayonara")
    bob.expect_cards(Ann=4, Bob=3)
    for _ in range(20):
        server.clock.advance(5)
        bob.seat("Ann").click()
        bob.press("Catch Ann!")
        if "catch Ann!" in bob.announced.text_content():
            break
    expect(bob.announced).to_contain_text("“Toodle-oo”")

    elsewhere = open_page(link)
    expect(elsewhere.locator(".rule-set bdi")).to_have_text(["Friday", *SENTENCES])
    elsewhere.get_by_role("button", name="Use these rules").click()
    play_alone(elsewhere)
    expect(elsewhere.locator(".decrees")).to_contain_text("5 rules")


def test_the_teaching_pages_follow_the_table(server, open_page):
    own = 'rename "Monkey Nuts" "<i>Cashews"\non lay 7 player says "Toodle-oo"'
    ann = Player(open_page(server.open_table(bots=["easy"], own_rules=own)[1])).arrive()
    rules = open_from_menu(ann, "Bibble rules")
    expect(rules.locator("article")).to_contain_text("At your table")
    assert rules.locator("article").inner_text().count("Monkey Nuts") == 1
    rules.get_by_role("link", name="Crib sheet").click()
    expect(rules.locator(".crib")).to_contain_text("“<i>Cashews”")
    rules.go_back()
    rules.get_by_role("link", name="Drill").click()
    rules.get_by_role("textbox").fill("toodle-oo")
    with rules.expect_response("**/api/learn/bibble/drill") as heard:
        rules.get_by_role("button", name="Say").click()
    assert heard.value.json() == {"phrases": ["Toodle-oo"]}
    explain = open_from_menu(ann, "What do I say?")
    explain.goto(f"{explain.url}&cards=7H")
    expect(explain.locator(".speech").first).to_contain_text("Toodle-oo")


def test_a_winner_makes_a_rule_and_everybody_is_shown_it(server, open_page):
    ann, bob = sit_down(server, open_page, WON, "Bob")
    expect(bob.result).to_contain_text("Ann gets to make a rule.")
    ann.press("Make a rule")
    fill_in(ann.page, "ready", ready="deal 4")
    ann.press("Add this rule")
    expect(bob.result).to_contain_text("Ann makes a rule. Everybody is dealt 4 cards.")
    ann.press("Rematch")
    bob.expect_cards(Bob=4)


def test_a_point_of_order_puts_a_term_on_the_board(server, open_page):
    ann = sit_down(server, open_page, squigby("4H 8H KH", "rules speech=spoken"), preset="party")
    ann.press("Menu")
    ann.press("Point of Order")
    ann.page.get_by_label("I propose that").select_option("term")
    fill_in(ann.page, "", "Alas", on="draw")
    ann.press("Put it to the table")
    ann.press("For")
    pass_time_until(server, ann.page.locator('.board [data-phrase="Alas"]'))
    expect(ann.page.locator(".decrees")).to_contain_text("says “Alas”")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("deal 5\r\nwhen 7 swap", "line 2"),
        ("x" * 400_001, "too big"),
        ("game squigby", "For Squigby"),
    ],
    ids=["faulty", "outsize", "good"],
)
def test_a_file_is_shown_before_it_changes_anything(server, open_page, text, told):
    page = open_page(server.url)
    open_folds(page, "Our own rules", "Save, share")
    file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.get_by_label("Open a rules file").set_input_files(file)
    expect(page.locator(".editor")).to_contain_text(told)
    expect(page.get_by_role("radio", name="Bibble")).to_be_checked()


def test_a_set_is_kept_on_the_device_and_a_cut_link_is_explained(server, open_page):
    page = open_page(f"{server.url}/#rules=eJxLT8")
    expect(page.locator(".offered")).to_contain_text("damaged")
    open_folds(page, "Our own rules")
    page.get_by_role("radio", name="Just me").check()
    fill_in(page, "on", "Half done")
    page.get_by_role("button", name="Play Bibble").click()
    expect(page.locator(".start-bar")).to_contain_text("not added yet")
    add(page, "deal", deal="3")
    page.get_by_text("Save, share or open a set").click()
    page.get_by_label("A name for these rules").fill('The "quick" one')
    page.get_by_role("button", name="Save here").click()
    expect(page.get_by_role("button", name="Forget")).to_be_visible()
    page.reload()
    open_folds(page, "Our own rules", "Save, share")
    page.get_by_role("button", name='The "quick" one').click()
    page.get_by_role("button", name="Use these rules").click()
    page.get_by_role("button", name="Play Bibble").click()
    Player(page).arrive().expect_cards(Guest=3)


def test_a_released_link_and_what_a_device_kept_still_open(server, open_page):
    page = open_page(server.url + (STORES / "rule-link.txt").read_text("utf-8").strip())
    shown = page.locator(".rule-set bdi")
    expect(shown).to_contain_text(["Friday rules", "5 cards", "Cashews", "Toodle-oo", "Staircase"])
    linked = shown.all_text_contents()

    kept = json.loads((STORES / "local-storage.json").read_text("utf-8"))
    page.evaluate("(kept) => { Object.assign(localStorage, kept) }", kept)
    page.goto(f"{server.url}/rules/bibble?ours")
    expect(page.locator("article")).to_contain_text("Toodle-oo")
    page.goto(server.url)
    page.get_by_text("All your tables (1)").click()
    expect(page.locator("#recent a")).to_contain_text(["Bibble"])
    open_folds(page, "Our own rules", "Save, share")
    page.get_by_role("button", name="Friday rules").click()
    expect(shown).to_have_text(linked)


def test_a_notice_is_called_and_the_teaching_pages_follow_the_powers(server, open_page):
    own = 'power all none\npower 8 wild suit\npower 7 attack 3\nsilent Q\nnotice "No humming"'
    record = f"game bibble\nplayers Ann Bob\n{own}\nhand Ann 4H 9C\nhand Bob 5C 5D\npile 6H"
    record += "\nrules finish=free"
    ann, bob = sit_down(server, open_page, record, "Bob", patience=0)
    ann.seat("Bob").click()
    ann.page.get_by_role("button", name="No humming").click()
    bob.press("Own up")
    bob.expect_cards(Bob=3)

    page = open_from_menu(ann, "Bibble rules")
    article = page.locator("article")
    expect(article).to_contain_text("At this table: A queen has no power. Say nothing.")
    expect(article).not_to_contain_text("Fandango")
    page.get_by_role("link", name="Crib sheet").click()
    expect(article).not_to_contain_text("reverses")
    expect(article).to_contain_text("An eight goes on anything and names the suit")
    expect(article).not_to_contain_text("Scaramouche")
    page.go_back()
    with page.expect_response("**/api/rules/bibble/drill") as asked:
        page.get_by_role("link", name="Drill").click()
    assert "Monkey Nuts" in asked.value.text() and "Scaramouche" not in asked.value.text()
    explain = open_from_menu(ann, "What do I say?")
    explain.goto(f"{explain.url}&cards=7H")
    expect(explain.locator("#answer")).to_contain_text("The attack stands at 3 cards")
    expect(explain.get_by_label("Going out")).to_have_value("free")


def test_an_offence_is_barfed_in_the_callers_words(server, open_page):
    record = "game squigby\nplayers Ann Bob\nhand Ann 4H 9C\nhand Bob 5C 5D"
    ann, bob = sit_down(server, open_page, record, "Bob", patience=0)
    ann.seat("Bob").click()
    ann.page.get_by_label("in your own words").fill('Eating the "Bin"')
    ann.press("Put it to the table")
    expect(bob.page.locator("hat-table")).to_contain_text('Eating the "Bin"')


@pytest.mark.thorough
def test_crazy_eights_is_made_from_nothing_on_a_phone_and_played_to_a_winner(server, open_page):
    page = open_page(server.url, width=375, height=553)
    page.get_by_role("radio", name="Just me").check()
    open_folds(page, "House rules", "Playing the cards", "The pack", "Our own rules", "What each")
    page.get_by_label("Going out").select_option(label="On any card")
    page.get_by_label("If you cannot lay").select_option(label="Draw until you can")
    page.get_by_label("Jokers in a pack").select_option(label="No jokers")
    page.get_by_role("button", name="Clear all powers").click()
    page.get_by_role("button", name="Clear all phrases").click()
    expect(page.locator(".rank small")).to_have_text(["Say nothing."] * 13)
    page.get_by_role("button", name="An eight has no power").click()
    page.get_by_role("button", name="goes on anything", exact=True).click()
    page.get_by_role("button", name="names the suit that must follow", exact=True).click()
    expect(page.locator('[data-cards="8"] .rank')).to_contain_text("anything and names the suit")
    assert layout_faults(page) == []
    add(page, "deal", deal="5")
    add(page, "silent", old='"Potted Meat"')
    add(page, "silent", old='"Veeblefetzer"')
    add(page, "rename", "Last card", old='"Frogspawn"')
    page.get_by_label("Opponents").select_option("1")
    page.get_by_role("button", name="Play Bibble").click()
    guest = Player(page).arrive()
    play_out(server, [guest])

    made, ready = guest.saved_game(), load_rule_set("crazy-eights", "bibble")
    assert made.winner and ready.rules.items() <= made.game.rules.items()
    no_jokers = [rule for rule in ready.own.rules if rule.line != "silent JK"]
    assert set(made.game.own.rules) == set(no_jokers)


def test_a_known_game_is_changed_a_card_at_a_time(server, open_page):
    page = open_page(server.open_table(deal=False, bots=["easy"])[1])
    open_folds(page, "Our own rules", "Start from", "What each")
    page.get_by_role("button", name="Crazy Eights").click()
    expect(page.locator(".rule-set")).to_contain_text("Ours differs")
    page.get_by_role("button", name="Use these rules").click()
    page.get_by_role("button", name="A seven has no power").click()
    page.get_by_role("button", name="attacks for 2", exact=True).click()
    expect(page.locator('[data-cards="7"] .rank')).to_contain_text("A seven attacks for 2.")

    fill_in(page, "on", on="lay 8", does="swaps")
    expect(page.locator(".overlap")).to_contain_text("An eight goes on anything")
    page.get_by_role("button", name="Add it, and drop that power").click()
    expect(page.locator('[data-cards="8"] .rank')).to_contain_text("When an eight is laid")
    expect(page.locator('[data-cards="8"] .rank')).not_to_contain_text("anything and")

    page.get_by_label("Or say this instead").fill("Take that")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator("[data-phrase]")).to_have_count(2)
    expect(page.locator('[data-phrase="Take that"]')).to_be_attached()
