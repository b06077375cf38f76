"""What only the static site has: starting Python, its addresses, tabs, offline use and updates."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.learning import drill
from hatstand.learning.lessons import course
from tests.browser.layout import layout_faults
from tests.browser.learner import HURRY, LEARNER
from tests.browser.marks import on_the_site
from tests.browser.player import Player, beat, play_alone, play_out, sit_down
from tests.browser.positions import bibble, squigby
from tests.browser.programs import until
from tests.browser.static_site import cards, clear, list_files
from tests.matching.corpus import load
from tests.slow import THOROUGH, first_then_thorough

pytestmark = on_the_site

CACHED = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(opened.map((cache) => cache.keys()))).flat().length;
}"""
UPDATE = """async (site) => {
  const { backend } = await import(`${site}static/lib/backend.js`);
  window.updating = backend.update();
}"""
# A browser fetches the icon and the manifest again when the address changes.
WATCH_LINKS = """() => {
  window.linked = new Set();
  const { pushState } = history;
  history.pushState = (...entry) => {
    pushState.apply(history, entry);
    for (const link of document.querySelectorAll("link:not([rel=stylesheet])"))
      linked.add(link.href);
  };
}"""
HEAR = """async ([site, lines]) => {
  const { backend } = await import(`${site}/static/lib/backend.js`);
  const ask = ([game, text]) => backend.post(`/api/learn/${game}/drill`, JSON.stringify({ text }));
  return Promise.all(lines.map(async (line) => (await (await ask(line)).json()).phrases));
}"""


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


@pytest.fixture
def copy(server, tmp_path):
    """Another copy of the site, as its front page's address and a way to publish it again."""
    folder = server.folder.with_name(tmp_path.name)
    shutil.copytree(server.folder, folder, ignore=shutil.ignore_patterns("seeds"))

    def rebuild(number):
        with (folder / "static" / "appearance.js").open("a") as script:
            script.write(f"window.build = {number};")
        list_files(folder)

    yield server.url.replace(server.folder.name, folder.name) + "/", rebuild
    shutil.rmtree(folder)


def expect_build(page, number):
    page.wait_for_function("(number) => window.build === number", arg=number)


@pytest.mark.slow
def test_it_installs_refills_a_cleared_cache_and_plays_offline(server, open_page, network):
    front = server.url + "/"
    page = installed(open_page, front)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    kept = page.evaluate(CACHED)
    clear(page, "cache_storage")
    assert page.evaluate(CACHED) == 0
    page.goto(front + "rules/bibble/")
    until(lambda: page.evaluate(CACHED) == kept, "the cache to fill again")
    network.services["files"].stop()
    page.context.add_init_script(HURRY)

    for book in [*GAMES.values()][: None if THOROUGH else 1]:
        page.goto(front)
        ann = play_alone(page, book.title, bots=2, table_talks=True)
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


@pytest.mark.thorough
def test_a_rung_is_climbed_offline_at_one_table_and_survives_an_update(
    copy, server, open_page, network
):
    front, rebuild = copy
    page = installed(open_page, front)
    page.set_viewport_size({"width": 375, "height": 667})
    network.services["files"].stop()
    page.context.add_init_script(HURRY)
    page.reload()
    page.get_by_role("button", name="Club").click()
    page.get_by_role("button", name="Play Dotty").click()
    page.get_by_role("button", name="Skip").click()
    beat(server, page)
    expect(page.locator(".result .primary")).to_have_text("Play Percy")
    assert layout_faults(page) == []
    table = page.url

    network.services["files"].start()
    rebuild(1)
    page.evaluate(UPDATE, front)
    expect_build(page, 1)
    network.services["files"].stop()
    page.goto(front)
    expect(page.get_by_role("radio", name="Dotty, beaten")).to_be_enabled()
    page.get_by_role("button", name="Play Percy").click()
    expect(Player(page).seat("Percy")).to_be_attached()
    assert page.url == table


