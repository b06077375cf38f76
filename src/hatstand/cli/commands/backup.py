"""`hatstand backup`."""

from pathlib import Path
from typing import Annotated

import typer

from hatstand.cli.commands.serve import Data
from hatstand.cli.errors import fail


def command(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    data: Data = None,
) -> None:
    """Copy every table, even while the server runs. To restore, serve the copy with --data."""
    from hatstand.store import StoreError, back_up, default_folder

    try:
        typer.echo(f"Copied to {back_up(data or default_folder(), folder)}")
    except StoreError as error:
        fail(str(error))
