"""Rule sets as people write them, and records that hold own rules."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hatstand import HatstandError, Match, RecordError
from hatstand.bots.forecast import forecast
from hatstand.engine.words import quote
from hatstand.games import GAMES
from hatstand.match.ready_made import ready_made
from hatstand.match.rule_sets import MOST_CHARACTERS, own_rules, read_rule_set

FORMAT_2 = Path(__file__).parent / "format-2"
MANUAL = (Path(__file__).parents[2] / "docs" / "own-rules.md").read_text(encoding="utf-8")
FRIDAY = (FORMAT_2 / "friday.rules.txt").read_text(encoding="utf-8")
EVERYTHING = """game bibble
series 3
patience 0
pace 1.2
turn-clock 30
deal 5
song-line "Oh, the \\"grand\\" old hat # 1"
song-line "Шапка"
"""
RENAME, ECHO = 'rename "Monkey Nuts" "Cashews"', 'on lay 7 player says "Monkey Nuts"'


@pytest.mark.parametrize("name", [*GAMES, "powers"])
def test_every_version_opens_format_2(name):
    """These files are never regenerated. Later versions may add keys to the position."""
    pinned = json.loads((FORMAT_2 / f"{name}.json").read_text(encoding="utf-8"))
    position = Match.load(FORMAT_2 / f"{name}.hat").position()
    assert {key: position[key] for key in pinned} == pinned


def test_the_manuals_set_deals_a_game_and_only_such_a_game_is_format_2():
    assert str(read_rule_set(FRIDAY, "bibble")) == FRIDAY and FRIDAY in MANUAL
    match = Match.deal("bibble", ["Ann", "Bob"], seed=1, own_rules=FRIDAY)
    assert (match.view().counts["Ann"], match.game.rules["jokers"]) == (5, "0")
    assert match.record().startswith("format 2\n")
    assert Match.read(match.record()).game.own == match.game.own
    assert Match.deal("bibble", ["Ann", "Bob"], seed=1).record().startswith("format 1\n")


@pytest.mark.parametrize(
    "saved",
    [
        FRIDAY.replace("\n", "\r\n").encode("utf-8-sig"),
        FRIDAY.encode("utf-16"),
        re.sub('"(.*?)"', "“\\1”", FRIDAY).encode("cp1252"),
        FRIDAY.replace("on lay 7 player", "  On lay sevens the player").replace("5", "five"),
    ],
)
def test_a_set_reads_as_people_save_and_type_it(saved):
    assert str(read_rule_set(saved, "bibble")) == FRIDAY


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("on lay 7 player swops", 'Did you mean "swaps"?'),
        ("on lay sevn player swaps", 'Did you mean "seven"?'),
        ("when a seven is laid, swap", 'Start such a rule with "on"'),
        ("jokers=0", "rules jokers=0"),
        ('rename "Monkey Wrench" "Cashews"', "Monkey Nuts"),
        ("game squigby", "for Squigby, not Bibble"),
        (f'on draw player says "{"la" * 31}"', "at most 60"),
        ("format 3", "newer Hatstand"),
        ("series 21", "a whole number from 0 to 20"),
        ("patience 1.5", "a whole number from 0 to 10"),
        ("pace -1", "seconds from 0 to 10"),
        ("pace nan", "seconds from 0 to 10"),
        ("turn-clock 4", "at least 5 seconds"),
        ("turn-clock 3601", "seconds from 0 to 3,600"),
        ("song 12", "in double quotes"),
        (f'song-line "{"a" * 201}"', "at most 200 characters"),
        ("repeal deal 6", "no such rule"),
    ],
)
def test_a_wrong_line_gets_its_number_and_advice(line, advice):
    with pytest.raises(RecordError) as refusal:
        read_rule_set(f"# Ours\ndeal 5\n{line}", "bibble")
    assert refusal.value.line == 3 and advice in refusal.value.message


@pytest.mark.parametrize("title", ["On drawing too much", "On running out", "On draw nights"])
def test_a_title_or_a_name_is_not_taken_for_an_own_rule(title):
    cards = 'hand "Notice" 4S 5S\nhand Bob 9D\npile 4H\nNotice lays 4S'
    match = Match.read(f'{title}\ngame bibble\nplayers "Notice" Bob\n{cards}')
    assert (match.turn, match.game.own.lines) == ("Bob", [])


def test_players_may_be_named_like_own_rules():
    match = Match.deal("bibble", ["Deal", "on"], seed=1, own_rules="deal 3\non lay 7 next skips")
    match.play(next(match.moves()))
    assert Match.read(match.record()).position() == match.position()


def test_limits_are_stated():
    with pytest.raises(RecordError, match=r"line 31.*may be 30"):
        read_rule_set("on lay 7 next skips\n" * 31, "bibble")
    with pytest.raises(RecordError, match=r"line 201.*at most 200 lines"):
        read_rule_set('song-line "La"\n' * 201, "bibble")
    with pytest.raises(RecordError, match="100,000 characters"):
        read_rule_set("#" * 10_000_000, "bibble")


def test_a_set_carries_the_song_the_series_and_the_clocks():
    found = read_rule_set(EVERYTHING, "bibble")
    song = ['Oh, the "grand" old hat # 1', "Шапка"]
    assert found.table == {"series": 3, "patience": 0, "pace": 1.2, "turn_clock": 30, "song": song}
    assert str(found) == EVERYTHING
    assert read_rule_set(EVERYTHING.replace("1.2", "1,2"), "bibble") == found
    assert read_rule_set(FRIDAY, "bibble").table == {}
    assert read_rule_set('song-line "La"', "squigby").table == {}
    with pytest.raises(RecordError, match="Only these lines are own rules"):
        own_rules("bibble", "series 3")


def test_a_set_has_room_for_the_longest_song_beside_the_longest_own_rules():
    song = f"song-line {quote(chr(92) * 200)}\n" * 200
    assert len(read_rule_set(song, "bibble").table["song"]) == 200
    assert len(song + EVERYTHING) + 12_000 < MOST_CHARACTERS


def test_a_rule_that_another_needs_cannot_be_taken_out():
    both = f'title "Nuts"\n{RENAME}\n{ECHO}\n'
    with pytest.raises(RecordError, match="take out this one: When a seven is laid"):
        read_rule_set(f"{both}repeal {RENAME}", "bibble")
    assert read_rule_set(f"{both}repeal {ECHO}", "bibble").own.lines == ['title "Nuts"', RENAME]
    with pytest.raises(RecordError, match="take out this one: “Sayonara” is now “Monkey Nuts”"):
        read_rule_set(f'{RENAME}\nrename "Sayonara" "Monkey Nuts"\nrepeal {RENAME}', "bibble")


PHRASES = st.sampled_from(["Monkey Nuts", "Sayonara", "Frogspawn", "Cashews", "Cashew", "Alas"])
EDITS = st.builds('rename "{}" "{}"'.format, PHRASES, PHRASES) | st.builds(
    'on lay {} player says "{}"'.format, st.integers(7, 8), PHRASES
)


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.lists(EDITS, min_size=4, max_size=10))
def test_no_edit_that_is_accepted_leaves_a_set_that_cannot_be_read(lines):
    text = ""
    for edit in [*lines, *[f"repeal {line}" for line in lines]]:
        with suppress(RecordError):
            text = str(read_rule_set(text + edit, "bibble"))
        assert str(read_rule_set(text, "bibble")).endswith(text)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(re.split(r"( |\n)", FRIDAY)) | st.text(max_size=3), max_size=30))
def test_any_text_is_read_back_or_refused(pieces):
    try:
        found = read_rule_set(FRIDAY[:40] + "".join(pieces), "bibble")
    except HatstandError as refusal:
        assert str(refusal).startswith("line ")
    else:
        assert read_rule_set(str(found), "bibble") == found


@pytest.mark.parametrize("book", GAMES.values(), ids=GAMES)
def test_each_ready_made_rule_leaves_a_game_that_ends(book):
    assert len(ready_made(book)) >= 10
    assert own_rules(book.name, "\n".join(each.line for each in ready_made(book)))
    for each in ready_made(book):
        assert "Warning" not in forecast(book, {}, own_rules(book.name, each.line), 4, seconds=0)


@pytest.mark.parametrize(
    ("rule", "players", "told"),
    [
        (
            "on lay red everyone draws 5\non lay black everyone draws 5",
            4,
            "Warning: games may never",
        ),
        ("deal 12", 7, "Warning: 54 cards are too few"),
        ("deal 3", 4, "A game takes about"),
        ('on draw player says "Alas"', 4, "These rules move no cards"),
    ],
)
def test_a_forecast(rule, players, told):
    own = own_rules("squigby", rule)
    assert forecast(GAMES["squigby"], {}, own, players, seconds=0).startswith(told)
