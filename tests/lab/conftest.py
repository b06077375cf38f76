"""Running the lab's commands."""

import pytest

from hatstand.cli.app import run


@pytest.fixture
def hatstand(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, and gives its exit code, output and errors."""
    monkeypatch.setattr("hatstand.lab.checkpoints.user_cache_path", lambda _: tmp_path / "cache")

    def call(line, *more):
        code = run([*line.split(), *map(str, more)])
        return code, *capsys.readouterr()

    return call
