"""`hatstand join`."""

from typing import Annotated

import typer

from hatstand.cli.errors import fail
from hatstand.cli.options import option


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="An invite link, or a seat's link.")],
    name: Annotated[str | None, option("Yours. It is needed only once.", "NAME", "--name")] = None,
    claim: Annotated[
        bool, option("You are a member already: ask the host for your name.", flags="--claim")
    ] = False,
    plain: Annotated[bool, option("Line by line, with no redrawing.", flags="--plain")] = False,
) -> None:
    """Sit at a server's table, from this terminal. Once you are in, type help."""
    from hatstand.engine.errors import HatstandError
    from hatstand.terminal.joining import join
    from hatstand.terminal.screen import harmless

    try:
        join(link, name, claim, plain)
    except HatstandError as error:
        fail(harmless(str(error)), 2)
