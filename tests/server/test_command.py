import signal
import socket
import ssl
import sys
from queue import SimpleQueue
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from hatstand.cli import hosting
from hatstand.cli.app import build, run
from hatstand.server import network
from hatstand.server.certificate import local_certificate
from hatstand.store import FILE_NAME
from tests.server.players import PATIENCE, Player, host, http, post_table, process, serving


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("HATSTAND_DATA", str(tmp_path))
    monkeypatch.setenv("HATSTAND_PORT", "0")
    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture
def served(monkeypatch):
    """Stops each `serve` just before its loop, and gives its settings."""
    configs = []

    def serve(config, listener, ready):
        configs.append(config)
        ready()

    monkeypatch.setattr(hosting, "serve", serve)
    return configs


def have_adapters(monkeypatch, named):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in named.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)


def error_of(capsys, arguments, code):
    assert run(arguments) == code
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("name", [command.name for command in build().registered_commands])
def test_every_command_has_help_and_refuses_a_bad_flag_in_one_line(capsys, name):
    assert run([name, "--help"]) == 0
    assert "Usage" in capsys.readouterr().out
    assert "--nonsense" in error_of(capsys, [name, "--nonsense"], 2)


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("srve", 2, "'serve'"),
        ("serve --port 70000", 2, "--port"),
        ("serve --public-url example.org", 2, "https://"),
        ("serve --root-path /a?b", 2, "/cards"),
        ("serve --shard A/", 2, "letters"),
        ("serve --limit keep_day=1", 2, "keep_days"),
        ("serve --limit live_tables=0.5", 2, "whole number"),
        ("serve --limit keep_days=nan", 2, "above 0"),
        ("serve --certificate missing.pem", 2, "missing.pem"),
        ("serve --bot nowhere:Bot", 2, "nowhere"),
        ("serve --key junk", 2, "--certificate"),
        ("serve --certificate junk", 1, "PEM"),
        ("serve --data junk", 1, "Cannot open"),
        ("backup copy", 1, "no tables"),
        ("replay missing.hat", None, "missing.hat"),
    ],
)
def test_a_mistake_gets_one_line(tmp_path, capsys, line, code, words):
    (tmp_path / "junk").write_text("junk")
    assert run(line.split()) in ([code] if code else [1, 2])
    (error,) = capsys.readouterr().err.splitlines()
    assert words in error


def test_an_error_cannot_steer_the_terminal(capsys):
    assert error_of(capsys, ["backup", "copy", "--data=a\x1b]0;b\x07\nc"], 1).isprintable()


def test_a_busy_port_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in error_of(capsys, ["serve", f"--port={port}"], 1)


def test_the_version_names_the_engine(capsys):
    assert run(["--version"]) == 0
    assert "engine" in capsys.readouterr().out


def test_alone_it_serves_on_loopback_and_opens_the_browser(served, monkeypatch):
    opened = SimpleQueue()
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(hosting.webbrowser, "open", opened.put)
    assert run([]) == 0
    assert served[0].host == "127.0.0.1"
    assert opened.get(timeout=PATIENCE).startswith("http://127.0.0.1:")


def test_variables_stand_for_flags(served, monkeypatch):
    monkeypatch.setenv("HATSTAND_PUBLIC_URL", "https://example.org/cards/")
    monkeypatch.setenv("HATSTAND_LIMIT", "keep_days=0.5 live_tables=7")
    monkeypatch.setenv("HATSTAND_SHARD", "a")
    assert run(["serve", "--no-browser", "--shard=b"]) == 0
    (config,) = served
    assert (config.public_url, config.root_path) == ("https://example.org/cards", "/cards")
    assert (config.limits.keep_days, config.limits.live_tables, config.shard) == (0.5, 7, "b")


def test_sharing_prints_the_home_networks_address_and_its_code(served, monkeypatch, capsys):
    named = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.1.1", "wl": "192.168.1.5"}
    have_adapters(monkeypatch, named)
    assert run(["serve", "--share", "--no-browser"]) == 0
    (config,) = served
    assert (config.host, config.shared_url.rpartition(":")[0]) == ("0.0.0.0", "http://192.168.1.5")
    printed = capsys.readouterr().out
    assert f"Friends can open {config.shared_url}/" in printed
    assert "▀" in printed
    assert "169.254" not in printed


