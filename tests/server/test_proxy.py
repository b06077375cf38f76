"""Runs the nginx files in examples/. HATSTAND_IDLE=75 idles for real, on the defaults."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import httpx
import pytest

from tests.server.players import Player, eventually, host, http, open_table, serving

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
EXAMPLES = Path(__file__).parents[2] / "examples"
ONE, SHARDED = ((EXAMPLES / name).read_text() for name in ("nginx.conf", "nginx-shards.conf"))
IDLE = int(os.environ.get("HATSTAND_IDLE", 0))

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


@contextmanager
def nginx(folder, site, servers):
    """The site with our ports in place of the example's."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    site = re.sub(r":(84\d\d);", lambda found: f":{urlsplit(servers[found[1]]).port};", site)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} "
        f"http {{ access_log off; {paths}\n{site} }}"
    )

    def answers():
        with suppress(httpx.ConnectError):
            return http.get(f"http://127.0.0.1:{port}/cards/")

    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            eventually(answers)
            yield f"http://127.0.0.1:{port}"
        finally:
            proxy.terminate()


def test_a_whole_game_under_a_prefix_after_idling_past_the_proxys_time_out(tmp_path):
    site = ONE if IDLE else f"proxy_read_timeout 2s; {ONE}"
    limits = {} if IDLE else {"heartbeat_seconds": 1}
    with (
        serving(tmp_path, root_path="/cards", limits=limits) as direct,
        nginx(tmp_path, site, {"8437": direct}) as origin,
    ):
        link, secret = open_table(f"{origin}/cards", bots=["easy"], headers={"origin": origin})
        ann = Player(link, origin=origin, ping_interval=None).hello(secret=secret)
        assert ann.welcome["invite"] == link
        for address in re.findall(r'(?:href|src)="(/[^"]*)"', http.get(link).text):
            assert http.get(origin + address).status_code == 200
        ann.wait_for_turn()
        for _ in range(IDLE or 3):
            time.sleep(1)
            with suppress(TimeoutError):
                while True:
                    ann.receive(0)  # She says nothing, unless the table probes her.
        assert ann.play_out(Random(1))


def test_two_processes_share_out_tables_by_id(tmp_path):
    with (
        serving(tmp_path / "a", shard="a") as a,
        serving(tmp_path / "b", shard="b") as b,
        nginx(tmp_path, SHARDED, {"8441": a, "8442": b}) as url,
    ):
        hosts = [host(url) for _ in range(4)]
        assert sorted(ann.link.removeprefix(f"{url}/t/")[0] for ann in hosts) == list("aabb")
        for ann in hosts:
            assert Player(ann.link).hello(name="Bob").table["host"] == "Ann"
