"""Reading sound: bounded, uncompressed, and always ending as 16 kHz mono."""

from io import BytesIO
from typing import BinaryIO, Final

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from hatstand.engine.errors import Malformed

Sound = NDArray[np.float32]
"""Mono samples between -1 and 1."""

RATE: Final = 16_000
LONGEST_FILE: Final = 30
"""Seconds."""
_LARGEST_FILE: Final = 64 * 2**20


def read_wav(file: BinaryIO) -> Sound:
    """An uncompressed WAV file. It may be a pipe."""
    data = file.read(_LARGEST_FILE + 1)
    if len(data) > _LARGEST_FILE:
        raise Malformed(f"it is larger than {_LARGEST_FILE // 2**20} MB")
    try:
        with soundfile.SoundFile(BytesIO(data)) as wav:
            if wav.format not in ("WAV", "WAVEX"):
                raise Malformed("it is not a WAV file")
            if not wav.subtype.startswith(("PCM", "FLOAT", "DOUBLE")):
                raise Malformed("it is compressed: save it as plain PCM")
            if not (wav.channels <= 8 and 8_000 <= wav.samplerate <= 192_000):
                raise Malformed("it must have 1 to 8 channels at 8 to 192 kHz")
            if wav.frames > LONGEST_FILE * wav.samplerate:
                raise Malformed(f"it is longer than {LONGEST_FILE} seconds")
            samples = wav.read(dtype="float32", always_2d=True)
    except soundfile.LibsndfileError as error:
        reason = error.error_string.rstrip(".")
        raise Malformed(f"it is not a WAV file of plain PCM ({reason})") from None
    mono = np.nan_to_num(samples, posinf=0, neginf=0).clip(-1, 1).mean(axis=1)
    return resample(mono, wav.samplerate)


def resample(sound: Sound, rate: int) -> Sound:
    """From `rate` to 16 kHz."""
    return sound if rate == RATE else soxr.resample(sound, rate, RATE)
