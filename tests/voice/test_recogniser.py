"""The page's recogniser, with the real model. The clips are Piper's voice en_US-john-medium."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hearing import recogniser
from wav import RATE, read_wav

from hatstand.engine.own_rules import NO_OWN_RULES
from hatstand.games import GAMES
from hatstand.talk.vocabulary import vocabulary

CLIPS = Path(__file__).with_name("clips")
THREE_FISH = ["Fish", "Fish", "Fish", "Frogspawn"]


pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def hear():
    with recogniser() as hear:
        yield lambda sound, game="bibble": hear(
            np.float32(sound), vocabulary(GAMES[game], NO_OWN_RULES).spellings
        )


def clip(name):
    with (CLIPS / f"{name}.wav").open("rb") as file:
        return read_wav(file)


def hiss(length, level):
    return np.random.default_rng(1).normal(0, level, length)


@pytest.mark.parametrize(
    ("name", "game", "phrases"),
    [
        ("potted-meat", "bibble", ["Potted Meat"]),
        ("three-fish", "bibble", THREE_FISH),
        ("double-tribble", "squigby", ["Double Tribble", "Wootzit"]),
        ("chat", "squigby", []),
        ("three-fish", "squigby", []),
    ],
)
def test_clips_are_heard_in_their_own_game_only(hear, name, game, phrases):
    assert hear(clip(name), game) == phrases


def test_noise_and_long_silence_do_not_hide_a_phrase(hear):
    speech = clip("potted-meat")
    sound = np.pad(speech, 4 * RATE)
    assert hear(sound + hiss(len(sound), speech.std() / 4)) == ["Potted Meat"]


@pytest.mark.parametrize("length", [0, 1, 399, RATE // 6, RATE])
def test_silence_hiss_hum_and_clicks_are_nothing(hear, length):
    hum = np.sin(np.arange(length) / 20) / 2
    click = np.arange(length) == length - 1
    for sound in (np.zeros(length), np.ones(length), hiss(length, 0.2), hum, click):
        assert hear(sound) == []


def test_a_room_full_of_talk_is_nothing(hear):
    voices = [clip(name) for name in ("three-fish", "chat", "double-tribble", "potted-meat")]
    rng = np.random.default_rng(1)
    room = sum(np.resize(np.roll(v, rng.integers(RATE)), 3 * RATE) for v in voices * 2)
    assert hear(room / 8) == []


def test_a_voice_from_across_the_room_is_not_the_speakers(hear):
    other, own = clip("potted-meat"), clip("three-fish")
    assert hear(other / 100) == []
    assert hear(np.concatenate([other / 12, own])) == THREE_FISH
    assert hear(np.concatenate([other / 2, own])) == ["Potted Meat", *THREE_FISH]


def test_fish_said_in_a_rush_are_counted(hear):
    fish = clip("fish")
    assert [len(hear(np.tile(fish, count))) for count in (1, 6)] == [1, 6]


def run(*arguments):
    script = Path(__file__).parents[2] / "scripts" / "hearing.py"
    command = [sys.executable, script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def test_hear_takes_own_rules_and_prints_a_line_for_every_file(tmp_path):
    (tmp_path / "notes.wav").write_text("Not sound")
    (tmp_path / "ours").write_text('game bibble\non lay 4C player says "Double Tribble"')
    files = [CLIPS / "double-tribble.wav", tmp_path / "notes.wav", tmp_path / "no"]
    result = run("Bibble", *files, "--rules-file", tmp_path / "ours", "--json")
    ours, notes, missing = map(json.loads, result.stdout.splitlines())
    assert ours == {"phrases": ["Double Tribble"]}
    assert "not a WAV file" in notes["error"]
    assert "No such file" in missing["error"]
    assert result.returncode == 1


def test_hear_names_the_games():
    result = run("snap", "any.wav")
    assert result.returncode == 2
    assert "bibble" in result.stderr and "squigby" in result.stderr
