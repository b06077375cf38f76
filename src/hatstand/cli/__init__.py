"""The `hatstand` command. Each module in `commands/` is one subcommand, named for it."""

from hatstand.cli.app import main

__all__ = ["main"]
