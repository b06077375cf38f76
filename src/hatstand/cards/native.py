"""`i64` is an int that compiles to a machine word. Uncompiled, it is `int` itself."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64
else:
    i64 = int

__all__ = ["i64"]
