"""Rulings that hold for every card, and the positions in which card tables tend to stick."""

import pytest

from hatstand import IllegalMove, Match
from hatstand.cards.card import NAMES
from hatstand.games import GAMES

RED = "DH"
IDLE = [
    card
    for card in NAMES[:-1]
    if card[0] in "4579"
    or (card[0] in "6J" and card[-1] in RED)
    or (card[0] == "K" and card[-1] not in RED)
]
PHRASES = {
    "A": "Smoke me a kipper, I'll be back for hearts",
    "2C": "Bibble Choccy Doodyflipper",
    "2D": "Bibble Sparkly Doodyflipper",
    "2H": "Bibble Love Doodyflipper",
    "2S": "Bibble Diggy Doodyflipper",
    "3": "Bibble Trevor Austin",
    "4": "Mashie-Niblick",
    "5": "Monkey Nuts",
    "6": "Happy Birthday",
    **dict.fromkeys(["6D", "6H"], "We want information, information, information."),
    "7": "Sayonara",
    "8": "Bibble Trotsky who?",
    "9": "Jawohl",
    "10": "Look!! The Goodyear Blimp!!",
    "J": "Bibble",
    **dict.fromkeys(["JD", "JH"], "Hey relax man, like chill out dude"),
    "Q": "Scaramouche, Scaramouche will you do the Fandango?",
    "K": "Leeroy Snood",
    "JK": "Hoopyfrood",
}


def bibble(ann, bob="4C 5D", pile="JK", more=""):
    """With two packs, so that any card is to be had beside the fixed ones."""
    return Match.read(
        f"game bibble\nplayers Ann Bob\nrules packs=2 speech=spoken\n"
        f"hand Ann {ann}\nhand Bob {bob}\npile {pile}\n{more}"
    )


def lay(card):
    return f"Ann lays {card}" + " naming hearts" * (card[0] == "A")


@pytest.mark.parametrize("card", NAMES)
def test_b22_b23_only_an_idle_last_card_goes_out_and_no_other_freezes_the_game(card):
    match = bibble(card)
    match.play(lay(card))
    if match.waiting == "kings":
        match.play("Ann moves Ann Bob")
    if card in IDLE:
        assert match.waiting == "out"
    else:
        assert (match.waiting, sorted(match.view().counts.values())) == ("go", [1, 2])
        match.play(next(match.moves()))


@pytest.mark.parametrize("card", NAMES)
def test_b6_every_card_owes_its_phrase_and_that_phrase_pays(card):
    match = bibble(f"{card} 9C 9D 9H 9S")
    match.play(lay(card))
    phrase = PHRASES.get(card) or PHRASES[card[:-1]]
    assert match.owes["Ann"] == [phrase]
    match.say("Ann", phrase)
    assert "Ann" not in match.owes


@pytest.mark.parametrize("card", NAMES)
def test_b2_a_game_starts_on_every_card_which_has_no_effect_and_no_phrase(card):
    held = ["4C", "5D", "7H", "9S"]
    match = bibble(" ".join(held), "9C 9D", pile=card)
    position = match.position()
    assert (position["turn"], position["owes"], position["attack"]) == ("Ann", {}, 0)
    assert (position["fish"], position["suit"], position["direction"]) == (0, None, "clockwise")
    fitting = [each for each in held if card[0] in ("J", each[0]) or card[-1] == each[-1]]
    assert sorted(map(str, match.moves())) == [f"Ann lays {each}" for each in fitting]


@pytest.mark.parametrize("to_be_had", [0, 1, 27])
def test_b8_an_attack_of_28_on_a_dry_stock(to_be_had):
    """Six cards lie under the top one, and two penalties take ten."""
    stock = [card for card in NAMES[:-1] if card[0] not in "2JK"][: to_be_had + 4]
    match = Match.read(
        "game bibble\nplayers Ann Bob Cat\nrules speech=spoken\nrest Cat\npile JK\n"
        "hand Ann 2C 2D 2H 2S KC KD\nhand Bob JC JS KH\nhand Cat KS\n"
        f"stock {' '.join(stock)}\nAnn lays 2C 2D 2H 2S\nBob lays JC JS\ntime Ann\ntime Bob"
    )
    assert match.view().stock + len(match.view().pile) - 1 == to_be_had
    assert match.view().facts["attack"] == 28
    held = match.view().counts["Cat"]
    match.play("Cat draws")
    assert match.view().counts["Cat"] == held + to_be_had
    assert (match.view().facts["attack"], match.view().pile, match.turn) == (0, ["JS"], "Ann")
    assert "Veeblefetzer" in match.owes["Cat"]


def test_b28_the_prisoner_speech_in_order():
    spoken = []
    for used in range(10):
        match = bibble("6H 9C 9D", more=f"prisoner {used}\nAnn lays 6H")
        spoken += match.owes["Ann"]
    assert spoken == [
        "We want information, information, information.",
        "You won't get it.",
        "By hook or by crook we will.",
        "Who are you?",
        "The new number two.",
        "Who is number one?",
        "You are number six",
        "I am not a number, I am a free man!!",
        "Ha ha ha ha ha ha!!!",
        "We want information, information, information.",
    ]


def test_b28_the_speech_and_the_song_carry_over():
    match = bibble("10H QH 6H 6D 9C 9D", more="prisoner 8\nsong 4\nAnn lays 10H QH 6H 6D")
    assert match.book.carry_on(match.game) == {"prisoner": 1, "song": 5}


def test_b21_no_faces_are_seen_in_a_hatstand_not_even_ones_own():
    match = bibble("JK JK JK 9C 9D", more="Ann lays JK JK JK")
    assert match.view("Ann").hand == []
    before = len(match.events)
    match.play("Ann shifts 2 from Bob to Ann")
    assert [event.cards for event in match.seen("Ann")[before:]] == [()]
    match.play("Ann seats Ann Bob")
    assert match.view("Ann").hand == ["4C", "9C", "5D", "9D"]


def test_s2_the_pile_the_bin_and_every_count_are_open_to_all():
    match = Match.read(
        "game squigby\nplayers Ann Bob\nhand Ann 7C 7D 2H\nhand Bob 9D 3S\nAnn lays 7C 7D"
    )
    for name in ("Ann", "Bob", None):
        view = match.view(name)
        assert (view.pile, view.facts["bin"], view.counts) == (["7C"], ["7D"], {"Ann": 1, "Bob": 2})


def test_s14_a_last_joker_leaves_only_a_take_and_then_a_lay():
    match = Match.read(
        "game squigby\nplayers Ann Bob\nhand Ann 7C 2H\nhand Bob JK\nstock JK\nAnn lays 7C"
    )
    assert [str(move) for move in match.moves()] == ["Bob takes"]
    match.play("Bob takes")
    assert [str(move) for move in match.moves()] == ["Bob lays JK left", "Bob lays JK right"]
    with pytest.raises(IllegalMove, match="go out on a Joker"):
        match.play("Bob lays JK JK left")


def test_s19_the_table_spells_the_name_afresh():
    assert len({GAMES["squigby"].spelt(occasion) for occasion in range(500)}) == 500
