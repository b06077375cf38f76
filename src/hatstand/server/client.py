"""A socket, as a room sees it."""

from collections.abc import Callable

import msgspec

from hatstand.server.wire import Wire
from hatstand.table import Connection

# WebSocket close codes.
NORMAL, POLICY, ERROR, TRY_LATER = 1000, 1008, 1011, 1013


class Client:
    def __init__(self, wire: Wire, invite: str) -> None:
        self.wire = wire
        self.invite = invite
        self.connection: Connection | None = None
        """Its place at the table, once its `hello` has been taken."""
        self.greeted = False
        """Whether it has sent a `hello`, taken or not."""
        self.closing = False
        self.on_close: Callable[[], object] = lambda: None

    def tell(self, message: dict[str, object]) -> None:
        self.wire.post([msgspec.json.encode(message)])

    def refuse(self, code: str, message: str, request_id: str | None = None) -> None:
        self.tell({"type": "refused", "id": request_id, "code": code, "message": message})

    def close(self, code: int = NORMAL) -> None:
        """Gives up its place now, and closes once what it has been told is sent."""
        if not self.closing:
            self.closing = True
            self.wire.hang_up(code)
            self.on_close()
