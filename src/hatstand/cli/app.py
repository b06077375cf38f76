"""Gathers the subcommands into one program."""

import pkgutil
import sys
from importlib import import_module

import typer

from hatstand.cli import commands


def build() -> typer.Typer:
    app = typer.Typer(help="A card table for Bibble and Squigby.", add_completion=False)
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        app.command(module.name)(import_module(f"{commands.__name__}.{module.name}").command)
    return app


def main() -> None:
    build()(sys.argv[1:] or ["serve"], prog_name="hatstand")
