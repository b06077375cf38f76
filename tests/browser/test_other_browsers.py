"""The pages in real WebKit and Firefox. Screenshots are left in pytest's temporary folder."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.browser.other_browsers import firefox, webkit
from tests.browser.player import _LISTEN, Player, play_out
from tests.browser.positions import bibble, squigby
from tests.browser.programs import needs
from tests.browser.static_site import Site

pytestmark = pytest.mark.slow
NEEDS = {webkit: needs("WebKitWebDriver", "Xvfb"), firefox: needs("firefox-esr", "geckodriver")}


def in_both(usual=(webkit, firefox)):
    """A thorough run adds any other."""
    cases = [
        pytest.param(each, marks=[needed, *[pytest.mark.thorough] * (each not in usual)])
        for each, needed in NEEDS.items()
    ]
    return pytest.mark.parametrize("launch", cases)


# Small hands, because these browsers paint slowly with no GPU.
SHORT_GAMES = {
    "bibble": bibble("3H 2C KC QS 8D AD", "rules speech=spoken"),
    "squigby": squigby("2C 5H 6H KC", "rules speech=spoken"),
}
CENTRE = """(selector) => {
  const target = document.querySelector(selector);
  if (!target?.offsetParent) return null;
  target.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = target.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}"""
SAYS = "([selector, text]) => document.querySelector(selector)?.textContent.includes(text)"


class Visitor(Player):
    """A player without Playwright's locators."""

    def __init__(self, tab):
        self.page = tab
        tab.wait_for_function(CENTRE, ".held")
        tab.evaluate(_LISTEN)


def tap(tab, selector):
    tab.click(*tab.wait_for_function(CENTRE, selector))


def play_alone(tab):
    """From the front page."""
    tap(tab, "#new-table .option:has([value=together])")
    tap(tab, "#new-table .option:has([value=known])")
    tap(tab, "#new-table .option:has([value=alone])")
    tap(tab, ".start-bar button:last-child")
    Visitor(tab)


@contextmanager
def file_server(folder):
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        Thread(target=site.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()


@in_both(usual=[webkit])
def test_a_game_is_played_on_the_static_site(launch, site_folder, tmp_path):
    with file_server(site_folder.parents[1]) as origin, launch(tmp_path / "browser") as tab:
        site = Site(site_folder, origin, lambda: [tab])
        site.invites = False
        tab.goto(site.open_table(record=bibble("4H"), preset="learn")[1])
        tab.wait_for_function("location.pathname.endsWith('/t/')")
        assert play_out(site, [Visitor(tab)]) > 1
        tab.wait_for_function(SAYS, [".result h2", "win"])
        tab.screenshot(tmp_path / "site.png")

        tab.goto(site.url + "/")
        tab.wait_for_function(SAYS, ["main", "Back to Bibble"])
        play_alone(tab)


@in_both(usual=[firefox])
def test_each_game_is_played_to_a_winner_and_every_page_loads(launch, server, tmp_path):
    with launch(tmp_path / "browser") as tab:
        tab.goto(server.url + "/")
        play_alone(tab)
        tap(tab, ".talk-line input")
        tab.driver.switch_to.active_element.send_keys("Good evening\ue007")
        tab.wait_for_function(SAYS, [".announcer", "Good evening"])

        for game, record in SHORT_GAMES.items():
            tab.goto(server.open_table(game, record=record, preset="learn")[1])
            ann = Visitor(tab)
            tab.screenshot(tmp_path / f"{game}.png")
            assert play_out(server, [ann]) > 4
            tab.wait_for_function(SAYS, [".result h2", "win"])

        for path, shown in [
            ("/learn", "main a"),
            ("/learn/bibble/drill", "main button"),
            ("/rules/squigby", "main hat-card"),
            ("/explain", "main button"),
            ("/replay", "main textarea"),
        ]:
            tab.goto(server.url + path)
            tab.wait_for_function("(selector) => !!document.querySelector(selector)", shown)


FAULTY = """<head><meta http-equiv="Content-Security-Policy" content="img-src 'none'">
<script>addEventListener("securitypolicyviolation", () => { window.refused = true })</script>
<script>throw new Error("while loading")</script>
<script>Promise.reject(new Error("in a promise")); console.error("logged")</script>
<img src="data:,">"""


@in_both()
def test_any_error_in_a_page_fails_the_test(launch, tmp_path):
    (tmp_path / "index.html").write_text(FAULTY)
    with (
        file_server(tmp_path) as origin,
        pytest.raises(AssertionError) as failure,
        launch(tmp_path / "browser") as tab,
    ):
        tab.goto(origin + "/")
        tab.wait_for_function("window.refused")
    for fault in ("while loading", "in a promise", "logged", "The CSP refused"):
        failure.match(fault)
