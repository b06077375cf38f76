"""Real people's clips, from a folder that docs/phrases.md describes."""

import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from hatstand.match.ready_made import load_rule_set

FRAME = 320
NOISE_BELOW = 10


class Recording(NamedTuple):
    kind: str
    text: Path
    phrases: tuple[str, ...]
    own: object
    game: str = "bibble"
    voice: str = "a person"

    def sound(self):
        sound, _ = soundfile.read(self.text, dtype="float32")
        if self.kind != "people in a kitchen":
            return sound
        kitchen, _ = soundfile.read(self.text.parents[1] / "kitchen.flac", dtype="float32")
        start = zlib.crc32(f"{self.phrases} {self.text.name}".encode()) % (
            len(kitchen) - len(sound)
        )
        noise = kitchen[start : start + len(sound)]
        powers = np.sort(
            (sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1)
        )
        wanted = powers[-len(powers) // 5 :].mean() / 10 ** (NOISE_BELOW / 10)
        return sound + noise * np.sqrt(wanted / (noise**2).mean())


def recordings(folder, half):
    """Tuning gets the odd-numbered files, and the other half is held out."""
    own = load_rule_set(folder / "phrases.txt", "bibble").own
    for part in sorted(path for path in folder.iterdir() if path.is_dir()):
        phrase = part.name.replace("-", " ").capitalize()
        for file in sorted(part.glob("*.flac"))[half == "held-out" :: 2]:
            if part.name == "chat":
                yield Recording("people's chat", file, (), own)
            else:
                yield Recording("people", file, (phrase,), own)
                yield Recording("people in a kitchen", file, (phrase,), own)
