"""The benchmark's clips: what is said, by whom, and in what kind of room."""

import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path
from wav import RATE, resample

from benchmarks.voice.speakers import speak
from hatstand.engine.own_rules import NO_OWN_RULES
from hatstand.games import GAMES

PHRASES = {name: GAMES[name].phrases for name in ("bibble", "squigby")}
VOICES = {
    "tuning": ["ljspeech", "ljspeech/0.85", "en-us", "en-gb+f3"],
    "held-out": ["john", "cori", "en-gb-x-rp+m3", "en-us+f2"],
}
CACHE = user_cache_path("hatstand") / "benchmark"
# Piper mumbles a word repeated without commas, so these clips join copies of it with no pause.
GABBLED = "fish"
AGAIN = [(", Fish", "."), (". Fish", "!")]
AROUND = ["Oh no, {}", "Right then, {}", "{}, take that", "{}, your turn", "I nearly forgot, {}"]


class Clip(NamedTuple):
    kind: str
    game: str
    voice: str
    text: str
    phrases: tuple[str, ...]
    own = NO_OWN_RULES

    def sound(self):
        rng = _seeded(self)
        if self.kind == "no speech":
            return _background(self.text, 3 * RATE, rng) * rng.uniform(0.005, 0.05)
        speech = _speech(self.voice, self.text)
        if self.text == GABBLED:
            rates = rng.integers(15_000, 17_000, len(self.phrases))
            speech = np.concatenate([resample(speech, rate) for rate in rates])
        speech = speech / _rms(speech)
        sound = np.pad(speech, (rng.uniform(0.15, 0.5, 2) * RATE).astype(int))
        if self.kind == "echo":
            sound = _echo(sound, rng)
        below = {"noisy": 10, "babble": 15}.get(self.kind, 40)
        noise = _background("babble" if self.kind == "babble" else "hiss", len(sound), rng)
        return ((sound + noise * 10 ** (-below / 20)) * rng.uniform(0.03, 0.12)).astype(np.float32)


def chat(half):
    """Table talk with no phrase in it. Tuning gets the even lines and held-out voices the odd."""
    lines = Path(__file__).with_name("chat.txt").read_text().splitlines()
    return lines[half == "held-out" :: 2]


def clips(half):
    for voice in VOICES[half]:
        for game, phrases in PHRASES.items():
            yield from _spoken(game, voice, [phrase.text for phrase in phrases])
            yield from (Clip("chat", game, voice, line, ()) for line in chat(half))
            for text in ("hiss", "babble", "babble again", "more babble", "yet more babble"):
                yield Clip("no speech", game, voice, text, ())
        for count in range(2, 8):
            said = ["Fish" + more * (count - 1) + end for more, end in AGAIN]
            yield from (
                Clip("fish", "bibble", voice, t, ("Fish",) * count) for t in [*said, GABBLED]
            )


def _spoken(game, voice, texts):
    rng = _seeded(game, voice, "sentences")
    for i, text in enumerate(texts):
        for kind in ("clean", "noisy", "echo" if (i + len(voice)) % 2 else "babble"):
            yield Clip(kind, game, voice, text if text[-1] in ".!?" else text + "!", (text,))
    for _ in range(12):
        several = tuple(map(str, rng.choice(texts, rng.integers(2, 4), replace=False)))
        yield Clip("several", game, voice, ", ".join(t.rstrip(".!?") for t in several), several)
    for around in AROUND:
        text = str(rng.choice(texts))
        yield Clip("amid chat", game, voice, around.format(text.rstrip(".!?")), (text,))


def _seeded(*names):
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def _speech(voice, text):
    path = CACHE / f"{zlib.crc32(voice.encode()):08x}{zlib.crc32(text.encode()):08x}.npy"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        np.save(path, speak(voice, text, _seeded(voice, text)))
    return np.load(path)


def _rms(sound):
    return np.sqrt(np.mean(sound**2))


def _background(name, length, rng):
    """Pink noise, or five people chatting at once."""
    if name == "hiss":
        spectrum = np.fft.rfft(rng.normal(size=length))
        hertz = np.fft.rfftfreq(length, 1 / RATE)
        noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 50)), length)
    else:
        noise = np.zeros(length)
        for voice in [*VOICES["tuning"], "ljspeech"]:
            talk = np.concatenate([_speech(voice, str(t)) for t in rng.choice(chat("tuning"), 4)])
            noise += np.resize(np.roll(talk, rng.integers(len(talk))), length) / _rms(talk)
    return (noise / _rms(noise)).astype(np.float32)


def _echo(sound, rng):
    """A room that rings for half a second, with the ringing 6 dB below the direct sound."""
    seconds = np.arange(RATE // 2) / RATE
    response = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / 0.5) * (seconds > 0.005)
    response *= 0.5 / np.linalg.norm(response)
    response[0] = 1
    size = len(sound) + len(response)
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[: len(sound)]
