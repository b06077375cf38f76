"""The set-up on machines unlike this one. Nothing here installs anything or uses the network."""

import hashlib
import io
import re
import tomllib
from pathlib import Path
from urllib.error import URLError

import pytest

from scripts import bootstrap

LOCK = tomllib.loads((bootstrap.ROOT / "uv.lock").read_text(encoding="utf-8"))
WHEELS = {package["name"]: package.get("wheels") for package in LOCK["package"]}


@pytest.fixture
def ran(monkeypatch, tmp_path):
    """Stock Debian, with no venv, pip or uv. Gives the commands that were run."""
    commands = []

    def works(*command, **_):
        commands.append(command)
        return "venv" not in command

    monkeypatch.setattr(bootstrap, "TOOLS", tmp_path)
    monkeypatch.setattr(bootstrap, "works", works)
    monkeypatch.setattr(bootstrap, "output", lambda *_: "")
    monkeypatch.setattr(bootstrap, "find_spec", lambda _: None)
    return commands


def test_with_no_venv_or_pip_the_locked_pip_fetches_uv(ran, monkeypatch, tmp_path):
    (pip,) = WHEELS["pip"]
    lock = (bootstrap.ROOT / "uv.lock").read_text(encoding="utf-8")
    digest = hashlib.sha256(b"a wheel").hexdigest()
    (tmp_path / "uv.lock").write_text(lock.replace(pip["hash"], f"sha256:{digest}"))
    monkeypatch.setattr(bootstrap, "ROOT", tmp_path)
    site = {pip["url"]: b"a wheel"}
    monkeypatch.setattr("urllib.request.urlopen", lambda url, **_: io.BytesIO(site[url]))
    bootstrap.find_uv()
    _, script, *arguments = ran[-1]
    assert Path(script).parent.read_bytes() == b"a wheel"
    assert arguments[0] == "install" and "uv" in arguments


def offline(*_, **__):
    raise URLError("no route")


@pytest.mark.parametrize(
    ("urlopen", "cause"),
    [(offline, "no route"), (lambda *_, **__: io.BytesIO(b"spoilt"), "does not match")],
)
def test_with_no_pip_to_be_had_the_missing_package_is_named(ran, monkeypatch, urlopen, cause):
    monkeypatch.setattr("urllib.request.urlopen", urlopen)
    with pytest.raises(SystemExit, match=f"(?s)neither venv nor pip.*{cause}.*python3-venv"):
        bootstrap.find_uv()
    assert len(ran) == 1


def test_the_newest_python_for_the_extras_is_the_lock_files():
    minors = [int(re.search(r"-cp3(\d+)-", wheel["url"])[1]) for wheel in WHEELS["open-spiel"]]
    assert max(minors) == bootstrap.NEWEST_WITH_EXTRAS


def test_only_the_extras_leave_too_new_a_python(monkeypatch):
    venv = [bootstrap.NEWEST_WITH_EXTRAS]
    monkeypatch.setattr(bootstrap, "output", lambda *_: str(venv[0]))
    assert bootstrap.choose_python(["--all-extras"]) == []
    venv[0] += 1
    assert bootstrap.choose_python([]) == []
    assert bootstrap.choose_python(["--all-extras"]) == ["--python", f">=3.11,<3.{venv[0]}"]


def test_a_missing_geckodriver_is_named_and_fails_only_ci(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(bootstrap, "TOOLS", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CI", raising=False)
    bootstrap.install_geckodriver()
    assert "Leaving out the Firefox tests" in capsys.readouterr().err
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match="need geckodriver"):
        bootstrap.install_geckodriver()


def test_programs_that_cannot_be_had_are_named_and_fail_only_ci(monkeypatch, capsys):
    here = {"nginx", "ip", "nft"}

    def apt_install(package):
        here.update({"xvfb": ["Xvfb"], "webkit2gtk-driver": ["WebKitWebDriver"]}.get(package, []))

    monkeypatch.setattr(bootstrap.shutil, "which", lambda name, **_: name in here)
    monkeypatch.setattr(bootstrap, "apt_install", apt_install)
    monkeypatch.delenv("CI", raising=False)
    bootstrap.install_driven_programs()
    assert "Leaving out the tests that need any of these: firefox-esr." in capsys.readouterr().err
    monkeypatch.setenv("CI", "true")
    with pytest.raises(SystemExit, match=r"apt install firefox-esr$"):
        bootstrap.install_driven_programs()
