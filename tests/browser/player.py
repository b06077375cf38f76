"""A person at a page, who does only what a person could: look, tap and type."""

import re
from time import monotonic

from playwright.sync_api import expect

from hatstand import Match

# What a simple player who heeds the coach would tap next, as a selector, and where it is.
_LOOK = """(isAboutToTap) => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.offsetParent && !e.closest("[inert]"));
  const [target] = [
    ".coach .owed",
    '.hearing :is([data-key=accepts], [data-key="votes just"][aria-pressed=false])',
    ".dock:not(:has([data-key=done])) .held.playable",
    ".moves .pick:enabled",
    ".person.playable",
  ].flatMap(shown);
  if (!target) return { over: shown(".result").length > 0 };
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top } = target.getBoundingClientRect();
  const reached = target.contains(document.elementFromPoint(left + 20, top + 20));
  if (reached && isAboutToTap) {
    // If the table moves on first, the tap must not open whatever has come in its place.
    const tap = new AbortController();
    const once = { capture: true, signal: tap.signal };
    const drop = (click) => { click.preventDefault(); click.stopImmediatePropagation(); };
    addEventListener("click", (click) => target.contains(click.target) || drop(click), once);
    const spent = () => addEventListener("pointerdown", () => tap.abort(), once);
    addEventListener("pointerup", spent, once);
    addEventListener("keydown", () => tap.abort(), once);
  }
  return {
    selector: `.${target.parentElement.classList[0]} [data-key="${target.dataset.key}"]`,
    point: reached ? [left + 20, top + 20] : null,
  };
}"""

# Counts what the table element asks and is told, so that a test can wait for the answer to a tap.
_LISTEN = """() => {
  if (window.settled) return;
  const table = document.querySelector("hat-table");
  const receive = table.receive.bind(table);
  const answered = new Set();
  let asked = 0;
  table.addEventListener("request", ({ detail }) => { asked += detail.type !== "hint"; });
  table.receive = (message) => {
    receive(message);
    if (message.id) answered.add(message.id);
  };
  window.settled = () => answered.size >= asked;
}"""


