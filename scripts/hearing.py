"""Prints the phrases that a page would hear in each recording, a line for each.

A file that cannot be read still gets its line, and makes the exit status 1.
"""

import argparse
import json
import shutil
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen

from wav import Sound, read_wav

from hatstand.engine.errors import HatstandError, Malformed
from hatstand.engine.own_rules import NO_OWN_RULES
from hatstand.games import GAMES
from hatstand.match.ready_made import load_rule_set
from hatstand.server import voice_files
from hatstand.talk.vocabulary import vocabulary

Hear = Callable[[Sound, dict[str, str]], list[str]]


@contextmanager
def recogniser() -> Iterator[Hear]:
    """The page's own code, under Node."""
    files = json.loads(voice_files.LIST.read_bytes())
    paths = {role: str(voice_files.fetch(file["name"])) for role, file in files.items()}
    command = ["node", Path(__file__).with_name("hear.js"), json.dumps(paths)]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def hear(sound: Sound, spellings: dict[str, str]) -> list[str]:
            clip = {"sound": b64encode(sound.tobytes()).decode(), "spellings": spellings}
            print(json.dumps(clip), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield hear


def hear_files(files: list[Path], spellings: dict[str, str], as_json: bool) -> bool:
    """Whether all of them could be read."""
    all_read = True
    with recogniser() as hear:
        for path in files:
            try:
                with path.open("rb") as file:
                    sound = read_wav(file)
            except (OSError, Malformed) as error:
                all_read = False
                why = f"Cannot hear {path}: {getattr(error, 'strerror', error)}."
                print(why, file=sys.stderr)
                if as_json:
                    print(json.dumps({"phrases": [], "error": why}))
            else:
                phrases = hear(sound, spellings)
                plain = f"{path}: {' / '.join(phrases) or '(no phrase)'}"
                print(json.dumps({"phrases": phrases}) if as_json else plain, flush=True)
    return all_read


def main() -> None:
    parser = argparse.ArgumentParser("scripts/hear", description=__doc__)
    parser.add_argument("game", type=str.lower, choices=GAMES, help="whose phrases to listen for")
    parser.add_argument("files", nargs="+", type=Path, help="uncompressed WAV files of up to 30 s")
    parser.add_argument("--rules-file", metavar="FILE", help="a rule set, with phrases of its own")
    parser.add_argument("--json", action="store_true", help='print {"phrases": […]} for each file')
    asked = parser.parse_intermixed_args()
    if not shutil.which("node"):
        sys.exit("This needs Node.js 20 or later: https://nodejs.org/")
    try:
        own = load_rule_set(asked.rules_file, asked.game).own if asked.rules_file else NO_OWN_RULES
        spellings = vocabulary(GAMES[asked.game], own).spellings
        sys.exit(not hear_files(asked.files, spellings, asked.json))
    except (HatstandError, voice_files.CannotFetch) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
