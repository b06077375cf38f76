"""From sound to phrases. It is given a game's whole vocabulary, and never what is owed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from hatstand.engine.phrases import Phrase
from hatstand.voice import cleaning
from hatstand.voice.audio import RATE, Sound, from_pcm
from hatstand.voice.costs import TUNED, WARY
from hatstand.voice.decoder import Decoder
from hatstand.voice.model import FRAME, Model

_SHORTEST: Final = RATE // 6

# In decibels.
_QUIETEST: Final = -50
"""Below full scale. Anything fainter was not said into this microphone."""
_STEADY: Final = 3
"""A sound that never rises this far above its background is a hum or a hiss."""
_HUBBUB: Final = 12.5
"""One that never rises this far is probably the whole room talking."""
_FURTHER_OFF: Final = 18
"""A phrase this far below the loudest part of a clip is another voice."""


class Recogniser:
    """Keeps nothing between clips, so any number of threads may share it."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def hear(self, sound: Sound, phrases: Sequence[Phrase]) -> list[str]:
        """The text of each phrase in `sound`, in order and with repeats."""
        if len(sound) < _SHORTEST:
            return []
        levels = cleaning.loudness(sound)
        peak = levels.max()
        contrast = peak - cleaning.background(levels)
        if peak < _QUIETEST or contrast < _STEADY:
            return []
        frames = cleaning.spoken_frames(levels)
        speech = cleaning.denoise(sound)[frames.start * FRAME : frames.stop * FRAME]
        decoder = _decoder(tuple(phrases), WARY if contrast < _HUBBUB else TUNED)
        return [
            found.text
            for found in decoder.decode(self._model.letters(speech))
            if levels[frames][found.start : found.end].max(initial=-100) > peak - _FURTHER_OFF
        ]

    def hear_pcm(self, data: bytes, phrases: Sequence[Phrase]) -> list[str]:
        """`hear`, for what the page sends: 16 kHz, 16-bit mono."""
        return self.hear(from_pcm(data), phrases)


_decoder = lru_cache(maxsize=8)(Decoder)