class Player:
    def __init__(self, page):
        self.page = page
        self.hand = page.locator(".held")
        self.box = page.get_by_role("textbox", name="Say something")
        self.announced = page.locator(".announcer")
        self.prompt = page.locator(".prompt")
        self.result = page.locator(".result")
        self.hearing = page.locator(".hearing")

    def arrive(self):
        """Waits for the table to show, as after a refresh."""
        expect(self.page.locator(".lobby-summary:not(:empty), .seat").first).to_be_attached()
        self.page.evaluate(_LISTEN)
        return self

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("dialog").get_by_role("button", name="Take a seat").click()
        expect(self.box).to_be_visible()
        return self.arrive()

    def settle(self):
        if not self.page.evaluate("settled()"):
            self.page.wait_for_function("() => settled()", polling=5)

    def tap(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()
        self.settle()

    def hint(self):
        self.press("Hint")
        answer = self.page.locator(".aside", has_not_text="Thinking…")
        expect(answer).to_be_visible()
        return answer.inner_text()

    def open_lobby(self):
        self.press("Menu")
        self.press("Players and settings")

    def call_last_orders(self):
        for button in ("Menu", "Last orders", "Ring the bell"):
            self.press(button)
        expect(self.page.locator(".sign", has_text="last orders")).to_be_attached()

    def pick(self, *picks):
        """Taps cards (`10H`), people (`@Bob`) and buttons (`done`) in turn.

        It waits for a card to be offered, as the move before may still be on its way to this page.
        """
        for pick in picks:
            if pick.startswith("@"):
                self.tap(f'.person[data-name="{pick[1:]}"]')
            elif pick.islower():
                self.tap(f'.moves [data-key="{pick}"]')
            else:
                self.tap(f'.held[data-card="{pick}"].playable')

    def say(self, text):
        self.box.fill(text)
        self.press("Say")

    def tap_phrase(self, text):
        self.tap(f'.board [data-phrase="{text}"]')

    def saved_game(self):
        """The latest, as the table's history gives it."""
        self.page.get_by_role("button", name="Standings").click()
        self.page.get_by_role("radio", name="Games").check()
        self.page.locator(".history summary").first.click()
        with self.page.expect_download() as download:
            self.page.get_by_role("link", name="Save").click()
        self.page.get_by_role("button", name="Close").click()
        return Match.load(download.value.path())

    def seat(self, name):
        return self.page.locator(f'.seat[data-name="{name}"]')

    def expect_cards(self, **counts):
        for name, count in counts.items():
            expect(self.seat(name).locator(".seat-count")).to_have_text(str(count))

    def look(self):
        return self.page.evaluate(_LOOK)

    def step(self):
        """Makes one tap, if there is one to make. The table may move on first, as it would."""
        point = self.page.evaluate(_LOOK, True).get("point")
        if point:
            self.page.mouse.click(*point)
            self.settle()
        return bool(point)


def open_folds(page, *titles):
    """Opens "More", and then each of these within it."""
    for title in ("More", *titles):
        summary = page.locator("summary", has_text=re.compile(f"^{title}"))
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            summary.click()
    return page


def play_alone(page, game="Bibble", bots=None, table_talks=False):
    """A free game, from the front page."""
    page.get_by_role("radio", name=game).check()
    page.get_by_role("radio", name="Just me").check()
    if bots:
        open_folds(page).get_by_label("Opponents").select_option(str(bots))
    if table_talks:
        open_folds(page, "House rules", "Talking").get_by_label("Who does").select_option("auto")
    page.locator(".start-bar button").last.click()
    return Player(page).arrive()


def play_out(server, players, step=Player.step, meanwhile=None):
    """Plays until everyone sees the result. Time passes only when nobody has anything to tap.

    Bots think in real time, so a count of rounds would give up too soon on a busy machine.
    """
    taps, stuck_at = 0, monotonic() + 240
    while monotonic() < stuck_at:
        before = taps
        for player in players:
            while step(player):
                taps += 1
                if meanwhile:
                    meanwhile(taps)
        if taps == before:
            if all(player.look().get("over") for player in players):
                return taps
            server.clock.advance(2.5)
            players[0].page.wait_for_timeout(10)
    raise AssertionError(f"The game is stuck at: {players[0].prompt.inner_text()}")


def beat(server, page):
    """Plays the club's opponent until they lose, and catches whatever the coach points out."""
    player = Player(page).arrive()
    slip = page.locator(".coach .slip:enabled")

    def step(player):
        slip.evaluate_all("(slips) => slips[0]?.click()")
        return player.step()

    for games in range(1, 20):
        play_out(server, [player], step)
        expect(player.result.locator(".primary")).to_be_visible()
        if "You win" in player.result.inner_text():
            return games
        player.press("Rematch")
        expect(player.result).to_be_hidden()
    raise AssertionError("That opponent cannot be beaten.")


def pass_time_until(server, locator, most=120):
    for _ in range(2 * most):
        if locator.first.is_visible():
            return
        server.clock.advance(0.5)
        locator.page.wait_for_timeout(15)
    expect(locator.first).to_be_visible()


def sit_down(server, open_page, record, *guests, game=None, page=None, **settings):
    """Starts from a set position. Ann hosts, `guests` are people, and bots take the other seats."""
    game = game or record.split()[1]
    invite, own = server.open_table(game, record=record, deal=not guests, **settings)
    players = [Player(open_page(own, **(page or {}))).arrive()]
    players += [Player(open_page(invite, **(page or {}))).join(name) for name in guests]
    if guests:
        players[0].press("Deal")
    for player in players:
        expect(player.seat("Ann")).to_be_visible()
    return players if guests else players[0]
