import json
import os
import random
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hatstand.engine.phrases import Phrase
from hatstand.games.bibble.rules import phrases as bibble
from hatstand.games.squigby.rules import phrases as squigby
from hatstand.talk.matching import EXPLETIVE, matcher_for
from hatstand.talk.matching.line import words_of
from tests.matching.corpus import GAMES, load

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize("game", GAMES)

SOURCE_SPELLINGS = """
    Sghwygkbiy Sgkuygby Sgkwuigkbey Sgwickbee Skwuyggbey Sqkueggbij Sqkwieggbij Squiegbi Squigbee
    Squigbey Squigbiy Squiggbey Squiggbiey Squiigbiy Squuigbe Squwiygby Squygyby Sqwigbee
    Szgkquiygby Szkhwygkbey Szkooygbbie Szkqwuuigbie
"""


def test_the_tuning_corpus_is_heard_as_labelled():
    assert [(u.text, u.heard()) for u in load("tuning") if u.heard() != u.meant] == []


@pytest.mark.parametrize(
    ("kind", "least"), [("attempts", 0.98), ("drawls", 0.8), ("look-alikes", 1), ("chat", 0.99)]
)
def test_the_held_out_corpus_is_heard_fairly(kind, least):
    lines = [u for u in load("held_out") if u.kind == kind]
    assert sum(u.heard() == u.meant for u in lines) >= least * len(lines)


def test_no_attempt_is_taken_for_another_phrase():
    attempts = [u for u in load("held_out") if u.kind in ("attempts", "drawls")]
    assert [u.text for u in attempts if set(u.heard()) - set(u.meant)] == []


@each_game
def test_every_wording_is_heard_alone_amid_chat_and_run_together(game):
    hear = matcher_for(game, GAMES[game]).hear
    for phrase in GAMES[game]:
        for text in filter(None, (phrase.text, phrase.original, *phrase.forms)):
            glued = "".join(words_of(text))
            for line in (text, text.upper(), text.replace("'", "’"), glued, " ".join(glued)):
                assert hear(line) == hear(f"okay then {line} so there") == [phrase.text], line
            assert hear(glued * 3) == hear(f"so {text} {text} {text} yes") == [phrase.text] * 3


@each_game
def test_any_two_phrases_are_heard_in_order(game):
    for first, second in product(GAMES[game], repeat=2):
        said = [first.text, second.text]
        assert matcher_for(game).hear("right, " + " ".join(said)) == said


@each_game
def test_one_slip_of_the_thumb_is_forgiven_and_never_makes_another_phrase(game):
    results = []
    for phrase in GAMES[game]:
        text = " ".join(words_of(phrase.text))
        for i, letter in enumerate(text):
            before, after = text[:i], text[i + 1 :]
            for middle in (after, letter * 2 + after, after[:1] + letter + after[1:]):
                heard = matcher_for(game).hear(before + middle)
                assert heard in ([], [phrase.text]), before + middle
                results.append(bool(heard))
    assert sum(results) >= 0.98 * len(results)


def test_rapidfuzz_in_pure_python_hears_the_same():
    script = """
import inspect, json
from rapidfuzz.distance import OSA
from tests.matching.corpus import load
assert inspect.isfunction(OSA.distance)
print(json.dumps([u.heard() for u in load("held_out")]))
"""
    env = os.environ | {"RAPIDFUZZ_IMPLEMENTATION": "python"}
    heard = subprocess.check_output([sys.executable, "-c", script], env=env, cwd=ROOT)
    assert json.loads(heard) == [u.heard() for u in load("held_out")]


