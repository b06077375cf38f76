"""Guests of a table in a browser, over WebRTC, and what can come between them and their host."""

import gzip
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAN_NAME
from tests.browser.layout import layout_faults
from tests.browser.marks import on_the_site
from tests.browser.network import SIGNALLING
from tests.browser.player import Player, open_folds, play_alone, play_out, sit_down
from tests.browser.positions import bibble
from tests.server import players
from tests.server.secrecy import compare_twin_games
from tests.slow import first_then_thorough

pytestmark = on_the_site

FOUR_PHRASES = """game bibble
players Ann Bob
hand Ann 5S 9C 4D
hand Bob 10S 6S 2S 9D
pile 5H
"""
DIAL = """async ([site, table]) => {
  const { dialHost } = await import(`${site}/static/browser/guest.js`);
  const inbox = new TransformStream({}, {}, { highWaterMark: Infinity });
  const [writer, reader] = [inbox.writable.getWriter(), inbox.readable.getReader()];
  const { signal } = new AbortController();
  const send = await new Promise((opened, closed) =>
    dialHost(table, { signal, opened, closed, received: (text) => writer.write(text) }, closed));
  return { send, reader };
}"""
ONLY_RELAYS = """window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(config) { super(localStorage.mended ? config : { iceTransportPolicy: "relay" }); }
};"""
# The signalling server's greeting is held back until the test lets it through.
SLOW = """window.WebSocket = class extends WebSocket {
  set onmessage(take) {
    super.onmessage = take && (async (message) => { await window.isAnswered; take(message); });
  }
};
window.isAnswered = new Promise((resolve) => { window.answer = resolve; });
"""
STALL = """() => {
  window.isAnswered = new Promise((resolve) => { window.answer = resolve; });
  WebSocket.prototype.close = () => {};
  dispatchEvent(new Event("online"));
}"""
IN_AN_APP = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 [FBAN/MessengerForiOS]"


class Channel:
    """A line to a host, in a guest's page, with the methods of a WebSocket."""

    def __init__(self, page, site, invite):
        self._line = page.evaluate_handle(DIAL, [site.url, invite.rpartition("=")[2]])

    def send(self, text):
        self._line.evaluate("(line, text) => { line.send(text); }", text)

    def recv(self, _seconds):
        return self._line.evaluate("async (line) => (await line.reader.read()).value")


class Browsers:
    """Everybody is a guest here, the table's owner too."""

    def __init__(self, site, open_page):
        self._site, self._guests = site, open_page(site.url + "/rules/bibble/")
        site.host = open_page(site.url + "/")

    def open(self, record, **settings):
        self._site.rng.seed(0)
        with self._site.host.expect_websocket() as signalling:
            own = self._site.open_table(record=record, deal=False, **settings)[1]
        self._site.host.wait_for_timeout(200)
        assert not signalling.value.is_closed()
        return own.rsplit(".", 1)

    def dial(self, invite):
        return players.Player(invite, Channel(self._guests, self._site, invite))

    def fetch(self, _invite):
        return []


@pytest.mark.parametrize("game", first_then_thorough(["bibble", "squigby"]))
@pytest.mark.slow
def test_hidden_cards_change_nothing_that_a_guest_is_sent(server, open_page, game):
    compare_twin_games(Browsers(server, open_page), game, "written")


def test_nobody_is_contacted_before_an_invitation_and_a_guest_loads_little(server, open_page, axe):
    sockets, fetched = [], []

    def note(request):
        fetched.append(request.url)

    def listen(page):
        page.on("websocket", lambda socket: sockets.append(urlsplit(socket.url)))
        page.context.on("request", note)

    page = open_page(server.url + "/", 320, 568, before=listen)
    ann = play_alone(page)
    ann.open_lobby()
    expect(page.locator(".invite").first).to_contain_text("The host’s browser holds every hand")
    expect(page.locator(".invite").first).to_contain_text("contact 127.0.0.1")
    assert sockets == []
    assert [url for url in fetched if not url.startswith((server.url, "data:"))] == []

    with page.expect_websocket():
        ann.press("Get a link for friends")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert layout_faults(page) == []
    axe(page)
    page.context.remove_listener("request", note)  # The host may yet fetch its second Python.
    fetched.clear()
    bob = Player(open_page(page.url, before=listen)).join("Bob")
    assert {socket.port for socket in sockets} == {SIGNALLING}
    assert page.url.rpartition("=")[2] not in str(sockets)

    assert bob.page.workers == []
    ours = {urlsplit(url).path for url in fetched if url.startswith(server.url)}
    paths = [re.sub("/$", "/index.html", path)[1:] for path in ours]
    files = [(server.folder.parents[1] / path).read_bytes() for path in paths]
    assert sum(len(gzip.compress(file)) for file in files) < 300_000


