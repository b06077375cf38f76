"""What can go wrong with listening."""

from collections.abc import Iterator
from contextlib import contextmanager


class VoiceError(Exception):
    """A model or a recording cannot be used. The message is one line, fit to show."""


@contextmanager
def needs_extra() -> Iterator[None]:
    """Turns a failed import into advice."""
    try:
        yield
    except ImportError as error:
        raise VoiceError(
            f"Listening needs the voice extra ({error.name} is missing). In Hatstand's folder, "
            'run `uv sync --extra voice` or `pip install ".[voice]"`.'
        ) from error
