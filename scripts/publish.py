"""Writes the static site, which needs nothing but a file server. See docs/hosting.md."""

import argparse
import json
import re
import shutil
import sys
import tempfile
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

import runtime

from hatstand.engine.prose import listed
from hatstand.games import GAMES
from hatstand.host.limits import Limits
from hatstand.learning.lessons import course
from hatstand.server import voice_files
from hatstand.table.views.description import describe_games
from hatstand.web import STATIC
from hatstand.web.pages import TEACHING, Home

SIGNALLING = "wss://0.peerjs.com/"
ICE = ["stun:stun.l.google.com:19302"]
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self' {}; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)
SERVICE_WORKER = "service-worker.js"
VERSION = "static/browser/version.js"
ON_DEMAND = "static/vendor/encodings.zip.xz"
"""Only a file that is not in UTF-8 needs it, so it is not kept for use offline."""
VOICE = "voice"
"""The folder of the speech model, which a device fetches and keeps once voice is turned on."""
LIMITS = ("message_bytes", "backlog_bytes", "sockets_a_table")
"""Those that the page keeps itself."""
MANIFEST = {
    "name": "Hatstand",
    "description": f"A card table for {listed([book.title for book in GAMES.values()])}",
    "start_url": "./",
    "display": "standalone",
    "background_color": "#efe4c9",
    "theme_color": "#3b1d16",
    "icons": [
        {"src": f"static/browser/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ],
}
_HOST = r"(?P<host>[\w.-]+)(?::(?P<port>\d{1,5}))?"
_ICE = re.compile(
    rf"(?P<kind>stuns?|turns?):(?:(?P<user>[^:@]+):(?P<password>[^@]+)@)?"
    rf"(?P<place>{_HOST}(?:\?transport=(?:udp|tcp))?)",
    re.ASCII,
)


def signalling_server(text: str) -> dict[str, Any]:
    """As PeerJS takes it."""
    found = re.fullmatch(
        rf"(ws|http)(?P<tls>s?)://{_HOST}(/[\w./~-]*)?(\?key=\w+)?", text, re.ASCII
    )
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} should look like wss://peer.example.org/path")
    url, secure = urlsplit(text), bool(found["tls"])
    port, key = int(found["port"] or (443 if secure else 80)), parse_qs(url.query).get("key")
    place = {"host": found["host"], "port": port, "path": url.path or "/", "secure": secure}
    return place | {"key": key[0] if key else "peerjs"}


def ice_server(text: str) -> dict[str, Any]:
    """As WebRTC takes it. `none` is an empty one."""
    if text == "none":
        return {}
    found = _ICE.fullmatch(text)
    if not found or found["kind"].startswith("turn") != bool(found["user"]):
        example = "stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none"
        raise argparse.ArgumentTypeError(f"{text!r} should look like {example}")
    url = f"{found['kind']}:{found['place']}"
    has_tcp_form = found["kind"] == "turn" and "?" not in url  # For a network that blocks UDP.
    server: dict[str, Any] = {"urls": [url, f"{url}?transport=tcp"] if has_tcp_form else [url]}
    if found["user"]:
        server |= {"username": unquote(found["user"]), "credential": unquote(found["password"])}
    return server


def relay_address(text: str) -> str:
    """`/` is the site's own origin."""
    if text != "/" and not re.fullmatch(rf"https?://{_HOST}/?", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text!r} should look like https://relay.example.org")
    return text.removesuffix("/") + "/"


class Friends(NamedTuple):
    """How they connect."""

    settings: dict[str, Any]
    socket: str
    """The one place outside the site that its pages may reach."""


def through_relay(address: str) -> Friends:
    return Friends({"relay": address}, address.replace("http", "ws", 1).removesuffix("/"))


def by_webrtc(signalling: dict[str, Any], ice: list[dict[str, Any]]) -> Friends:
    hosts = [signalling["host"], *(re.split("[:?]", server["urls"][0])[1] for server in ice)]
    contacts = listed(list(dict.fromkeys(hosts)))
    socket = "ws{}://{host}:{port}".format("s" * signalling["secure"], **signalling)
    return Friends({"signalling": signalling, "iceServers": ice, "contacts": contacts}, socket)


def pages() -> Iterator[tuple[str, Callable[[Home], str]]]:
    """Each one's path on the server, and how to make it."""
    yield "", lambda home: home.render("front")
    yield "/t", lambda home: home.render("table", table_id="")
    yield "/t/screen", lambda home: home.render("screen", table_id="")
    for pattern, make in TEACHING.items():
        every: list[dict[str, str]] = [{"game": game} for game in GAMES if "{game}" in pattern]
        if "{lesson}" in pattern:
            every = [{"game": game, "lesson": name} for game in GAMES for name in course(game)]
        for parts in every or [{}]:
            yield pattern.format(**parts), partial(make, **parts)


def write_pages(folder: Path, friends: Friends, python_bytes: int) -> None:
    """Each page is a folder's index, with relative links, so the site works under any path."""
    limits = {name: getattr(Limits(), name) for name in LIMITS}
    settings = friends.settings | {"pythonBytes": python_bytes, "limits": limits}
    site = {"policy": POLICY.format(friends.socket), "settings": settings}
    made = dict(pages())
    folders = "|".join(re.escape(path) for path in made if path and not path.endswith(".hat"))
    for path, make in made.items():
        root = "/".join([".."] * path.count("/")) or "."
        text = make(Home(root, site=site))
        text = re.sub(rf'(href="{re.escape(root)}(?:{folders}))(?=["#?])', r"\1/", text)
        file = folder / path[1:] if path.endswith(".hat") else folder / path[1:] / "index.html"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())


