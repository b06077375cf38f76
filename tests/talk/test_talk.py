"""The rulings on talk that a position alone does not show."""

import pytest

from hatstand import Match

BOB_IS_ABSENT = "Ann lays 8S 8H\nBob fishes"


def bibble(rules, ann="8S 8H 4H 9C 9D", play="", players="Ann Bob"):
    bob = players.split()[1]
    return Match.read(
        f"game bibble\nplayers {players}\nrules {rules}\n"
        f"hand Ann {ann}\nhand {bob} 5C 5D\npile 7S\n{play}"
    )


def of_kind(kind, events):
    return [event for event in events if event.kind == kind]


def squigby(play, more=""):
    return Match.read(
        "game squigby\nplayers Ann Bob\nrules speech=spoken misplays=barfable\n"
        f"hand Ann 7C 7D 7H 2H 3H 4H 5H\nhand Bob 8D 8S 9S 10S JS QS\n{more}\n"
        + play.replace("; ", "\n")
    )


def founded(match, accused, charge):
    match.play(f"{'Ann' if accused == 'Bob' else 'Bob'} barfs {accused} for {charge}")
    found = match.talk.hearing.founded
    match.play("time")
    return found


LOW_STOCK = "stock KC\nrest Bob"
TRIBBLE = 'Ann lays 7C 7D "Tribble"'


@pytest.mark.parametrize(
    ("play", "more", "accused", "charge", "expected"),
    [
        ("Ann lays 7C 7D", "", "Ann", "term", False),
        ("Ann lays 7C 7D; time", "", "Ann", "term", True),
        ("Ann lays 7C 7D; time", "", "Ann", "wootzit", False),
        ("Ann lays 7C 7D; time", "", "Bob", "term", False),
        ("Ann lays 7C; Bob takes", "", "Bob", "one-card-take", True),
        ("Ann lays 7C; Bob lays 8D; Ann takes", "", "Ann", "one-card-take", False),
        (f"{TRIBBLE}; Bob takes", LOW_STOCK, "Bob", "recycling", True),
        ("Ann lays 7C; Bob takes", LOW_STOCK, "Bob", "recycling", False),
        (f"{TRIBBLE}; Bob lays 8D; Bob recycles; Ann takes", LOW_STOCK, "Bob", "recycling", False),
        ('Bob says "oh, darn"', "", "Bob", "swearing", True),
        ('Bob says "damn"; Bob says "Skwigbee!"', "", "Bob", "swearing", False),
        ('Bob says "Squigby, damn it"', "", "Bob", "swearing", True),
        ('Bob says "damn"; Ann says "Squigby"', "", "Bob", "swearing", True),
        ('Bob pauses; Bob says "damn"; Bob resumes', "", "Bob", "swearing", False),
        ('Ann barfs Bob for unsquigbylike; Bob says "damn"; time', "", "Bob", "swearing", False),
        ('Ann barfs Bob for term; Bob says "damn"; time', "", "Bob", "swearing", True),
        ('Bob says "%$#!" as "expletive"', "", "Bob", "swearing", True),
        ("Bob tries 8D", "", "Bob", "misplay", True),
        ("Ann lays 7C; Bob lays 8D; Ann tries 2H", "", "Ann", "misplay", True),
        ("Bob pauses; Bob resumes", "", "Bob", "gamebreak", False),
    ],
)
def test_t11_s7_s8_whether_a_barf_is_founded(play, more, accused, charge, expected):
    assert founded(squigby(play, more), accused, charge) == expected


def test_t11_a_just_barf_uses_up_one_slip_of_its_kind():
    match = squigby('Bob says "damn, damn"; Bob tries 8D')
    charges = ["swearing", "misplay", "swearing", "swearing", "misplay"]
    assert [founded(match, "Bob", each) for each in charges] == [True, True, True, False, False]


def test_t10_a_slip_in_ones_own_turn_lasts_until_the_second_after_it():
    play = "Ann lays 7C; Bob takes; Bob lays 8D; Ann lays 2H; Bob takes; Bob lays 8S"
    assert founded(squigby(play), "Bob", "one-card-take")
    assert not founded(squigby(f"{play}; Ann lays 3H"), "Bob", "one-card-take")


