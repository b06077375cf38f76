"""Two limits that an ASGI application cannot keep, because it sees only whole messages.

It is not told of pings, pongs or fragments, of which a flood is as costly as any other. Nor can it
close a socket that has stopped reading, since closing waits for what was sent to be read.
"""

import asyncio
import socket
from contextlib import suppress
from typing import cast

from websockets import CloseCode, Protocol, Side

from hatstand.host.gate import flood_allowance
from hatstand.server.config import Limits

SLICE = 4_096  # One read can hold tens of thousands of frames, which take long to parse.
SEND_BUFFER = 32_768  # Or the system would keep megabytes for a client that is not reading.


class Watchdog(asyncio.Protocol):
    """Passes everything on to the protocol that serves a connection, or else cuts it off."""

    _transport: asyncio.Transport

    def __init__(self, serving: asyncio.Protocol, limits: Limits) -> None:
        self._serving = serving
        self._limits = limits
        self._frames = flood_allowance(limits)
        self._parser: Protocol | None = None
        """Counts the frames, once the connection is a WebSocket."""
        self._stalled: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._serving.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        transport, parser = self._transport, self._parser
        if parser is None:
            self._serving.data_received(data)
            if not transport.is_closing() and transport.get_protocol() is not self:
                self._follow_upgrade()
            return
        for start in range(0, len(data), SLICE):
            if transport.is_closing():
                return
            parser.receive_data(piece := data[start : start + SLICE])
            parser.data_to_send()  # Answering pings is not our job.
            if self._frames.spend(len(parser.events_received())):
                self._serving.data_received(piece)
            else:
                parser.fail(CloseCode.POLICY_VIOLATION, "Too many messages.")
                transport.writelines(parser.data_to_send())
                transport.close()

    def eof_received(self) -> bool | None:
        return self._serving.eof_received()

    def pause_writing(self) -> None:
        self._serving.pause_writing()
        if self._parser:
            patience = 2 * self._limits.heartbeat_seconds
            self._stalled = asyncio.get_running_loop().call_later(patience, self._transport.abort)

    def resume_writing(self) -> None:
        self._serving.resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def connection_lost(self, error: Exception | None) -> None:
        self._serving.connection_lost(error)
        if self._stalled:
            self._stalled.cancel()

    def _follow_upgrade(self) -> None:
        """The request has put a WebSocket's protocol in our place, so we step in front of that."""
        self._serving = cast(asyncio.Protocol, self._transport.get_protocol())
        self._transport.set_protocol(self)
        self._parser = Protocol(Side.SERVER, max_size=self._limits.message_bytes)
        with suppress(OSError):  # It may have gone already.
            sock = self._transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
