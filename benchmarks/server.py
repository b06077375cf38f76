"""Measures the server on loopback, with the store on, playing real games through real sockets.

    python benchmarks/server.py peer      moves a second at 50 tables, beside boardgame.io
    python benchmarks/server.py crowd     latency and memory at 1,000 tables, a move each 2 s
    python benchmarks/server.py growth    CPU a move, through a long evening and one endless game

It needs Node.js, and installs the peer itself. The server is the plain Python one, unless
PYTHONPATH names a folder made by scripts/engine.py.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

LOAD = Path(__file__).with_name("server_load")
GAMES = ("bibble", "squigby")
# All the load comes from one address, and faster than people play.
LIMITS = (
    "requests_a_second=100000 request_burst=100000 sockets_an_address=10000 opening_burst=10000 "
    "log_entries=10000000"
)


@contextmanager
def server(name):
    """A fresh process of the peer or of Hatstand, and its address."""
    with tempfile.TemporaryDirectory(dir=LOAD, prefix="data-") as data:  # /tmp may be in memory.
        serve = [sys.executable, "-m", "hatstand", "serve", "--no-browser", "--port=0"]
        command = ["node", LOAD / "peer.js"] if name == "peer" else [*serve, "--data", data]
        env = {**os.environ, "NODE_ENV": "production", "HATSTAND_LIMIT": LIMITS}
        log = Path(data, "log")
        with (
            log.open("w") as errors,
            psutil.Popen(command, env=env, stdout=subprocess.PIPE, stderr=errors) as process,
        ):
            try:
                for line in process.stdout:
                    if found := re.search(r"http://127\.0\.0\.1:\d+", line.decode()):
                        break
                yield process, found[0]
            finally:
                process.terminate()
                process.wait()
                if "Traceback" in log.read_text():
                    sys.exit(log.read_text())


def laps(name, **options):
    """Each lap's report from the players, with what it cost the server."""
    with server(name) as (process, url):
        options |= {"url": url, "peer": name == "peer", "game": name}
        command = ["node", LOAD / "load.js", json.dumps(options)]
        reports, before = [], 0
        with subprocess.Popen(command, stdout=subprocess.PIPE) as players:
            for line in players.stdout:
                lap, cpu = json.loads(line), sum(process.cpu_times()[:2])
                lap["rate"] = lap["moves"] / lap["seconds"]
                lap["cpu"] = (cpu - before) / max(1, lap["moves"]) * 1e6
                lap["memory"] = process.memory_info().rss / 1e6
                reports.append(lap)
                before = cpu
    if players.returncode or any(lap["active"] < options["tables"] for lap in reports[1:]):
        sys.exit(f"Some {name} tables stopped playing: {reports}")
    return reports[1:]  # The first is the warm-up.


def peer(seconds=8, rounds=3):
    results = {name: [] for name in ("peer", *GAMES)}
    for _ in range(rounds):
        for name, runs in results.items():
            runs += laps(name, tables=50, warmUp=3, lap=seconds, laps=1)
    print("server    moves/s  times the peer (each round)  CPU µs a move   MB")
    for name, runs in results.items():
        ratios = [a["rate"] / b["rate"] for a, b in zip(runs, results["peer"], strict=True)]
        rate, cpu, memory = (median(run[key] for run in runs) for key in ("rate", "cpu", "memory"))
        each = " ".join(f"{ratio:.2f}" for ratio in ratios)
        print(f"{name:8} {rate:8.0f}  {median(ratios):.2f} ({each:21}) {cpu:14.0f} {memory:4.0f}")


def crowd(seconds=30, rounds=1):
    print("server    moves/s  p50 ms  p99 ms  max ms  CPU µs a move   MB")
    row = "{:8} {rate:8.0f} {p50:7.1f} {p99:7.1f} {max:7.1f} {cpu:14.0f} {memory:4.0f}"
    for name in ("peer", *GAMES):
        for lap in laps(name, tables=1000, interval=2, warmUp=4, lap=seconds, laps=rounds):
            print(row.format(name, **lap), flush=True)


def growth(seconds=5, rounds=5):
    print("CPU µs a move in each lap, at 10 tables")
    for game in GAMES:
        for endless, title in ((False, "game after game"), (True, "nobody goes out")):
            runs = laps(game, endless=endless, tables=10, warmUp=0.5, lap=seconds, laps=rounds)
            costs = " ".join(f"{lap['cpu']:5.0f}" for lap in runs)
            moves = sum(lap["moves"] for lap in runs) // 10
            print(f"{game:8} {title:16} {costs}   over {moves:,} moves a table", flush=True)


def main():
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers stop too.
    measures = {measure.__name__: measure for measure in (peer, crowd, growth)}
    parser = argparse.ArgumentParser(
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seconds", type=float, help="the length of a lap")
    parser.add_argument("--rounds", type=int, help="how many laps")
    options = vars(parser.parse_args())
    if not (LOAD / "node_modules").exists():
        npm = shutil.which("npm") or sys.exit("This needs Node.js 20 or later, with npm.")
        subprocess.run([npm, "ci", "--no-audit", "--no-fund", "--silent"], cwd=LOAD, check=True)
    subprocess.run([sys.executable, "-m", "hatstand", "--version"], check=True)
    measures[options.pop("measure")](**options)


if __name__ == "__main__":
    main()
