"""A released name for `hatstand.engine.decisions`."""

from hatstand.engine.decisions import *  # noqa: F403
