"""Runs in Pyodide. It writes the site's archives of Python, as bytecode, which starts much sooner.

Of the standard library, only what Hatstand imports is kept.
"""

import lzma
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from pkgutil import walk_packages
from types import CodeType
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
IMPORTED_LATE = (
    "_ast_unparse",
    "_pylong",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)
"""Modules that the library itself imports only when it needs them."""
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a header for bytecode that has no source beside it (PEP 552)."""

Files = Iterable[tuple[str, bytes]]


def without_lines(code: CodeType) -> CodeType:
    parts = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_linetable=b"", co_consts=tuple(parts))


def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    """Only our own modules keep their line numbers, for the tracebacks in bug reports."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    code = code if name.startswith("hatstand/") else without_lines(code)
    return f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def zipped(files: Files, method: int) -> bytes:
    """The same sources give the same bytes, so an update does not fetch them again."""
    with ZipFile(archive := BytesIO(), "w") as made:
        for path, content in files:
            made.writestr(ZipInfo(path), content, method, 9)
    return archive.getvalue()


def packages(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(filter(Path.is_file, folder.rglob("*"))):
        name, content = str(file.relative_to(folder)), file.read_bytes()
        yield compiled(name, content) if name.endswith(".py") else (name, content)


def library() -> Iterator[tuple[str, bytes]]:
    used = {getattr(module.__spec__, "origin", None) for module in sys.modules.values()}
    with ZipFile(LIBRARY) as whole:
        for name in sorted(whole.namelist()):
            if f"{LIBRARY}/{name}" in used:
                yield compiled(name, whole.read(name))


sys.dont_write_bytecode = True
sys.path += ["/sources/packages", "/sources/encodings"]
for found in walk_packages(["/sources/packages/hatstand"], "hatstand."):
    import_module(found.name)
for late in IMPORTED_LATE:
    import_module(late)
import_module("hatstand.browser.worker").Worker().warm_up()
import_module("hatstand.match.text").decode("é".encode("utf-16"))

Path("/output/python_stdlib.zip").write_bytes(zipped(library(), ZIP_DEFLATED))
for each in ("packages", "encodings"):
    # Compressed whole, it is a third smaller than file by file.
    stored = zipped(packages(Path("/sources", each)), ZIP_STORED)
    Path(f"/output/{each}.zip.xz").write_bytes(lzma.compress(stored))
