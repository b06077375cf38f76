"""Bots such as people bring to a tournament."""

import os
import random
import sys
import time
from contextlib import suppress
from typing import ClassVar


class Dicey:
    """Uses the shared generator, and chatters."""

    def choose(self, view, events):
        if len(events) < 8:
            print("Hmm.")
        return random.choice(view.legal)


class Raises:
    def choose(self, view, events):
        return 1 // 0


class Cheats:
    def choose(self, view, events):
        return 999


class Quits:
    def choose(self, view, events):
        sys.exit("Enough.\n\x1b[2J")


class Flaky(Dicey):
    def __init__(self, seed):
        self.broken = seed % 4 == 1

    def choose(self, view, events):
        return None if self.broken else view.legal[0]


class Dies:
    def choose(self, view, events):
        os._exit(3)


class Dawdles:
    """Keeps a run going without using the processor."""

    def __init__(self):
        time.sleep(0.2)

    def choose(self, view, events):
        return view.legal[0]


class Hangs:
    def choose(self, view, events):
        while True:
            with suppress(Exception):
                time.sleep(60)


class Mute(Dicey):
    """Never says a word, and notes all that it is shown."""

    shown: ClassVar = []

    def speak(self, view, events):
        self.shown.append((view, tuple(events)))


class Recites(Dicey):
    def speak(self, view, events):
        return "Monkey Nuts, Sayonara, Jawohl, Hoopyfrood, Leeroy Snood"


class Accuses(Dicey):
    """Calls its neighbour at every chance, and thinks every call Just."""

    def call(self, view, events):
        return (view.me + 1) % len(view.names), "term" if hasattr(view, "bin") else "phrase"

    def vote(self, view, events, accusation):
        return True


class Denies(Mute):
    def vote(self, view, events, accusation):
        return accusation.accused != view.me


class Answers(Denies):
    """Has whichever methods a test gives it."""
