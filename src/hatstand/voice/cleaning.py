"""Telling the speaker from the room: loudness, silence and steady noise."""

from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from hatstand.voice.audio import Sound
from hatstand.voice.model import FRAME

_SMOOTHING: Final = 5
_MARGIN: Final = 15
"""Frames kept on either side of the speech, for its faint consonants."""
_WINDOW, _HOP = 512, 128


def loudness(sound: Sound) -> NDArray[np.float64]:
    """Decibels below full scale in each of the model's frames, averaged over 100 ms."""
    power = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1, dtype=np.float64)
    smooth = sliding_window_view(np.pad(power, _SMOOTHING // 2, "reflect"), _SMOOTHING).mean(axis=1)
    decibels: NDArray[np.float64] = 10 * np.log10(smooth + 1e-10)
    return decibels


def background(levels: NDArray[np.float64]) -> float:
    return float(np.percentile(levels, 5))


def spoken_frames(levels: NDArray[np.float64]) -> slice:
    """All but the silence at either end, which would only cost time."""
    peak = levels.max()
    loud = np.flatnonzero(levels >= np.clip(background(levels) + 3, peak - 35, peak))
    return slice(max(0, int(loud[0]) - _MARGIN), int(loud[-1]) + _MARGIN)


def denoise(sound: Sound) -> Sound:
    """Subtracts the spectrum of the quietest fifth of the sound, by 12 dB at most."""
    taper = np.hanning(_WINDOW + 1)[:-1]
    padded = np.pad(sound - sound.mean(), _WINDOW)
    spectra = np.fft.rfft(sliding_window_view(padded, _WINDOW)[::_HOP] * taper)
    power = np.abs(spectra) ** 2
    overlap = _WINDOW // _HOP
    inside = power[overlap:-overlap]
    totals = inside.sum(axis=1)
    noise = inside[totals <= np.percentile(totals, 20)].mean(axis=0)
    for axis in (0, 1):
        power = (np.roll(power, 1, axis) + power + np.roll(power, -1, axis)) / 3
    gain = np.sqrt(np.maximum(1 - 1.5 * noise / (power + 1e-12), 1 / 16))
    cleaned = np.zeros(len(padded), np.float32)
    for i, piece in enumerate(np.fft.irfft(spectra * gain) * taper):
        cleaned[i * _HOP : i * _HOP + _WINDOW] += piece
    return cleaned[_WINDOW:-_WINDOW]
