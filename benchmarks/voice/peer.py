"""The peer: the server's wav2vec2 recogniser, as release 0.2 has it, in a process of its own."""

import json
import sys
import tarfile
import time
from base64 import b64decode, b64encode
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from subprocess import PIPE, Popen, check_output

import numpy as np

RELEASE = "6581b81"


@contextmanager
def peer(cache, uv):
    """Gives a function from a sound, a game and more phrases to those heard, and the time taken."""
    folder = cache / RELEASE
    with tarfile.open(fileobj=BytesIO(check_output(["git", "archive", RELEASE]))) as release:
        release.extractall(folder, filter="data")
    command = [uv, "run", "--quiet", "--frozen", "--no-dev", "--extra=voice", "python", "-P"]
    with Popen([*command, Path(__file__)], cwd=folder, stdin=PIPE, stdout=PIPE, text=True) as child:

        def hear(sound, game, more):
            clip = [b64encode(sound.tobytes()).decode(), game, more]
            print(json.dumps(clip), file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        yield hear


def answer():
    from hatstand import voice
    from hatstand.engine.phrases import Phrase
    from hatstand.games import GAMES

    recogniser = voice.load()
    for sound, game, more in map(json.loads, sys.stdin):
        phrases = [*GAMES[game].phrases, *(Phrase(text, "", "") for text in more)]
        began = time.process_time()
        heard = recogniser.hear(np.frombuffer(b64decode(sound), np.float32), phrases)
        print(json.dumps([heard, time.process_time() - began]), flush=True)


if __name__ == "__main__":
    answer()
