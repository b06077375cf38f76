"""Runs the application under uvicorn: as a process's whole job, or in a thread of another."""

import asyncio
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from random import Random
from threading import Event, Thread

import uvicorn
from starlette.applications import Starlette

from hatstand.server import garbage
from hatstand.server.app import create_app
from hatstand.server.clock import Clock
from hatstand.server.config import Config
from hatstand.server.network import listen
from hatstand.server.wire import Wire

EVERYWHERE = ("0.0.0.0", "::")
LOOP = "hatstand.server.accepting:Loop" if sys.platform == "win32" else "auto"


class Server(uvicorn.Server):
    def __init__(self, app: Starlette, on_ready: Callable[[], object]) -> None:
        config: Config = app.state.config
        settings = uvicorn.Config(
            app,
            loop=LOOP,
            ws=partial(Wire, config.limits),  # type: ignore[arg-type]
            ws_max_size=config.limits.message_bytes,
            ws_ping_interval=config.limits.heartbeat_seconds,
            ws_ping_timeout=config.limits.heartbeat_seconds,
            ws_per_message_deflate=False,  # It would double a socket's memory and a move's cost.
            forwarded_allow_ips=config.proxies,
            ssl_certfile=config.certificate,
            ssl_keyfile=config.key,
            lifespan="on",
            log_config=None,
            log_level="warning",  # Below this it logs paths, and so tables' ids.
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        settings.load()
        super().__init__(settings)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def front_page(config: Config, host: str, port: int) -> str:
    """Its address, with no slash at the end, for someone who reaches this machine as `host`."""
    host = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
    return f"{'https' if config.certificate else 'http'}://{host}:{port}{config.root_path}"


def serve(config: Config, listener: socket.socket, on_ready: Callable[[], object]) -> None:
    """Serves until SIGINT or SIGTERM."""
    app, chores = create_app(config), []

    def ready() -> None:
        chores.append(asyncio.create_task(garbage.collect(lambda: not app.state.lobby.sockets)))
        on_ready()

    _tune_process()
    Server(app, ready).run([listener])


@contextmanager
def background(
    config: Config, clock: Clock | None = None, rng: Random | None = None
) -> Iterator[str]:
    """Serves from a thread for the length of a `with`, and gives the front page's address."""
    with listen(config.host, config.port) as listener:
        url = front_page(config, config.host, listener.getsockname()[1])
        ready = Event()
        server = Server(create_app(config, clock, rng), ready.set)
        thread = Thread(target=server.run, args=([listener],), name="server", daemon=True)
        thread.start()
        while not ready.wait(0.1):
            if not thread.is_alive():
                raise RuntimeError("The server did not start.")
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


def _tune_process() -> None:
    sys.setswitchinterval(0.001)  # A table being restored in a thread soon gives way to the rest.
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):  # Each socket is a file, and 256 is a common default.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
