"""`hatstand serve`."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from hatstand.cli.options import option

if TYPE_CHECKING:
    from hatstand.table.world import OwnBots


def _option(name: str, text: str, **more: Any) -> Any:
    """A flag, and the HATSTAND_ variable that stands for it."""
    variable = f"HATSTAND_{name.upper().replace('-', '_')}"
    return option(text, flags=f"--{name}", envvar=variable, **more)


def _public_url(text: str) -> str:
    if text and not re.fullmatch(r"https?://[\w.:-]+(/[\w.~/-]*)?", text, re.ASCII):
        raise typer.BadParameter("it should look like https://example.org/cards")
    return text.rstrip("/")


def _root_path(text: str) -> str:
    if not re.fullmatch(r"[\w.~/-]*", text, re.ASCII):
        raise typer.BadParameter("it should look like /cards")
    return f"/{text.strip('/')}".rstrip("/")


def _shard(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9]{0,8}", text):
        raise typer.BadParameter("use up to eight small letters and digits")
    return text


def _checked_bots(names: list[str], seconds: float) -> "OwnBots":
    from hatstand.server.jobs import JobFailed, try_bot

    if names:
        sys.path.append(str(Path.cwd()))  # Workers inherit it.
    try:
        return {name: try_bot(name, seconds) for name in names}
    except JobFailed as error:
        raise typer.BadParameter(str(error), param_hint="'--bot'") from None


Data = Annotated[
    Path | None,
    _option("data", "The folder that keeps the tables.", show_default="your data folder"),
]


def command(
    host: Annotated[
        str | None, _option("host", "The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, _option("port", "0 takes any free one.", min=0, max=65535)] = 8437,
    data: Data = None,
    share: Annotated[
        bool, _option("share", "Listen on the local network, and print the code to hand round.")
    ] = False,
    no_browser: Annotated[bool, _option("no-browser", "Do not open the browser.")] = False,
    voice: Annotated[
        bool, _option("voice", "Give phones the HTTPS that their microphones need.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        _option("bot", "Offer a bot of your own. Repeatable.", metavar="MODULE:NAME"),
    ] = None,
    public_url: Annotated[
        str,
        _option("public-url", "The address for invites, behind a tunnel.", callback=_public_url),
    ] = "",
    root_path: Annotated[
        str, _option("root-path", "The prefix that a proxy serves it under.", callback=_root_path)
    ] = "",
    certificate: Annotated[
        Path | None,
        _option("certificate", "Serve HTTPS with this PEM file.", exists=True, dir_okay=False),
    ] = None,
    key: Annotated[
        Path | None, _option("key", "The certificate's private key.", exists=True, dir_okay=False)
    ] = None,
    proxies: Annotated[
        str, _option("proxies", "Addresses whose X-Forwarded headers to believe.")
    ] = "127.0.0.1,::1",
    shard: Annotated[
        str, _option("shard", "Start tables' ids with this, to route them by.", callback=_shard)
    ] = "",
    limit: Annotated[
        list[str] | None,
        _option("limit", "Change a limit, like keep_days=90. Repeatable.", metavar="NAME=NUMBER"),
    ] = None,
) -> None:
    """Host tables, to play at in a browser."""
    from hatstand.cli.hosting import host_tables, with_voice
    from hatstand.server import Config, Limits
    from hatstand.store import default_folder

    if key and not certificate:
        raise typer.BadParameter("it needs --certificate too", param_hint="'--key'")
    try:
        limits = Limits().changed(limit or [])
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="'--limit'") from None
    config = Config(
        data=data or default_folder(),
        host=host or ("0.0.0.0" if share else "127.0.0.1"),
        port=port,
        root_path=root_path or urlsplit(public_url).path,
        public_url=public_url,
        certificate=certificate,
        key=key,
        proxies=proxies,
        shard=shard,
        own_bots=_checked_bots(bot or [], limits.bot_seconds),
        thinkers=min(8, max(1, (os.cpu_count() or 1) - 1)),
        limits=limits,
    )
    if voice:
        config = with_voice(config)
    host_tables(config, open_browser=not no_browser)
