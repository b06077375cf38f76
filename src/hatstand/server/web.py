"""What every route needs: pages, bodies, links, tables and errors."""

import asyncio
from ipaddress import ip_address, ip_network

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import HTMLResponse, Response

from hatstand.engine.errors import HatstandError
from hatstand.server.config import Config
from hatstand.server.files import edition
from hatstand.server.network import is_loopback
from hatstand.server.room import Room
from hatstand.server.rooms import Rooms
from hatstand.web.pages import Home

STATUSES = {"unknown": 404, "limit": 429, "storage": 503, "broken": 500}
BODY_SECONDS = 20


def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    return HTMLResponse(home_of(request).render(template, status=status, **context), status)


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type="application/json")


async def read_body(request: Request, most_bytes: int) -> bytes:
    too_big = HTTPException(413, f"That is too big. The limit is {most_bytes:,} bytes.")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_big
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_big
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "That took too long to arrive.") from None
    return bytes(body)


def config_of(request: HTTPConnection) -> Config:
    config: Config = request.app.state.config
    return config


def rooms_of(request: HTTPConnection) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


async def room_of(request: HTTPConnection) -> Room:
    """The table named in the path. Raises `Refusal`, which a route may leave uncaught."""
    return await rooms_of(request).find(request.path_params["table_id"])


def address_of(request: HTTPConnection) -> str:
    """Whom a limit counts this against. A household has a whole /64 of IPv6."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if address.version == 4 or address.ipv4_mapped:
        return host
    return str(ip_network((int(address), 64), strict=False)) if int(address) >> 32 else host


def home_of(request: HTTPConnection) -> Home:
    config, url = config_of(request), request.url
    if config.public_url:
        front = config.public_url
    elif config.shared_url and is_loopback(url.hostname or ""):
        front = config.shared_url
    else:
        front = f"{'https' if url.is_secure else 'http'}://{url.netloc}{config.root_path}"
    return Home(config.root_path, front, static=f"editions/{edition()}")


def invite(request: HTTPConnection, table_id: str) -> str:
    return f"{home_of(request).front}/t/{table_id}"


def explain(request: Request, error: Exception) -> Response:
    """Any error, as `{message}` for a program or as a page for a person."""
    if isinstance(error, HatstandError):
        status, message = STATUSES.get(getattr(error, "code", ""), 400), str(error)
    elif isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
        if message == "Not Found":
            message = "There is nothing at this address."
    else:
        status, message = 500, "Something went wrong on the server."
    if request.method == "POST" or "/api/" in request.scope["path"]:
        return json_response({"message": message}, status)
    return render(request, "error", status, message=message)
