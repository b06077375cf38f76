"""`hatstand replay`."""

import json
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from hatstand.cli.commands.replay import command

SAVED = Path(__file__).parent / "format-1"
SHARED = {"game", "seats", "hands", "pile", "stock", "waiting", "turn", "winner", "owes"}


def replay(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def bad(tmp_path):
    path = tmp_path / "bad.hat"
    path.write_text("game squigby\nplayers Ann Bob\n\nBob takes\n", encoding="utf-8")
    return path


def test_json_is_one_line_a_file_with_each_games_keys():
    result = replay(SAVED / "bibble.hat", SAVED / "squigby.hat", "--json")
    bibble, squigby = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert set(bibble) >= SHARED | {"direction", "suit", "attack", "fish", "absent"}
    assert set(squigby) >= SHARED | {"direction", "bin", "moderator"}


def test_a_bad_file_gives_an_error_and_the_others_are_still_read(bad, tmp_path):
    result = replay(bad, tmp_path / "missing.hat", tmp_path, SAVED / "squigby.hat", "--json")
    *faults, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert [fault["error"]["line"] for fault in faults] == [4, 0, 0]
    assert "It is Ann's Turn" in faults[0]["error"]["message"]
    assert good["winner"] == "Bob"


def test_without_json_it_tells_the_game():
    told = replay(SAVED / "bibble.hat").stdout
    assert told.startswith("Bibble, with Ann, Mary Lou and Zoë.")
    assert "Mary Lou takes 1 fish and ceases to exist." in told
    assert told.endswith("Ann has won.\n")


def test_it_tells_up_to_a_fault_and_then_gives_one_line(bad):
    result = replay(bad)
    assert result.exit_code == 1 and "Bob deals." in result.stdout
    assert result.stderr == f"{bad}, line 4: Bob can't do that now. It is Ann's Turn.\n"
