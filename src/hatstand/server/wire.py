"""Uvicorn's WebSocket, with what ASGI does not offer an application.

A table must send without waiting, and a socket that floods us or stops reading must be cut off.
Passing each message through ASGI's queues and tasks would also add a quarter to a move's cost.
Each socket's `Wire` is in its scope, as `scope["state"]["wire"]`.
"""

import asyncio
import socket
import struct
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame
from websockets.protocol import State

from hatstand.server.allowance import Allowance
from hatstand.server.config import Limits

SLICE = 4_096  # One read can hold tens of thousands of frames, which take long to parse.
SEND_BUFFER = 32_768  # Or the system would keep megabytes for a client that is not reading.
FLOOD = 4  # This many times the limit on requests is no mistake.


class Wire(WebSocketsSansIOProtocol):
    def __init__(self, limits: Limits, **uvicorns: Any) -> None:
        super().__init__(**uvicorns)
        self.app_state = {**self.app_state, "wire": self}
        self.on_text: Callable[[str], object] | None = None
        """A short cut for text messages, taken whenever nothing waits in ASGI's queue."""
        self._limits = limits
        self._frames = Allowance(FLOOD * limits.requests_a_second, FLOOD * limits.request_burst)
        self._stalled: asyncio.TimerHandle | None = None
        self._hanging_up: asyncio.Task[None] | None = None

    def post(self, messages: Iterable[bytes]) -> None:
        """Sends UTF-8 texts in one write. A client that is too far behind is dropped instead."""
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > self._limits.backlog_bytes:
            self.transport.abort()
            return
        self.transport.write(b"".join([_text_header(len(text)) + text for text in messages]))

    def hang_up(self, code: int) -> None:
        async def close() -> None:
            with suppress(OSError, RuntimeError):  # Two ways to say that it has closed already.
                await self.send({"type": "websocket.close", "code": code, "reason": ""})

        if not self.transport.is_closing():
            self._hanging_up = self.loop.create_task(close())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        with suppress(OSError):  # It may have gone already.
            sock = transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), SLICE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + SLICE])

    def handle_events(self) -> None:
        if self._frames.spend(len(self.conn.events)):
            super().handle_events()
        else:
            self._fail(CloseCode.POLICY_VIOLATION, "Too many messages.")

    def handle_text(self, event: Frame) -> None:
        if self.on_text and event.fin and self.queue.empty():
            try:
                text = str(event.data, "utf-8")
            except UnicodeDecodeError:
                self._fail(CloseCode.INVALID_DATA, "That is not UTF-8.")
            else:
                self.on_text(text)
        else:
            super().handle_text(event)

    def pause_writing(self) -> None:
        super().pause_writing()
        patience = 2 * self._limits.heartbeat_seconds
        self._stalled = self.loop.call_later(patience, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._stalled:
            self._stalled.cancel()

    def _fail(self, code: CloseCode, reason: str) -> None:
        if not self.transport.is_closing():
            self.conn.fail(code, reason)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.transport.close()


def _text_header(size: int) -> bytes:
    """RFC 6455, section 5.2: a whole text message, unmasked."""
    if size < 126:
        return struct.pack("!BB", 0x81, size)
    if size < 65_536:
        return struct.pack("!BBH", 0x81, 126, size)
    return struct.pack("!BBQ", 0x81, 127, size)
