"""A hint's or a review's reason comes from playing the move out, under the table's own rules."""

import re
from random import Random

import pytest

from hatstand import Match
from hatstand.bots import advise, think
from hatstand.bots.reasons import consequences
from hatstand.cards.shuffling import Rng
from hatstand.engine.game import GO
from hatstand.games import GAMES
from hatstand.learning import review
from tests.bots.test_own_rules import generated

PASSING = """game bibble
players Ann Bob
on lay red 9 everyone passes left
hand Ann 9H 5H 4C 5C 7C KS 4S 5S
hand Bob 7D
pile 7H
"""
THREAT = "Bob has 1 card, and is less likely to go out after this."
BIBBLE = "game bibble\nplayers Ann Bob Cat\npile 7H\nhand Bob 4C 5C\nhand Cat 9C 9D 9S\n"
SQUIGBY = "game squigby\nplayers Ann Bob Cat\nhand Bob 4C 5C\nhand Cat 9C 9D JK\n"


def test_a_hint_and_a_review_follow_the_tables_own_rules():
    match, told = Match.read(PASSING), "This leaves you 1 card and Bob 7. You get Bob's hand."
    picks, why = advise(match.game.view(0), match.seen("Ann"), 1)
    assert str(match.compose("Ann", picks)[0]) == "Ann lays 9H" and told in why
    (move,) = [move for step in review.steps(f"{PASSING}Ann lays 5H") for move in step.judged()]
    assert move.best == "Ann lays 9H" and move.reason == f"{THREAT} {told}"


def test_the_next_players_last_card_is_named_when_it_decides():
    match = Match.read("game bibble\nplayers Ann Bob\npile 7H\nhand Ann 2H 5H 9C 4S\nhand Bob 7D")
    _, why = advise(match.game.view(0), match.seen("Ann"), 1)
    assert why.startswith(f"{THREAT} This leaves you 3 cards. Bob must answer this or draw 2.")


@pytest.mark.parametrize(
    ("record", "move", "told"),
    [
        (
            BIBBLE + "on lay 2 next skips\nhand Ann 2H 5S",
            "Ann lays 2H",
            "This leaves you 1 card. The next go is Cat's. Cat must answer this or draw 2.",
        ),
        (BIBBLE + "hand Ann 10H 5S", "Ann lays 10H", "This leaves you 2 cards."),
        (
            BIBBLE + "on lay 5 player swaps\nhand Ann 5H 4S 7S 9H",
            "Ann lays 5H",
            "This can leave you 2 cards and Bob 3. You can get Bob's hand.",
        ),
        (
            BIBBLE + "hand Ann 5H 4S",
            "Ann lays 5H",
            "This leaves you 1 card. You keep a card to go out on.",
        ),
        (
            SQUIGBY + "on lay 7 player draws 2\nhand Ann 7H AS",
            "Ann lays 7H",
            "This leaves you 3 cards.",
        ),
        (
            SQUIGBY + "hand Ann JK 2S 3S 4S 5S",
            "Ann lays JK right",
            "If nobody answers, this leaves you 2 cards, Bob 3 and Cat 4. You get Bob's hand.",
        ),
        (
            BIBBLE.replace("4C 5C", "JK JK 4C") + "hand Ann 5H\nAnn lays 5H",
            "Bob counters JK JK",
            "It stops Ann winning. This leaves you 1 card and Ann 5. You keep a card to go out on.",
        ),
    ],
)
def test_what_a_move_does(record, move, told):
    match = Match.read(record)
    (line,) = match.parse(move)
    assert consequences(match.game.view(match.person(line.player)), line.picks(match.game)) == told


@pytest.mark.parametrize("name", GAMES)
def test_every_count_comes_true_and_no_hidden_card_bears_on_it(name, monkeypatch):
    checked = 0
    for seed in range(8):
        players, rules, own = generated(GAMES[name], Random(seed))
        names = [f"P{person}" for person in range(players)]
        game = Match.deal(name, names, rules=rules, seed=seed, own_rules=own).game
        while not game.over() and game.goes < 25:
            view = game.view(game.actor())
            move = think("easy", view, [], seed)
            told = consequences(view, move)
            with monkeypatch.context() as patch:
                patch.setattr("hatstand.bots.reasons.Rng", lambda: Rng(99))
                assert consequences(view, move) == told
            for pick in move:
                game.decide(pick)
            if (found := re.search(r"This leaves you (\d+)", told)) and game.phase == GO:
                assert int(found[1]) == len(game.view(view.me).hand)
                checked += 1
    assert checked > 50
