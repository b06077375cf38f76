"""Reading sound: bounded, uncompressed, and always ending as 16 kHz mono."""

import struct
from typing import BinaryIO, Final

import numpy as np
from numpy.typing import NDArray

from hatstand.voice.errors import VoiceError

Sound = NDArray[np.float32]
"""Mono samples between -1 and 1."""

RATE: Final = 16_000
LONGEST_FILE: Final = 30
"""Seconds."""
_LARGEST_FILE: Final = 64 * 2**20
_INTEGERS, _FLOATS, _EXTENSIBLE = 1, 3, 0xFFFE


def from_pcm(data: bytes) -> Sound:
    """Signed 16-bit little-endian samples. Half a sample at the end is dropped."""
    return _samples(data, _INTEGERS, 16)


def read_wav(file: BinaryIO) -> Sound:
    """An uncompressed WAV file. The standard `wave` cannot read floats, which recorders write."""
    data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise VoiceError(f"it is larger than {_LARGEST_FILE // 2**20} MB")
    chunks = _chunks(data)
    layout = chunks.get(b"fmt ", b"")
    if len(layout) < 16 or b"data" not in chunks:
        raise VoiceError("it is not a WAV file")
    encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", layout)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(layout[24:26], "little")
    if not (1 <= channels <= 8 and 8_000 <= rate <= 192_000):
        raise VoiceError("it must have 1 to 8 channels at 8 to 192 kHz")
    samples = _samples(chunks[b"data"], encoding, bits)
    frames = len(samples) // channels
    if frames > LONGEST_FILE * rate:
        raise VoiceError(f"it is longer than {LONGEST_FILE} seconds")
    return resample(samples[: frames * channels].reshape(frames, channels).mean(axis=1), rate)


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """A RIFF file's parts. One that claims more than there is, as a stream does, gets the rest."""
    chunks: dict[bytes, bytes] = {}
    if data[:4] == b"RIFF" and data[8:12] == b"WAVE":
        at = 12
        for _ in range(100):
            if at + 8 > len(data):
                break
            name, size = struct.unpack_from("<4sI", data, at)
            chunks.setdefault(name, data[at + 8 : at + 8 + size])
            at += 8 + size + size % 2
    return chunks


def _samples(data: bytes, encoding: int, bits: int) -> Sound:
    if encoding == _FLOATS and bits in (32, 64):
        floats = np.frombuffer(data, f"<f{bits // 8}", len(data) // (bits // 8))
        return np.where(np.isfinite(floats), floats, 0).clip(-1, 1).astype(np.float32)
    if encoding != _INTEGERS or bits not in (8, 16, 24, 32):
        raise VoiceError("it is compressed: save it as plain PCM")
    width = bits // 8
    octets = np.frombuffer(data, np.uint8, len(data) // width * width).reshape(-1, width)
    if width == 1:
        return (octets[:, 0] / 128 - 1).astype(np.float32)
    top_two = np.ascontiguousarray(octets[:, -2:]).view("<i2")
    return np.asarray(top_two[:, 0] / 32_768, np.float32)


def resample(sound: Sound, rate: int) -> Sound:
    """From `rate` to 16 kHz, by cutting or padding the spectrum."""
    length = len(sound) * RATE // rate
    if rate == RATE or length == 0:
        return sound[:length]
    resampled = np.fft.irfft(np.fft.rfft(sound), length) * (length / len(sound))
    return resampled.astype(np.float32)