def digest(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def write_service_worker(folder: Path) -> None:
    """It lists the other files, each with its digest, so it changes whenever one of them does.

    The pages are told a digest of that list, as their version.
    """
    unlisted = [folder / name for name in (SERVICE_WORKER, VERSION, ON_DEMAND)]
    digests = {
        file.relative_to(folder).as_posix().removesuffix("index.html"): digest(file.read_bytes())
        for file in sorted(folder.rglob("[!.]*"))
        if file.is_file() and file not in unlisted and file.parent != folder / VOICE
    }
    version = f'export const VERSION = "{digest(json.dumps(digests).encode())}";\n'.encode()
    (folder / VERSION).write_bytes(version)
    digests[VERSION] = digest(version)
    script = (STATIC / "browser" / SERVICE_WORKER).read_text(encoding="utf-8")
    text = f"self.FILES = {json.dumps(digests, indent=0)};\n\n{script}"
    (folder / SERVICE_WORKER).write_bytes(text.encode())


def write_voice(folder: Path) -> None:
    (folder / VOICE).mkdir()
    try:
        for name, path in [(name, voice_files.fetch(name)) for name in voice_files.NAMES]:
            shutil.copyfile(path, folder / VOICE / name)
    except voice_files.CannotFetch as error:
        print(f"{error}\nThe site is being built without voice.", file=sys.stderr)
        (folder / "static" / voice_files.LIST.relative_to(STATIC)).write_text("{}")
    else:
        (folder / VOICE / "licences.txt").write_text(voice_files.CREDITS)


def write_site(folder: Path, friends: Friends) -> None:
    static = folder / "static"
    shutil.copytree(STATIC, static, ignore=shutil.ignore_patterns(SERVICE_WORKER))
    (static / "lib" / "backend.js").write_text('export * from "../browser/backend.js";\n')
    write_pages(folder, friends, runtime.write(static / "vendor"))
    (folder / "api").mkdir()
    (folder / "api" / "games").write_text(json.dumps(describe_games()))
    (folder / "manifest.json").write_text(json.dumps(MANIFEST, indent=2))
    write_voice(folder)
    write_service_worker(folder)
    (folder / ".nojekyll").touch()


def publish(folder: Path, friends: Friends) -> None:
    """In a folder that holds an earlier site, only the site's own files are replaced."""
    others = [path for path in folder.glob("[!.]*") if path.name != "CNAME"]
    is_site = (folder / "static" / "browser" / "app.js").is_file()
    if folder.is_file() or (others and not is_site):
        sys.exit(f"{folder} holds something else. Name a new or an empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        write_site(Path(scratch), friends)
        folder.mkdir(parents=True, exist_ok=True)
        for part in Path(scratch).iterdir():
            if (folder / part.name).is_dir():
                shutil.rmtree(folder / part.name)
            shutil.move(part, folder / part.name)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/site", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder, or one that holds an earlier site")
    parser.add_argument(
        "--relay",
        type=relay_address,
        metavar="URL",
        help="a relay from scripts/deploy. The site then contacts nobody else",
    )
    parser.add_argument(
        "--signalling",
        type=signalling_server,
        metavar="URL",
        help=f"the PeerJS server that introduces guests to hosts (default: {SIGNALLING})",
    )
    parser.add_argument(
        "--ice",
        type=ice_server,
        action="append",
        metavar="URL",
        help="stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none. Repeatable (default: Google's)",
    )
    asked = parser.parse_args()
    if asked.relay and (asked.signalling or asked.ice):
        parser.error("a site with --relay has no use for --signalling or --ice")
    signalling = asked.signalling or signalling_server(SIGNALLING)
    ice = [*filter(None, asked.ice or map(ice_server, ICE))]
    friends = through_relay(asked.relay) if asked.relay else by_webrtc(signalling, ice)
    try:
        publish(asked.folder, friends)
    except OSError as error:
        sys.exit(f"Cannot write the site: {error}")
    print(f"The site is in {asked.folder}. Publish that folder, or try it first:")
    print(f"    python3 -m http.server --bind 127.0.0.1 --directory {asked.folder}")


if __name__ == "__main__":
    main()
