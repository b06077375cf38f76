"""The receiving half of a socket: who may connect, and how much they may send."""

import asyncio
from functools import partial

import msgspec
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from hatstand.server.allowance import Allowance
from hatstand.server.client import POLICY, Client
from hatstand.server.room import Room, Services
from hatstand.server.web import address_of, config_of, invite, lobby_of, room_of
from hatstand.table import Refusal, Speaking, decode_request

NAMING_SECONDS = 600  # For a person to think of another name, after one was refused.


class TableSocket:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        lobby, limits, address = lobby_of(socket), config_of(socket).limits, address_of(socket)
        client = Client(scope["state"]["wire"], invite(socket, socket.path_params["table_id"]))
        await socket.accept()
        lobby.sockets[address] += 1
        try:
            if lobby.sockets[address] > limits.sockets_an_address:
                raise Refusal("limit", "Your network has too many connections to this server.")
            room = await room_of(socket)
            if len(room.clients) >= limits.sockets_a_table:
                raise Refusal("limit", "This table has all the connections that it can hold.")
            await Visit(client, room, lobby.services).run(receive)
        except Refusal as refusal:
            client.refuse(refusal.code, refusal.message)
            client.close(POLICY)
            while (await receive())["type"] == "websocket.receive":
                pass  # Returning any sooner would close it without the code.
        finally:
            lobby.sockets[address] -= 1
            if not lobby.sockets[address]:
                del lobby.sockets[address]


class Visit:
    """One socket's time in a room."""

    def __init__(self, client: Client, room: Room, services: Services) -> None:
        limits, listener = services.config.limits, services.listener
        self._client = client
        self._room = room
        self._requests = Allowance(limits.requests_a_second, limits.request_burst)
        self._ear = listener and listener.ear(lambda: room.game, partial(room.hear, client))
        self._wait_for_hello(limits.hello_seconds, last_chance=False)

    async def run(self, receive: Receive) -> None:
        client = self._client
        self._room.enter(client)
        client.wire.on_text = self._take_request
        try:
            while (message := await receive())["type"] == "websocket.receive":
                if (text := message.get("text")) is not None:
                    self._take_request(text)
                elif self._ear:
                    self._ear.feed(message["bytes"])
                else:
                    client.refuse("illegal", "Send requests as text. This table does not listen.")
        finally:
            self._patience.cancel()
            client.wire.on_text = None
            client.close()

    def _take_request(self, text: str) -> None:
        if self._client.closing:
            return
        try:
            if not self._requests.spend():
                raise Refusal("limit", "That is too much at once. Slow down.")
            request = decode_request(text)
            self._room.receive(self._client, request)
        except Refusal as refusal:
            self._client.refuse(refusal.code, refusal.message, _id_in(text))
            return
        if self._ear and isinstance(request, Speaking) and self._client.connection is not None:
            self._ear.begin()

    def _wait_for_hello(self, seconds: float, last_chance: bool) -> None:
        loop = asyncio.get_running_loop()
        self._patience = loop.call_later(seconds, self._check_hello, last_chance)

    def _check_hello(self, last_chance: bool) -> None:
        if self._client.connection is not None:
            return
        if self._client.greeted and not last_chance:
            self._wait_for_hello(NAMING_SECONDS, last_chance=True)
        else:
            self._client.refuse("limit", "No hello arrived in time.")
            self._client.close(POLICY)


class _Identified(msgspec.Struct):
    id: str | None = None


def _id_in(text: str) -> str | None:
    """So that even a request that makes no sense gets its own answer."""
    try:
        return msgspec.json.decode(text, type=_Identified).id
    except (ValueError, RecursionError):
        return None


routes = [WebSocketRoute("/t/{table_id}/ws", TableSocket())]
