"""Leaving loses nothing, and nor does saving."""

import io
from pathlib import Path

import pytest

from hatstand.match import Match
from hatstand.terminal import saving

NEW = "bibble --seed 1 --preset party --bots easy --pace 1"


@pytest.mark.parametrize(
    "arguments",
    [
        "game.hat",
        "bibble game.hat",
        "resume game.hat",
        "--resume game.hat",
        "--resume=game.hat",
        "bibble --resume game.hat",
        "--load game.hat",
        "bibble --save game.hat",
        "--save game.hat --resume",
        "game.hat --save ./game.hat",
        f"{NEW} --save game.hat",
    ],
)
def test_every_way_of_resuming_carries_on_in_the_same_file(play, arguments):
    play(f"{NEW} --save game.hat", "coach none", "first words")
    before = Path("game.hat").read_text()
    played = play(arguments, "second words")
    assert "Carrying on with the game in game.hat" in played.out
    assert Path("game.hat").read_text() == before + 'Player says "second words" as nothing\n'
    assert [path.name for path in Path().iterdir()] == ["game.hat"]


class Interrupted(io.StringIO):
    def readline(self, size):
        if line := super().readline(size):
            return line
        self.on_disk = next(saving.games_folder().iterdir()).read_text()
        raise KeyboardInterrupt


def test_with_no_file_named_ctrl_c_leaves_the_game_in_the_data_folder(play):
    stdin = Interrupted("last words\n")
    played = play(NEW, stdin=stdin)
    assert played.code == 0
    assert "last words" in stdin.on_disk
    assert "hatstand play --resume" in played.out
    assert str(saving.games_folder()) in played.err
    assert "last words" in play("--resume").out
    play(NEW)
    assert len(list(saving.games_folder().iterdir())) == 2


@pytest.mark.parametrize("other", ["squigby", "--players 2", "--rules eyes=standard", "--name Zed"])
def test_a_different_game_is_not_saved_over_an_unfinished_one(play, other):
    play(f"{NEW} --save game.hat")
    before = Path("game.hat").read_text()
    played = play(f"{other} --save game.hat", "hello")
    assert played.code == 2
    assert "game.hat holds a game" in played.err
    assert Path("game.hat").read_text() == before


def test_what_is_not_a_game_is_never_overwritten(play):
    Path("diary.txt").write_text("Dear diary")
    assert play("bibble --save diary.txt").code == 2
    assert Path("diary.txt").read_text() == "Dear diary"


def test_a_game_in_the_way_is_set_aside(play, position):
    play(f"{NEW} --save game.hat")
    before = Path("game.hat").read_text()
    assert "is now in game-1.hat" in play(f"{position('bibble', '4H')} --save game.hat").out
    assert Path("game-1.hat").read_text() == before
    assert Match.load("game.hat").names[0] == "Ann"


def test_a_record_from_elsewhere_is_left_as_it_was(play, position):
    start = Path(position("bibble", "4H 9D", "# My favourite position"))
    before = start.read_text()
    play(str(start), "hello")
    assert start.read_text() == before
    assert "hello" in play("--resume").out


def test_a_debt_survives_leaving(play, position):
    play(f"{position('bibble', '4H 9D 9H')} --save game.hat", "4h")
    assert Match.load("game.hat").owes == {"Ann": ["Mashie-Niblick"]}
    assert "Ann is penalised" not in play("game.hat", "mashie niblick", "wait 20").out


def test_two_terminals_on_one_file_keep_both_games(play):
    play(f"{NEW} --save game.hat")

    class Meanwhile(io.StringIO):
        def readline(self, size):
            if not self.tell():
                play("game.hat", "from the second")
            return super().readline(size)

    assert "is now in game-1.hat" in play("game.hat", stdin=Meanwhile("from the first\n")).out
    assert "from the second" in Path("game.hat").read_text()
    assert "from the first" in Path("game-1.hat").read_text()


def test_a_file_that_cannot_be_written_costs_nothing(play, monkeypatch):
    write, full = saving.write_file, ["game.hat"]

    def write_file(path, text):
        if path.name in full:
            raise OSError(28, "No space left on device", str(path))
        write(path, text)

    monkeypatch.setattr(saving, "write_file", write_file)
    assert "can't be saved in game.hat" in play("bibble --save game.hat", "hello").out
    assert "hello" in play("--resume").out
    full.append("squigby-1.hat")
    played = play("squigby", "hello")
    assert played.code == 1
    assert "hello" in Match.read(played.out.partition("its record.\n")[2]).record()
