"""Errors as one line."""

from typing import NoReturn

import typer


def complain(message: str) -> None:
    """A message may quote a file's name, so nothing in it may steer the terminal."""
    from hatstand.engine.text import one_line

    typer.echo(f"hatstand: {one_line(message)}", err=True)


def fail(message: str, code: int = 1) -> NoReturn:
    complain(message)
    raise typer.Exit(code)
