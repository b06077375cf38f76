"""What a host can set. docs/hosting.md explains each."""

from dataclasses import dataclass, field
from pathlib import Path

from hatstand.host.limits import Limits as Limits
from hatstand.store import default_folder
from hatstand.table.world import OwnBots


@dataclass(frozen=True)
class Config:
    data: Path = field(default_factory=default_folder)
    host: str = "127.0.0.1"
    port: int = 0
    """0 takes any free one."""
    root_path: str = ""
    """The prefix that a proxy serves us under, like `/cards`."""
    public_url: str = ""
    """What others call the front page, with no slash at the end. Every invite starts with it."""
    shared_url: str = ""
    """The same on the local network, for the invites of someone who came by `localhost`."""
    certificate: Path | None = None
    key: Path | None = None
    proxies: str = "127.0.0.1,::1"
    """Whose X-Forwarded-For and X-Forwarded-Proto to believe."""
    shard: str = ""
    """Starts the id of every table opened here, so that a proxy can route by it."""
    own_bots: OwnBots = field(default_factory=dict)
    """More levels for a table's host to seat."""
    thinkers: int = 1
    """Processes for searching bots. With 0 they think in threads of this one, which a bot that
    crashes the interpreter takes with it, and in which one that hangs cannot be stopped."""
    limits: Limits = Limits()  # noqa: RUF009 (It is frozen.)
