"""The static site in Chromium: what it transfers, how soon it deals, and how promptly it plays.

Run from the repository's root, after scripts/test: python -m benchmarks.static_site
It contacts nothing but its own file server on loopback, which compresses as a static host does.
"""

import gzip
import mimetypes
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from threading import Event, Lock, Thread

import psutil
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import CHROMIUM
from tests.browser.player import Player

ROOT = Path(__file__).parents[1]
ROUNDS = 7
THROTTLE = 4
PLAYING_SECONDS = 25
MEGABITS, LATENCY = 9, 0.17
BARE = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage("ready");"""
START_BARE = """() => new Promise((resolve) => {
  new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now());
})"""
DEAL = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(selector);
  while (!find("#new-table [value=alone]")) await frame();
  find("#new-table [value=alone]").click();
  await frame();
  find("#new-table .primary").click();
  while (!find(".held")) {
    find(".warm-up button")?.click(); // Skips the introduction.
    await frame();
  }
  return performance.now();
}"""
OPEN = """async (game) => {
  const { openTable } = await import("/static/lib/open-table.js");
  await openTable({ name: "Ann", settings: { game }, bots: ["hard", "hard", "hard"] });
}"""
# From a tap to the frame that shows its answer, and from a bot's turn to its move.
STOPWATCH = """() => {
  const table = document.querySelector("hat-table");
  const receive = table.receive.bind(table);
  Object.assign(window, { taps: [], goes: [] });
  let [tapped, began, turn] = [0, 0, null];
  table.addEventListener("request", () => { tapped = performance.now(); }, { capture: true });
  table.receive = (message) => {
    receive(message);
    if (message.type !== "update") return;
    const [now, since, { game }] = [performance.now(), tapped, message];
    if (since) requestAnimationFrame(() => taps.push(performance.now() - since));
    const moved = message.events.some(({ kind, who }) => who === turn && kind !== "said");
    if (began && moved) goes.push(now - began);
    if (moved || game.turn !== turn) began = game.waiting === "go" && game.turn !== "Ann" && now;
    [tapped, turn] = [0, game.turn];
  };
}"""
SPIN = """() => new Promise((resolve) => {
  new Worker("/bare/spin.js").onmessage = ({ data }) => resolve(data);
})"""
SPINNER = """const start = performance.now();
for (self.n = 0; self.n < 2e6; self.n++);
postMessage(performance.now() - start);"""


@cache
def compressed(file):
    return gzip.compress(file.read_bytes(), 6)


class Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        file = self.server.folder / self.path.partition("?")[0][1:]
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        is_kept = self.headers["if-none-match"] == '"1"'
        body = b"" if is_kept else compressed(file)
        self.server.sent += len(body)
        time.sleep(LATENCY * self.server.is_slow)
        self.send_response_only(304 if is_kept else 200)
        self.send_header("content-type", mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("content-encoding", "gzip")
        self.send_header("content-length", len(body))
        self.send_header("cache-control", "max-age=600")
        self.send_header("etag", '"1"')
        self.end_headers()
        for at in range(0, len(body), 16_000):
            self.carry(body[at : at + 16_000])
        return None

    def setup(self):
        time.sleep(LATENCY * self.server.is_slow)  # A connection's handshake.
        super().setup()

    def carry(self, part):
        """On the slow line, all connections share one stream of bits."""
        server = self.server
        if server.is_slow:
            with server.line:
                done = max(server.free_at, time.monotonic() - 0.005) + len(part) / 125e3 / MEGABITS
                server.free_at = done
            time.sleep(max(0, done - time.monotonic()))
        with suppress(ConnectionError):
            self.wfile.write(part)

    def log_message(self, *_):
        pass


@contextmanager
def site(folder):
    """Its signalling server is its file server, which turns everyone away."""
    ThreadingHTTPServer.request_queue_size = 128
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.folder, server.sent = folder, 0
        server.is_slow, server.line, server.free_at = False, Lock(), 0
        server.url = f"http://127.0.0.1:{server.server_port}/"
        options = ["--signalling", server.url, "--ice", "none"]
        subprocess.run([sys.executable, ROOT / "scripts" / "site", folder, *options], check=True)
        (folder / "bare").mkdir()
        for file in (ROOT / "node_modules" / "pyodide").iterdir():
            (folder / "bare" / file.name).symlink_to(file)
        for name, text in {"index.html": "", "bare.js": BARE, "spin.js": SPINNER}.items():
            (folder / "bare" / name).write_text(text)
        for file in (folder / "static" / "vendor").iterdir():
            compressed(file)  # Now, and not while a visit is being timed.
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def device(playwright):
    """A profile on the disk, so that it caches as a real one does."""
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile,
            executable_path=CHROMIUM,
            args=["--disable-gpu"],
            viewport={"width": 390, "height": 844},
            reduced_motion="reduce",
        ) as context,
    ):
        context.set_default_timeout(120_000)
        yield context.new_page()


