"""A simulation hands the simple bots the true game. They play just as they do from a view."""

from random import Random

import pytest

from hatstand.bots import make_bot, plan
from hatstand.bots.simple import Steady, reflex_of
from hatstand.cards.shuffling import Rng
from hatstand.engine import decisions
from hatstand.games import GAMES
from hatstand.lab.playing import Trial, play_game
from tests.games.tables import TABLES, choose, random_game

SIMPLE = ["random", "easy", "steady"]


def positions(name, players):
    """Under any house rules and own rules, in every phase."""
    random = Random(f"{name} {players}")
    for _ in range(3):
        game = random_game(GAMES[name], players, random)
        for _ in range(60):
            if not game.over():
                yield game, random
                game.apply(choose(game, random))


def scrambled(game, random):
    """With every card that the actor cannot see somewhere else, and their hand in another order."""
    twin, seen = game.copy(), game.hand_seen_by(game.actor()) is not None
    own = twin.hands[twin.seat_of(twin.actor())]
    places = [twin.stock, *[hand for hand in twin.hands if hand is not own or not seen]]
    hidden = [card for place in places for card in place]
    random.shuffle(hidden)
    random.shuffle(own)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    return twin


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_hidden_cards_never_change_a_choice(name, players):
    for seed, (game, random) in enumerate(positions(name, players)):
        if not game.picked:
            for bot in SIMPLE:
                from_view = plan(make_bot(bot, seed), game.view(game.actor()), [])
                for table in (game.copy(), scrambled(game, random)):
                    last = reflex_of(make_bot(bot, seed), name).pick(table)
                    assert [*table.picked, last] == from_view


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_the_set_of_choices_is_the_list_of_legal_decisions(name, players):
    for seed, (game, _) in enumerate(positions(name, players)):
        legal = sorted(game.legal())
        assert decisions.in_order(game.choices()) == legal
        assert decisions.any_of(game.choices(), Rng(seed)) == legal[Rng(seed).below(len(legal))]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_the_same_way_without_a_record(name):
    trial = Trial(name, [*SIMPLE, "random"], rules={"jokers": 4} if name == "bibble" else {})
    for index in range(12):
        fast, slow = play_game(trial, index), play_game(trial, index, record=True)
        assert (fast.winner, fast.moves, fast.goes) == (slow.winner, slow.moves, slow.goes)


def test_a_subclass_is_asked_for_its_own_moves():
    class Mine(Steady):
        pass

    assert reflex_of(Mine(0), "bibble") is None
