"""Compiles the engine into wheels with mypyc. pyproject.toml has everything else.

Editable installs stay plain Python, and so does a wheel built where compiling does not work.
HATSTAND_ENGINE=plain never compiles; HATSTAND_ENGINE=compiled fails instead of falling back.
"""

import os
import platform
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

# Patterns under src/hatstand. A game's own code subclasses the engine's events, errors and
# encoding, and plain Python cannot subclass a compiled class, so those stay plain. So does any
# module that defines a msgspec Struct.
ENGINE = [
    *("cards/*", "engine/*", "games/*/rules/*", "games/*/tactics/*"),
    *(f"bots/{name}" for name in ("dealer", "hands", "judgement", "knowledge", "leanings")),
    *(f"bots/{name}" for name in ("memory", "plain", "playouts", "reflexes", "search", "tactics")),
    *(f"talk/{name}" for name in ("ledger", "queues", "speech", "talk")),
    *("games/*/talk/talk", "table/*", "host/host"),
]
PLAIN = ["__init__.py", "events.py", "cards/native.py", "engine/registry.py", "engine/encoding.py"]
PLAIN += ["engine/actions.py", "engine/errors.py"]
PLAIN += ["table/log.py", "table/search.py", "table/table_file.py"]
WANTED = os.environ.get("HATSTAND_ENGINE", "")


def engine_files():
    """Never an `__init__.py`, which cannot import its own package's modules once compiled."""
    found = [file for pattern in ENGINE for file in Path("src/hatstand").glob(f"{pattern}.py")]
    return sorted(file for file in found if not any(map(file.match, PLAIN)))


def try_the_compiler(scratch):
    """Raises unless there is a C compiler with Python's headers."""
    source = scratch / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
    command.build_lib = command.build_temp = str(scratch / "probe")
    command.ensure_finalized()
    command.run()


def build_compiled(scratch):
    from mypyc.build import mypycify

    try_the_compiler(scratch)
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    extensions = mypycify(
        [*flags, f"--cache-dir={scratch / 'mypy'}", *map(str, engine_files())],
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
        group_name="hatstand._engine",
        target_dir=str(scratch / "c"),
    )
    build(scratch / "compiled", extensions)


def build(folder, extensions=()):
    """Builds in an empty folder, so that no earlier build's files get into the wheel."""
    setup(ext_modules=list(extensions), options={"build": {"build_base": str(folder)}})


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
    scratch = Path(name)
    possible = "bdist_wheel" in sys.argv and platform.python_implementation() == "CPython"
    if not possible or WANTED == "plain":
        build(scratch)
    else:
        try:
            build_compiled(scratch)
        except (Exception, SystemExit) as error:
            if WANTED == "compiled":
                raise
            print(f"Cannot compile the engine ({error}), so it stays plain.", file=sys.stderr)
            build(scratch / "plain")
