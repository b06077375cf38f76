"""What `help`, `phrases`, `rules`, `table` and `standings` print."""

from itertools import groupby

from rich.text import Text

from hatstand.engine.registry import rulebook
from hatstand.protocol.description import Phrase
from hatstand.protocol.settings import PRESETS
from hatstand.terminal.client import TableClient
from hatstand.terminal.commands import BY_WORD, CALLS, commands_of
from hatstand.terminal.narration import score
from hatstand.terminal.screen import QUIET, Screen

_TIPS = (
    "Cards are typed like 10h, qs or jk, and a number alone will do if there is no doubt. Put a "
    "suit, high, low, left or right after them if they need it. Say things before a move, on its "
    "line, or soon after. Tab completes commands, cards, names and phrases, from any word in them."
)
_MOTIONS = [
    ("propose redeal", "Deal again"),
    ("propose resume", "End someone's Gamebreak"),
    ("propose NAME draws 2", "One to three cards"),
    ("propose RULE=VALUE", "Change a house rule, if it can change during a game"),
    ('propose "No humming"', "A rule of your own, which stays on show"),
    ('propose on lay 7 player says "Hello"', "A new Term, which the table enforces"),
    ("propose repeal NUMBER", "Take away a Term or a notice that rules lists"),
]
_INVENTIONS = [
    ('invent on lay 7 player says "Hello"', "Or others say, or everyone says"),
    ("invent on set 3 next draws 2", "Or next skips, player swaps, everyone passes left"),
    ('invent rename "OLD" "NEW"', "Give a phrase other words"),
    ('invent silent "PHRASE"', "Drop a phrase"),
    ("invent power 7 attack 2", "Change what a card does, in a game whose cards have powers"),
    ("invent deal 5", "Change the size of a hand"),
]


def welcome(client: TableClient, screen: Screen) -> None:
    preset = PRESETS[client.lobby.settings.preset]
    screen.show(Text().append(client.game.title, "bold reverse").append(f" {client.about.about}"))
    screen.note(f"{preset.title}: {preset.about}", QUIET)
    talk = "" if client.game.rules["speech"] == "auto" else ", and words to say them"
    screen.note(f"Type cards (10h 4h) to lay them{talk}. Also: help, hint, quit.", QUIET)
    for rule in client.about.own_rules:
        screen.note(f"Our rule: {rule.text}", QUIET)
    screen.show(Text())


def help_on(topic: str, client: TableClient, screen: Screen) -> None:
    if topic:
        command = BY_WORD[topic]
        rows = [(command.usage, command.about.partition("; see")[0])]
        if "CHARGE" in command.usage:
            rows += [(f"{command.word} NAME {c.name}", c.title) for c in client.about.charges]
        if client.about.calling and command.word == client.about.calling.label.lower():
            grounds = enumerate(client.game.grounds, 1)
            rows += [(f"{command.word} NAME {number}", each.title) for number, each in grounds]
        rows += {"propose": _MOTIONS, "invent": _INVENTIONS}.get(command.word, [])
        screen.show(screen.columns(rows))
        return
    hearings = bool(client.about.charges or client.game.grounds)
    commands = [
        command
        for command in commands_of(client.about)
        if command.group != CALLS or hearings or command.word == client.game.call
    ]
    widest = max(len(command.usage) for command in commands)
    for group, members in groupby(commands, lambda command: command.group):
        rows = [(command.usage.ljust(widest), command.about) for command in members]
        screen.show(Text(group, "bold"), screen.columns(rows))
    screen.note(_TIPS)


def wording(phrase: Phrase) -> str:
    """A label that is longer than its phrase is the other phrasebook's wording of it."""
    return max(phrase.text, phrase.label, key=len)


def phrases(client: TableClient, screen: Screen) -> None:
    screen.show(screen.columns((wording(each), each.when) for each in client.about.phrases))


def rules(client: TableClient, screen: Screen) -> None:
    in_force = client.game.rules
    rows = [(f"{r.name}={in_force[r.name]}", r.about) for r in client.about.house_rules]
    rows += [(f"Our rule {n}", rule.text) for n, rule in enumerate(client.lobby.own_rules, 1)]
    rows += [(each.name, each.text) for each in client.about.card_roles if each.sign]
    screen.show(screen.columns(rows))


def table(client: TableClient, screen: Screen) -> None:
    """What the status has no room for."""
    game = client.game
    heaps = {"Pile, top last": game.pile} | {heap.name: heap.cards for heap in game.heaps}
    for label, cards in heaps.items():
        if cards:
            screen.show(Text().append(f"{label}: ", QUIET) + screen.cards(cards))
    screen.show(screen.sentence(f"{game.dealer} dealt. ", who=game.dealer) + score(client))


def standings(client: TableClient, screen: Screen) -> None:
    found = client.standings
    rows = [
        (
            row.name,
            f"{row.variant or rulebook(row.game).title}: won {row.wins} of {row.played}, "
            f"{row.over_chance:+.1f} over chance. Forgot {row.forgotten}, caught {row.catches}, "
            f"got away with {row.got_away}.",
        )
        for row in (found.all_time if found else [])
    ]
    screen.show(screen.columns(rows) if rows else Text("No game has been finished yet."))
    for sentence in found.summary if found else []:
        screen.note(sentence, QUIET)
