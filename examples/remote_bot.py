"""Plays Bibble at random on a server: python remote_bot.py http://127.0.0.1:8437"""

import json
import random
import sys
import time
from urllib.request import urlopen

from websockets.sync.client import connect

server = sys.argv[1]
opening = {"name": "Robin", "settings": {"game": "bibble", "pace": 0}, "bots": ["easy", "easy"]}
table = json.load(urlopen(f"{server}/api/tables", json.dumps(opening | {"deal": True}).encode()))

with connect(f"{server.replace('http', 'ws', 1)}/t/{table['table']}/ws") as socket:

    def send(**request):
        socket.send(json.dumps(request))

    send(type="hello", secret=table["secret"])
    answered = None
    for message in map(json.loads, socket):
        if message["type"] == "probe":
            send(type="ping")
        elif message["type"] == "refused":
            print(message["message"], file=sys.stderr)
        elif message["type"] == "update":
            for event in message["events"]:
                print(event["text"])
            if winner := message["game"]["winner"]:
                print(f"The winner is {winner}.")
                break
            decision, choice = message["you"]["decision"], message["you"]["choice"]
            if choice and (decision, choice["picks"]) != answered:
                answered = decision, choice["picks"]
                people = [f"@{name}" for name in choice["people"]]
                buttons = [button["pick"] for button in choice["buttons"]]
                pick = random.choice(choice["cards"] or buttons or people)
                send(type="pick", decision=decision, picks=[*choice["picks"], pick])
                time.sleep(0.04)  # Keep inside the limit on requests.
