"""The model-labelled utterances, shared by the tests and the benchmark.

Under a heading, each line is `label: utterance | utterance`. A label is "nothing", or phrases
joined by " + ", each named in full or by a part that no other phrase has.
"""

from pathlib import Path
from typing import NamedTuple

from hatstand.games.bibble.rules.phrases import PHRASES as BIBBLE
from hatstand.games.squigby.rules.phrases import PHRASES as SQUIGBY
from hatstand.talk.matching import EXPLETIVE, matcher_for

GAMES = {"bibble": BIBBLE, "squigby": SQUIGBY}


class Utterance(NamedTuple):
    game: str
    kind: str
    text: str
    meant: list[str]

    def heard(self):
        return matcher_for(self.game).hear(self.text)


def _phrase(game, name):
    texts = [EXPLETIVE, *(phrase.text for phrase in GAMES[game])]
    (text,) = [name] if name in texts else [text for text in texts if name in text]
    return text


def load(part):
    """The utterances of "tuning" or "held_out". Chat is put to both games."""
    utterances = []
    for line in Path(__file__).with_name(f"{part}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            *games, kind = line.strip("[]").split()
        elif not line.startswith("#"):
            label, texts = line.split(": ", 1)
            for game in games or GAMES:
                meant = [_phrase(game, name) for name in label.split(" + ") if name != "nothing"]
                utterances += [Utterance(game, kind, text, meant) for text in texts.split(" | ")]
    return utterances
