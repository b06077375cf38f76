"""Leaving a test's repeats to .ci/run."""

import os

import pytest

THOROUGH = bool(os.environ.get("HATSTAND_THOROUGH"))


def first_then_slow(values, mark=pytest.mark.slow):
    """Parameters of which a quick run takes only the first."""
    first, *rest = values
    return [first, *(pytest.param(each, marks=mark) for each in rest)]


def first_then_thorough(values):
    return first_then_slow(values, pytest.mark.thorough)
