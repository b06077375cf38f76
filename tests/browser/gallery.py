"""Every screen and chooser, and how to reach it with any number of players.

The tests check each one's layout and accessibility, and album.py photographs it.
"""

import zlib
from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from hatstand.games import GAMES
from hatstand.match import Match
from hatstand.match.ready_made import ready_made
from tests.browser.learner import HURRY, LEARNER
from tests.browser.player import Player, open_folds, pass_time_until, sit_down
from tests.browser.positions import PACK

NAMES = ["Ann", "Bob", "Wilhelmina-Josephine", "Dan", "Евгения", "Mustapha", "Gus", "Hildegard"]
NAMES += ["Ivo", "Jemima", "Kwabena", "Lu"]
MOST = {"bibble": 12, "squigby": 7}


class Screen(NamedTuple):
    name: str
    game: str | None
    """None if it looks the same for any number of players."""
    reach: Callable

    @property
    def counts(self):
        return [2, 4, MOST[self.game]] if self.game else [4]


SCREENS: list[Screen] = []
PROGRESS = Path(__file__).with_name("stores") / "progress-1.json"


def screen(game=None):
    def add(reach):
        SCREENS.append(Screen(reach.__name__.replace("_", "-"), game, reach))
        return reach

    return add


class Visit:
    """One device's way to a screen. `open_page` gives a page of the wanted size."""

    def __init__(self, server, open_page, game, players):
        self.server, self.open_page, self.game = server, open_page, game
        self.names = NAMES[:players]
        self.last = self.names[-1]

    def record(self, hand, *lines, held=""):
        """Ann holds `hand`, and the player before her `held`. In a line, {last} is that player."""
        used = Counter(f"{hand} {held} 6H".split())
        packs = 2 if len(self.names) > 7 or len(used) > 30 else 1
        spare = [card for card in PACK[::-1] * packs if not _use(used, card)]
        hands = {name: spare[at :: len(self.names)][:5] for at, name in enumerate(self.names[1:])}
        hands[self.last] = held.split() or hands[self.last]
        header = [f"game {self.game}", f"players {' '.join(self.names)}", f"hand Ann {hand}"]
        header += [f"hand {name} {' '.join(cards)}" for name, cards in hands.items()]
        if self.game == "bibble":
            header += ["pile 6H", f"rules packs={packs}"]
        if held:
            header.append(f"dealer {self.names[-2]}")
        return "\n".join([*header, *(line.format(last=self.last) for line in lines)])

    def sit(self, hand, *lines, held="", preset="party", **settings):
        rules = "rules speech=spoken" + " penalties=caught" * (self.game == "bibble")
        record = self.record(hand, rules, *lines, held=held)
        return sit_down(self.server, self.open_page, record, preset=preset, **settings)

    def table(self, **settings):
        bots = ["easy"] * (len(self.names) - 1)
        return self.server.open_table(self.game, bots=bots, **{"preset": "party", **settings})

    def page(self, path):
        return self.open_page(self.server.url + path)


def _use(counter, card):
    counter[card] -= 1
    return counter[card] >= 0


def _after(picks, hand, *lines, visit, **options):
    ann = visit.sit(hand, *lines, **options)
    ann.pick(*picks.format(last=visit.last).split())
    return ann.page


def chooser(name, game, hand, picks, *lines, **options):
    SCREENS.append(
        Screen(name, game, lambda visit: _after(picks, hand, *lines, visit=visit, **options))
    )


def shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page


# Choosers.


@screen("bibble")
def refusal(visit):
    ann = visit.sit("4H 2C KC QS 8D AD JK")
    ann.tap('.held[data-card="2C"]')
    return shown(ann.page, ".status .aside")


