"""Two games that differ only in hidden cards must look the same to a seat and to a watcher."""

import json
import re
from difflib import unified_diff
from itertools import count
from random import Random

import pytest

from hatstand.match import Match

CARD = re.compile(r"\b(?:(?:10|[2-9AJQK])[CDHS]|JK)\b")
STEPS = 30


class Evening:
    """Ann, Bob and Cat play from a record's deal, and a watcher looks on."""

    def __init__(self, place, record, preset):
        """`place` can `open` a table, `dial` it, and say what else anyone could `fetch`."""
        self.place, self.ids = place, count()
        link, secret = place.open(record, preset=preset, pace=0, patience=0)
        self.ann = place.dial(link).hello(secret=secret)
        self.watcher = place.dial(link).hello()
        self.players = [self.ann, *(place.dial(link).hello(name=n) for n in ("Bob", "Cat"))]
        self.step(0, "deal", {})

    def step(self, seat, kind, fields):
        answer = self.players[seat].ask(kind, id=f"s{next(self.ids)}", **fields)
        for player in [self.players[seat], *self.players, self.watcher]:
            player.catch_up()
        return answer["type"]

    def invent(self, rng, cards):
        """Mostly the next decision, and sometimes Ann fishing for a refusal that tells."""
        game, decision = self.ann.game, self.ann.you["decision"]
        if rng.random() < 0.2:
            return 0, "pick", {"decision": decision, "picks": [rng.choice(cards)]}
        if window := game["window"]:
            waiting = [p for p in self.players if p.you["name"] not in window["continued"]]
            return self.players.index(waiting[0]), "done", {}
        for seat, player in enumerate(self.players):
            # A Total Hatstand takes blind from hands, and so turns up cards that were hidden.
            if player.you["choice"] and player.you["choice"]["kind"] != "hatstand":
                return seat, "pick", player.choose(rng)
        return None

    def shown(self):
        """Everything that Ann and the watcher have been sent, or could fetch now."""
        link, dial = self.ann.link, self.place.dial
        late = [dial(link).hello(), dial(link).hello(secret=self.ann.secret)]
        self.watcher.send("download", number=1)
        self.watcher.until("record")
        sent = [player.messages for player in (self.ann, self.watcher, *late)]
        shown = json.dumps([sent, self.place.fetch(link)], indent=0)
        return shown.replace(re.split("[/=]", link)[-1], "ID").splitlines()

    def seen_cards(self):
        updates = [message for message in self.ann.messages if message["type"] == "update"]
        return set(CARD.findall(json.dumps([[m["events"], m["game"], m["you"]] for m in updates])))


def rearranged(record, hidden, rng):
    moved = rng.sample(hidden, len(hidden))
    return CARD.sub(lambda card: moved.pop() if card[0] in hidden else card[0], record)


def compare_twin_games(place, game, preset):
    rng = Random(1)
    record = Match.deal(game, ["Ann", "Bob", "Cat"], seed=len(preset)).record()
    cards = CARD.findall(record)
    first, script = Evening(place, record, preset), []
    while len(script) < STEPS and (step := first.invent(rng, cards)):
        script.append((step, first.step(*step)))
    picked = CARD.findall(json.dumps([step for step, _ in script if step[0]]))
    hidden = [card for card in cards if card not in {*picked, *first.seen_cards()}]
    assert len(script) > 20
    shown = first.shown()

    # Some arrangements would have let Bob or Cat do otherwise, so that the games differ.
    for _ in range(20):
        second = Evening(place, rearranged(record, hidden, rng), preset)
        if all(second.step(*step) == answer or not step[0] for step, answer in script):
            break
    else:
        pytest.fail("No arrangement allows the same moves.")

    differences = "\n".join(unified_diff(shown, second.shown(), lineterm=""))
    assert not differences, differences
    hands = [[player.you["hand"] for player in each.players] for each in (first, second)]
    assert hands[0] != hands[1]
