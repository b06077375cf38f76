"""A group's weeks on a site with a relay, each friend on a network that WebRTC could not cross."""

import json
import re
from base64 import b64decode
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import network as networks
from tests.browser.harness import CHROMIUM, Pages, launch
from tests.browser.layout import layout_faults
from tests.browser.player import Player, open_folds, play_out
from tests.browser.programs import needs
from tests.browser.static_site import Site, cards, with_relay

pytestmark = needs("unshare", "nsenter", networks.IP, networks.NFT)

NAMES = ["Annabel", "Bobbins", "Catherine"]
TITLE = "Friday Regulars"
OPENING = {
    "record": f"game bibble\nplayers {' '.join(NAMES)}\nseed 0",  # One that ends soon.
    "settings": {"game": "bibble", "pace": 0},
    "title": TITLE,
    "deal": False,
}
OPEN = """async (opening) => {
  const { openTable } = await import("/static/lib/open-table.js");
  await openTable(opening);
}"""
COUNT_KEPT = """async (id) =>
  (await (await import("/static/browser/relay.js")).read(id, "", true)).parts.size"""
PLAY_SQUIGBY_OFFLINE = """async (id) => {
  const copy = await (await import("/static/browser/copies.js")).Copy.of(id);
  const head = copy.facts;
  [head.recap.settings, head.recap.scores] = [{ game: "squigby" }, { latest: 1 }];
  await copy.add([["head", JSON.stringify(head)], ["a game", "{}"]]);
}"""
FAIL_ONE_WORKER = """() => {
  const Next = Worker;
  window.Worker = function () {
    window.Worker = Next;
    throw new Error("No signal");
  };
}"""
# A host starts a second Python for its bots' searches, which is dear, and there are no bots here.
SET_UP = """navigator.share = async ({ url }) => { window.shared = url; };
const Real = Worker;
window.Worker = function (...options) {
  window.Worker = class { postMessage() {} terminate() {} };
  return new Real(...options);
}"""


class Group:
    """Three browsers, the relay that also serves their site, and all that they have sent to it."""

    def __init__(self, browsers, relay, site, stored):
        self.browsers, self.relay, self.site, self.stored = browsers, relay, site, stored
        self.sent, self.frames = [], []

    def open(self, number, url):
        """In a browser that has been wiped."""
        assert self.browsers[number].close() == []
        return self.browsers[number].open(url, before=self._listen)

    def _listen(self, page):
        def on_socket(socket):
            self.sent.append(socket.url)
            socket.on("framesent", lambda frame: self.frames.append(frame))

        page.add_init_script(SET_UP)
        page.on("websocket", on_socket)
        page.context.on("request", lambda it: self.sent.append(f"{it.url} {it.headers}"))


@pytest.fixture
def group(playwright, site_folder, tmp_path):
    folder, stored = with_relay(site_folder, tmp_path / "site"), tmp_path / "stored"
    with ExitStack() as stack:
        internet = stack.enter_context(networks.network(tmp_path))
        relay = networks.Service(partial(internet.relay, folder, stored))
        stack.callback(relay.stop)
        relay.start()
        browsers = []
        for number in range(len(NAMES)):
            home = stack.enter_context(internet.behind_nat(number))
            browser = stack.enter_context(launch(playwright, home.launcher(CHROMIUM)))
            options = {"service_workers": "block", "ignore_https_errors": True}
            browsers.append(Pages(browser, paint=False, **options))
        site = Site(folder, "", lambda: [page for each in browsers for page in each.devices()])
        yield Group(browsers, relay, site, stored)
        assert [each.close() for each in browsers] == [[]] * len(NAMES)


def standings(player):
    player.page.get_by_role("button", name="Standings").first.click()
    player.page.get_by_role("radio", name="All time").check()
    rows = player.page.locator(".standings").first.locator("tbody tr").all_inner_texts()
    player.page.get_by_role("radio", name="Games").check()
    expect(player.page.locator(".history summary").first).to_be_visible()
    games = player.page.locator(".history summary").all_inner_texts()
    player.page.get_by_role("button", name="Close").click()
    return [row.split() for row in rows], games