def renderers():
    ours = psutil.Process().children(recursive=True)
    return [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]


@contextmanager
def throttled():
    """Chromium's own throttle leaves Workers alone, so this keeps stopping its renderers."""
    slowed, done = renderers(), Event()

    def stutter():
        while not done.is_set():
            for act, seconds in (("suspend", 0.004 * (THROTTLE - 1)), ("resume", 0.004)):
                for renderer in slowed:
                    with suppress(psutil.NoSuchProcess):
                        getattr(renderer, act)()
                time.sleep(seconds)

    thread = Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def guest(page, server):
    before = server.sent
    page.goto(f"{server.url}t/#table={'a' * 24}")
    expect(page.locator("#line")).to_contain_text("Cannot reach")
    print(f"A guest's first visit: {(server.sent - before) / 1e3:.0f} kB")


def first_visit(page, server):
    before = server.sent
    page.goto(server.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
    print(f"A first visit, until it is installed: {(server.sent - before) / 1e6:.2f} MB")
    print(f"  The front page painted after {painted:.0f} ms")


def first_card(playwright, server):
    server.is_slow, times = True, []
    for _ in range(3):
        with device(playwright) as page:
            page.goto(server.url, wait_until="commit")
            times.append(page.evaluate(DEAL) / 1000)
    server.is_slow = False
    print(f"A first card at {MEGABITS} Mbit/s and {LATENCY * 1000:.0f} ms: {median(times):.1f} s")


def return_visits(page, server):
    def timed(path, script):
        page.goto("about:blank")
        page.wait_for_timeout(500)
        page.goto(server.url + path, wait_until="commit")
        return page.evaluate(script) / 1000

    pairs = [(timed("", DEAL), timed("bare/", START_BARE)) for _ in range(ROUNDS + 1)][1:]
    ours, bare = map(median, zip(*pairs, strict=True))
    ratio = median(a / b for a, b in pairs)
    print(f"A return visit to a dealt hand: {ours:.2f} s; bare Pyodide: {bare:.2f} s; {ratio:.2f}×")


def play(page, server, game):
    """Gives the milliseconds that taps took, and that hard bots' goes did."""
    page.goto(server.url)
    page.evaluate(OPEN, game)
    ann = Player(page).arrive()
    page.evaluate(STOPWATCH)
    end = time.monotonic() + PLAYING_SECONDS
    while time.monotonic() < end and not ann.look().get("over"):
        if not ann.step():
            page.wait_for_timeout(200)
    return page.evaluate("[taps, goes]")


def report(what, times):
    high = quantiles(times, n=10, method="inclusive")[-1]
    figures = f"median {median(times):.0f} ms, p90 {high:.0f}, most {max(times):.0f}"
    print(f"{what} ({len(times)}): {figures}")


def playing(page, server):
    games = ("bibble", "squigby")
    report("A tap to its answer", [t for game in games for t in play(page, server, game)[0]])
    usual = page.evaluate(SPIN)
    with throttled():
        print(f"Throttled, a loop in a Worker takes {page.evaluate(SPIN) / usual:.1f}× as long")
        report("  A hard bot's go", [t for game in games for t in play(page, server, game)[1]])


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        site(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        with device(playwright) as page:
            guest(page, server)
        first_card(playwright, server)
        with device(playwright) as page:
            for measure in (first_visit, return_visits, playing):
                measure(page, server)


if __name__ == "__main__":
    main()
