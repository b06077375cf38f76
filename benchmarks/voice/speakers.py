"""Synthetic speakers: Piper's neural voices and espeak-ng's formant ones."""

import io
import json
import re
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from wav import read_wav, resample

PIPER = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
# Where a synthesiser would misread a call, it is given a spelling that it reads as people do.
READ_AS = {
    "Jawohl": "Yah-vole",
    "mein Fuhrer": "mine fewrer",
    "DRATSAB": "Drat-sab",
    "TOTAL HATSTAND": "Total Hat-stand",
    "Veeblefetzer": "Veeble-fetser",
    "Hoopyfrood": "Hoopy-frood",
    "Doodyflipper": "Doody-flipper",
    "Scaramouche": "Scara-moosh",
    "Homerun": "Home run",
    "Cucamonga": "Kooka-monga",
}


def speak(voice, text, rng):
    """`text` at 16 kHz, at a random pace. `voice/1.1` is that voice 10% higher and faster."""
    name, _, shift = voice.partition("/")
    for written, spoken in READ_AS.items():
        text = text.replace(written, spoken)
    pace = rng.uniform(0.85, 1.15)
    sound = _piper(name, text, pace) if name in PIPER else _espeak(name, text, pace)
    sound = resample(sound, round(16_000 * float(shift or 1)))
    loud = np.flatnonzero(np.abs(sound) > 0.01 * np.abs(sound).max())
    return sound[loud[0] : loud[-1] + 1]


def _run_espeak(*arguments):
    return subprocess.run(["espeak-ng", *arguments], capture_output=True, check=True).stdout


def _espeak(name, text, pace):
    return read_wav(io.BytesIO(_run_espeak("-v", name, f"-s{160 * pace:.0f}", "--stdout", text)))


@cache
def _piper_voice(name):
    model, config = (
        hf_hub_download("rhasspy/piper-voices", PIPER[name] + end) for end in ("", ".json")
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(1)
    return onnxruntime.InferenceSession(model, options), json.loads(Path(config).read_bytes())


def _piper(name, text, pace):
    session, config = _piper_voice(name)
    phonemes = " ".join(
        _run_espeak("-q", "--ipa", "-v", config["espeak"]["voice"], clause).decode().strip() + mark
        for clause, mark in re.findall(r"([^,.!?]+)([,.!?]?)", text)
    )
    ids = config["phoneme_id_map"]
    spaced = [i for phoneme in "^" + phonemes if phoneme in ids for i in ids[phoneme] + ids["_"]]
    spaced += ids["$"]
    inputs = {
        "input": np.array([spaced]),
        "input_lengths": np.array([len(spaced)]),
        "scales": np.array([0.667, 1 / pace, 0.8], np.float32),
    }
    return resample(session.run(None, inputs)[0].ravel(), config["audio"]["sample_rate"])