def first_evening(group):
    """Gives the players, the link, and the owner's recovery link."""
    page = group.open(0, f"https://{networks.ADDRESS}/")
    page.evaluate(OPEN, OPENING)
    ann = Player(page).arrive()
    ann.press("Share the link")
    link = page.evaluate("shared")
    open_folds(page, "Play on another device")
    expect(recovery := page.get_by_label("The link to your own seat")).not_to_have_value("")
    recovery = recovery.input_value()
    players = [ann, *(Player(group.open(at, link)).join(NAMES[at]) for at in (1, 2))]
    open_folds(page, "Who may come in").get_by_label("Lock the table").check()
    ann.press("Deal")
    assert [bool(each.page.workers) for each in players] == [True, False, False]

    def restart_relay():
        group.relay.stop()
        expect(ann.page.get_by_role("alert")).to_contain_text("Friends cannot join just now")
        expect(players[1].page.locator("#line")).to_contain_text("free allowance")
        group.relay.start()
        ann.page.evaluate("dispatchEvent(new Event('online'))")

    misfortunes = [restart_relay, players[2].page.reload, ann.page.reload]

    def everybody_speaks():
        for player in players:
            player.arrive().say(f"Still here {len(misfortunes)}")
        return [sorted(cards(player)) for player in players]

    def suffer(taps):
        if misfortunes and taps > 4 * (4 - len(misfortunes)):
            hands = everybody_speaks()
            misfortunes.pop(0)()
            assert everybody_speaks() == hands

    play_out(group.site, players, meanwhile=suffer)
    assert not misfortunes
    expect(ann.page.locator(".notices [role=alert], .keepsake")).to_have_count(0)
    return players, link, recovery


