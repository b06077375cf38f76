"""The set-up behind scripts/play, test, site and deploy. It needs nothing but Python.

What it fetches goes into .tools/, .venv/ and node_modules/ in this folder.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
WINDOWS = sys.platform == "win32"
OLDEST_UV = (0, 8)
NEWEST_WITH_EXTRAS = 14  # The last Python 3 for which the locked OpenSpiel and NumPy have wheels.
# Programs that some tests drive, and the Debian package of each.
DRIVEN = {
    "nginx": "nginx",
    "ip": "iproute2",
    "nft": "nftables",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}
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


def fetch_pip():
    """Gives the path by which to run the lock file's pip, which needs no installing."""
    from urllib.request import urlopen  # Slow to import, and rarely wanted.

    lock = (ROOT / "uv.lock").read_text(encoding="utf-8")
    url, digest = re.search(r'url = "(\S+/pip-\S+\.whl)", hash = "sha256:(\w+)"', lock).groups()
    with urlopen(url, timeout=60) as response:
        wheel = response.read()
    if hashlib.sha256(wheel).hexdigest() != digest:
        raise OSError("the download does not match uv.lock")
    TOOLS.mkdir(exist_ok=True)
    (TOOLS / "pip.whl").write_bytes(wheel)
    return str(TOOLS / "pip.whl" / "pip")


def find_uv():
    """One on PATH that is new enough, or else our own."""
    own = TOOLS / "uv"
    places = ["uv", program("uv", own), shutil.which("uv", path=str(own / "bin"))]
    for uv in filter(None, places):
        version = re.findall(r"\d+", output(uv, "--version"))[:2]
        if tuple(map(int, version)) >= OLDEST_UV:
            return uv
    say("Fetching uv, which installs the rest.")
    otherwise = "Or install uv yourself: https://docs.astral.sh/uv/"
    install = ["install", "--quiet", "--disable-pip-version-check", "uv"]
    if works(sys.executable, "-m", "venv", "--clear", str(own), stdout=subprocess.DEVNULL):
        if works(program("python", own), "-m", "pip", *install):
            return program("uv", own)
    else:  # Debian leaves venv and pip out of its Python.
        try:
            pip = ["-m", "pip"] if find_spec("pip") else [fetch_pip()]
        except OSError as error:
            sys.exit(
                f"This Python has neither venv nor pip, and fetching pip failed: {error}\n"
                f"On Debian or Ubuntu: sudo apt install python3-venv\n{otherwise}"
            )
        if works(sys.executable, *pip, *install, "--upgrade", "--target", str(own)):
            return shutil.which("uv", path=str(own / "bin"))
    sys.exit(f"Cannot fetch uv. Mend what the lines above say. {otherwise}")


def choose_python(extras):
    """uv's arguments for keeping .venv's Python, or else for this one, or for one that will do."""
    kept = output(program("python"), "-c", "import sys; print(sys.version_info[1])")
    minor = int(kept or sys.version_info[1])
    wanted = f">=3.11,<3.{NEWEST_WITH_EXTRAS + 1}"
    if extras and minor > NEWEST_WITH_EXTRAS:
        say(f"Some packages have no build for Python 3.{minor}, so uv will find an older one.")
        return ["--python", wanted]
    if kept:
        return []
    say("Setting up. Only the first time is slow.")
    return ["--python", sys.executable if minor >= 11 else wanted]


def install_python_packages(*extras, dev=False):
    """Brings .venv up to the lock file, and removes nothing from it. Gives uv's path."""
    uv = find_uv()
    command = [uv, "sync", "--frozen", "--inexact", "--quiet", *choose_python(extras), *extras]
    command += [] if dev else ["--no-dev"]
    if not works(*command, env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(ROOT / ".venv")}):
        sys.exit("Cannot install Hatstand's packages. The lines above say why.")
    return uv


def install_node_packages(folder=ROOT):
    lock, installed = folder / "package-lock.json", folder / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return
    npm = shutil.which("npm")
    if not npm:
        sys.exit("This needs Node.js 20 or later, with npm: https://nodejs.org/")
    if not works(npm, "ci", "--prefix", str(folder), "--no-audit", "--no-fund", "--loglevel=error"):
        sys.exit("Cannot install the npm packages. The lines above say why.")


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


def install_driven_programs():
    """Their tests are skipped where they cannot be had, but never in CI."""

    def missing():
        path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
        return [package for name, package in DRIVEN.items() if not shutil.which(name, path=path)]

    for package in missing():  # Singly, as Ubuntu has all but firefox-esr.
        apt_install(package)
    if packages := " ".join(missing()):
        advice = f"On Debian: sudo apt install {packages}"
        if os.environ.get("CI"):
            sys.exit(f"CI leaves no test out, and some need programs that are not here. {advice}")
        say(f"Leaving out the tests that need any of these: {packages}. {advice}")


def install_geckodriver():
    """Selenium drives Firefox through it. Debian has none, so it comes from conda-forge."""
    own = TOOLS / "geckodriver"
    os.environ["PATH"] += os.pathsep + str(own / "bin")
    create = ["create", "--quiet", "--yes", "--prefix", str(own), "--channel", "conda-forge"]
    if not shutil.which("geckodriver") and not works("micromamba", *create, "geckodriver"):
        advice = "Put it on PATH, or install micromamba, with which this fetches it."
        if os.environ.get("CI"):
            sys.exit(f"CI leaves no test out, and Firefox's need geckodriver. {advice}")
        say(f"Leaving out the Firefox tests, which need geckodriver. {advice}")


def prepare_tests():
    """Gives uv's path, and leaves Chromium's in the environment."""
    uv = install_python_packages("--all-extras", dev=True)
    install_node_packages()
    install_driven_programs()
    install_geckodriver()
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
