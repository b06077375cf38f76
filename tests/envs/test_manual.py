"""docs/environments.md is true."""

import json
import re
import sys
from pathlib import Path

import pytest

from hatstand.cli.app import run
from hatstand.envs.pettingzoo import env
from hatstand.games import GAMES

MANUAL = (Path(__file__).parents[2] / "docs" / "environments.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
TRAINING = (Path(__file__).parents[2] / "examples" / "my_policy.py").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", EXAMPLES)
def test_the_examples_run(code):
    names = {}
    exec(code, names)
    assert "table" in names or "bot" in names


@pytest.mark.slow
def test_the_trained_policy_beats_random_with_no_other_extra(tmp_path, monkeypatch, capsys):
    for library in ("openskill", "matplotlib", "dask", "distributed"):
        for module in [library, *(name for name in sys.modules if name.startswith(f"{library}."))]:
            monkeypatch.setitem(sys.modules, module, None)
    (tmp_path / "my_policy.py").write_text(TRAINING)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (command,) = re.findall(r"^hatstand (.*my_policy:bot,random.*)", MANUAL, re.MULTILINE)
    assert run([*command.split(), "--games", "40", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["wins"][0] >= 30
    weights = sys.modules.pop("my_policy").weights
    assert weights.any() and (tmp_path / "weights.npy").exists()


@pytest.mark.parametrize("game", GAMES)
def test_every_field_is_described_in_order(game):
    sections = dict(re.findall(r"### ([^\n]*)\n(.*?)(?=\n##)", MANUAL, re.DOTALL))
    text = sections["Both games"] + sections[GAMES[game].title]
    described = dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", text, re.MULTILINE))
    fields = env(game, players=6).fields
    assert list(described) == list(fields)
    for name, where in fields.items():
        sizes = described[name].replace("n", "6").split(" or ")
        assert where.stop - where.start in [sum(map(int, size.split("+"))) for size in sizes]