@pytest.mark.slow
def test_a_table_outlives_its_relays_restart_its_host_and_every_browser(group, axe):
    (ann, bob, cat), link, recovery = first_evening(group)
    rows, games = standings(ann)
    assert sorted(row[:2] for row in rows) == [[name, "1"] for name in NAMES]
    record = ann.saved_game().record()

    # The host's browser is wiped, and so a stranger to the table. A guest hosts the next evening.
    wiped = group.open(0, link)
    expect(wiped.get_by_role("alert")).to_contain_text("only one of its members can host it")
    bob.page.reload()
    expect(bob.page.locator("#line")).to_contain_text("The host’s page is away")
    expect(offer := bob.page.get_by_role("button", name="Host it here")).to_be_visible()
    assert layout_faults(bob.page) == []
    axe(bob.page, ".notices")
    offer.click()
    expect(cat.page.locator(".lobby-summary")).to_contain_text(TITLE)
    assert standings(bob.arrive()) == standings(cat) == (rows, games)
    expect(wiped.get_by_role("alert")).to_contain_text("The host has locked this table")
    open_folds(bob.page, "Who may come in").get_by_label("Lock the table").uncheck()
    bob.press("Deal")
    expect(bob.hand.first).to_be_visible()
    bob.call_last_orders()
    play_out(group.site, [bob, cat])
    rows, games = standings(cat)
    assert sorted(row[1] for row in rows) == ["1", "2", "2"]

    ann = Player(group.open(0, recovery)).arrive()
    expect(cat.announced).to_contain_text("is the host again")
    secrets = [each.page.evaluate("history.state.key") for each in (ann, bob, cat)]

    # Every browser is wiped, and the link alone brings the table back.
    for number in range(len(NAMES)):
        group.open(number, "about:blank")
    cat = Player(group.open(2, link))
    cat.page.get_by_role("button", name="Host it here").click()
    cat.page.get_by_role("button", name=re.compile("I’m .?Catherine")).click()
    expect(cat.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    assert standings(cat.arrive()) == (rows, games)

    # The relay has been told nothing that it can read, and nobody else has been contacted.
    group.relay.stop()
    assert all(re.match(f"(https|wss)://{networks.ADDRESS}/|data:", each) for each in group.sent)
    messages = [json.loads(frame) for frame in group.frames if frame != "ping"]
    sealed = [each.get("data") or each.get("sealed", "") for each in messages]
    files = [file.read_bytes() for file in group.stored.rglob("*.sqlite*")]
    head = [each["sealed"] for each in messages if each.get("name") == "head"][-1]
    assert any(head[:100].encode() in file for file in files)
    addresses = [re.sub(r"#\S*", "", each, count=1) for each in group.sent]
    told = b"\n".join([*map(str.encode, addresses + group.frames), *map(b64decode, sealed), *files])
    hands = re.findall(r"^hand \w+ (.*)", record, re.M)
    parts = [part for secret in secrets for part in (secret[:20], secret[-20:])]
    for clear in [*NAMES, TITLE, "Still here", *hands, link[-24:-12], link[-12:], *parts]:
        assert clear.encode() not in told, clear
    assert hands and not re.search(rb'"(10|[2-9AJQK])[CDHS]"[,\]]', told)


def manage(player, name, *buttons):
    player.page.locator(f'.member[data-name="{name}"] summary').click()
    for button in buttons:
        player.page.get_by_role("button", name=button).click()


def ann_and_bob(group):
    """Gives them, and the link."""
    page = group.open(0, f"https://{networks.ADDRESS}/")
    page.evaluate(OPEN, {"name": "Ann", "settings": {"game": "bibble"}, "deal": False})
    ann, link = Player(page).arrive(), page.url
    return ann, Player(group.open(1, link)).join("Bob"), link


@pytest.mark.thorough
def test_a_member_takes_over_from_a_device_that_is_removed_while_it_hosts(group):
    ann, bob, link = ann_and_bob(group)
    manage(ann, "Bob", "Hand the table on", "Yes, hand it on")
    expect(bob.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    open_folds(bob.page, "Who may come in").get_by_label("Lock the table").check()
    manage(bob, "Ann", "Remove", "Yes, remove")
    expect(bob.page.locator("#line")).to_contain_text("The host’s page is away")
    ann.page.reload()
    expect(ann.page.locator(".notices")).to_contain_text("only one of its members can host it")

    bob.page.reload()
    bob.page.evaluate(PLAY_SQUIGBY_OFFLINE, link.rpartition("=")[2])
    bob.page.evaluate(FAIL_ONE_WORKER)
    bob.page.get_by_role("button", name="Host it here").click()
    bob.page.get_by_role("button", name="Try again").click()
    expect(bob.page).to_have_title(re.compile("Squigby"))
    expect(ann.page.locator("main")).to_contain_text("The host has locked this table")


@pytest.mark.thorough
def test_hosts_take_turns_and_a_removed_member_keeps_only_their_copy(group):
    def take(player, offer):
        player.page.goto(link)
        player.page.get_by_role("button", name=offer).click()
        expect(player.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
        player.arrive()

    ann, bob, link = ann_and_bob(group)
    ann.press("Deal")
    expect(bob.hand.first).to_be_attached()
    for player in (bob, ann):
        player.page.goto("about:blank")
    take(bob, "Abandon it and host")

    ann.page.goto(link)
    expect(ann.page.locator(".notices")).to_contain_text("Another device has hosted this table")
    expect(bob.page.locator(".lobby-summary")).to_contain_text("will deal")
    for player in (ann, bob):
        player.page.goto("about:blank")
    take(ann, "Host it here")
    open_folds(ann.page, "Who may come in").get_by_label("Lock the table").check()
    manage(ann, "Bob", "Remove", "Yes, remove")
    ann.say("Goodbye")
    ann.page.goto("about:blank")

    take(bob, "Open the copy")
    assert link not in bob.page.url
    ann.page.goto(link)
    manage(ann.arrive(), "Ann", "Delete the table", "Yes, delete it")
    expect(ann.page.get_by_role("alert")).to_contain_text("deleted")
    stranger = group.open(2, link)
    expect(stranger.locator("#line")).to_contain_text("The host’s page is away")
    assert stranger.evaluate(COUNT_KEPT, link.rpartition("=")[2]) == 0