@pytest.mark.thorough
def test_guests_wait_for_an_absent_host_and_later_carry_the_table_on(server, open_page):
    ann, bob = sit_down(server, open_page, FOUR_PHRASES, "Bob", preset="written", pace=0)
    ann.pick("5S", "done")
    bob.pick("10S", "6S", "2S", "done")
    bob.expect_cards(Bob=1)
    table = ann.page.url
    ann.page.goto("about:blank")
    expect(bob.page.locator("#line")).to_contain_text("The host’s page is away")
    expect(bob.page.locator("#line")).to_contain_text("If they have deleted it")
    bob.box.fill("Are you there?")
    bob.box.press("Enter")

    ann.page.goto(table)
    expect(ann.arrive().announced).to_contain_text("Are you there?")
    expect(bob.page.locator("#line")).to_be_empty()
    for player in (ann, bob):
        player.expect_cards(Bob=1)

    # The game ends while Bob is away, so only the host's copy has it.
    bob.page.goto("about:blank")
    play_out(server, [ann])
    record = ann.saved_game().record()
    with ann.page.expect_download():
        ann.press("Save the table")
    ann.page.goto("about:blank")
    bob.page.goto(table)
    bob.page.get_by_role("button", name="Abandon it and host").click()
    expect(bob.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()

    ann.page.goto(table)
    expect(bob.page.locator(".lobby-summary")).to_contain_text("will deal")
    expect(bob.page.locator(".log li", has_text="it now counts here")).to_have_count(1)
    expect(ann.page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    assert ann.saved_game().record() == record
    ann.page.reload()
    assert not ann.arrive().page.workers


@pytest.mark.slow
def test_a_host_is_asked_before_leaving_and_a_guest_can_send_a_large_rule_set(server, open_page):
    """This is over plain HTTP, where a page has no WebCrypto."""
    server.url = server.url.replace("127.0.0.1", LAN_NAME)
    song = [f"{n:03} {'🎩' * 196}" for n in range(200)]
    invite, own = server.open_table(deal=False, song=song, own_rules="deal 4")
    ann, bob = Player(open_page(own)).arrive(), Player(open_page(invite)).join("Bob")
    expect(ann.page.locator(".member")).to_have_count(2)
    question = ann.page.get_by_role("dialog", name="Leave this page?")
    for leave in (ann.page.locator(".brand").click, ann.page.go_back):
        leave()
        expect(question).to_be_visible()
        ann.press("Stay")

    open_folds(bob.page, "Our own rules", "Save, share")
    with bob.page.expect_download() as saving:
        bob.press("Download")
    saved = saving.value.path().read_text(encoding="utf-8")
    assert all(line in saved for line in [*song, "deal 4"])

    ann.page.locator(".brand").click()
    question.get_by_role("link", name="Leave").click()
    expect(ann.page.locator("#new-table")).to_be_visible()


@pytest.mark.slow
def test_a_sleep_and_a_change_of_network_cost_nothing(server, open_page, network):
    ann, bob = sit_down(server, open_page, bibble("4H 2C KC"), "Bob")
    for sleeper, other in ((ann, bob), (bob, ann)):
        session = sleeper.page.context.new_cdp_session(sleeper.page)
        session.send("Page.setWebLifecycleState", {"state": "frozen"})
        other.box.fill(f"Wake up {sleeper is ann}")
        other.box.press("Enter")
        session.send("Page.setWebLifecycleState", {"state": "active"})
        expect(sleeper.page.locator(".log li", has_text=f"up {sleeper is ann}")).to_have_count(1)

    network.move_to("10.9.7.1")
    ann.pick("4H", "done")
    bob.say("I have moved")
    expect(ann.page.locator(".log li", has_text="I have moved")).to_have_count(1)
    bob.expect_cards(Ann=2, Bob=3)


@pytest.mark.slow
def test_each_reason_for_no_connection_is_given_and_then_got_over(server, open_page, network):
    network.services["signalling"].stop()
    invite, own = server.open_table(deal=False)
    host = open_page(own, user_agent=IN_AN_APP, before=lambda page: page.add_init_script(SLOW))
    notices = host.locator(".notices")
    expect(notices).to_contain_text("open Hatstand in Safari")
    expect(notices).to_contain_text("127.0.0.1 does not answer")
    guest = open_page(invite, 320, 568, before=lambda it: it.add_init_script(ONLY_RELAYS + SLOW))
    expect(guest.locator("#line")).to_contain_text("Cannot reach 127.0.0.1")

    sockets = []
    network.services["signalling"].start()
    host.evaluate("answer(); dispatchEvent(new Event('online'))")
    expect(notices).not_to_contain_text("does not answer")
    expect(guest.locator("#line")).to_contain_text("slow to answer")
    guest.on("websocket", lambda socket: sockets.append(socket))

    # The server does not greet a host whose last socket it still has.
    host.evaluate(STALL)
    expect(notices).to_contain_text("does not answer")
    host.evaluate("answer()")
    expect(notices).not_to_contain_text("does not answer")

    assert sockets == []
    guest.evaluate("answer()")
    expect(guest.locator("#line")).to_contain_text("Join the same Wi-Fi", timeout=60_000)
    expect(notices).to_contain_text("A friend tried to join")
    assert layout_faults(guest) == []
    guest.evaluate("localStorage.mended = 1; dispatchEvent(new Event('online'))")
    Player(guest).join("Bob")
    expect(notices).not_to_contain_text("A friend tried to join")
