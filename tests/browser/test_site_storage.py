"""What the static site keeps in a browser, and what it does when the browser forgets."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.layout import layout_faults
from tests.browser.marks import on_the_site
from tests.browser.player import Player, play_alone, sit_down
from tests.browser.positions import bibble
from tests.browser.static_site import cards, clear
from tests.slow import first_then_slow

pytestmark = on_the_site

STORES = Path(__file__).with_name("stores")
BLOCK = """for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL = """({ name = "hatstand", version, stores }) => new Promise((resolve) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, pairs } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [key, value] of pairs) keyPath ? store.add(value) : store.add(value, key);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
DAMAGE = """(places) => new Promise((resolve) => {
  indexedDB.open(document.documentElement.dataset.store).onsuccess = ({ target }) => {
    const transaction = target.result.transaction(["rows", "archive"], "readwrite");
    for (const [store, key] of places) transaction.objectStore(store).put("{", key);
    transaction.oncomplete = () => resolve(target.result.close());
  };
})"""
DUMP = """async (name) => {
  const result = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await result(indexedDB.open(name ?? document.documentElement.dataset.store));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    if (keys.length) stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  database.close();
  return stores;
}"""


def holding(server, open_page, fixture):
    """A browser that has what an earlier version stored, and has not yet met this one."""
    kept = json.loads((STORES / fixture).read_text(encoding="utf-8"))
    page = open_page(server.url + "/static/vendor/licences.txt", locale="en-GB")
    page.evaluate(FILL, kept)
    page.add_init_script("Date.now = () => 2e12")  # On a later day than any fixture's.
    return page, kept


def forget(page):
    page.get_by_text("All your tables (1)").click()
    page.get_by_role("button", name="Forget").click()
    page.get_by_role("button", name="Yes, forget it").click()
    expect(page.locator("#recent a")).to_have_count(0)


@pytest.mark.slow
def test_local_storage_and_then_the_database_are_lost(server, open_page):
    sockets, front = [], server.url + "/"
    page = open_page(front, before=lambda page: page.on("websocket", lambda s: sockets.append(s)))
    held, table = cards(play_alone(page)), page.url

    # A browser that is killed has not yet written its local storage to the disk.
    page.goto(front + "rules/bibble/")
    clear(page, "local_storage")
    page.goto(table)
    ann = Player(page).arrive()
    assert cards(ann) == held

    clear(page, "indexeddb")
    ann.say("Still playing")
    expect(page.locator(".notices")).to_contain_text("cleared what Hatstand saved")
    assert "rows" not in page.evaluate(DUMP)
    page.goto(front)
    page.get_by_role("link", name="Back to Bibble").click()
    expect(page.get_by_role("alert")).to_contain_text("this browser, which no longer has it")
    assert sockets == []
    page.goto(front)
    expect(page.locator("#recent summary")).to_have_text("Tables")


@pytest.mark.slow
def test_forgetting_a_table_in_play_leaves_its_guests_their_copies(server, open_page):
    ann, bob = sit_down(server, open_page, bibble("4H 2C KC"), "Bob")
    front = open_page(server.url + "/", beside=ann.page)
    forget(front)
    expect(ann.page.get_by_role("alert")).to_contain_text("This table has been deleted")
    expect(bob.page.locator("#line")).to_contain_text("The host’s page is away")
    assert front.evaluate(DUMP) == {}
    assert "archive" in bob.page.evaluate(DUMP)
    bob.page.goto(server.url + "/")
    forget(bob.page)
    assert bob.page.evaluate(DUMP) == {}


@pytest.mark.slow
def test_with_storage_blocked_play_goes_on_and_the_page_says_what_is_lost(server, open_page):
    page = open_page(server.url + "/", 320, 568, before=lambda page: page.add_init_script(BLOCK))
    page.get_by_role("radio", name="We know it").check()
    ann = play_alone(page)
    expect(page.locator(".notices")).to_contain_text("reloading this page loses this table")
    ann.press("OK")
    ann.say("Still playing")
    expect(ann.announced).to_contain_text("Still playing")
    expect(page.locator(".notices")).to_be_empty()
    assert layout_faults(page) == []
    page.reload()
    expect(page.locator("#line")).to_contain_text("did not keep the table")


@pytest.mark.slow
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


@pytest.mark.parametrize(
    "file", first_then_slow(sorted(STORES.glob("?.json"))), ids=lambda file: file.stem
)
def test_what_each_version_stored_still_opens(server, open_page, file):
    page, kept = holding(server, open_page, file)
    secret = f"#{kept['secret']}" if "secret" in kept else ""
    page.goto(f"{server.url}/t/?table={kept['table']}{secret}")
    assert Player(page).saved_game().record() == kept["record"]
    page.get_by_role("button", name="Get a link for friends").click()
    guest = open_page(f"{server.url}/t/?table={kept['table']}")
    Player(guest).join("Zed")


@pytest.mark.thorough
def test_a_table_outlasts_a_lost_secret_and_damage_until_its_owner_deletes_it(server, open_page):
    page, kept = holding(server, open_page, "2.json")
    page.goto(server.url + "/")
    page.get_by_role("link", name="Back to your table").click()
    page.get_by_role("button", name=re.compile("I’m .?Ann")).click()
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    expect(page.locator(".notices [role=alert]")).to_have_count(0)

    new_secret = next(key for key, row in page.evaluate(DUMP)["rows"] if '"returned"' in row)
    page.evaluate(DAMAGE, [["rows", new_secret], ["archive", [kept["table"], 1]]])
    page.reload()
    ann = Player(page).arrive()
    assert ann.saved_game().record() == kept["record"]

    page.locator('.member[data-name="Ann"] summary').click()
    page.get_by_role("button", name="Delete the table").click()
    page.get_by_role("button", name="Yes, delete it").click()
    expect(page.get_by_role("alert")).to_contain_text("deleted")
    assert page.evaluate(DUMP) == {}


@pytest.mark.slow
def test_two_copies_each_inherit_what_they_shared_and_share_no_more(server, open_page, tmp_path):
    twin = server.folder.with_name(tmp_path.name)
    twin.symlink_to(server.folder)
    page, kept = holding(server, open_page, "2.json")
    whole = page.evaluate(DUMP, "hatstand")
    inherited = {name.replace("shelf", "archive"): rows for name, rows in whole.items()}
    place = {"table": kept["table"], "secret": kept["secret"], "at": 1e12, "title": "Bibble"}
    shared = {"hatstand:places": [place], "hatstand:preferences": {"theme": "dark"}}
    page.evaluate(
        "(kept) => { Object.assign(localStorage, kept) }",
        {key: json.dumps(value) for key, value in shared.items()},
    )

    for site in (server.url, server.url.replace(server.folder.name, twin.name)):
        page.goto(site + "/")
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator("#latest a")).to_contain_text(["Back to Bibble"])
        assert page.evaluate(DUMP) == inherited | {"seats": [[kept["table"], [place]]]}
        forget(page)
        page.get_by_role("button", name="Menu").click()
        page.get_by_label("Lighting").select_option("light")
        page.reload()
        expect(page.locator("#recent summary")).to_have_text("Tables")
        expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert page.evaluate(DUMP, "hatstand") == whole
