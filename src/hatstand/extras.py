"""Importing a library that only an extra installs."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ModuleNotFoundError):
    """Its message names the command that installs what is missing."""


@contextmanager
def needs(extra: str) -> Iterator[None]:
    """Put this round the imports of an extra's libraries."""
    try:
        yield
    except MissingExtra:
        raise
    except ImportError as error:
        raise MissingExtra(
            f"This needs {(error.name or 'a library').partition('.')[0]}, from the {extra} extra. "
            f'In your clone of Hatstand, run: pip install ".[{extra}]"'
        ) from error