@pytest.mark.parametrize(
    "named",
    [
        {"bridge100": "192.168.64.1", "en0": "192.168.1.5"},
        {"bridge100": "192.168.139.3", "en0": "10.0.0.5"},
        {"vnic0": "10.211.55.2", "utun3": "192.168.9.9", "en0": "172.20.10.2"},
        {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1", "Intel Wi-Fi 6": "10.0.0.5"},
        {"unheard-of0": "192.168.56.1", "wlan0": "10.0.0.5"},
    ],
)
def test_the_wi_fi_comes_before_any_virtual_network(monkeypatch, named):
    have_adapters(monkeypatch, named)
    found = network.local_addresses()
    assert (found[0], set(found)) == ([*named.values()][-1], set(named.values()))


def test_a_second_server_on_one_folder_is_refused_until_the_first_is_killed(tmp_path, capsys):
    with process(tmp_path) as (_, url):
        ann = host(url)
        assert "Another Hatstand server" in error_of(capsys, ["serve", "--no-browser"], 1)
        assert ann.ask("say", text="Unharmed")["type"] == "ack"
        assert run(["backup", "copy"]) == 0
    with serving(tmp_path) as again:
        assert Player(ann.link.replace(url, again)).hello().said() == ["Unharmed"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_having_logged_no_id_or_secret(tmp_path, stop):
    with process(tmp_path) as (server, url):
        ann = host(url, bots=["easy"])
        server.send_signal(stop)
        assert ann.close_code() == 1012
        log = "".join(server.communicate(timeout=PATIENCE))
    assert (server.returncode, "opened" in log, "Traceback" in log) == (0, True, False)
    assert ann.secret not in log
    assert ann.link.rpartition("/")[2] not in log
    assert {path.name for path in tmp_path.iterdir()} == {FILE_NAME, "server.lock"}


def test_voice_brings_its_own_certificate_only_when_phones_need_one(served, monkeypatch, capsys):
    monkeypatch.setattr(hosting.voice_files, "fetch", str)
    monkeypatch.setattr(hosting, "local_addresses", lambda: ["192.168.1.5"])
    for flags in [[], ["--share", "--public-url=https://example.org"], ["--share"]]:
        assert run(["serve", "--voice", "--no-browser", *flags]) == 0
    assert [bool(config.certificate) for config in served] == [False, False, True]
    assert served[-1].shared_url.startswith("https://192.168.1.5:")
    assert "fingerprint" in capsys.readouterr().out


def test_it_serves_over_tls(tmp_path):
    made = local_certificate([], tmp_path)
    trusting = ssl.create_default_context(cafile=made.certfile)
    with process(tmp_path, "--certificate", made.certfile, "--key", made.keyfile) as (_, url):
        opening = {"name": "Ann", "settings": {"game": "bibble"}, "deal": False}
        opened = httpx.post(f"{url}/api/tables", json=opening, verify=trusting, trust_env=False)
        link = opened.json()["url"]
        assert link.startswith("https://")
        assert Player(link, ssl=trusting, origin=url).hello().welcome["invite"] == link


def test_a_bot_of_ones_own_can_be_seated_and_no_other_code_can(tmp_path):
    (tmp_path / "mine.py").write_text("from hatstand.bots.simple import Steady as Mine, Easy\n")
    with process(tmp_path, "--bot", "mine:Mine") as (server, url):
        assert "mine:Mine" in http.get(f"{url}/api/games").json()[0]["levels"]
        assert post_table(url, bots=["mine:Easy"]).status_code == 400
        assert host(url, bots=["mine:Mine"]).play_out(Random(1))
        server.terminate()
        assert "Traceback" not in server.communicate(timeout=PATIENCE)[1]


def test_a_backup_of_a_running_server_can_be_served(tmp_path):
    with serving(tmp_path) as first:
        ann = host(first)
        ann.ask("say", text="Keep this")
        assert run(["backup", "copy"]) == 0
    with serving(tmp_path / "copy") as url:
        assert Player(ann.link.replace(first, url)).hello(secret=ann.secret).said() == ["Keep this"]
