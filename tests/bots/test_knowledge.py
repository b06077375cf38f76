"""What a seat works out about hidden cards is true, and its imagined games respect it."""

import pytest

from hatstand.bots import imagine, make_bot, plan
from hatstand.bots.fallback import tactics_for
from hatstand.bots.playouts import play_in_style
from hatstand.bots.sampler import Sampler
from hatstand.bots.search import Worlds, sampler_for
from hatstand.bots.styles import EASY, SHARP, STEADY
from hatstand.cards.card import NAMES, read
from hatstand.cards.shuffling import Rng
from hatstand.engine.events import as_seen
from hatstand.games import rulebook
from hatstand.match import Match

TABLES = [
    ("bibble", 2, {"jokers": 4}),
    ("bibble", 4, {}),
    ("bibble", 4, {"defence": "must", "jokers": 4}),
    ("bibble", 6, {"jokers": 4}),
    ("bibble", 3, {"packs": 3, "jokers": 4}),
    ("squigby", 2, {}),
    ("squigby", 4, {}),
    ("squigby", 7, {"aces": "wrap"}),
]


def positions(name, players, rules, seed):
    """Every fifth position of a game of random and steady play, with the odd penalty."""
    events, rng = [], Rng(seed)
    game = rulebook(name).new_game(players, rules, Rng(seed), events)
    bots = [make_bot("random", seed), make_bot("steady", seed)]
    for move in range(90):
        if game.over():
            return
        if move % 5 == 0:
            person = rng.below(players)
            yield game, person, [as_seen(event, person) for event in events]
        if rng.below(25) == 0 and not game.in_window():
            game.penalise(rng.below(players), 2, "")
        for pick in plan(bots[rng.below(2)], game.view(game.actor()), []):
            game.decide(pick)


def fit(slots, cards):
    return all(slot >> card & 1 for slot, card in zip(slots, cards, strict=True))


def can_fill(slots, cards):
    """Whether each slot can have its own card."""
    holder = {}

    def place(slot, tried):
        for at, card in enumerate(cards):
            if slots[slot] >> card & 1 and at not in tried:
                tried.add(at)
                if at not in holder or place(holder[at], tried):
                    holder[at] = slot
                    return True
        return False

    return len(slots) == len(cards) and all(place(slot, set()) for slot in range(len(slots)))


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_the_truth_is_always_among_the_possibilities(name, players, rules):
    informed = 0
    for seed in range(8):
        for game, person, seen in positions(name, players, rules, seed):
            view = game.view(person)
            known = tactics_for(view).memory(view.imagine(Rng()), []).recall(view, seen)
            assert all(map(can_fill, known.hands, game.hands))
            assert fit(known.stock, game.stock)
            for clue in known.clues:
                assert any(
                    odds and clue.card in hand
                    for odds, hand in zip(clue.odds, game.hands, strict=True)
                )
            assert Sampler(known, view.unseen(), view.seat()).fill(Rng(seed))
            informed += any(not clue.odds[view.seat()] for clue in known.clues)
    assert informed > 5


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
def test_an_imagined_game_has_the_same_view_and_cards_and_fits_what_is_known(name, players, rules):
    def everything(game):
        return sorted(game.stock + [card for hand in game.hands for card in hand])

    for seed in range(20, 24):
        for game, person, seen in positions(name, players, rules, seed):
            view = game.view(person)
            known = tactics_for(view).memory(view.imagine(Rng()), []).recall(view, seen)
            world = imagine(view, seen, Rng(seed))
            assert world.view(person) == view
            assert everything(world) == everything(game)
            assert all(map(can_fill, known.hands, world.hands))
            assert fit(known.stock, world.stock)
            trusted = Worlds(tactics_for(view), view, seen, Rng(seed)).another()
            assert everything(trusted) == everything(game)


def hands_imagined(record, viewer, holder, likely=False):
    match = Match.read(record)
    view, seen = match.game.view(match.person(viewer)), match.seen(viewer)
    worlds, rng = Worlds(tactics_for(view), view, seen, Rng(1)), Rng(1)
    games = [worlds.another() if likely else imagine(view, seen, rng) for _ in range(80)]
    return [{NAMES[c] for c in game.hands[game.seat_of(match.person(holder))]} for game in games]


BIBBLE = "game bibble\nplayers Ann Bob Cat\nhand Bob 9C 9S KC\nhand Cat 4S 5S 7H\npile 4H\n"
SQUIGBY = "game squigby\nplayers Ann Bob Cat\nhand Bob 9C 3S 2C\nhand Cat 4S 5S 6H\n"


def test_cards_given_stay_where_they_went():
    record = BIBBLE + "hand Ann 3H 5D 7D QD 8C\nAnn lays 3H\nAnn gives 5D 7D QD to Bob"
    assert all(hand >= {"5D", "7D", "QD"} for hand in hands_imagined(record, "Ann", "Bob"))
    assert not all("5D" in hand for hand in hands_imagined(record, "Cat", "Bob"))


def test_a_hand_left_behind_at_a_seat_is_remembered():
    record = BIBBLE + "hand Ann KH 5D 7D\nAnn lays KH\nAnn moves Ann Cat"
    assert all(hand == {"5D", "7D"} for hand in hands_imagined(record, "Ann", "Cat"))


