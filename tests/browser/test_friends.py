"""People at one table from a link, through refreshes, dead sockets and restarts."""

from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.marks import on_both
from tests.browser.player import Player, open_folds, play_out, sit_down
from tests.browser.positions import bibble

SMALL = {"width": 320, "height": 568}

# Lets a test make the page's socket or channel lose what is sent, or what arrives, while open.
CUTTABLE = """
  const Real = WebSocket;
  window.WebSocket = class extends Real {
    constructor(url) {
      super(url);
      window.socket = this;
      this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
    }
    send(data) { if (!this.dumb) super.send(data); }
    close() { if (!this.deaf) super.close(); }
  };
  const { createDataChannel } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.createDataChannel = function (...options) {
    const channel = createDataChannel.apply(this, options);
    const send = channel.send.bind(channel);
    channel.addEventListener("message", (e) => channel.deaf && e.stopImmediatePropagation());
    channel.send = (data) => channel.dumb || send(data);
    return window.socket = channel;
  };
"""


def cuttable(page):
    page.add_init_script(CUTTABLE)


def with_a_clock(page):
    cuttable(page)
    page.clock.install()


@on_both
def test_three_friends_finish_through_a_refresh_a_cut_and_a_restart(where, server, open_page):
    game, seed = ("bibble", 0) if where == "site" else ("squigby", 106)
    full_deal = f"game {game}\nplayers Ann Bob Cat\nseed {seed}"  # One that ends soon.
    invite, own = server.open_table(game, record=full_deal, deal=False, pace=0)
    ann = Player(open_page(own)).arrive()
    bob = Player(open_page(invite, before=with_a_clock)).join("Bob")
    cat = Player(open_page(invite)).join("Cat")
    ann.press("Deal")
    suffered = []

    def refresh():
        cards = cat.seat("Cat").locator(".seat-count").inner_text()
        cat.page.reload()
        cat.arrive().expect_cards(Cat=cards)

    def cut():
        bob.page.evaluate("Object.assign(socket, { deaf: true, dumb: true }); 0")
        ann.say("Is Bob there?")
        bob.page.clock.run_for(16_000)
        expect(bob.announced).to_contain_text("Is Bob there?")

    def restart():
        server.restart()
        for player in (ann, bob, cat):
            player.arrive().say("Still here")

    def misfortune(taps):
        if len(suffered) < 3 and taps > 4 * (len(suffered) + 1):
            suffered.append([refresh, cut, restart][len(suffered)]())

    play_out(server, [ann, bob, cat], meanwhile=misfortune)
    assert len(suffered) == 3
    scores = [player.result.locator(".places").inner_text() for player in (ann, bob, cat)]
    assert len(set(map(str.replace, scores, ["You"] * 3, ["Ann", "Bob", "Cat"]))) == 1
    cat.page.reload()
    expect(cat.result).to_contain_text("Ann deals the next game")


def test_a_waking_phone_reconnects_and_what_it_resends_applies_once(server, open_page):
    ann = sit_down(server, open_page, bibble("4H 2C KC"), page={"before": with_a_clock})
    ann.pick("4H")
    ann.page.evaluate("socket.deaf = true")
    ann.page.get_by_role("button", name="Lay", exact=True).click()
    ann.box.fill("Only the once")
    ann.box.press("Enter")
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.page.clock.run_for(2_500)
    ann.settle()
    ann.expect_cards(Ann=2)
    expect(ann.page.locator(".log li", has_text="Only the once")).to_have_count(1)
    expect(ann.page.locator("#line")).to_be_empty()


@on_both
def test_a_host_runs_the_lobby(server, open_page, axe):
    page = open_page(server.url + "/", **SMALL)
    page.get_by_role("radio", name="Apart").check()
    open_folds(page, "House rules", "Talking")
    assert layout_faults(page) == []
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Open a table").click()
    page.wait_for_url("**/t/*")
    ann = Player(page).arrive()
    invite = page.get_by_label("The invite link", exact=True).input_value()
    assert invite == page.url

    bob = Player(open_page(invite, **SMALL))
    bob.page.get_by_label("Your name").fill("ann")
    bob.page.keyboard.press("Enter")
    expect(bob.page.get_by_role("alert")).to_contain_text("Pick another name")
    assert layout_faults(bob.page) == []
    axe(bob.page)
    bob.join("<i>Bob</i>")

    ann.press("Add a bot")
    page.get_by_role("radio", name="Squigby").check()
    expect(bob.page.locator(".lobby-summary")).to_have_text("Squigby, 3 players. Ann will deal.")
    expect(open_folds(bob.page).get_by_role("radio", name="Apart")).to_be_disabled()
    open_folds(page, "Who may come in").get_by_label("Lock the table").check()
    page.locator(".member", has_text="<i>Bob</i>").locator("summary").click()
    assert layout_faults(page) == []
    page.locator(".waiting-room").evaluate("(lobby) => lobby.scrollTo(0, 0)")
    axe(page)
    ann.press("Remove")
    ann.press("Yes, remove")
    expect(bob.page.get_by_role("alert")).to_contain_text("The host has removed you")

    bob.page.reload()
    expect(bob.page.get_by_role("alert")).to_contain_text("locked")


@on_both
def test_a_second_device_a_watcher_and_a_television(server, open_page):
    ann = sit_down(server, open_page, bibble("4H 2C KC"))
    assert ann.page.evaluate("history.state.key") not in ann.page.url
    ann.open_lobby()
    open_folds(ann.page, "Play on another device")
    link = ann.page.get_by_label("The link to your own seat")
    expect(link).not_to_have_value("")
    tablet = Player(open_page(link.input_value(), 768, 1024)).arrive()
    watcher = Player(open_page(ann.page.url)).arrive()
    watcher.press("Just watch")
    television = Player(open_page(server.screen_of(ann.page.url), 1920, 1080)).arrive()

    tablet.pick("4H", "done")
    for device in (ann, tablet, watcher, television):
        device.expect_cards(Ann=2)
        expect(device.hand).to_have_count(2 if device in (ann, tablet) else 0)
    expect(television.page.get_by_role("img", name="QR code").last).to_be_hidden()

    watcher.press("Join")
    watcher.join("Eve")
    expect(ann.page.locator('.member[data-name="Eve"]')).to_contain_text("joins at the next deal")


@on_both
def test_a_wrong_address_and_a_refused_table_say_so(server, open_page):
    page = open_page(server.open_table(deal=False)[0][:-3], **SMALL)
    expect(page.locator("main")).to_contain_text("There is no such table")
    page.get_by_role("link", name="Back to the parlour").click()
    page.get_by_role("radio", name="Just me").check()
    open_folds(page, "House rules", "The pack").get_by_label("Opponents").select_option("11")
    page.get_by_role("combobox", name="Packs").select_option("1")
    page.get_by_role("button", name="Play Bibble").click()
    expect(page.get_by_role("alert")).to_contain_text("55 cards are too few")
