"""docs/environments.md is true."""

import re
from pathlib import Path

import pytest

from hatstand.envs.pettingzoo import env
from hatstand.games import GAMES

MANUAL = (Path(__file__).parents[2] / "docs" / "environments.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_examples_run(code):
    names = {}
    exec(code, names)
    assert "table" in names or "bot" in names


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
