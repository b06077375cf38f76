"""The site's libraries: Pyodide, PeerJS and uqr by package-lock.json, and wheels by uv.lock."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from hashlib import sha256
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

from bootstrap import ROOT, TOOLS

NPM = ROOT / "node_modules"
# Not every file server knows that .mjs is JavaScript.
COPIED = {
    "pyodide.js": "pyodide/pyodide.mjs",
    "pyodide.asm.js": "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide/pyodide.asm.wasm",
    "peerjs.js": "peerjs/dist/peerjs.min.js",
    "uqr.js": "uqr/dist/index.mjs",
}
AT_START = ("pyodide.asm.wasm", "python_stdlib.zip", "packages.zip.xz")
NOT_IN_A_BROWSER = (
    *("cli", "envs", "lab", "server", "store", "terminal", "web", "rulebook"),
    *("__main__.py", "processes.py", "*.md", "__pycache__"),
)


def wheel(package: str, kind: str) -> ZipFile:
    """The first of a package's locked wheels whose name has `kind` in it."""
    lock = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))
    wheels = next(each["wheels"] for each in lock["package"] if each["name"] == package)
    locked = next((each for each in wheels if kind in each["url"]), None)
    if locked is None:
        sys.exit(f"uv.lock has no {kind} wheel of {package}.")
    file = TOOLS / "wheels" / locked["url"].rpartition("/")[2]

    def is_whole() -> bool:
        return file.exists() and f"sha256:{sha256(file.read_bytes()).hexdigest()}" == locked["hash"]

    if not is_whole():
        file.parent.mkdir(parents=True, exist_ok=True)
        with urlopen(locked["url"], timeout=60) as response:
            file.write_bytes(response.read())
        if not is_whole():
            sys.exit(f"The download of {file.name} does not match uv.lock.")
    return ZipFile(file)


def gather(folder: Path, abi: str) -> str:
    """Puts the sources of each archive in a folder of its name. Gives the libraries' licences."""
    licences = ""
    for package, kind, archive, wanted in [
        ("msgspec", f"pyemscripten_{abi}_wasm32", "packages", r".*\.(py|so)"),
        ("rapidfuzz", "manylinux", "packages", r".*\.py"),  # It falls back on plain Python.
        ("chardet", "py3-none-any", "encodings", ".*"),
    ]:
        with wheel(package, kind) as files:
            for name in files.namelist():
                if re.fullmatch(rf"{package}/{wanted}", name):
                    files.extract(name, folder / archive)
                elif re.search(r"dist-info/.*LICENSE", name):
                    licences += f"\n\n== {package}\n\n{files.read(name).decode()}"
    ours = folder / "packages" / "hatstand"
    shutil.copytree(
        ROOT / "src" / "hatstand", ours, ignore=shutil.ignore_patterns(*NOT_IN_A_BROWSER)
    )
    return licences


def write(vendor: Path) -> int:
    """Gives the number of bytes that are fetched when Python starts."""
    for name, source in COPIED.items():
        shutil.copyfile(NPM / source, vendor / name)
    info = json.loads((NPM / "pyodide" / "pyodide-lock.json").read_bytes())["info"]
    (vendor / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}))
    licences = (
        "== Pyodide\n\nMozilla Public License 2.0. Its source, with the licences of Python and the "
        "other software in it, is at https://github.com/pyodide/pyodide"
    )
    for package in ("peerjs", "uqr"):
        licences += f"\n\n== {package}\n\n{(NPM / package / 'LICENSE').read_text(encoding='utf-8')}"
    with tempfile.TemporaryDirectory() as sources:
        licences += gather(Path(sources), info["abi_version"])
        command = ["node", ROOT / "scripts" / "precompile.js", sources, vendor]
        if subprocess.run(command).returncode:
            sys.exit("Cannot compile Hatstand for the browser. The lines above say why.")
    (vendor / "licences.txt").write_text(licences, encoding="utf-8")
    return sum((vendor / name).stat().st_size for name in AT_START)
