"""The event loop for Windows, where asyncio's own stops listening after one failed accept.

A phone that hangs up while it is connecting is enough (python/cpython#93821). The selector loop has
no such fault, but on Windows it holds only 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ssl import SSLContext

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as SystemLoop
else:
    from asyncio import SelectorEventLoop as SystemLoop

log = logging.getLogger("hatstand")

PAUSE = 0.05  # After a failure, so that one that lasts does not take a whole core.

Protocols = Callable[[], asyncio.BaseProtocol]


class Acceptor:
    """As much of `asyncio.Server` as uvicorn uses."""

    def __init__(
        self, protocols: Protocols, listener: socket.socket, ssl: SSLContext | None
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._protocols = protocols
        self._ssl = ssl
        self._tasks = {asyncio.create_task(self._accept(listener))}

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def wait_closed(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _accept(self, listener: socket.socket) -> None:
        while True:
            try:
                connection, _ = await self._loop.sock_accept(listener)
            except OSError as error:
                log.warning("a connection could not be accepted: %s", error)
                await asyncio.sleep(PAUSE)
            else:
                task = asyncio.create_task(self._connect(connection))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _connect(self, connection: socket.socket) -> None:
        with suppress(OSError):  # It hung up, or its TLS handshake failed.
            await self._loop.connect_accepted_socket(self._protocols, connection, ssl=self._ssl)


class Loop(SystemLoop):
    async def create_server(  # type: ignore[override]
        self, protocols: Protocols, *, sock: socket.socket, ssl: SSLContext | None, backlog: int
    ) -> Acceptor:
        sock.setblocking(False)
        sock.listen(backlog)
        return Acceptor(protocols, sock, ssl)
