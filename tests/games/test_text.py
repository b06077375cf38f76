"""Names and chat are any text."""

import pytest

from hatstand import Match
from hatstand.engine.errors import shorten
from hatstand.engine.text import clean_name, lookalike, one_line


def flag(region):
    return "🏴" + "".join(chr(0xE0000 + ord(c)) for c in region) + "\U000e007f"


WHOLE = [
    *("\U0001fa77", "\U0001fabf", "\U0001faea", "🇳🇿", flag("gbsct"), "❤\ufe0f", "1\ufe0f\u20e3"),
    *("👩🏽\u200d💻", "葛\U000e0100", "\U0001e4d0\U0001e4d1", "می\u200cخواهم", "ന്\u200d"),
    *("שרה", "\uf8ff", "ฉัน\u200bชอบ", "ᠮ\u180eᠠ"),
]


@pytest.mark.parametrize("text", WHOLE)
def test_it_arrives_whole_in_names_chat_records_and_errors(text):
    assert clean_name(text) == shorten(text) == text
    match = Match.deal("squigby", [text, "Bob"], seed=1)
    match.say(text, f"{text} and {text}")
    again = Match.read(match.record().encode())
    assert (again.names[0], again.events[-1].word) == (text, f"{text} and {text}")


@pytest.mark.parametrize("unsafe", "\0\t\n\r\x1b\x7f\x85\x9b\u2028\u2029\u202e\u2067\u2069\ud83d")
def test_what_breaks_a_line_or_steers_a_terminal_goes(unsafe):
    assert one_line(f"{unsafe}a{unsafe}b{unsafe}") == "a b"


@pytest.mark.parametrize("blank", [*" \u3164\u2800\uffa0\u200d\u200b\ufe0f\u115f\u0301\U000e0041"])
def test_a_blank_name_is_none(blank):
    assert clean_name(blank) == clean_name(f"{blank} \u200c{blank}") == ""


def test_a_name_has_single_plain_spaces():
    assert clean_name("\u3164 Mary\xa0\n\u2800Jo\u200b") == "Mary Jo"


@pytest.mark.parametrize(
    ("name", "twins"),
    [
        ("Ann", ["Ann\u200d", "A\xadnn", "ANN", "Ａｎｎ", "𝐀𝐧𝐧", "Аnn", "Αnn", "Ann\u3164"]),
        ("Zoë", ["Zoe\u0308", "ZOË", "Zоё", "Zoe\u200d\u0308"]),
        ("O'Neil", ["O’Neil", "OʼNeil", "O´Neil", "O＇Neil"]),
        ("Mary-Jo Li", ["Mary–Jo\xa0Li", "Mary‑Jo \u200b Li"]),
        ("Нина", ["нина", "Hинa"]),
        ("❤", ["❤\ufe0f"]),
    ],
)
def test_names_that_look_the_same_have_one_key(name, twins):
    assert {lookalike(twin) for twin in twins} == {lookalike(name)}


def test_names_that_look_different_do_not():
    names = [
        "Zoe",
        "Zoë",
        "Kai",
        "Kal",
        "Jo Ann",
        "Joann",
        "\U0001fa77",
        "\U0001fabf",
        "👍",
        "👍🏽",
    ]
    names += [flag("gbsct"), flag("gbwls"), "🏴", "Анна", "Anna", "か", "が"]
    assert len(set(map(lookalike, names))) == len(names)


def test_a_stored_game_with_look_alikes_and_a_blank_name_still_opens():
    names = ("Ann", "Ann\u200d", "\u3164", "O'Neil", "O’Neil")
    match = Match.deal("bibble", names, seed=1)
    for name in names:
        match.say(name, "Hello")
    again = Match.read(match.record())
    assert (again.names, again.events) == (names, match.events)


def test_right_to_left_text_is_isolated_in_sentences_and_not_in_the_record():
    match = Match.deal("squigby", ["שרה", "Bob"], seed=1)
    assert match.status() == "It is \u2068שרה\u2069's Turn."
    (said,) = match.say("שרה", "שלום 7")
    assert match.tell(said) == "\u2068שרה\u2069: “\u2068שלום 7\u2069”"
    assert match.tell(*match.say("Bob", "Hi")) == "Bob: “Hi”"
    (proposed,) = match.play("Bob proposes שרה draws 2")
    assert match.status() == "Bob proposes that \u2068שרה\u2069 draw 2 cards."
    assert match.tell(proposed, to="שרה") == "Bob raises a Point of Order: that you draw 2 cards."
    assert "\u2068" not in match.record()
