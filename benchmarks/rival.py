"""A bot from another build of Hatstand, which runs in a process of its own.

strength.py seats it as `rival:Rival`, once it has said with `start` which build and which bot.
"""

import argparse
import os
import pickle
import subprocess
import sys
import time
from pathlib import Path

from hatstand.bots import think
from hatstand.bots.bot import Planner


def build_in(folder):
    """For `--rival`. Python would pass over a wrong folder, and play this build against itself."""
    if not Path(folder, "hatstand", "__init__.py").is_file():
        raise argparse.ArgumentTypeError(f"{folder} holds no build from scripts/engine.py")
    return folder


def timed(level, view, events, seed):
    """A whole move, and the CPU time that it took."""
    start = time.process_time()
    return think(level, view, events, seed), time.process_time() - start


class Rival(Planner):
    process = None

    @classmethod
    def start(cls, folder, level):
        cls.level = level
        cls.process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": str(folder)},
        )

    @classmethod
    def ask(cls, *question):
        pickle.dump(question, cls.process.stdin)
        cls.process.stdin.flush()
        return pickle.load(cls.process.stdout)

    def plan(self, view, events):
        return self.ask(self.level, view, events, self.rng.below(1 << 28))[0]


if __name__ == "__main__":
    while sys.stdin.buffer.peek():
        pickle.dump(timed(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
