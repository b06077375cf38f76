"""Whole evenings through the page: rematch after rematch, with people who are only human.

HATSTAND_EVENINGS=1 plays both games in every preset, and takes several minutes.
"""

import os
import re
from collections import Counter
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from hatstand.protocol.settings import PRESETS
from tests.browser.layout import layout_faults
from tests.browser.player import Player

PHONES = {"Ann": (390, 844), "Bob": (320, 568), "Cat": (360, 740)}
NEARLY_OVER = """game bibble
players Ann Bob Biggles
rules speech=spoken penalties=caught
seed 1
hand Ann 4H 5H 9H
hand Bob 7H 9S 4S
hand Biggles 5S 7S 9C
pile 6H
"""
if os.environ.get("HATSTAND_EVENINGS") == "1":
    ORDERS = cycle([["Bibble", "Squigby", "Squigby"], ["Squigby", "Bibble", "Bibble"]])
    EVENINGS = [pytest.param(preset, next(ORDERS), 3, None, id=preset) for preset in PRESETS]
else:
    EVENINGS = [pytest.param("party", ["Bibble", "Squigby"], 2, NEARLY_OVER, id="short")]

TICK = 2.5
# In seconds of the table's time: longer than any dawdle, absence or clock.
LONGEST_SILENCE = 150
MOST_ROUNDS = 4000

_LAST_NEWS = """() => {
  const lines = document.querySelectorAll(".log li:not([data-kind=said])");
  const line = lines[lines.length - 1];
  const isNew = Boolean(line) && line !== window.lastNews;
  window.lastNews = line;
  return isNew;
}"""


class Guest(Player):
    """Heeds the coach, but now and then dawdles, mistypes, double-taps, accuses or walks out."""

    def __init__(self, page, name, clock, lapses):
        super().__init__(page)
        self.name, self.clock, self.lapses = name, clock, lapses
        self.rng = Random(name)
        self.link = page.url
        self.busy_until = 0
        self.away = False

    def ask_for_coaching(self):
        self.press("Menu")
        self.page.get_by_label("Your coaching").select_option("show")
        self.press("Close")

    def step(self):
        if self.clock.now() < self.busy_until:
            return False
        self.come_back()
        target = self.look()
        if not target.get("point"):
            return self.tidy_up()
        # The least indulged comes first, so that even a short evening has them all.
        habits = [self.dawdle, self.double_tap, self.accuse, self.leave]
        if target["selector"].startswith(".coach"):
            habits.insert(0, self.mistype)
        habit = min(habits, key=lambda each: self.lapses[each.__name__])
        if self.rng.random() < (0.08 if self.lapses[habit.__name__] else 0.5):
            self.lapses[habit.__name__] += 1
            habit(target)
        else:
            self.page.mouse.click(*target["point"])
        if not self.away:
            self.settle()
        return True

    def tidy_up(self):
        """Shuts a sheet that a stray tap opened, or concludes a Debate."""
        return self.tap_if_shown(".sheet-head button") or self.tap_if_shown("[data-key=concludes]")

    def tap_if_shown(self, selector):
        """The table may take the button away at any moment, so nothing waits for it."""
        point = self.page.evaluate(
            """(selector) => {
              const box = document.querySelector(selector)?.getBoundingClientRect();
              return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
            }""",
            selector,
        )
        if point:
            self.page.mouse.click(*point)
            self.settle()
        return bool(point)

    def dawdle(self, _):
        self.busy_until = self.clock.now() + self.rng.choice([3, 8, 30])

    def double_tap(self, target):
        self.page.mouse.dblclick(*target["point"])

    def mistype(self, _):
        for phrase in self.page.locator(".coach .owed").all_inner_texts()[:1]:
            at = self.rng.randrange(len(phrase))
            self.say(phrase[:at].lower() + self.rng.choice(["", "x", "qq "]) + phrase[at + 1 :])

    def accuse(self, _):
        """Calls someone on a whim, or challenges the call that is open."""
        if not self.tap_if_shown(".hearing:not([hidden]) [data-key=challenges]"):
            other = self.rng.choice(
                [name for name in ("Ann", "Bob", "Biggles") if name != self.name]
            )
            self.tap_if_shown(f'.seat[data-name="{other}"]')
            self.tap_if_shown(".sheet .primary")

    def leave(self, _):
        self.page.goto("about:blank")
        self.away = True
        self.busy_until = self.clock.now() + self.rng.choice([0, 10, 60])

    def come_back(self):
        if self.away:
            self.page.goto(self.link)
            self.arrive()
            self.away = False


