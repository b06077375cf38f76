"""A learner who does just what the coach shows, from the top down, never loses a card by it."""

import re
from collections import Counter
from random import Random

import pytest

from hatstand.cards.card import NAMES
from hatstand.games import GAMES
from hatstand.protocol.settings import PRESETS
from tests.slow import first_then_thorough
from tests.table.harness import Room

THINKING = 1.5


class Learner:
    """They know no rule. A hasty one lays without first saying the phrases that are to come."""

    def __init__(self, room, rng, hasty):
        self.room, self.ann, self.rng, self.hasty = room, room.ann, rng, hasty
        self.did = Counter()

    def act(self):
        you, game = self.ann.you, self.ann.game
        choice, actions = you["choice"], {each["label"]: each["line"] for each in you["actions"]}
        # As on the page, the reason for a phrase takes the tip's place until a card is picked.
        tip = "" if you["owes"] and not (choice and choice["picks"]) else you["tip"]
        quoted = re.findall("“(.*?)”", tip)
        if tip.startswith("Now is the time"):
            self.did["chore"] += 1
            self.ann.play(actions[quoted[0]])
        elif "slips" in you and not you["owes"]:
            self.did["call"] += 1
            self.ann.ok("call", name=you["slips"][0]["name"])
        elif you["owes"]:
            self.did["said first"] += you["tip"].startswith(f"Say “{you['owes'][0]}” first")
            self.ann.say(you["owes"][0])
        elif choice and choice["will_owe"] and not self.hasty:
            self.ann.say(choice["will_owe"][0])
        elif choice:
            self.choose(choice, tip)
        elif game["hearing"] and game["hearing"]["accused"] == "Ann" and actions:
            self.ann.play(next(iter(actions.values())))
        elif game["window"] and not game["hearing"] and "Ann" not in game["window"]["continued"]:
            self.ann.ok("done")

    def choose(self, choice, tip):
        buttons = [each["pick"] for each in choice["buttons"]]
        if tip.startswith("Do not Take"):
            buttons.remove("take")
        self.did["forced Take"] += buttons == ["take"] and len(self.ann.game["pile"]) == 1
        others = choice["cards"] + [f"@{name}" for name in choice["people"]]
        eager = self.rng.random() < (0.9 if choice["kind"] == "go" else 0.5)
        options = others if others and eager else buttons or others
        assert self.ann.pick(*choice["picks"], self.rng.choice(options))["type"] == "ack"


def short_game(game, preset, rng):
    """Small hands and, in Squigby, a Draw Pile that soon runs low."""
    cards = rng.sample(NAMES[:52], 52)
    names = ["Ann", "Bob", "Cat"][: rng.randint(2, 3)]
    lines = [f"game {game}", f"players {' '.join(names)}", f"dealer {rng.choice(names)}"]
    rules = PRESETS[preset].rules_for(GAMES[game])
    lines.append("rules " + " ".join(f"{name}={value}" for name, value in rules.items()))
    for name in names:
        lines.append(f"hand {name} {' '.join(cards.pop() for _ in range(rng.randint(1, 4)))}")
    if game == "squigby":
        lines += [f"stock {' '.join(cards[:10])}", "rest bin"]
    return "\n".join(lines)


@pytest.mark.parametrize("preset", first_then_thorough(["learn", "party", "written"]))
@pytest.mark.parametrize("game", GAMES)
def test_doing_as_coached_never_costs_a_card(game, preset):
    did = Counter()
    for seed in range(24):
        rng = Random(seed)
        record = short_game(game, preset, rng) if seed % 4 else None
        bots = [] if record else ["easy", "easy"]
        room = Room(record, bots=bots, seed=seed, game=game, preset=preset)
        room.ann.ok("coach", level="show")
        room.manners.forgets = 0.3
        ann = Learner(room, rng, hasty=seed % 3 > 0)
        for _ in range(120):
            if not room.match.over:
                ann.act()
                room.wait(THINKING)
        ledger = room.match.talk.ledger
        slips = [slip.kind for slip in ledger.slips + ledger.lapsed if slip.person == 0]
        fines = [e for e in room.ann.events if e.get("word") == "penalty" and e["who"] == "Ann"]
        assert len(slips + fines) <= ann.did["forced Take"], (seed, slips, room.match.record())
        did += ann.did + Counter(won=room.match.winner == "Ann")
    wanted = {"won", *["call"] * (preset == "learn"), *["said first", "chore"] * (game != "bibble")}
    assert wanted <= set(did)
