"""Puts the routes, the guard and the rooms together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from hatstand.engine.errors import HatstandError
from hatstand.server import files, learning, routes, sockets
from hatstand.server.clock import RealClock
from hatstand.server.config import Config
from hatstand.server.guard import Guard
from hatstand.server.jobs import JobRunner
from hatstand.server.room import Services
from hatstand.server.rooms import Rooms
from hatstand.server.web import explain
from hatstand.store import Store, Writer


def create_app(
    config: Config, clock: RealClock | None = None, rng: Random | None = None
) -> Starlette:
    """Opens the store, which may raise `StoreError`. Only a test should pass `rng`."""
    app = Starlette(
        routes=[*sockets.routes, *routes.routes, *learning.routes, *files.routes()],
        middleware=[Middleware(Guard, config), Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers=dict.fromkeys([HTTPException, HatstandError, Exception], explain),
        lifespan=_lifespan,
    )
    clock = clock or RealClock()
    writer = Writer(Store(config.data), clock.date)
    jobs = JobRunner(config.thinkers, config.limits.bot_seconds)
    services = Services(config, clock, writer, jobs)
    app.state.config = config
    app.state.learners = learning.buckets(config.limits)
    app.state.rooms = Rooms(services, rng or SystemRandom())
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    rooms: Rooms = app.state.rooms
    expiring = asyncio.create_task(rooms.expire())
    try:
        yield
    finally:
        expiring.cancel()
        await rooms.close()
        await rooms.services.writer.close()
        rooms.services.jobs.close()
