import re
import subprocess
import sys
from pathlib import Path

from tests.server.players import PATIENCE


def test_the_protocols_example_plays_a_game(url, tmp_path):
    protocol = Path(__file__).parents[2] / "docs" / "protocol.md"
    (example,) = re.findall(r"```python\n(.*?)```", protocol.read_text("utf-8"), re.DOTALL)
    (tmp_path / "bot.py").write_text(example, "utf-8")
    command = [sys.executable, "-X", "utf8", tmp_path / "bot.py", url]
    log = subprocess.check_output(command, encoding="utf-8", timeout=2 * PATIENCE)
    assert "Robin" in log
    assert log.splitlines()[-1].startswith("The winner is ")
