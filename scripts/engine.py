"""Builds a copy of Hatstand with the compiled engine, outside src/.

    python scripts/engine.py FOLDER     then put FOLDER on PYTHONPATH

scripts/play does this in the background, and uses the copy from its next start on.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from bootstrap import ROOT, TOOLS, WINDOWS, find_uv, program

COPIES = TOOLS / "engine"
RETRY_SECONDS = 900


def sources():
    files = [path for path in (ROOT / "src" / "hatstand").rglob("*") if path.is_file()]
    files += [ROOT / name for name in ("pyproject.toml", "setup.py", "README.md")]
    return sorted(path for path in files if "__pycache__" not in path.parts)


def build(folder):
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix="building-") as name:
        scratch = Path(name)
        for path in sources():
            copy = scratch / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        command = [find_uv(), "build", "--wheel", "--quiet", "--python", program("python")]
        if subprocess.run([*command, "--out-dir", "dist"], cwd=scratch).returncode:
            sys.exit("Cannot build the engine.")
        with zipfile.ZipFile(next(scratch.glob("dist/*.whl"))) as wheel:
            wheel.extractall(scratch / "unpacked")
        (scratch / "unpacked").rename(folder)


def current_copy():
    """The copy of today's source, or None. If there is none, this starts to build it."""
    digest = hashlib.sha256((ROOT / ".venv" / "pyvenv.cfg").read_bytes())
    for path in sources():
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    folder = COPIES / digest.hexdigest()[:16]
    if folder.exists():
        return folder
    log = COPIES / "build.log"
    if any(COPIES.glob("building-*")) and time.time() - log.stat().st_mtime < RETRY_SECONDS:
        return None
    COPIES.mkdir(parents=True, exist_ok=True)
    older = sorted(filter(Path.is_dir, COPIES.iterdir()), key=os.path.getmtime)
    for copy in older[:-1]:  # A server may still be running from the last one.
        shutil.rmtree(copy, ignore_errors=True)
    with log.open("wb") as file:
        subprocess.Popen(
            [sys.executable, __file__, str(folder)],
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
            creationflags=subprocess.IDLE_PRIORITY_CLASS if WINDOWS else 0,
            preexec_fn=None if WINDOWS else lambda: os.nice(19),
        )
    return None


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    build(Path(sys.argv[1]).resolve())