def test_a_passed_hand_is_remembered():
    record = SQUIGBY + "hand Ann JK 5D 7D\nAnn lays JK right\nnobody"
    assert all(hand == {"5D", "7D"} for hand in hands_imagined(record, "Ann", "Cat"))


def test_someone_who_drew_has_at_most_that_card_to_follow_with():
    record = BIBBLE + "hand Ann 5H 5D 7D\nAnn lays 5H\nBob draws"
    following = [
        sum(card[-1] == "H" or card[0] in "5J" for card in hand)
        for hand in hands_imagined(record, "Ann", "Bob")
    ]
    assert set(following) == {0, 1}


def test_a_take_is_a_strong_hint_but_no_proof():
    record = SQUIGBY.replace("Ann Bob Cat", "Cat Ann Bob") + (
        "hand Ann 10H 5D 7D\nCat lays 4S\nAnn lays 10H\nBob takes"
    )

    def unlikely(hands):
        return sum(sum(card[0] in "1JQKA" and card != "JK" for card in hand) > 2 for hand in hands)

    likely = unlikely(hands_imagined(record, "Ann", "Bob", likely=True))
    assert likely < 8 < 16 < unlikely(hands_imagined(record, "Ann", "Bob"))


def test_recycled_cards_are_under_the_stock():
    record = SQUIGBY + (
        "hand Ann 9H 9D 9S 7D\nstock KD QD\nrest Cat\nrules speech=spoken\n"
        "Ann lays 9H 9D 9S\nCat recycles"
    )
    match = Match.read(record)
    for seed in range(10):
        world = imagine(match.game.view(1), match.seen("Bob"), Rng(seed))
        assert set(world.stock[:2]) == {read("9D"), read("9S")}


@pytest.mark.parametrize("name", ["bibble", "squigby"])
def test_a_missing_or_partial_history_is_survived(name):
    *_, (game, person, seen) = positions(name, 4, {}, 3)
    view = game.view(person)
    for events in ([], seen[9:], seen[: len(seen) // 2], seen[:9] + seen[30:]):
        assert imagine(view, events, Rng(1)).view(person) == view


def share(hands, wanted):
    return sum(any(map(wanted, hand)) for hand in hands) / len(hands)


def test_a_suit_that_was_named_is_likely_to_be_held():
    record = BIBBLE + "hand Ann AH 5D 7D\nAnn lays AH naming {}"
    diamonds, clubs = (
        share(hands_imagined(record.format(suit), "Bob", "Ann", True), lambda card: card[-1] == "D")
        for suit in ("diamonds", "clubs")
    )
    assert diamonds > 0.6 > 0.35 > clubs


def test_a_steady_player_who_leads_with_a_king_is_unlikely_to_hold_a_middle_number():
    match = Match.read(SQUIGBY + "hand Ann KH AD AS\nAnn lays KH")
    view, rng = match.game.view(1), Rng(1)

    def middling(style):
        memory = tactics_for(view).memory(view.imagine(rng), [style, SHARP, style])
        sampler = sampler_for(memory, view, match.seen("Bob"))
        games = [view.imagine(rng) for _ in range(80)]
        assert all(sampler.deal(game.hands, game.stock, rng) for game in games)
        return share([game.hands[0] for game in games], lambda card: NAMES[card][0] in "678")

    assert middling(STEADY) < 0.1 < 0.3 < middling(EASY)


def test_a_player_who_surprises_is_no_longer_taken_for_steady():
    match = Match.read(
        SQUIGBY + "hand Ann 2H 7D 8S\nAnn lays 2H\nBob lays 3S\nCat lays 4S\nAnn lays 7D"
    )
    view = match.game.view(1)
    guesses = Worlds(tactics_for(view), view, match.seen("Bob"), Rng()).guesses
    assert STEADY not in [styles[0] for styles in guesses]


@pytest.mark.parametrize("name", ["bibble", "squigby"])
@pytest.mark.parametrize(("style", "other"), [(STEADY, EASY), (EASY, STEADY)])
def test_a_table_of_one_style_is_recognised(name, style, other):
    guessed = []
    for seed in range(12):
        game = rulebook(name).new_game(4, {}, rng := Rng(seed), events := [])
        tactics = tactics_for(game.view(0))
        play_in_style(tactics, game, 20, [SHARP, style, style, style], rng)
        worlds = Worlds(tactics, game.view(0), [as_seen(event, 0) for event in events], rng)
        guessed += [each for guess in worlds.guesses for each in guess[1:]]
    assert guessed.count(style) > 2 * guessed.count(other)


def test_part_of_a_gift_for_a_joker_tells_the_colour_of_the_rest():
    record = BIBBLE + (
        "hand Ann JK 5D 7D 9H 8C 7S\nAnn lays JK\nAnn gives 5D 7D to Bob and 9H to Cat"
    )
    kept = hands_imagined(record, "Cat", "Ann", likely=True)
    given = hands_imagined(record, "Cat", "Bob", likely=True)
    assert share(kept, lambda card: card[-1] in "DH") < 0.4
    assert share(given, lambda card: card[-1] in "DH") > 0.95