@pytest.mark.slow
def test_an_update_is_offered_in_a_game_and_otherwise_taken(copy, open_page, axe):
    front, rebuild = copy
    page = installed(open_page, front)
    held = cards(play_alone(page))

    rebuild(1)
    other = open_page(front + "rules/bibble/", beside=page)
    expect(other.get_by_role("alert")).to_contain_text("A new version is ready")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".notices")).to_contain_text("A new version is ready")
    assert [tab.evaluate("window.build") for tab in (page, other)] == [None, None]
    axe(page, ".notices")
    page.get_by_role("button", name="Update").click()
    for tab in (page, other):
        expect_build(tab, 1)
    assert cards(Player(page).arrive()) == held

    rebuild(2)
    page.goto(front + "rules/squigby/")
    for tab in (page, other):
        expect_build(tab, 2)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("service_workers", first_then_thorough(["allow", "block"]))
@pytest.mark.slow
def test_a_page_that_a_table_finds_too_old_updates_if_it_can(copy, open_page, service_workers):
    """A guest has seldom installed the site, and then has the old scripts in the HTTP cache."""
    front, rebuild = copy
    page = open_page(front + "rules/bibble/", service_workers=service_workers)
    if service_workers == "allow":
        page.wait_for_function("() => navigator.serviceWorker.controller")
    page.evaluate(UPDATE, front)
    assert page.evaluate("updating.then(() => 'stayed')") == "stayed"
    rebuild(1)
    page.evaluate(UPDATE, front)
    expect_build(page, 1)
    page.evaluate(UPDATE, front)
    assert page.evaluate("updating.then(() => 'stayed')") == "stayed"


@pytest.mark.slow
def test_no_failure_to_load_python_is_silent_or_lasting(server, open_page, site_pages):
    server.invites = False
    fetches = []

    def hold_back(page):
        page.clock.install()
        page.context.route("**/*.wasm", lambda route: fetches.append(route))

    def fetched():
        until(lambda: page.wait_for_timeout(20) or fetches, "Python to be fetched")
        return fetches.pop()

    page = open_page(server.open_table(record=bibble("4H 2C"))[1], 320, 568, before=hold_back)
    line = page.locator("#line")
    expect(line).to_contain_text("Loading the games")
    assert layout_faults(page) == []

    stalled = fetched()
    until(lambda: page.clock.fast_forward(61_000) or "could not" in line.inner_text(), "a failure")
    stalled.abort()
    fetched().fulfill(body="<h1>Sign in to use this Wi-Fi</h1>")
    wasm = server.folder / "static" / "vendor" / "pyodide.asm.wasm"
    fetched().fulfill(path=wasm, content_type="application/octet-stream")
    assert sorted(cards(Player(page).arrive())) == ["2C", "4H"]
    expect(page.locator(".notices progress")).to_have_count(0)
    assert "CompileError" in site_pages.faults.pop()


@pytest.mark.slow
def test_the_address_says_what_is_on_show_and_keeps_its_icon(server, open_page):
    page = open_page(server.url + "/learn/")
    page.evaluate(WATCH_LINKS)
    page.get_by_role("link", name=course("bibble")["first-win"].title).first.click()
    expect(page.locator("#prompt")).not_to_be_empty()
    page.evaluate("history.pushState(history.state, '')")  # As a panel does.
    page.go_back()
    page.locator("[data-play]").dispatch_event("click")
    page.wait_for_url("**/t/#table=*")
    expect(page.locator(".lesson")).to_have_count(0)
    Player(page).arrive()
    for address in page.evaluate("[...linked]"):
        assert (server.folder / address.removeprefix(server.url + "/")).is_file(), address

    page.evaluate("history.pushState(null, '', '#table=cut'); history.pushState(null, '')")
    page.go_back()
    expect(page.get_by_role("alert")).to_contain_text("There is no such table")
    page.go_back()
    Player(page).arrive()
    page.go_back()
    expect(page.locator("#lesson-title")).to_be_visible()


@pytest.mark.slow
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


@pytest.mark.slow
def test_phrases_are_heard_just_as_in_cpython(server, open_page):
    lines = [[line.game, line.text] for line in load("tuning") + load("held_out")]
    heard = open_page(server.url + "/").evaluate(HEAR, [server.url, lines])
    assert heard == [drill.hear(*line) for line in lines]
