"""No rules that the editor accepts can break a bot, a hint, the review or the forecast.

HATSTAND_RULE_SETS=500 tries that many sets of each game.
"""

import os
from random import Random

import pytest

from hatstand import Match
from hatstand.bots import advise, make_bot, plan
from hatstand.bots.analysis import chances
from hatstand.bots.forecast import forecast
from hatstand.envs.policy import PolicyBot
from hatstand.games import GAMES
from hatstand.lab.playing import Trial, play_game
from hatstand.learning import review
from hatstand.match.rule_sets import HAND_SIZES, MOST_WHENS, own_rules
from hatstand.talk.lines import Nobody
from tests.games.tables import random_own_rule, random_powers, random_rules
from tests.server.players import http, serving
from tests.slow import THOROUGH, first_then_slow

SETS = int(os.environ.get("HATSTAND_RULE_SETS", 4 if THOROUGH else 2))
RUNAWAY = "on lay red next draws 5\non lay black next draws 5"
DRASTIC = ["next draws 5", "others draw 5", "everyone draws 5", "player draws 5", "next skips"]
DRASTIC += ["player swaps", "everyone passes left", "player goes again", "next shows"]


def generated(book, random):
    """A table with rules that fire at almost every lay, as well as any others."""
    players = random.choice([2, 3, 4, random.randint(book.fewest, book.most)])
    rules = random_rules(book, players, random) | {"speech": "auto"}
    lines = [random_own_rule(book, random) for _ in range(random.choice([2, 8, MOST_WHENS]))]
    for place in range(min(len(lines), random.randrange(6))):
        trigger = random.choice(["lay red", "lay black", "set 1"])
        lines[place] = f"on {trigger} {random.choice(DRASTIC)}"
    lines += random_powers(book, random) * (random.random() < 0.75)
    room = (len(book.cards(rules, players)) - book.turned_up - 1) // players
    lines.append(f"deal {min(room, random.randint(*HAND_SIZES))}")
    return players, rules, "\n".join(lines)


def every_bot(seed):
    policy = PolicyBot(lambda observation: observation["action_mask"].nonzero()[0][-1])
    return [*(make_bot(name, seed) for name in ("random", "easy", "steady", "sharp@16")), policy]


@pytest.mark.parametrize("seed", first_then_slow(range(SETS)))
@pytest.mark.parametrize("name", GAMES)
def test_generated_rules_break_nothing(name, seed, monkeypatch):
    monkeypatch.setattr("hatstand.bots.analysis._SEEKING", 16)
    monkeypatch.setattr("hatstand.bots.analysis._DEALS_A_ROUND", 4)
    book, random = GAMES[name], Random(f"{name} {seed}")
    players, rules, own = generated(book, random)
    told = forecast(book, rules, own_rules(name, own), players, seconds=0)
    assert told.startswith(("A game takes about", "Warning: games "))

    names = [f"P{person}" for person in range(players)]
    match = Match.deal(name, names, rules=rules, seed=seed, own_rules=own)
    bots = every_bot(seed)
    while not match.over and match.decision < 150:
        game = match.game
        person = next(filter(game.answer, game.unasked if game.in_window() else []), game.actor())
        view, seen = game.view(person), match.seen(names[person])
        asked = bots if match.decision % 15 == 14 else [random.choice(bots[:3])]
        moves = [match.compose(names[person], plan(bot, view, seen)) for bot in asked]
        if asked is bots:
            picks, why = advise(view, seen, seed, seconds=0)
            moves.append(match.compose(names[person], picks))
            assert why.endswith(".")
        match.play(*random.choice(moves) or [Nobody()])

    looked_at = {match.decision, random.randrange(match.decision)}
    for step in review.steps(match.record()):
        if step.match.decision in looked_at:
            assert sum(step.odds().chances.values()) == pytest.approx(1, abs=0.01)
            assert all(0 <= each.loss <= 1 for each in step.judged())


def test_an_attack_may_grow_beyond_all_the_cards():
    trial = Trial("bibble", ["medium"] * 4, own_rules=RUNAWAY, max_goes=400)
    events = []
    for index in range(4):
        play_game(trial, index, events=events)
    assert max(event.count for event in events if event.kind == "attack") > 170


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("players", [2, 4])
def test_a_forecast_warns_of_runaway_rules(name, players):
    told = forecast(GAMES[name], {}, own_rules(name, RUNAWAY), players, seconds=0)
    assert told.startswith("Warning: games may never end.")


def test_a_simulation_that_fails_says_so_and_not_that_the_server_is_busy(tmp_path, monkeypatch):
    for name in ("bots.forecast.play_steadily", "learning.review.part"):
        monkeypatch.setattr(f"hatstand.{name}", lambda *_: 1 / 0)
    with serving(tmp_path, thinkers=0) as url:
        reading = http.post(f"{url}/api/rules/bibble", json={"text": RUNAWAY, "forecast": True})
        refused = http.post(f"{url}/api/review", json={"record": ""})
    assert reading.json()["forecast"].startswith("Warning: the bots could not play")
    assert refused.status_code == 500 and "could not play" in refused.json()["message"]


@pytest.mark.parametrize(
    ("name", "rules"), [("bibble", "packs=3 jokers=4\npile 6H"), ("squigby", "")]
)
def test_one_hand_may_hold_nearly_every_card(name, rules):
    record = f"game {name}\nplayers Ann Bob\nrules speech=auto {rules}\n"
    match = Match.read(f"{record}hand Ann 4H\nhand Bob 5H\nrest Ann")
    view = match.game.view(0)
    assert len(view.hand) > 50
    for bot in every_bot(1):
        assert match.compose("Ann", plan(bot, view, match.seen("Ann")))
    assert chances(name, match.game, 1)[1] > 0.5
