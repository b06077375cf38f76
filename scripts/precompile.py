"""Runs in Pyodide. It writes the site's archives of Python, as bytecode, which starts much sooner.

The standard library is trimmed. What play imports is compiled, and the rest stays as source, which
is smaller, in case a rare path needs it.
"""

import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
# Large parts of it that neither we nor our libraries use.
UNUSED = (
    *("_pydecimal", "_pydatetime", "_pyio", "_pyrepl", "bdb", "configparser", "curses", "dbm"),
    *("doctest", "email", "ftplib", "html", "http", "imaplib", "mailbox", "multiprocessing"),
    *("optparse", "pdb", "pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc"),
    *("smtplib", "sqlite3", "unittest", "urllib/request", "wave", "wsgiref", "xml", "xmlrpc"),
    *("argparse", "tarfile"),
)
CODE_PAGES = re.compile(r"encodings/(cp(?!1252|437)|mac_|iso|koi|kz|ptcp|tis|palmos|hp_)")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a header for bytecode that has no source beside it (PEP 552)."""

Files = Iterable[tuple[str, bytes]]


def compiled(name: str, source: bytes) -> tuple[str, bytes]:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def archive(name: str, files: Files) -> None:
    """The same sources give the same bytes, so an update does not fetch them again."""
    with ZipFile(f"/output/{name}.zip", "w") as made:
        for path, content in files:
            made.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)


def packages(folder: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(filter(Path.is_file, folder.rglob("*"))):
        name, content = str(file.relative_to(folder)), file.read_bytes()
        yield compiled(name, content) if name.endswith(".py") else (name, content)


def library() -> Iterator[tuple[str, bytes]]:
    used = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with ZipFile(LIBRARY) as whole:
        for name in sorted(whole.namelist()):
            parts = name.removesuffix(".py").split("/")
            if f"{LIBRARY}/{name}" in used:
                yield compiled(name, whole.read(name))
            elif not ({parts[0], "/".join(parts[:2])} & {*UNUSED} or CODE_PAGES.match(name)):
                yield name, whole.read(name)


sys.dont_write_bytecode = True
sys.path += ["/sources/packages", "/sources/encodings"]
import_module("hatstand.browser.worker").Worker().warm_up()
import_module("hatstand.match.text").decode("é".encode("utf-16"))
archive("python_stdlib", library())
for each in ("packages", "encodings"):
    archive(each, packages(Path("/sources", each)))