chooser("coached", "bibble", "10H 4H 5H 8H AH AS KC", "10H 5H 8H", preset="learn")
chooser("naming-a-suit", "bibble", "10H 4H 5H 9H AH AS KC", "10H 4H AH AS")
chooser("swap", "bibble", "7H 2C KC", "7H done @{last}", "on lay 7 player swaps")
chooser("three", "bibble", "3H 2C KC QS 8D AD", "3H done 2C KC")
chooser("joker", "bibble", "JK 2H KH QS 8D AD", "JK done 2H @Bob KH")
chooser("kings", "bibble", "KH KD 2C 8D", "KH KD done @Ann")
chooser("hatstand", "bibble", "JK JK JK 2C 8D QS", "JK JK JK done @Bob @Ann")
chooser("seating", "bibble", "JK JK JK 2C 8D", "JK JK JK done seating @Bob")
chooser("attack", "bibble", "2C JD QS 9D", "", "{last} lays 2H 2S", held="2H 2S 7D 7S")
chooser("fish", "bibble", "2C KC QS", "", "{last} lays 8H 8D", held="8H 8D 7D 7S")
chooser("sweetleaf", "bibble", "JK JK 2C KC", "", "{last} lays 5H", held="5H")
chooser("big-hand", "bibble", " ".join([*PACK, "JK", "JK"]).replace("6H ", ""), "")
chooser("twenty-cards", "bibble", " ".join(PACK[:40:2]), "")
chooser("high-or-low", "squigby", "AH 2C KC 8D 8S 4H JD", "AH")
chooser("wurlitzer", "squigby", "JK JK 2C 8D", "JK JK", preset="learn")
chooser("counter", "squigby", "JK 2C 8D KC", "", "{last} lays JK left", held="JK 7D 7S 4C")
chooser("take", "squigby", "2C 3C 6D 9H", "", "{last} lays 9S 9C", held="9S 9C 7D 7S 4C")


# The rest of a game.

STAY = """() => {
  const later = setTimeout;
  window.setTimeout = (act, ms) => (ms > 1000 ? 0 : later(act, ms));
}"""
"""After this, bubbles and moments stay on show."""


@screen("bibble")
def chorus(visit):
    ann = visit.sit("JS 2C KC QS 8D", patience=0, pace=10)
    ann.pick("JS", "done")
    ann.tap_phrase("Bibble")
    ann.page.evaluate(STAY)
    visit.server.clock.advance(3)
    return shown(ann.page, ".bubble:nth-child(2)" if len(visit.names) > 2 else ".bubble")


@screen("bibble")
def typing(visit):
    ann = visit.sit("4H 2C KC QS 8D AD JK")
    ann.box.fill("bib")
    return ann.page


@screen("bibble")
def hint(visit):
    ann = visit.sit("10H 4H 5H 9H AH AS KC")
    ann.hint()
    return ann.page


@screen("bibble")
def absence(visit):
    ann = visit.sit("2C KC QS", "{last} lays 8H 8D", "Ann fishes", held="8H 8D 4D 4S")
    return shown(ann.page, ".seat.absent")


@screen("bibble")
def catching(visit):
    ann = visit.sit("4H 2C KC")
    ann.seat("Bob").click()
    return ann.page


