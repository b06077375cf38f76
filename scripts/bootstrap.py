"""The set-up behind scripts/play and scripts/test. It needs nothing but Python.

What it fetches goes into .tools/, .venv/ and node_modules/ in this folder.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
WINDOWS = sys.platform == "win32"
OLDEST_UV = (0, 8)
CHROMIUMS = [
    "chromium-headless-shell",  # The lightest.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]


def say(message):
    print(message, file=sys.stderr, flush=True)


def works(*command, **options):
    try:
        return subprocess.run(command, cwd=ROOT, **options).returncode == 0
    except OSError:
        return False


def output(*command):
    try:
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""


def program(name, environment=ROOT / ".venv"):
    return str(environment / "Scripts" / f"{name}.exe" if WINDOWS else environment / "bin" / name)


def find_uv():
    """One on PATH that is new enough, or else our own."""
    own = TOOLS / "uv"
    places = ["uv", program("uv", own), shutil.which("uv", path=str(own / "bin"))]
    for uv in filter(None, places):
        version = re.findall(r"\d+", output(uv, "--version"))[:2]
        if tuple(map(int, version)) >= OLDEST_UV:
            return uv
    say("Fetching uv, which installs the rest.")
    quiet = {"stdout": subprocess.DEVNULL}
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv"]
    if works(sys.executable, "-m", "venv", "--clear", str(own), **quiet):
        if works(program("python", own), *install):
            return program("uv", own)
    elif works(sys.executable, *install, "--upgrade", "--target", str(own)):  # Debian's Python.
        return shutil.which("uv", path=str(own / "bin"))
    sys.exit("Cannot fetch uv. Check the network, or install it: https://docs.astral.sh/uv/")


def install_python_packages(*groups):
    """Brings .venv up to the lock file, and removes nothing from it. Gives uv's path."""
    uv = find_uv()
    command = [uv, "sync", "--frozen", "--inexact", "--quiet", *groups]
    if not (ROOT / ".venv").exists():
        say("Setting up. Only the first time is slow.")
        if sys.version_info >= (3, 11):  # noqa: UP036 (with an older one, uv finds another)
            command += ["--python", sys.executable]
    if not works(*command, env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(ROOT / ".venv")}):
        sys.exit("Cannot install Hatstand's packages. The lines above say why.")
    return uv


def install_node_packages():
    lock, installed = ROOT / "package-lock.json", ROOT / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return
    npm = shutil.which("npm")
    if not npm:
        sys.exit("The tests need Node.js 20 or later, with npm: https://nodejs.org/")
    if not works(npm, "ci", "--no-audit", "--no-fund", "--loglevel=error"):
        sys.exit("Cannot install the page's checking tools. The lines above say why.")


def apt_install(*packages):
    """Only as root on Debian, as in a container: this never asks for a password."""
    if WINDOWS or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    say(f"Installing {', '.join(packages)}.")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
    return works("apt-get", "update", "-qq") and works(*install, env=env, stdout=subprocess.DEVNULL)


def find_chromium():
    def installed():
        chosen = os.environ.get("HATSTAND_CHROMIUM")
        paths = filter(None, map(shutil.which, [chosen] if chosen else CHROMIUMS))
        # Ubuntu has a `chromium-browser` that only says to install the snap.
        return next((path for path in paths if WINDOWS or output(path, "--version")), None)

    if chromium := installed():
        return chromium
    if any(map(apt_install, CHROMIUMS[:2])) and (chromium := installed()):
        return chromium
    python = program("python")
    if works(python, "-m", "playwright", "install", "--no-shell", "chromium"):
        where = "with sync_playwright() as p: print(p.chromium.executable_path)"
        return output(python, "-c", f"from playwright.sync_api import sync_playwright\n{where}")
    sys.exit(
        "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt install "
        "chromium), or set HATSTAND_CHROMIUM to its path."
    )


def prepare_tests():
    """Gives uv's path, and leaves Chromium's in the environment."""
    uv = install_python_packages("--all-extras")
    install_node_packages()
    os.environ["HATSTAND_CHROMIUM"] = find_chromium()
    return uv


def become(*command):
    """Hands over to a program, so that it gets the signals and gives the exit code."""
    if not WINDOWS:
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:  # The child had it too, and is stopping.
            continue
