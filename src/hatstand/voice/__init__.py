"""Recognising spoken phrases, offline. Importing this package does not need the `voice` extra."""

from pathlib import Path
from typing import TYPE_CHECKING

from hatstand.extras import needs
from hatstand.voice.errors import VoiceError

if TYPE_CHECKING:
    from hatstand.voice.recogniser import Recogniser

__all__ = ["VoiceError", "load"]


def load(folder: Path | None = None) -> "Recogniser":
    """A recogniser whose model comes from `folder`, or else from Hugging Face on first use."""
    with needs("voice", VoiceError):
        from hatstand.voice.model import Model
        from hatstand.voice.recogniser import Recogniser

        return Recogniser(Model(folder))
