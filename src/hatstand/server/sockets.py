"""The receiving half of a socket: who may connect, and how much they may send."""

import asyncio

from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from hatstand.host.gate import CROWDED, Gate
from hatstand.host.host import refuse
from hatstand.host.limits import Limits
from hatstand.protocol.requests import Refusal
from hatstand.server.clock import RealClock
from hatstand.server.room import Room
from hatstand.server.transport import SocketTransport
from hatstand.server.web import address_of, config_of, invite, room_of, rooms_of

TEXT_ONLY = "Send requests as text. A table takes the phrases that you heard, and no sound."


class TableSocket:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        rooms, limits, address = rooms_of(socket), config_of(socket).limits, address_of(socket)
        link = invite(socket, socket.path_params["table_id"])
        await socket.accept()
        client = SocketTransport(send, link, limits.backlog_bytes)
        rooms.sockets[address] += 1
        try:
            if rooms.sockets[address] > limits.sockets_an_address:
                raise Refusal("limit", "Your network has too many connections to this server.")
            room = await room_of(socket)
            if len(room.clients) >= limits.sockets_a_table:
                raise Refusal("limit", CROWDED)
            await _visit(client, room, limits, receive)
        except Refusal as refusal:
            client.turn_away(refusal)
            await client.writing
        finally:
            client.writing.cancel()
            rooms.sockets[address] -= 1
            if not rooms.sockets[address]:
                del rooms.sockets[address]


async def _visit(client: SocketTransport, room: Room, limits: Limits, receive: Receive) -> None:
    """Lasts until either side has closed the socket."""
    gate = Gate(room.host, client, limits, RealClock())
    room.enter(client)
    reading = asyncio.create_task(_read(client, gate, receive))
    try:
        await asyncio.wait([reading, client.writing], return_when=asyncio.FIRST_COMPLETED)
        if reading.done():
            reading.result()
    finally:
        reading.cancel()
        gate.close()
        client.close()


async def _read(client: SocketTransport, gate: Gate, receive: Receive) -> None:
    while (message := await receive())["type"] == "websocket.receive":
        if client.closing or not gate.admits():
            continue
        if (text := message.get("text")) is not None:
            gate.take(text)
        else:
            refuse(client, Refusal("illegal", TEXT_ONLY))


routes = [WebSocketRoute("/t/{table_id}/ws", TableSocket())]
