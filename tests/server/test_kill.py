"""Kills the server at random moments under load. HATSTAND_KILLS=100 is the long run."""

import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from threading import Semaphore

from websockets.exceptions import WebSocketException

from tests.server.players import PATIENCE, Player, next_pick, open_table, process

KILLS = int(os.environ.get("HATSTAND_KILLS", 4))


class Regular:
    """Talks and plays without a pause, remembering all that the server ever told it."""

    def __init__(self, url, number):
        link, self.secret = open_table(url, ["bibble", "squigby"][number % 2], ["easy", "medium"])
        self.path = link.removeprefix(url)
        self.rng = Random(number)
        self.events = {}
        self.sent = 0
        self.unanswered = self.last_acknowledged = None
        self.words = []
        self.decided = set()

    def visit(self, url, answered, requests):
        player = Player(url + self.path)
        try:
            player.hello(secret=self.secret, since=max(self.events, default=0))
            # One that must not apply again, then one that may or may not have been stored.
            if self.last_acknowledged:
                assert player.ask(**self.last_acknowledged)["type"] == "ack"
            for _ in range(requests):
                self.unanswered = self.unanswered or self.invent(player)
                self.note(player.ask(**self.unanswered))
                answered.release()
                player.catch_up()
        finally:
            for message in player.messages:
                for event in message.get("events", []):
                    assert self.events.setdefault(event["n"], event) == event, "a phantom event"

    def invent(self, player):
        self.sent += 1
        request, choice = {"id": f"k{self.sent}"}, player.you["choice"]
        if player.game["winner"]:
            return request | {"kind": "deal"}
        if not choice or self.rng.random() < 0.3:
            return request | {"kind": "say", "text": f"number {self.sent}"}
        decision = player.you["decision"]
        assert (player.game["number"], decision) not in self.decided, "a move was lost"
        pick = next_pick(choice, self.rng)
        final = any(button["final"] and button["pick"] == pick for button in choice["buttons"])
        self.deciding = (player.game["number"], decision) if final else None
        return request | {"kind": "pick", "decision": decision, "picks": [*choice["picks"], pick]}

    def note(self, answer):
        request, self.unanswered = self.unanswered, None
        if answer["type"] == "refused":
            assert answer["code"] == "stale", answer
        elif request["kind"] == "say":
            self.words.append(request["text"])
            self.last_acknowledged = request
        elif request["kind"] == "pick" and self.deciding:
            self.decided.add(self.deciding)
            self.last_acknowledged = request


def test_no_acknowledged_input_is_lost_or_doubled(tmp_path):
    def until_killed(regular):
        with suppress(WebSocketException, ConnectionError):
            regular.visit(url, answered, 10_000)

    rng, regulars = Random(1), []
    with ThreadPoolExecutor(6) as threads:
        for _ in range(KILLS):
            answered = Semaphore(0)
            with process(tmp_path) as (server, url):
                regulars = regulars or [Regular(url, number) for number in range(6)]
                visits = threads.map(until_killed, regulars)
                for _ in range(rng.randrange(1, 200)):
                    if not answered.acquire(timeout=PATIENCE):
                        break
                server.kill()
                log = server.stderr.read()
            assert "Traceback" not in log, log
            list(visits)
    with process(tmp_path) as (_, url):
        for regular in regulars:
            regular.visit(url, answered, 1)

    for regular in regulars:
        assert sorted(regular.events) == list(range(1, len(regular.events) + 1))
        said = Counter(e["word"] for e in regular.events.values() if e["kind"] == "said")
        ours = {word: n for word, n in said.items() if word.removeprefix("number ").isdecimal()}
        assert ours == Counter(regular.words)
    words, moves = (sum(len(getattr(r, name)) for r in regulars) for name in ("words", "decided"))
    print(f"{KILLS} kills; {words} sayings and {moves} moves acknowledged")
    assert min(words, moves) > KILLS