@screen("squigby")
def barfing(visit):
    ann = visit.sit("4H 2C KC")
    ann.seat(visit.names[len(visit.names) // 2]).click()
    ann.page.get_by_text("Other").click()
    return ann.page


@screen("bibble")
def prompted(visit):
    ann = visit.sit("2C KC QS", "{last} lays QH", "time", held="QH 7D 7S", preset="learn")
    return shown(ann.page, ".coach .slip")


_BARFED = ['Ann lays 5H 5D "Terrible"', "time", "Bob barfs Ann for term"]


@screen("squigby")
def barfed(visit):
    return shown(visit.sit("5H 5D 2C KC QS", *_BARFED).page, ".hearing")


@screen("squigby")
def debate(visit):
    ann = visit.sit("5H 5D 2C KC QS", *_BARFED, "Ann challenges", "Bob votes just")
    ann.say("I very nearly said it, and I ask the table to remember my good character")
    return shown(ann.page, ".argument p")


@screen("squigby")
def point_of_order(visit):
    ann = visit.sit("4H 2C KC")
    ann.press("Menu")
    ann.press("Point of Order")
    ann.page.get_by_label("I propose that").select_option("rule")
    return ann.page


@screen("squigby")
def gamebreak(visit):
    votes = [f"{name} votes just" for name in visit.names]
    decree = ['Bob proposes "Hats must be worn while Barfing"', *votes, "time"]
    return visit.sit("4H 2C KC", *decree, "Bob pauses").page


DECREES = [
    "Hats must be worn while Barfing, and raised to the Moderator afterwards",
    "Whoever Takes the Pile must thank the player who laid its top card, by name",
    "Nobody may say the word card, nor point at one, until the Bin is recycled",
]


def _under_decrees(visit, **options):
    votes = [f"{name} votes just" for name in visit.names]
    lines = [line for rule in DECREES for line in [f'Bob proposes "{rule}"', *votes, "time"]]
    return visit.sit("4H 2C KC 8D 9S JD QS", *lines, **options)


@screen("squigby")
def three_rules(visit):
    ann = _under_decrees(visit)
    ann.pick("4H")
    return ann.page


@screen("squigby")
def coach_and_board(visit):
    ann = _under_decrees(visit, preset="learn")
    if not ann.page.locator(".board").is_visible():
        ann.press("Phrases")
    return ann.page


@screen("squigby")
def table_rules(visit):
    ann = _under_decrees(visit)
    ann.tap(".decrees")
    return ann.page


@screen("bibble")
def caught(visit):
    lines = ["{last} lays 10H 4H 5H 7H", "time", "Ann catches {last}"]
    return shown(visit.sit("2C KC QS", *lines, held="10H 4H 5H 7H 7D").page, ".aside")


@screen("squigby")
def the_bin(visit):
    ann = visit.sit("4H 2C KC", "rest bin")
    ann.tap(".heap.discards")
    return ann.page


@screen("bibble")
def story(visit):
    ann = visit.sit("2C KC QS", '{last} lays 8H 8D "We want fish"', held="8H 8D 7D 7S")
    ann.press("Menu")
    ann.press("The story so far")
    return ann.page


@screen("bibble")
def result(visit):
    ann = visit.sit("4H", "{last} lays 5H", "Ann lays 4H", "time", "nobody", held="5H 7D")
    return shown(ann.page, ".result")


@screen("bibble")
def taught_result(visit):
    record = visit.record("4H", "Ann lays 4H", "nobody")
    return shown(
        sit_down(visit.server, visit.open_page, record, teaching=2).page, ".verdicts button"
    )


@screen("squigby")
def menu(visit):
    ann = visit.sit("4H 2C KC")
    ann.press("Menu")
    return ann.page


# What the table stages.


def moment(name, game, act, hand, deed, *lines, **options):
    """`deed` is Ann's picks, or her request."""

    def reach(visit):
        ann = visit.sit(hand, *lines, **options)
        ann.page.evaluate(STAY)
        if isinstance(deed, str):
            ann.pick(*deed.split())
        else:
            request = {key: value.format(last=visit.last) for key, value in deed.items()}
            ann.page.locator("hat-table").evaluate("(table, asked) => table.ask(asked)", request)
        return shown(ann.page, f'.moment[data-act="{act}"]')

    SCREENS.append(Screen(f"moment-{name}", game, reach))


_CALL = {"type": "call", "name": "{last}"}
_SLIP = ["{last} lays 4H", "time"]
moment("catch", "bibble", "accuse", "2C KC QS", _CALL, *_SLIP, held="4H 7D 7S")
moment(
    "barf", "squigby", "accuse", "2C KC", _CALL, "{last} lays 4H 4D", "time", held="4H 4D 7D 7S 9C"
)
moment(
    "attack", "bibble", "count", "JS JC 2C", "JS JC done", "{last} lays 2H 2S", held="2H 2S 7D 7S"
)
moment("vanishing", "bibble", "vanish", "2C KC", "fish", "{last} lays 8H 8D", held="8H 8D 7D 7S")
moment("passing", "bibble", "shout", "6S 2C KC", "6S done")
moment("hatstand", "bibble", "havoc", "JK JK JK 2C 8D", "JK JK JK done")
moment("going-out", "bibble", "triumph", "4H", "4H done")
moment("sweetleaf", "bibble", "counter", "JK JK 2C KC", "counter", "{last} lays 5H", held="5H")
moment("snatched", "bibble", "accuse", "2C KC", _CALL, "{last} lays 5H", "time", held="5H")
moment(
    "verdict", "squigby", "ruling", "5H 5D 2C KC QS", {"type": "play", "line": "accepts"}, *_BARFED
)
moment("last-orders", "bibble", "bell", "2C KC QS", {"type": "last-orders"})


def _introduction(deal, phrase, visit):
    page = shown(visit.open_page(visit.table(teaching=deal)[1]), ".slide")
    pass_time_until(visit.server, page.locator(".slide li", has_text=phrase))
    return page


SCREENS.append(Screen("introduction", "bibble", partial(_introduction, 1, "Monkey Nuts")))
SCREENS.append(Screen("fourth-deal", "bibble", partial(_introduction, 4, "Happy Birthday")))


@screen("bibble")
def long_run(visit):
    ann = visit.sit("4H 2C KC", patience=0)
    ann.page.evaluate(STAY)
    for phrase in GAMES["bibble"].phrases[5:19]:
        ann.say(phrase.text)
    return shown(ann.page, ".bubble.long")


@screen("bibble")
def was_due(visit):
    record = visit.record("4H 2C KC", "rules speech=aloud", "Ann lays 4H")
    invite, own = visit.server.open_table(record=record, preset="room", pace=10)
    Player(visit.open_page(own)).arrive()
    television = visit.open_page(invite + "/screen")
    pass_time_until(visit.server, television.locator(".was-due"))
    return television


# Round the table.


@screen("bibble")
def lobby(visit):
    return shown(visit.open_page(visit.table(deal=False, teaching=1)[1]), ".progress")


@screen("bibble")
def company(visit):
    ann = visit.sit("4H 2C KC")
    ann.open_lobby()
    ann.page.locator(".member summary").last.click()
    ann.press("Remove")
    return shown(ann.page, ".asking")


@screen()
def watched_and_shared(visit):
    """The host's lobby, with a watcher, on a device that holds a second seat."""
    invite, own = visit.server.open_table(deal=False)
    shown(visit.open_page(invite), ".join")
    page = Player(visit.open_page(invite)).join("Bob").page
    page.goto(own)
    expect(page.get_by_role("button", name="Play as Bob")).to_be_visible()
    open_folds(page, "Who may come in").locator(".watchers").scroll_into_view_if_needed()
    return shown(page, ".watchers button")


@screen("bibble")
def door(visit):
    return shown(visit.open_page(visit.table(deal=False)[0]), ".join")


@screen("squigby")
def watching(visit):
    watcher = Player(visit.open_page(visit.table()[0])).arrive()
    watcher.press("Just watch")
    return watcher.page


@screen("bibble")
def poster(visit):
    return shown(visit.open_page(visit.table(deal=False)[0] + "/screen"), ".guests li")


@screen("bibble")
def television(visit):
    return shown(visit.open_page(visit.table()[0] + "/screen"), ".seat")


@screen("bibble")
def television_result(visit):
    invite, _ = visit.server.open_table(record=visit.record("4H", "Ann lays 4H", "nobody"))
    return shown(visit.open_page(invite + "/screen"), ".result .qr")


@screen()
def door_shut(visit):
    ann = Player(visit.open_page(visit.server.open_table(deal=False)[1])).arrive()
    ann.page.locator(".member summary").click()
    ann.press("Leave the table")
    ann.page.get_by_role("button", name="Yes, leave").click()
    return shown(ann.page, ".notice")


@screen("bibble")
def replay(visit):
    match = Match.deal("bibble", visit.names, rules={"speech": "spoken"}, seed=3)
    for _ in range(12):
        match.play(next(match.moves()), "time")
    page = visit.page("/replay")
    page.get_by_label("Or paste a record").fill(match.record())
    page.get_by_role("button", name="Replay it").click()
    page.get_by_role("button", name="Next slip").click()
    return page


# Lessons, each followed until something shows.


def _lesson(path, selector, visit):
    page = shown(visit.page(f"/learn/{path}"), "#prompt")
    page.evaluate(HURRY + ";0")
    for _ in range(40):
        if page.locator(selector).first.is_visible():
            break
        page.evaluate(LEARNER, 1)
        expect(page.locator(".lesson")).to_have_attribute("data-waiting", "0")
    return shown(page, selector)


for _name, _path, _selector in [
    ("begun", "bibble/first-win", "#prompt"),
    ("saying", "bibble/first-win", ".key.owed"),
    ("watch", "bibble/fish", "#watch"),
    ("typing", "squigby/barf", ".typing"),
    ("hatstand", "bibble/hatstand", ".person"),
    ("barf", "squigby/barf", ".seat.pointed"),
    ("debate", "squigby/debate", ".voter"),
    ("finished", "squigby/first-win", "#onward"),
]:
    SCREENS.append(Screen(f"lesson-{_name}", None, partial(_lesson, _path, _selector)))


# The other pages.


def _at(path, selector, visit):
    return shown(visit.page(path), selector)


for _name, _path, _selector in [
    ("front", "/", ".start"),
    ("not-found", "/t/nothing", "h1"),
    ("lessons", "/learn", "h1"),
    ("daily", "/daily/bibble?day=2027-01-01", ".held"),
    ("explain", "/explain", "#asking button"),
    ("opener", "/replay", "h1"),
    *[(f"rules-{game}", f"/rules/{game}", "hat-card svg") for game in GAMES],
    *[(f"crib-{game}", f"/rules/{game}/crib", "h1") for game in GAMES],
]:
    SCREENS.append(Screen(_name, None, partial(_at, _path, _selector)))


@screen()
def club(visit):
    page = visit.page("/")
    page.get_by_text("Progress", exact=True).click()
    page.get_by_label("Open a progress file").set_input_files(PROGRESS)
    page.get_by_role("button", name="Club").click()
    page.evaluate("scrollTo(0, 0)")
    return shown(page, ".beaten")


@screen()
def club_table(visit):
    page = club(visit)
    page.get_by_role("button", name="Play Winnie").click()
    for name in ("Skip", "Menu", "The club"):
        Player(page).arrive().press(name)
    return shown(page, ".club")


@screen()
def house_rules(visit):
    page = open_folds(visit.page("/"), "House rules", "Playing the cards", "Pace")
    page.locator(".more").evaluate("more => more.scrollIntoView()")
    return page


@screen()
def explained(visit):
    page = visit.page("/rules/bibble")
    page.locator("blockquote", has_text="Blimp").get_by_role("link").first.click()
    page.get_by_text("Circumstances and house rules").click()
    return shown(page, "#answer q")


@screen()
def drill(visit):
    page = visit.page("/learn/bibble/drill")
    page.get_by_label("What do you say?").fill("no idea")
    page.keyboard.press("Enter")
    shown(page, "#verdict q").get_by_role("button", name="Give me a choice").click()
    return page


@screen()
def bad_record(visit):
    page = visit.page("/replay")
    page.get_by_label("Or paste a record").fill("game bibble\nplayers Ann Bob\nAnn lays 11H")
    page.get_by_role("button", name="Replay it").click()
    return shown(page, "#fault pre")


# Own rules.

OWN_RULES = "\n".join(each.line for each in ready_made(GAMES["squigby"]))


@screen()
def rule_editor(visit):
    page = visit.open_page(visit.server.open_table(deal=False, own_rules=OWN_RULES)[1])
    open_folds(page, "Our own rules", "Save, share")
    page.get_by_label("The words").fill("Mind the gap")
    shown(page, ".read-back").locator(".composer").scroll_into_view_if_needed()
    return page


@screen()
def card_editor(visit):
    page = open_folds(visit.page("/"), "Our own rules", "What each card")
    page.locator('[data-cards="7"] .rank').click()
    page.get_by_role("button", name="attacks for 2", exact=True).click()
    shown(page, "[data-cards] select").locator('[data-cards="7"]').evaluate(
        "e => e.scrollIntoView()"
    )
    return page


def _own_phrases(visit):
    words = [
        "Parsnip",
        "Tricorn",
        "Staircase",
        "Marmalade",
        "Umbrella",
        "Trombone",
        "Penguin",
        "Doormat",
    ]
    rules = [f'on lay {n} player says "{word} ahoy"' for n, word in enumerate(words, 2)]
    ann = visit.sit("4H 2C KC", *rules)
    ann.tap_phrase("Doormat ahoy")
    return ann.page


for _game in MOST:
    SCREENS.append(Screen(f"own-phrases-{_game}", _game, _own_phrases))


@screen()
def linked_rules(visit):
    text = f'game squigby\npreset party\nrules aces=wrap\ntitle "Friday rules"\n{OWN_RULES}'
    packed = urlsafe_b64encode(zlib.compress(text.encode())).decode()
    return shown(visit.page(f"/#rules={packed}"), ".rule-set")


@screen("bibble")
def winners_rule(visit):
    record = visit.record("4H", "Ann lays 4H", "nobody")
    ann = sit_down(visit.server, visit.open_page, record, own_rules="deal 4")
    ann.press("Make a rule")
    return shown(ann.page, ".composer")


# A table that lasts.


def _finished(visit):
    record = visit.record("4H", "rules speech=spoken penalties=caught", "Ann lays 4H", "nobody")
    ann = sit_down(visit.server, visit.open_page, record)
    ann.result.get_by_role("button", name="Standings").click()
    return shown(ann.page, ".standings")


@screen("bibble")
def standings(visit):
    return _finished(visit)


@screen("bibble")
def history(visit):
    page = _finished(visit)
    page.get_by_role("radio", name="Games").check()
    page.locator(".history summary").click()
    return shown(page, ".history a")


@screen()
def claim(visit):
    invite, own = visit.server.open_table(deal=False)
    Player(visit.open_page(invite)).join(NAMES[2]).page.goto("about:blank")
    page = visit.open_page(own)
    visit.open_page(invite).get_by_role("button", name=f"I’m {NAMES[2]}").click()
    return shown(page, "#claims button")


def _with_two_away(visit, record=None):
    """Ann's page. Bob and Wilhelmina joined, and have gone."""
    invite, own = visit.server.open_table(deal=False, record=record)
    ann = Player(visit.open_page(own)).arrive()
    guests = [Player(visit.open_page(invite)).join(name) for name in NAMES[1:3]]
    if record:
        ann.press("Deal")
    for guest in guests:
        guest.page.goto("about:blank")
    return ann


@screen()
def heirs(visit):
    ann = _with_two_away(visit)
    ann.page.locator(".member summary").first.click()
    ann.press("Leave the table")
    ann.page.locator(".asking").scroll_into_view_if_needed()
    return shown(ann.page, ".asking :text('Josephine, who is away')")


@screen()
def absentees(visit):
    three = Visit(visit.server, visit.open_page, "bibble", 3)
    ann = _with_two_away(visit, three.record("4H", "Ann lays 4H", "nobody"))
    return shown(ann.page, ".verdicts :text('Josephine is away')")


@screen()
def takeover(visit):
    invite, own = visit.server.open_table(deal=False, name=NAMES[2])
    owner, bob = Player(visit.open_page(own)).arrive(), Player(visit.open_page(invite)).join("Bob")
    owner.page.goto("about:blank")
    pass_time_until(visit.server, bob.page.get_by_text("acting host"))
    bob.page.locator(".member summary").first.click()
    bob.press("Take the table over")
    bob.page.locator(".asking").scroll_into_view_if_needed()
    return bob.page


@screen()
def new_owner(visit):
    invite, own = visit.server.open_table(deal=False)
    ann, bob = Player(visit.open_page(own)).arrive(), Player(visit.open_page(invite)).join("Bob")
    ann.page.locator('.member[data-name="Bob"] summary').click()
    ann.press("Hand the table on")
    ann.page.get_by_role("button", name="Yes, hand it on").click()
    return shown(bob.page, "#banners button")


@screen()
def your_tables(visit):
    page = visit.open_page(visit.server.open_table(deal=False)[1])
    open_folds(page).get_by_label("The table’s name").fill("Friday nights at Wilhelmina’s")
    page.get_by_label("The table’s name").blur()
    expect(page.locator(".lobby-summary")).to_contain_text("Friday")
    page.goto(visit.server.url)
    page.locator("#recent summary").click()
    # Otherwise the form lies below the screen, with its sticky button folded over its first row.
    page.locator("#recent").evaluate("list => list.scrollIntoView()")
    return shown(page, "#recent li")


@screen("bibble")
def review(visit):
    page = visit.page("/replay")
    page.get_by_label("Or paste a record").fill(visit.record("4H 4S", "Ann lays 4H"))
    page.get_by_role("button", name="Replay it").click()
    page.get_by_role("button", name="Review").click()
    expect(page.locator(".better")).not_to_contain_text("Going over")
    return page
