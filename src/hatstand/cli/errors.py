"""Errors as one line."""

from typing import NoReturn

import typer


def complain(message: str) -> None:
    typer.echo(f"hatstand: {' '.join(message.splitlines())}", err=True)


def fail(message: str, code: int = 1) -> NoReturn:
    complain(message)
    raise typer.Exit(code)
