"""What only the static site has: storage in the browser, tabs, working offline, and updates."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.learning import drill
from hatstand.learning.lessons import course
from tests.browser.drivers import until
from tests.browser.learner import HURRY, LEARNER
from tests.browser.looks import layout_faults
from tests.browser.marks import on_the_site
from tests.browser.player import Player, play_out, sit_down
from tests.browser.positions import bibble, squigby
from tests.browser.static_site import list_files
from tests.matching.corpus import load

pytestmark = on_the_site

STORES = Path(__file__).with_name("stores")
BLOCK = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
HEAR = """async ([site, lines]) => {
  const { backend } = await import(`${site}/static/lib/backend.js`);
  const ask = ([game, text]) => backend.post(`/api/learn/${game}/drill`, JSON.stringify({ text }));
  return Promise.all(lines.map(async (line) => (await (await ask(line)).json()).phrases));
}"""
FILL = """({ version, stores }) => new Promise((resolve) => {
  const request = indexedDB.open("hatstand", version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, pairs } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of pairs) keyPath ? store.add(value) : store.add(value, key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


def installed(open_page, url):
    page = open_page(url, service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def reopen(page, url):
    """Closes the tab, and opens another."""
    fresh = page.context.new_page()
    page.close()
    fresh.goto(url)
    return fresh


def cards(player):
    return player.hand.evaluate_all("(held) => held.map((card) => card.dataset.card)")


def test_it_installs_and_plays_with_the_file_server_stopped(server, open_page, network):
    front = server.url + "/"
    page = installed(open_page, front)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    network.services["files"].stop()
    page.context.add_init_script(HURRY)

    for book in GAMES.values():
        page.goto(front)
        page.get_by_role("radio", name=book.title).check()
        page.get_by_role("radio", name="The table talks").check()
        page.get_by_label("Opponents").select_option("2")
        page.get_by_role("button", name=f"Play {book.title}").click()
        ann = Player(page).arrive()
        ann.say("Before the tab closed")
        held = cards(ann)
        page = reopen(page, front)
        page.get_by_role("link", name=f"Back to {book.title}").click()
        ann = Player(page).arrive()
        expect(page.locator(".log li", has_text="Before the tab closed")).to_have_count(1)
        assert cards(ann) == held
        play_out(server, [ann])

    review = ann.result.get_by_role("link", name="Review")
    review.evaluate("(link) => link.target = ''")
    review.click()
    page = page.context.pages[-1]
    expect(page.locator("#count")).to_contain_text("0/")

    lesson = course("bibble")["first-win"]
    page.goto(f"{server.url}/learn/bibble/first-win")
    page.locator('.held[data-card="5H"]').click()
    expect(page.locator("#prompt")).to_have_text("Press “Lay”.")
    page = reopen(page, page.url)
    expect(page.locator("#prompt")).not_to_be_empty()
    page.evaluate(LEARNER, 40)
    expect(page.locator("#text")).to_have_text(lesson.moral)


def test_an_update_waits_for_the_game_and_keeps_its_table(server, open_page):
    copy = server.folder.with_name("updated")
    shutil.copytree(server.folder, copy, ignore=shutil.ignore_patterns("seeds"))
    front = server.url.replace(server.folder.name, copy.name) + "/"
    page = installed(open_page, front)
    page.get_by_role("button", name="Play Bibble").click()
    held, table = cards(Player(page).arrive()), page.url

    script = copy / "static" / "appearance.js"
    script.write_text(script.read_text() + "window.isNew = true;")
    list_files(copy)
    page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => { installing.onstatechange = resolve; });
    }""")
    page.reload()
    assert cards(Player(page).arrive()) == held
    assert page.evaluate("window.isNew") is None

    def come_back():
        page.goto("about:blank")
        page.wait_for_timeout(500)
        page.goto(front + "rules/bibble/")
        return page.evaluate("window.isNew")

    until(come_back, "the update")
    page.goto(table)
    assert cards(Player(page).arrive()) == held


def test_one_tab_hosts_and_another_takes_over_when_it_closes(server, open_page):
    server.invites = False
    first = sit_down(server, open_page, squigby("2C 5H 6H KC"))
    second = Player(open_page(first.page.url, beside=first.page)).arrive()
    second.say("From the second tab")
    expect(first.announced).to_contain_text("From the second tab")
    assert first.page.workers
    assert not second.page.workers

    first.page.close()
    second.say("Alone now")
    assert second.page.workers
    second.page.reload()
    for said in ("From the second tab", "Alone now"):
        expect(second.page.locator(".log li", has_text=said)).to_have_count(1)


def test_with_storage_blocked_play_goes_on_and_the_page_says_what_is_lost(server, open_page):
    page = open_page(server.url + "/", 320, 568, before=lambda page: page.add_init_script(BLOCK))
    page.get_by_role("button", name="Play Bibble").click()
    ann = Player(page).arrive()
    expect(page.locator(".notices")).to_contain_text("reloading this page loses this table")
    ann.press("OK")
    ann.say("Still playing")
    expect(ann.announced).to_contain_text("Still playing")
    expect(page.locator(".notices")).to_be_empty()
    assert layout_faults(page) == []
    page.reload()
    expect(page.locator("#line")).to_contain_text("did not keep the table")


def test_moves_made_while_storage_was_full_are_saved_once_there_is_room(server, open_page):
    server.invites = False
    full = """const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...row) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      return add.apply(this, row);
    }"""
    options = {"before": lambda page: page.add_init_script(full)}
    ann = sit_down(server, open_page, bibble("4H 2C KC"), page=options)
    ann.page.evaluate("window.isFull = true")
    ann.pick("4H", "done")
    expect(ann.page.locator(".notices")).to_contain_text("no room to save")
    ann.page.evaluate("window.isFull = false")
    ann.say("There is room now")
    expect(ann.page.locator(".notices")).to_be_empty()
    ann.page.reload()
    assert sorted(cards(ann.arrive())) == ["2C", "KC"]


def test_phrases_are_heard_just_as_in_cpython(server, open_page):
    lines = [[line.game, line.text] for line in load("tuning") + load("held_out")]
    heard = open_page(server.url + "/").evaluate(HEAR, [server.url, lines])
    assert heard == [drill.hear(*line) for line in lines]


@pytest.mark.parametrize("file", sorted(STORES.glob("?.json")), ids=lambda file: file.stem)
def test_what_each_version_stored_still_opens(server, open_page, file):
    kept = json.loads(file.read_text(encoding="utf-8"))
    page = open_page(server.url + "/rules/bibble/", locale="en-GB")
    page.evaluate(FILL, kept)
    page.goto(f"{server.url}/t/?table={kept['table']}#{kept['secret']}")
    assert Player(page).saved_game().record() == kept["record"]
