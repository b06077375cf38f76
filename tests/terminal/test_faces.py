import json
import re
from importlib.resources import files

from hatstand.games import GAMES
from hatstand.terminal.faces import printed


def test_the_terminal_and_the_page_letter_every_pack_alike():
    script = (files("hatstand") / "web/static/art/card.js").read_text(encoding="utf-8")
    table = script.partition("const LETTERS = {")[2].partition("};")[0]
    page = {pack: json.loads(letters) for pack, letters in re.findall(r"(\w+): (\[.*\])", table)}
    (rule,) = [rule for rule in GAMES["bibble"].house_rules if rule.name == "faces"]
    assert [*page, "mixed"] == list(rule.values)
    for pack, letters in page.items():
        assert [printed(pack)[f"{court}S"][:-1] for court in "JQK"] == letters
