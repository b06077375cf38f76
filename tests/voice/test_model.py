"""Where the model comes from, and what a host is told when it cannot be had."""

import sys
from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

from hatstand.voice import VoiceError, load, model


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(model, "user_cache_path", lambda _: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def offline(monkeypatch):
    def refuse(*_):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", refuse)


@pytest.fixture(scope="module")
def folder():
    paths = [huggingface_hub.hf_hub_download(model.NAME, name) for name in model.FILES]
    return Path(paths[0]).parent


def test_a_folder_needs_no_network_and_is_converted_once(folder, cache, offline):
    damaged = model._converted_path(folder)
    cache.mkdir()
    damaged.write_bytes(b"cut short")
    letters = model.Model(folder).letters(np.zeros(16_000, np.float32))
    assert letters.shape == (49, len(model.SYMBOLS))
    assert np.isfinite(letters).all()
    [converted] = cache.iterdir()
    written = converted.stat().st_mtime_ns
    model.Model(folder)
    assert converted.stat().st_mtime_ns == written
    converted.unlink()


def test_no_network_suggests_a_folder(cache, offline):
    with pytest.raises(VoiceError, match="--voice-model"):
        load()


def test_a_wrong_folder_says_what_is_wrong(tmp_path, cache):
    with pytest.raises(VoiceError, match=r"lacks config\.json"):
        load(tmp_path)
    for name in model.FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(VoiceError, match="does not hold a model"):
        load(tmp_path)


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.delitem(sys.modules, "hatstand.voice.model")
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(VoiceError, match=r'pip install "\.\[voice\]"'):
        load()
