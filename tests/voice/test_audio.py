import contextlib
import io
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wav import RATE, read_wav

from hatstand.engine.errors import Malformed

EXTENDED_PCM = bytes.fromhex("1600 2000 00000000 0100000000001000800000aa00389b71")


def tone(rate):
    return np.sin(2 * np.pi * 440 * np.arange(rate // 2) / rate) / 2


def wav(data, encoding=1, channels=1, rate=RATE, bits=16, more=b"", size=None):
    layout = struct.pack("<HHIIHH", encoding, channels, rate, 0, 0, bits) + more
    header = b"RIFF\0\0\0\0WAVELIST\3\0\0\0odd\0fmt " + struct.pack("<I", len(layout)) + layout
    return io.BytesIO(header + b"data" + struct.pack("<I", size or len(data)) + data)


def pcm(sound, width=2):
    whole = (sound * 2**31).astype("<i4").view(np.uint8).reshape(-1, 4)
    return whole[:, -width:].tobytes()


@pytest.mark.parametrize(
    "file",
    [
        wav(pcm(tone(RATE))),
        wav(pcm(tone(22_050)), rate=22_050, size=2**32 - 1),
        wav(pcm(tone(44_100).repeat(2), 3), channels=2, rate=44_100, bits=24),
        wav(pcm(tone(48_000), 4), 0xFFFE, rate=48_000, bits=32, more=EXTENDED_PCM),
        wav((tone(8_000) * 128 + 128).astype(np.uint8).tobytes(), rate=8_000, bits=8),
        wav(tone(RATE).astype("<f4").tobytes(), 3, bits=32),
    ],
    ids=["plain", "streamed", "stereo", "extensible", "telephone", "floats"],
)
def test_every_plain_format_gives_the_same_sound(file):
    np.testing.assert_allclose(read_wav(file), tone(RATE), atol=0.02)


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (io.BytesIO(b""), "not a WAV"),
        (io.BytesIO(b"OggS" + bytes(99)), "not a WAV"),
        (wav(bytes(99), encoding=7, bits=8), "compressed"),
        (wav(bytes(99), encoding=85), "plain PCM"),
        (io.BytesIO(b".snd" + struct.pack(">5I", 24, 8, 3, RATE, 1) + bytes(8)), "not a WAV file$"),
        (wav(bytes(99), channels=0), "Channel count"),
        (wav(bytes(99), channels=9), "channels"),
        (wav(bytes(99), rate=1), "kHz"),
        (wav(bytes(62 * RATE)), "longer than 30 seconds"),
    ],
)
def test_a_bad_file_says_why(file, why):
    with pytest.raises(Malformed, match=why):
        read_wav(file)


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 119), st.integers(0, 255)), st.integers(40, 120))
def test_a_damaged_file_is_refused_or_gives_sound_in_range(changes, length):
    data = bytearray(wav(b"\xff" * 64, 3, bits=32).getvalue())
    for at, value in changes.items():
        data[at] = value
    with contextlib.suppress(Malformed):
        assert (np.abs(read_wav(io.BytesIO(data[:length]))) < 2).all()
