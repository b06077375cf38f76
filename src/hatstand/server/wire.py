"""Limits that need the connection itself, which ASGI does not show to an application."""

import asyncio
import socket
from contextlib import suppress

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from hatstand.server.allowance import Allowance
from hatstand.server.client import POLICY
from hatstand.server.config import Limits

SLICE = 4_096  # One read can hold tens of thousands of frames, which take long to parse.
SEND_BUFFER = 32_768  # Left alone, the system would keep megabytes for a client that is not reading.
FLOOD = 4  # This many times the limit on requests is no mistake.


def limited_protocol(limits: Limits) -> type[asyncio.Protocol]:
    class LimitedProtocol(WebSocketsSansIOProtocol):
        """Uvicorn's WebSocket, cut off when it floods us or stops reading."""

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            sock = transport.get_extra_info("socket")
            with suppress(OSError):  # It may have gone already.
                sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
            self._frames = Allowance(FLOOD * limits.requests_a_second, FLOOD * limits.request_burst)
            self._stalled: asyncio.TimerHandle | None = None

        def data_received(self, data: bytes) -> None:
            for start in range(0, len(data), SLICE):
                if not self.transport.is_closing():
                    super().data_received(data[start : start + SLICE])

        def handle_events(self) -> None:
            if self._frames.spend(len(self.conn.events)):
                super().handle_events()
            else:
                self.conn.fail(POLICY, "Too many messages.")
                self.transport.writelines(self.conn.data_to_send())
                self.transport.close()

        def pause_writing(self) -> None:
            super().pause_writing()
            self._stalled = self.loop.call_later(2 * limits.heartbeat_seconds, self.transport.abort)

        def resume_writing(self) -> None:
            super().resume_writing()
            if self._stalled:
                self._stalled.cancel()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            if self._stalled:
                self._stalled.cancel()

    return LimitedProtocol
