"""The one loop that drives a table, wherever it runs. It does no I/O but through its ports."""

from hatstand.host.host import Host
from hatstand.host.ports import Cancel, Clock, Runner, Storage, Transport

__all__ = ["Cancel", "Clock", "Host", "Runner", "Storage", "Transport"]
