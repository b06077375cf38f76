"""The acoustic model: fetching it, converting it once, and running it."""

import hashlib
import json
import string
import sys
from pathlib import Path
from typing import Final

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from platformdirs import user_cache_path

from hatstand.match.text import write_file
from hatstand.voice.audio import Sound
from hatstand.voice.errors import VoiceError

NAME: Final = "facebook/wav2vec2-base-960h"
FILES: Final = ("config.json", "vocab.json", "model.safetensors")
SYMBOLS: Final = "_ " + string.ascii_lowercase
"""The columns of `Model.letters`: no new letter, a gap between words, and the alphabet."""
FRAME: Final = 320
"""Samples to each row of `Model.letters`."""

Letters = NDArray[np.float32]

_CONVERSION: Final = 1
"""Part of the converted file's name. Raise it whenever `convert` changes."""


class Model:
    """wav2vec2, from `folder` or else from Hugging Face. It works on one core."""

    def __init__(self, folder: Path | None = None) -> None:
        path = _converted_path(folder)
        try:
            self._session = _open(path)
        except Exception:  # Missing or damaged: onnxruntime's errors share no narrower base.
            _convert(folder or _download(), path)
            self._session = _open(path)
        vocabulary = json.loads(self._session.get_modelmeta().custom_metadata_map["vocabulary"])
        self._columns = [vocabulary[name] for name in ["<pad>", "|", *string.ascii_uppercase]]

    def letters(self, sound: Sound) -> Letters:
        """The log-probability of each of `SYMBOLS` in each frame."""
        levelled = (sound - sound.mean()) / (sound.std() + 1e-7)
        everything: Letters = self._session.run(None, {"sound": levelled[None, None]})[0][0]
        return everything[:, self._columns]


def _open(path: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # Or the longest clip's memory is held for ever.
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _converted_path(folder: Path | None) -> Path:
    source = NAME
    if folder is not None:
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise VoiceError(f"{folder} lacks {', '.join(missing)}: copy them from {NAME}")
        weights = (folder / FILES[-1]).stat()
        source = f"{folder.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    digest = hashlib.sha256(source.encode()).hexdigest()[:12]
    return user_cache_path("hatstand") / f"wav2vec2-{digest}-{_CONVERSION}.onnx"


def _download() -> Path:
    from huggingface_hub import hf_hub_download

    print(f"Getting the speech model {NAME} (380 MB, once).", file=sys.stderr)
    try:
        paths = [hf_hub_download(NAME, name) for name in FILES]
    except Exception as error:  # The hub's client passes on its HTTP library's errors.
        raise VoiceError(
            f"Could not download {NAME} ({type(error).__name__}). Go online once, "
            f"or give --voice-model a folder that holds its {', '.join(FILES)}."
        ) from error
    return Path(paths[0]).parent


def _convert(folder: Path, path: Path) -> None:
    from onnx.helper import set_model_props
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    from hatstand.voice.convert import convert

    try:
        config, vocabulary = (json.loads((folder / name).read_bytes()) for name in FILES[:2])
        if config["do_stable_layer_norm"] or not {"<pad>", "|", "A"} <= set(vocabulary):
            raise ValueError("another kind of wav2vec2")
        graph = convert(load_file(folder / FILES[-1]), config)
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        raise VoiceError(f"{folder} does not hold a model like {NAME} ({error})") from error
    set_model_props(graph, {"vocabulary": json.dumps(vocabulary)})
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, graph.SerializeToString())
    except OSError as error:
        raise VoiceError(f"Could not save the model in {path.parent}: {error.strerror}") from error
