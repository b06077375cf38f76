"""How well and how fast the page hears, beside release 0.2's recogniser.

Run from the repository's root, with espeak-ng and the bench group installed:
python -m benchmarks.voice
"""

import argparse
import shutil
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from bootstrap import find_uv
from hearing import recogniser

from benchmarks.voice.clips import CACHE, VOICES, clips
from benchmarks.voice.peer import peer
from benchmarks.voice.people import recordings
from benchmarks.voice.speed import measure_speed
from hatstand.games import GAMES
from hatstand.talk.vocabulary import vocabulary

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


def family(text):
    return next((line for line in LOOK_ALIKES if any(w in text.lower() for w in line.split())), "")


def marks(clip, heard):
    """Each measure that this clip counts towards, and its result."""
    if not clip.phrases:
        yield f"{clip.kind} accepted", bool(heard)
        return
    yield f"{clip.kind} right", tuple(heard) == clip.phrases
    if clip.kind in SINGLE:
        wrong = set(heard) - set(clip.phrases)
        yield "any other phrase heard", bool(wrong)
        if kin := family(clip.phrases[0]):
            yield "look-alike swaps", kin in map(family, wrong)


def spellings_for(clip):
    return vocabulary(GAMES[clip.game], clip.own).spellings


def measure_accuracy(chosen, peer_hears, show_misses):
    results = defaultdict(lambda: defaultdict(list))
    with recogniser() as hear, ThreadPoolExecutor(1) as beside:
        for clip in chosen:
            sound, theirs = clip.sound(), beside.submit(peer_hears, clip)
            heard = hear(sound, spellings_for(clip))
            for who, phrases in (("ours", heard), ("peer", theirs.result()[0])):
                for name, result in marks(clip, phrases):
                    results[name][who].append(result)
            if show_misses and tuple(heard) != clip.phrases:
                print(clip.kind, clip.voice, repr(clip.text), heard, flush=True)
    print(f"{'':30}{'clips':>6}{'ours':>8}{'peer':>8}")
    for name, result in sorted(results.items()):
        ours, theirs = np.mean(result["ours"]), np.mean(result["peer"])
        print(f"{name:30}{len(result['ours']):6}{ours:8.1%}{theirs:8.1%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", nargs="?", type=Path, help="a folder of real people's recordings")
    parser.add_argument("--voices", choices=VOICES, default="held-out")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth clip")
    parser.add_argument("--misses", action="store_true", help="print each clip that goes wrong")
    parser.add_argument("--speed", action="store_true", help="measure time and memory instead")
    asked = parser.parse_args()
    if not shutil.which("espeak-ng"):
        parser.error("install espeak-ng, which makes the clips")
    real = recordings(asked.people, asked.voices) if asked.people else []
    chosen = [*real, *clips(asked.voices)][:: asked.every]
    with peer(CACHE, find_uv()) as hear:

        def peer_hears(clip):
            return hear(clip.sound(), clip.game, [rule.phrase for rule in clip.own.whens])

        if asked.speed:
            measure_speed(chosen, spellings_for, peer_hears)
        else:
            measure_accuracy(chosen, peer_hears, asked.misses)


if __name__ == "__main__":
    main()