def test_a_whole_ten_run_in_one_breath():
    speech = (
        "Look the Goodyear Blimp, Look, the Goodyear Blimp, Smoke me a kipper, I'll be back for "
        "breakfast, bibble love doodyflipper, bibble Trevor Austin, Mashie-niblick, Monkey Nuts, "
        "I am not a number, I am a free man, Sayonara, Jawohl mein fuhrer, hey relax man like "
        "chill out dude,scaramouche, scaramouche will you do the fandango? Leeroy Snood,bibble "
        "Trotsky who? Bibble Trotsky who? Bibble Trotsky who? Bibble Trotsky Who?"
    )
    meant = [
        *[bibble.BLIMP, bibble.BLIMP, bibble.BREAKFAST, bibble.DOODYFLIPPERS[2]],
        *[bibble.TREVOR_AUSTIN, bibble.MASHIE_NIBLICK, bibble.MONKEY_NUTS],
        *[bibble.PRISONER_SPEECH[7], bibble.SAYONARA, bibble.JAWOHL, bibble.CHILL_OUT],
        *[bibble.SCARAMOUCHE, bibble.LEEROY_SNOOD, *[bibble.TROTSKY] * 4],
    ]
    for line in (speech, speech.replace(" mein fuhrer", ""), f"Deep breath: {speech} Phew"):
        assert matcher_for("bibble").hear(line) == meant


def test_every_spelling_of_squigby_is_the_term():
    for name in [*SOURCE_SPELLINGS.split(), *map(squigby.spell_name, range(720))]:
        assert matcher_for("squigby").hear(f"oh {name}!") == [squigby.SQUIGBY], name
    assert matcher_for("squigby").hear("how Unsqwwwigbylike") == []


def test_only_squigby_minds_swearing():
    assert matcher_for("squigby").hear("darn, pull, b*****d") == [EXPLETIVE, "Pull", EXPLETIVE]
    assert matcher_for("bibble").hear("darn, f***, b****, b*****d") == [bibble.BOUNDER]


def test_a_song_line_is_accepted_only_when_offered():
    hear = matcher_for("bibble").hear
    song = {"The fish has left my teapot, and it's raining in the hall": bibble.SCARAMOUCHE}
    sung = "the fish has left my teapott and its raining in hall"
    assert hear(f"{sung}, frogspawn", song) == [bibble.SCARAMOUCHE, bibble.FROGSPAWN]
    assert hear(bibble.SCARAMOUCHE, song) == [bibble.SCARAMOUCHE]
    assert hear(sung) == [bibble.FISH]


def test_a_song_line_may_be_anything_but_cannot_displace_a_phrase():
    song = dict.fromkeys(["", "…!", "(.*", "Fish", "Чайник поёт", "la " * 200], bibble.SCARAMOUCHE)
    heard = matcher_for("bibble").hear("fish, ну чайник поет", song)
    assert heard == [bibble.FISH, bibble.SCARAMOUCHE]


def test_a_game_needs_no_tuning():
    texts = ["Snap", "Super Snap", "Gadzooks", "Pass the parcel to the left"]
    hear = matcher_for("snap", [Phrase(text, "", "") for text in texts]).hear
    assert hear("snpa! supper snap, gadzoox, pass parcel to left") == texts
    assert hear("snip, soap, damn, sooprr-dooper") == []
    assert matcher_for("silence", []).hear("anything") == []


@each_game
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(st.characters()) | st.sampled_from(["bibble", "tribble", "ha", "*", " "])))
def test_any_text_gives_only_phrases(game, parts):
    known = {EXPLETIVE, *(phrase.text for phrase in GAMES[game])}
    assert set(matcher_for(game).hear("".join(parts))) <= known


@each_game
def test_shuffled_scraps_of_phrases_give_only_phrases(game):
    rng = random.Random(0)
    scraps = [word for u in load("tuning") if u.game == game for word in u.text.split()]
    known = {EXPLETIVE, *(phrase.text for phrase in GAMES[game])}
    for _ in range(300):
        line = "".join(word + rng.choice(["", " ", " ", ", "]) for word in rng.sample(scraps, 8))
        assert set(matcher_for(game).hear(line)) <= known


@pytest.mark.parametrize("unit", ["", " ", "z", "*", "\u0301\u0316", "\ud800", "9"])
def test_a_huge_line_does_not_hide_a_phrase(unit):
    assert matcher_for("squigby").hear(unit * 100_000 + " wootzel") == [squigby.WOOTZLE]
