import subprocess
import sys
from pathlib import Path

from tests.server.players import PATIENCE


def test_the_example_client_plays_a_game(url):
    example = Path(__file__).parents[2] / "examples" / "remote_bot.py"
    command = [sys.executable, "-X", "utf8", example, url]
    log = subprocess.check_output(command, encoding="utf-8", timeout=2 * PATIENCE)
    assert "Robin" in log
    assert log.splitlines()[-1].startswith("The winner is ")
