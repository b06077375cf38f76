"""`hatstand hear`: the phrases in recordings."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hatstand.cli.errors import complain, fail
from hatstand.cli.options import ANY_GAME


def command(
    game: Annotated[str, typer.Argument(help=f"Whose phrases to listen for: {ANY_GAME}.")],
    files: Annotated[list[Path], typer.Argument(help="Uncompressed WAV files of up to 30 s.")],
    as_json: Annotated[
        bool, typer.Option("--json", help='Print {"phrases": […]} for each file.')
    ] = False,
    voice_model: Annotated[
        Path | None,
        typer.Option(
            envvar="HATSTAND_VOICE_MODEL",
            metavar="FOLDER",
            help="A folder that holds the speech model, instead of downloading it.",
        ),
    ] = None,
) -> None:
    """Print the phrases that the table would hear in each recording, a line for each.

    A file that cannot be read still gets its line, and makes the exit status 1.
    """
    from hatstand.games import GAMES
    from hatstand.voice import VoiceError, load

    if game.lower() not in GAMES:
        fail(f"There is no game called {game!r}. Choose {' or '.join(GAMES)}.", 2)
    try:
        recogniser = load(voice_model)
    except VoiceError as error:
        fail(str(error))

    from hatstand.voice.audio import read_wav

    failed = False
    for path in files:
        try:
            with path.open("rb") as file:
                phrases = recogniser.hear(read_wav(file), GAMES[game.lower()].phrases)
        except (OSError, VoiceError) as error:
            failed = True
            why = f"Cannot hear {path}: {error.strerror if isinstance(error, OSError) else error}."
            complain(why)
            if as_json:
                typer.echo(json.dumps({"phrases": [], "error": why}))
        else:
            plain = f"{path}: {' / '.join(phrases) or '(no phrase)'}"
            typer.echo(json.dumps({"phrases": phrases}) if as_json else plain)
    if failed:
        raise typer.Exit(1)