def test_t11_a_free_text_rule_stays_on_show():
    match = squigby('Ann proposes "Hats on"; Ann votes just; Bob votes just; time; Ann lays 7C')
    assert match.talk.decrees == ("Hats on",)


@pytest.mark.parametrize(
    "spelling",
    """Squigbiy Squiigbiy Sgkwuigkbey Squiggbey Sqkwieggbij Squigbee Sqwigbee Squuigbe Squygyby
    Squiegbi Squigbey Sqkueggbij Sghwygkbiy Squwiygby Szkqwuuigbie Skwuyggbey Szkooygbbie Sgkuygby
    Squiggbiey Szkhwygkbey Sgwickbee Szgkquiygby Skwigby""".split(),  # noqa: SIM905
)
def test_s19_every_spelling_is_the_term(spelling):
    assert squigby("").say("Ann", f"{spelling}!")[0].phrases == ("Squigby",)


def test_s19_so_is_each_of_the_tables_own():
    match = squigby("")
    for occasion in range(0, 720, 7):
        assert match.say("Ann", match.book.spelt(occasion))[0].phrases == ("Squigby",)


def test_t1_with_auto_the_table_says_everything_for_everyone():
    said = of_kind("said", bibble("speech=auto", "JS 4H").play("Ann lays JS"))
    assert [(each.who, each.phrases) for each in said] == [
        (0, ("Bibble", "Frogspawn")),
        (1, ("Bounder",)),
    ]


@pytest.mark.parametrize(
    ("phrasebook", "nine"), [("polite", "Jawohl!"), ("original", "Jawohl mein Fuhrer!")]
)
def test_b27_the_phrasebook_chooses_what_the_table_says(phrasebook, nine):
    events = bibble(f"phrasebook={phrasebook}", "9S 4H 4D").play("Ann lays 9S")
    assert [each.word for each in of_kind("said", events)] == [nine]


def test_b26_a_go_that_passes_by_allows_a_fish_for_each_still_to_miss():
    match = bibble("speech=spoken", "8S 8D 8H 4H 9C 9D", "Ann lays 8S 8D 8H\nBob fishes")
    (skipped,) = of_kind("skipped", match.play("Ann lays 4H"))
    assert match.talk.speech.aside(skipped) == ["Fish", "Fish"]


def test_b28_a_hosts_song_is_sung_line_by_line_and_the_fallback_always_serves():
    match = bibble("speech=spoken", "QS QH QD 9C 9D", "song 1")
    match.talk.speech.song = [
        "The teapot is humming",
        "A walrus ate my trousers",
        "Marmalade for all",
    ]
    match.play('Ann lays QS QH QD "A walrus ate my trousers"')
    match.play('Ann sings "something else entirely"', 'Ann says "A walrus ate my trousers"')
    assert len(match.owes["Ann"]) == 2
    match.say("Ann", "Marmalade for all. Scaramouche, Scaramouche will you do the Fandango?")
    assert match.owes == Match.read(match.record()).owes == {}


def test_t9_the_table_says_that_it_is_bad_form():
    match = bibble("speech=spoken", play=BOB_IS_ABSENT)
    (event,) = of_kind("bad-form", match.say("Ann", "Poor Bob"))
    assert match.tell(event).startswith("Bad form, Ann")


def test_t9_a_phrase_does_not_name_a_player():
    match = bibble("speech=spoken", play="Ann lays 8S 8H\nTrevor fishes", players="Ann Trevor")
    assert not of_kind("bad-form", match.say("Ann", "Bibble Trevor Austin"))
    assert of_kind("bad-form", match.say("Ann", "Bibble Trevor Austin, eh, Trevor?"))


@pytest.mark.parametrize(
    ("text", "note"), [("Hello?", "faded"), ("Frogspawn", "faded"), ("Fish", ""), ("Sweetleaf", "")]
)
def test_t9_what_the_non_existent_say_is_faded(text, note):
    assert bibble("speech=spoken", play=BOB_IS_ABSENT).say("Bob", text)[0].is_faded == bool(note)
