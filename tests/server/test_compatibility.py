"""Every later version must open the databases in databases/. Never replace one.

To add the present version's: python -m tests.server.test_compatibility
"""

import json
import shutil
import tempfile
from importlib.metadata import version
from pathlib import Path
from random import Random

import pytest

from hatstand.match import Match
from hatstand.server import SteppedClock
from hatstand.store import FILE_NAME, back_up
from tests.server.players import Player, host, http, serving

DATABASES = Path(__file__).with_name("databases")


def sight(player):
    """What a table must still show, in terms that rewording cannot change."""
    game, table = player.catch_up().game, player.table
    return {
        "hand": sorted(player.you["hand"]),
        "cards": {seat["name"]: seat["cards"] for seat in game["seats"]},
        "members": {member["name"]: [member["bot"], member["wins"]] for member in table["members"]},
        "said": player.said()[-1:],
        "stage": game["hearing"] and game["hearing"]["stage"],
        **{key: game[key] for key in ("name", "number", "turn", "pile", "stock")},
        **{key: table[key] for key in ("host", "locked")},
    }


@pytest.mark.parametrize("folder", sorted(DATABASES.glob("*")), ids=lambda folder: folder.name)
def test_an_earlier_versions_tables_resume(tmp_path, folder):
    shutil.copyfile(folder / FILE_NAME, tmp_path / FILE_NAME)
    with serving(tmp_path, SteppedClock(date=0)) as url:  # So that they never expire.
        for table in json.loads((folder / "tables.json").read_text("utf-8")):
            ann = Player(url + table["path"]).hello(secret=table["secret"])
            assert sight(ann) == table["sight"]
            for number, winner in enumerate(table["winners"], 1):
                address = f"{ann.link}/games/{number}.hat"
                assert http.get(address).status_code == (403 if ann.table["locked"] else 200)
                record = http.get(f"{address}?secret={ann.secret}").text
                assert Match.read(record).winner == winner
            ann.send("history")
            dates = [game["at"] for game in ann.until("history")["games"]]
            assert len(dates) == len(table["winners"]) and all(at > 1.7e9 for at in dates)
            assert ann.ask("say", text="Still playing")["type"] == "ack"


def rematch(url, game):
    """One game over, and a second under way."""
    ann = host(url, game, ["easy", "medium", "hard"])
    winner = ann.play_out(Random(1))
    ann.ask("deal")
    ann.wait_for_turn()
    ann.ask("lock", locked=True)
    ann.ask("say", text="Ça va? 🎩")
    return ann, [winner]


def debate(url):
    """Three people, in the middle of a Debate."""
    ann = host(url, settings={"game": "squigby", "preset": "written", "patience": 0})
    bob, zoe = (Player(ann.link).hello(name=name) for name in ("Bob", "Zoë"))
    ann.ask("deal")
    for player, line in [(bob, "barfs Ann for term"), (ann, "challenges"), (zoe, "votes just")]:
        assert (answer := player.ask("play", line=line))["type"] == "ack", answer
    return ann, []


def variant(url):
    """A game with powers of its own, which has ended on last orders."""
    rules = 'title "Sevens"\npower 7 attack 2\nsilent 7'
    ann = host(url, bots=["easy"], settings={"game": "bibble", "pace": 0, "own_rules": rules})
    ann.ask("last-orders")
    winner = ann.play_out(Random(1))
    ann.ask("deal")
    ann.wait_for_turn()
    return ann, [winner]


def club(url):
    """A teaching deal, at its introduction."""
    return host(url, rung=1), []


def add_this_version():
    folder = DATABASES / version("hatstand")
    with tempfile.TemporaryDirectory() as data, serving(Path(data), rng=Random(1)) as url:
        tables = [
            {
                "path": ann.link.removeprefix(url),
                "secret": ann.secret,
                "sight": sight(ann),
                "winners": winners,
            }
            for ann, winners in [
                rematch(url, "bibble"),
                rematch(url, "squigby"),
                debate(url),
                variant(url),
                club(url),
            ]
        ]
        back_up(Path(data), folder)
    (folder / "tables.json").write_text(json.dumps(tables, indent=1) + "\n")


if __name__ == "__main__":
    add_this_version()
