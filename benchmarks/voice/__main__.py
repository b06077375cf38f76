"""How well and how fast speech is heard, beside the same model's transcript read as typed talk.

Run from the repository's root, with espeak-ng installed: python -m benchmarks.voice
"""

import argparse
import shutil
import time
from collections import defaultdict
from itertools import groupby

import numpy as np

from benchmarks.voice.clips import PHRASES, VOICES, clips
from hatstand.talk.matching import Matcher
from hatstand.voice.model import SYMBOLS, Model
from hatstand.voice.recogniser import Recogniser

LOOK_ALIKES = [
    "pull push mulch mush",
    "wootzle wootzit",
    "kipper",
    "bibble",
    "tribble",
    "wurlitzer",
    "cucamonga",
    "number",
]
"""Phrases that contain words from the same line are look-alikes."""
SINGLE = ("clean", "noisy", "echo", "babble")


class Transcriber(Model):
    """Keeps what it last made of a clip, and how long that took, for the peer."""

    transcript, seconds = "", 0.0

    def letters(self, sound):
        began = time.process_time()
        letters = super().letters(sound)
        self.seconds = time.process_time() - began
        self.transcript = "".join(SYMBOLS[i] for i, _ in groupby(letters.argmax(axis=1)) if i)
        return letters


def family(text):
    return next((line for line in LOOK_ALIKES if any(w in text.lower() for w in line.split())), "")


def marks(clip, heard):
    """Each measure that this clip counts towards, and its result."""
    if not clip.phrases:
        yield f"{clip.kind} accepted", bool(heard)
        return
    right = tuple(heard) == clip.phrases
    yield f"{clip.kind} right", right
    if clip.kind in ("clean", "noisy"):
        yield f"{clip.kind} right, {clip.voice}", right
    if clip.kind in SINGLE:
        wrong = set(heard) - set(clip.phrases)
        yield "any other phrase heard", bool(wrong)
        if kin := family(clip.phrases[0]):
            yield "look-alike swaps", kin in map(family, wrong)


def measure(half, every, show_misses):
    model = Transcriber()
    recogniser = Recogniser(model)
    matchers = {game: Matcher(phrases) for game, phrases in PHRASES.items()}
    results = defaultdict(lambda: defaultdict(list))
    seconds = defaultdict(list)
    for clip in list(clips(half))[::every]:
        sound = clip.sound()
        model.transcript, model.seconds = "", 0.0
        began, wall = time.process_time(), time.perf_counter()
        heard = recogniser.hear(sound, PHRASES[clip.game])
        seconds["ours, CPU"].append(time.process_time() - began)
        seconds["ours, wall"].append(time.perf_counter() - wall)
        began = time.process_time()
        read = matchers[clip.game].hear(model.transcript)
        seconds["transcript, CPU"].append(model.seconds + time.process_time() - began)
        for who, phrases in (("ours", heard), ("transcript", read)):
            for name, result in marks(clip, phrases):
                results[name][who].append(result)
        if show_misses and tuple(heard) != clip.phrases:
            print(clip.kind, clip.voice, repr(clip.text), repr(model.transcript), heard, flush=True)
    return results, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voices", choices=VOICES, default="held-out")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth clip")
    parser.add_argument("--misses", action="store_true", help="print each clip that goes wrong")
    arguments = parser.parse_args()
    if not shutil.which("espeak-ng"):
        parser.error("install espeak-ng, which makes the clips")
    results, seconds = measure(arguments.voices, arguments.every, arguments.misses)
    print(f"{'':30}{'clips':>6}{'ours':>8}{'transcript':>12}")
    for name, result in sorted(results.items()):
        ours, peer = np.mean(result["ours"]), np.mean(result["transcript"])
        print(f"{name:30}{len(result['ours']):6}{ours:8.1%}{peer:12.1%}")
    for name, times in seconds.items():
        print(f"{name}: median {np.median(times):.2f} s, p95 {np.percentile(times, 95):.2f} s")
    print(f"CPU ratio: {sum(seconds['ours, CPU']) / sum(seconds['transcript, CPU']):.2f}")


if __name__ == "__main__":
    main()
