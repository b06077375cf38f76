"""Copying and pickling a compiled class, which can only be made by calling it."""

from dataclasses import fields
from typing import Any


def by_fields(instance: Any) -> tuple[object, ...]:
    """The `__reduce__` of a dataclass."""
    return type(instance), tuple([getattr(instance, field.name) for field in fields(instance)])
