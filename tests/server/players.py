"""People at a table, through real sockets."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hatstand.server import Config, Limits, background

PATIENCE = 30  # Only a failing test waits this long.
HASTY = {"requests_a_second": 100_000, "request_burst": 100_000}
http = httpx.Client(trust_env=False, timeout=PATIENCE, headers={"connection": "close"})
ids = count()


def eventually(condition):
    for _ in range(PATIENCE * 100):
        if condition():
            return
        time.sleep(0.01)
    pytest.fail("It never happened.")


def serving(data, clock=None, rng=None, limits=None, **config):
    limits = Limits(**HASTY | (limits or {}))
    return background(Config(data=data, limits=limits, **{"thinkers": 0} | config), clock, rng)


@contextmanager
def process(data, *flags, program=(sys.executable, "-m", "hatstand"), **options):
    """`hatstand serve` on a free port, and its address."""
    command = [*program, "serve", "--no-browser", "--port=0"]
    command += ["--data", data, *flags, *(f"--limit={k}={v}" for k, v in HASTY.items())]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes | options) as server:
        try:
            found = re.search(r"(http\S+)/", server.stdout.readline())
            assert found, server.stderr.read()
            yield server, found[1]
        finally:
            server.kill()


def post_table(url, game="bibble", bots=(), headers=None, **more):
    body = {"name": "Ann", "settings": {"game": game, "pace": 0}, "bots": bots, "deal": bool(bots)}
    return http.post(f"{url}/api/tables", json=body | more, headers=headers)


def open_table(url, *arguments, **more):
    """The table's link and its host's secret."""
    response = post_table(url, *arguments, **more)
    assert response.status_code == 200, response.text
    return f"{url}/t/{response.json()['table']}", response.json()["secret"]


def host(url, *arguments, **more):
    link, secret = open_table(url, *arguments, **more)
    return Player(link).hello(secret=secret)


def next_pick(choice, rng):
    """A random pick that leans towards laying, so that games end."""
    buttons = [button["pick"] for button in choice["buttons"] if button["final"]]
    buttons = buttons or [button["pick"] for button in choice["buttons"]]
    if choice["kind"] == "go":
        return rng.choice(choice["cards"] or buttons)
    return rng.choice(buttons or [f"@{name}" for name in choice["people"]] or choice["cards"])


class Player:
    def __init__(self, link, socket=None, **options):
        self.link = link
        address = f"{link.replace('http', 'ws', 1)}/ws"
        self.socket = socket or connect(address, proxy=None, max_queue=None, legacy=True, **options)
        self.messages = []
        self.events = []
        self.game = self.you = self.table = self.welcome = self.secret = None

    def hello(self, **who):
        self.send("hello", **who)
        self.welcome = self.until("welcome", "refused")
        assert self.welcome["type"] == "welcome", self.welcome
        self.secret = who.get("secret") or self.welcome.get("secret")
        self.until("update")
        return self

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def ask(self, kind, **fields):
        """Sends a request, and gives its answer."""
        fields = {"id": f"r{next(ids)}"} | fields
        self.send(kind, **fields)
        while (answer := self.receive()).get("id") != fields["id"]:
            pass
        return answer

    def receive(self, seconds=PATIENCE):
        message = json.loads(self.socket.recv(seconds))
        self.messages.append(message)
        if message["type"] == "probe":
            self.send("ping")
        elif message["type"] == "update":
            self.events = ([] if message.get("fresh") else self.events) + message["events"]
            self.game, self.you = message["game"], message["you"]
            self.table = message.get("table") or self.table
        return message

    def until(self, *kinds):
        while (message := self.receive())["type"] not in kinds:
            pass
        return message

    def catch_up(self):
        """Reads all that the table had to say before now."""
        self.send("ping")
        self.until("pong")
        return self

    def close_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.until()
        return closed.value.rcvd and closed.value.rcvd.code

    def said(self):
        return [event["word"] for event in self.events if event["kind"] == "said"]

    def wait_for_turn(self):
        while not (self.you["choice"] or self.game["winner"]):
            self.until("update")

    def choose(self, rng):
        decision, choice = self.you["decision"], self.you["choice"]
        return {"decision": decision, "picks": [*choice["picks"], next_pick(choice, rng)]}

    def pick(self, rng):
        answer = self.ask("pick", **self.choose(rng))
        self.catch_up()
        return answer

    def play_out(self, rng):
        self.wait_for_turn()
        while not self.game["winner"]:
            answer = self.pick(rng)
            assert answer["type"] == "ack" or answer["code"] == "stale", answer
            self.wait_for_turn()
        return self.game["winner"]
