"""Serves tables over HTTP and WebSocket. docs/protocol.md is the contract."""

from hatstand.server.app import create_app
from hatstand.server.clock import Clock, SteppedClock
from hatstand.server.config import Config, Limits
from hatstand.server.running import background

__all__ = ["Clock", "Config", "Limits", "SteppedClock", "background", "create_app"]
