"""Starts the server, and tells the host where it is."""

import logging
import os
import signal
import ssl
import sys
import webbrowser
from contextlib import suppress
from dataclasses import replace
from threading import Thread

import segno

from hatstand.cli.errors import fail
from hatstand.server import Config, voice_files
from hatstand.server.network import CannotListen, is_loopback, listen, local_addresses
from hatstand.server.running import EVERYWHERE, front_page, serve
from hatstand.store import StoreError


def host_tables(config: Config, open_browser: bool) -> None:
    """Serves until Ctrl-C or SIGTERM, either of which is a clean end."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("hatstand").setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _check_certificate(config)
    try:
        with listen(config.host, config.port) as listener, suppress(KeyboardInterrupt):
            port = listener.getsockname()[1]
            own = front_page(config, config.host, port)
            shared = [front_page(config, host, port) for host in _shared_hosts(config)]
            config = replace(config, shared_url=shared[0] if shared else "")

            def ready() -> None:
                _announce(config, own, shared)
                if open_browser and _has_screen():
                    Thread(target=webbrowser.open, args=(f"{own}/",), daemon=True).start()

            serve(config, listener, ready)
    except (CannotListen, StoreError) as error:
        fail(str(error))
    logging.getLogger("hatstand").info("stopped")


def with_voice(config: Config) -> Config:
    """Fetches the speech model now. Phones will need HTTPS too, unless something provides it."""
    from hatstand.server.certificate import explain, local_certificate

    try:
        for name in voice_files.NAMES:
            voice_files.fetch(name)
        hosts = _shared_hosts(config)
        if not hosts or config.certificate or config.public_url:
            return config
        made = local_certificate(hosts, config.data / "certificates")
    except voice_files.CannotFetch as error:
        fail(str(error))
    except OSError as error:
        fail(f"Could not save a certificate: {error}")
    print(explain(made))
    return replace(config, certificate=made.certfile, key=made.keyfile)


def _shared_hosts(config: Config) -> list[str]:
    hosts = local_addresses() if config.host in EVERYWHERE else [config.host]
    return [host for host in hosts if not is_loopback(host)]


def _check_certificate(config: Config) -> None:
    if config.certificate:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(config.certificate, config.key, password="")
        except ssl.SSLError:
            fail(
                f"Cannot use {config.certificate}: HTTPS needs a PEM certificate and its own "
                "private key (--key), with no passphrase."
            )


def _announce(config: Config, own: str, shared: list[str]) -> None:
    print(f"Hatstand is at {own}/")
    if invites := [config.public_url] if config.public_url else shared:
        print(f"Friends can open {invites[0]}/ or scan this:")
        with suppress(UnicodeError):  # Some consoles have no block characters.
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(f"{invites[0]}/").terminal(compact=True, border=2)
        if invites[1:]:
            print(f"If that does not reach you, try {'/ or '.join(invites[1:])}/")
        print("Open a table, then hand round its own link or code to seat them.")
    elif config.host in EVERYWHERE:
        print("This machine seems to be on no network, so friends cannot reach it yet.")
    print(f"Tables are kept in {config.data}. Ctrl-C stops.", flush=True)


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over the log."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in wanted)
