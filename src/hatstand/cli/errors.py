"""Errors as one line."""

from typing import NoReturn

import typer

from hatstand.engine.text import one_line


def complain(message: str) -> None:
    """A message may quote a file's name, so nothing in it may steer the terminal."""
    typer.echo(f"hatstand: {one_line(message)}", err=True)


def fail(message: str, code: int = 1) -> NoReturn:
    complain(message)
    raise typer.Exit(code)
