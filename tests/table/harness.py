"""A table on a stepped clock, and clients that keep what they are sent."""

import json
import random
from itertools import count

import msgspec

from hatstand.table import Hello, Opening, Table, decode_request

_IDS = count()


class Client:
    def __init__(self, room, **hello):
        self.room = room
        self.messages, self.events, self.raw = [], [], []
        self.game = self.you = self.table = None
        self.secret = hello.get("secret")
        self.asleep = False
        self.probed = False
        self.connect(**hello)

    def connect(self, **hello):
        self.connection = self.room.table.connect(Hello(**(hello or {"secret": self.secret})))
        self.room.clients[self.connection] = self
        self.room.flush()

    def leave(self):
        self.room.table.disconnect(self.connection)
        self.room.flush()

    def receive(self, data):
        message = json.loads(data)
        self.raw.append(data)
        self.messages.append(message)
        if message["type"] == "welcome":
            self.name, self.secret = message["name"], message.get("secret", self.secret)
            self.watch_key = message.get("watch_key")
        elif message["type"] == "probe":
            self.probed = True
        elif message["type"] == "update":
            self.events = ([] if message["fresh"] else self.events) + message["events"]
            self.game, self.you = message["game"], message["you"]
            self.table = message.get("table", self.table)

    def send(self, kind, **fields):
        """Returns the ack or the refusal, or None while the table holds the request."""
        request = {"type": kind, "id": str(next(_IDS)), **fields}
        start = len(self.messages)
        self.room.table.handle(self.connection, decode_request(json.dumps(request)))
        self.room.flush()
        answers = [m for m in self.messages[start:] if m.get("id") == request["id"]]
        return answers[0] if answers else None

    def ok(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] == "ack", answer

    def try_play(self, line):
        return self.send("play", line=line, decision=self.you["decision"])

    def play(self, line):
        self.ok("play", line=line, decision=self.you["decision"])

    def pick(self, *picks):
        return self.send("pick", picks=picks, decision=self.you["decision"])

    def say(self, text, how="tapped"):
        self.ok("say", text=text, how=how)

    def kinds(self):
        return [event["kind"] for event in self.events]

    def member(self, name):
        return next(member for member in self.table["members"] if member["name"] == name)


class Room:
    """Ann is the host. With a record, `people` take its seats by name and bots the rest."""

    def __init__(self, record=None, people=(), bots=(), seed=1, deal=True, **settings):
        self.now = 0.0
        self.log, self.clients = [], {}
        self.rng = random.Random(seed)
        body = {"name": "Ann", "settings": {"game": "bibble", **settings}, "record": record}
        opening = msgspec.convert({**body, "bots": list(bots), "deal": False}, Opening)
        self.table, secret = Table.open(opening, clock=lambda: self.now, rng=self.rng)
        self.ann = Client(self, secret=secret)
        self.people = [self.ann, *[Client(self, name=name) for name in people]]
        if deal:
            self.ann.ok("deal")

    @property
    def match(self):
        return self.table.sitting.match

    def count(self, name):
        return self.match.view().counts[name]

    def flush(self):
        out = self.table.flush()
        self.log += out.entries
        for connection, data in out.messages:
            self.clients[connection].receive(data)
        for thought in out.thoughts:
            self.table.decided(thought, thought())
            self.flush()
        for connection, client in list(self.clients.items()):
            if client.probed and not client.asleep and connection.open:
                client.probed = False
                self.table.handle(connection, decode_request('{"type":"ping"}'))
                self.flush()

    def wait(self, seconds, until=lambda: False):
        end = self.now + seconds
        while not until() and (due := self.table.deadline()) is not None and due <= end:
            self.now = max(self.now, due)
            self.table.tick()
            self.flush()
        if not until():
            self.now = end

    def restart(self):
        """As after a crash: only the log is left, and nobody is connected."""
        for connection in self.clients:
            connection.open = False
        self.table = Table.restore(self.log, clock=lambda: self.now, rng=self.rng)
        self.clients = {}