def play_a_game(clock, guests):
    """Time passes only when nobody has anything to tap."""
    last_news = clock.now()
    for _ in range(MOST_ROUNDS):
        if sum(guest.step() for guest in guests):
            continue
        present = [guest for guest in guests if not guest.away]
        if any(guest.result.is_visible() for guest in present):
            return
        if sum(guest.page.evaluate(_LAST_NEWS) for guest in present):
            last_news = clock.now()
        if clock.now() - last_news > LONGEST_SILENCE:
            break
        clock.advance(TICK)
        guests[0].page.wait_for_timeout(10)
    prompts = {guest.name: guest.prompt.inner_text() for guest in guests if not guest.away}
    raise AssertionError(f"The table is stuck: {prompts}")


def expect_the_result(guest, match, wins):
    headline = "You win!" if match.winner == guest.name else f"{match.winner} wins!"
    expect(guest.result.get_by_role("heading", level=2)).to_have_text(headline)
    guest.expect_cards(**{name: len(match.view(name).hand) for name in match.names})
    for name in match.names:
        shown = guest.result.locator(f'.places [data-name="{name}"] .wins')
        expect(shown).to_have_text(f"{wins[name]} win{'s' * (wins[name] != 1)}")
    assert layout_faults(guest.page) == []


def deal_again(guests, game, previous):
    """Whoever hosts by now deals, with a double tap if it is the same game again."""
    (host,) = [guest for guest in guests if guest.result.get_by_text("Settings").is_visible()]
    if game == previous:
        host.result.get_by_role("button", name=re.compile("Rematch|Deal")).dblclick()
    else:
        host.press("Settings")
        host.page.get_by_role("radio", name=game).check()
        host.tap(".lobby-head .primary:visible")
    for guest in guests:
        expect(guest.result).to_be_hidden()


@pytest.mark.parametrize(("preset", "games", "people", "record"), EVENINGS)
@pytest.mark.thorough
def test_an_evening_never_sticks_and_every_record_replays(
    server, open_page, preset, games, people, record
):
    invite, own = server.open_table(
        games[0].lower(),
        preset=preset,
        bots=[] if record else ["medium"],
        record=record,
        deal=False,
    )
    lapses, wins = Counter(), {game: Counter() for game in games}
    guests = [
        Guest(open_page(own if name == "Ann" else invite, *size), name, server.clock, lapses)
        for name, size in list(PHONES.items())[:people]
    ]
    guests[0].arrive()
    for guest in guests[1:]:
        guest.join(guest.name)
    guests[0].press("Deal")
    for guest in guests:
        guest.ask_for_coaching()

    for number, game in enumerate(games):
        if number:
            deal_again(guests, game, games[number - 1])
        play_a_game(server.clock, guests)
        for guest in guests:
            guest.come_back()
            expect(guest.result).to_be_visible()
            guest.tidy_up()
        match = guests[number % len(guests)].saved_game()
        assert f"game {game.lower()}" in match.record().splitlines()
        wins[game][match.winner] += 1
        for guest in guests:
            expect_the_result(guest, match, wins[game])

    expected = {"dawdle", "double_tap", "accuse", "leave"}
    assert set(+lapses) == (expected if preset == "auto" else {*expected, "mistype"})
