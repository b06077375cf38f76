"""The sending half of a socket. A table posts to it and never waits for the network."""

import asyncio
from collections import deque

import msgspec
from starlette.types import Send

from hatstand.table import Connection

# WebSocket close codes.
NORMAL, POLICY, ERROR, TRY_LATER = 1000, 1008, 1011, 1013


class Client:
    def __init__(self, invite: str, most_backlog: int) -> None:
        self.invite = invite
        self.connection: Connection | None = None
        """Its place at the table, once its `hello` has been taken."""
        self.greeted = False
        """Whether it has sent a `hello`, taken or not."""
        self.closing: int | None = None
        self._room_left = most_backlog
        self._outbox: deque[bytes] = deque()
        self._posted = asyncio.Event()

    def post(self, message: bytes) -> None:
        if self.closing:
            return
        self._room_left -= len(message)
        if self._room_left < 0 and self._outbox:
            self._outbox.clear()  # It will catch up from `since` when it comes back.
            self.close(TRY_LATER)
            return
        self._outbox.append(message)
        self._posted.set()

    def refuse(self, code: str, message: str, request_id: str | None = None) -> None:
        refusal = {"type": "refused", "id": request_id, "code": code, "message": message}
        self.post(msgspec.json.encode(refusal))

    def close(self, code: int = NORMAL) -> None:
        """Closes once what has been posted is sent."""
        self.closing = self.closing or code
        self._posted.set()

    async def write(self, send: Send) -> None:
        """Sends until the socket is closed, from either end."""
        try:
            while True:
                await self._posted.wait()
                self._posted.clear()
                while self._outbox:
                    message = self._outbox.popleft()
                    self._room_left += len(message)
                    await send({"type": "websocket.send", "text": message.decode()})
                if self.closing:
                    await send({"type": "websocket.close", "code": self.closing})
                    return
        except (OSError, RuntimeError):  # Uvicorn's two ways to say that it has already closed.
            self.close()
