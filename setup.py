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

# Patterns under src/hatstand: what a playout runs, and nothing that only reads or words things.
# Plain Python cannot subclass a compiled class, and a msgspec Struct cannot be compiled.
ENGINE = [
    ("cards", "card shuffling"),
    ("engine", "decisions effects game hooks house layout own_rules rulebook triggers view"),
    ("games/*/rules", "choices game goes house laying mischief rulebook state turns"),
    ("games/*/rules", "power_table powers utterances working"),
    ("games/*/tactics", "[!_]*"),
    ("bots", "evaluation fallback hands hunches knowledge leanings memory network playouts"),
    ("bots", "reflexes sampler search styles tactics"),
]
WANTED = os.environ.get("HATSTAND_ENGINE", "")


def engine_files():
    patterns = [f"{folder}/{name}.py" for folder, names in ENGINE for name in names.split()]
    return sorted(file for pattern in patterns for file in Path("src/hatstand").glob(pattern))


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
