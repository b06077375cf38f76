"""Installs the last commit in every way, and plays a game against each install.

    python -m tests.server.installs [PYTHON]

A wheel, an sdist and a git URL, with a compiler and without, each go into an empty environment
outside the checkout. It compiles three times, so it is for releases rather than every change.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.server import test_package
from tests.server.players import host, process

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def check(python, clone, way, compiler, scratch):
    env = {**os.environ, "UV_NO_CACHE": "1"} | ({} if compiler else {"CC": "no-such-compiler"})
    source = f"git+{clone.as_uri()}"
    if way != "git":
        run("uv", "build", "-q", f"--{way}", "--python", python, "-o", scratch, clone, env=env)
        source = next(scratch.glob("hatstand-*"))
    run(python, "-m", "venv", scratch / "venv")
    programs = scratch / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(programs / "python", "-m", "pip", "install", "-q", source, env=env, cwd=scratch)
    version = run(programs / "hatstand", "--version", cwd=scratch).strip()
    assert ("compiled" in version) == compiler, version
    with process(scratch / "data", program=[programs / "hatstand"], cwd=scratch) as (_, url):
        test_package.test_every_static_file_is_served(url)
        test_package.test_every_link_from_the_pages_leads_somewhere(url)
        for game in ("bibble", "squigby"):
            assert host(url, game, ["easy", "hard"]).play_out(Random(1))
    print(f"{way:5}  {version}: served its pages and both games", flush=True)


def main(python=sys.executable):
    with tempfile.TemporaryDirectory() as clone:
        run("git", "clone", "-q", ROOT, clone)
        for compiler in (False, True):
            for way in ("wheel", "sdist", "git"):
                with tempfile.TemporaryDirectory() as scratch:
                    check(python, Path(clone), way, compiler, Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
