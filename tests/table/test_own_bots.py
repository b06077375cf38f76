"""A bot that talks in the lab talks at a table, and is told no more than a person."""

import runpy
from typing import ClassVar

import pytest

from hatstand import Match
from hatstand.bots.simple import Steady
from hatstand.bots.talker import abilities
from tests.table.harness import Room

Chatty = runpy.run_path("examples/chatty.py")["Chatty"]
RECORD = """game squigby
players Ann Bob
rules speech=spoken
hand Ann 7C 7D 2H 3H 4H
hand Bob 9D 9S 3S 4S 6S
"""


class Spy(Steady):
    kinds: ClassVar = set()

    def plan(self, view, events):
        self.kinds.update(event.kind for event in events)
        return super().plan(view, events)


class Mute(Steady):
    def speak(self, view, events):
        return None


class Broken(Steady):
    def speak(self, view, events):
        return 7


class Accuser(Steady):
    def call(self, view, events):
        return 0, "swearing"

    def vote(self, view, events, accusation):
        return False


def seated(bot, record=None, **settings):
    level = f"{__name__}:{bot}"
    room = Room(record, bots=[level], own_bots={level: abilities(level)}, **settings)
    room.manners.forgets = room.manners.misses = 0
    return room


@pytest.mark.parametrize("seed", range(4))
def test_the_manuals_bot_says_every_term_for_itself(seed):
    room = seated("Chatty", game="squigby", preset="party", turn_clock=5, seed=seed)
    room.manners.forgets = 1
    room.wait(20_000, until=lambda: room.match.over)
    bot = [event for event in room.match.events if event.who == 1]
    assert Match.read(room.match.record()).over
    assert any(event.kind == "said" and event.phrases for event in bot)
    rows = room.ann.send("standings")["all_time"]
    assert {row["name"]: row["forgotten"] for row in rows}["Biggles"] == 0


@pytest.mark.parametrize(("bot", "is_barfable"), [("Mute", True), ("Broken", False)])
def test_silence_is_a_slip_but_a_failure_is_covered(bot, is_barfable):
    room = seated(bot, RECORD, preset="party")
    answers = room.runner.run

    def run(job, done):
        try:
            return answers(job, done)
        except Exception:
            return done(None) or (lambda: None)

    room.runner.run = run
    room.ann.play('lays 7C 7D "Tribble"')
    room.wait(8)
    assert room.match.view().counts["Bob"] == 3
    assert room.match.talk.ledger.has_slip(1, "term") == is_barfable


def test_its_own_call_and_vote_count():
    room = seated("Accuser", RECORD, preset="party")
    room.wait(10, until=lambda: room.match.waiting == "barf")
    assert room.ann.game["hearing"]["charge"] == "swearing"
    room.wait(10, until=lambda: room.ann.game["hearing"]["votes"])
    assert room.ann.game["hearing"]["votes"] == {"Bob": "unjust"}


def test_no_bot_is_told_what_is_owed():
    room = seated("Spy", RECORD + "Ann lays 7C 7D\ntime", preset="party")
    room.manners.misses = 1
    room.wait(5)
    assert "owes" in {event.kind for event in room.match.events}
    assert "laid" in Spy.kinds and "owes" not in Spy.kinds
