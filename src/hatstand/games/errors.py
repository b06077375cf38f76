"""A released name for `hatstand.engine.errors`."""

from hatstand.engine.errors import *  # noqa: F403
