"""`hatstand play`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from hatstand.cli.errors import fail
from hatstand.cli.options import ANY_GAME, read_bots, read_rules


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """`--resume` may stand alone, so it is a flag, and a flag cannot take `=FILE`."""
        return super().parse_args(ctx, [re.sub("^--resume=", "--load=", arg) for arg in args])


def command(
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME | FILE]", help=f"{ANY_GAME}, or a game to carry on."),
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="learn (the default), party, written, room or auto."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many, counting you. 4 by default.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL[,...]",
            help="random, easy, medium (the default), hard or my_module:MyBot.",
        ),
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Yours.")] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="K=V ...", help="House rules on top of the preset's."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deals.")
    ] = None,
    pace: Annotated[
        float | None, typer.Option(min=0, max=10, metavar="SECONDS", help="Seconds for a bot's go.")
    ] = None,
    patience: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10,
            metavar="TIMES",
            help="Stretch the time to speak and answer. 0 is for ever.",
        ),
    ] = None,
    song: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The lines of the queen's song.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the game here. One left unfinished carries on."),
    ] = None,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume", "--continue", help="Carry on with FILE, or else with your last game."
        ),
    ] = False,
    load: Annotated[Path | None, typer.Option("--load", "--from", hidden=True)] = None,
    plain: Annotated[
        bool,
        typer.Option("--plain", help="Line by line, as with piped input: no redrawing, no hurry."),
    ] = False,
) -> None:
    """Play against bots in this terminal. Once you are in, type help."""
    from hatstand.engine.errors import HatstandError
    from hatstand.games import GAMES
    from hatstand.terminal.opening import Wishes
    from hatstand.terminal.run import play
    from hatstand.terminal.screen import harmless

    games, files, settings = list[str](), [load] if load else [], [*(rules or [])]
    for word in what or []:
        if word.lower() in GAMES:
            games.append(word)
        elif word == "resume":
            resume = True
        elif "=" in word and not Path(word).is_file():
            settings.append(word)
        elif word.isalpha() and not (resume or Path(word).exists()):
            games.append(word)
        else:
            files.append(Path(word))
    if games[1:] or files[1:]:
        fail("Name one game, or one file.", 2)
    wishes = Wishes(
        game=games[0] if games else None,
        file=files[0] if files else None,
        resume=resume,
        save=save,
        seed=seed,
        players=players,
        name=name,
        preset=preset,
        rules=read_rules([harmless(setting) for setting in settings]),
        bots=read_bots(bots) if bots else (),
        pace=pace,
        patience=patience,
        song=song,
    )
    try:
        saved = play(wishes, plain=plain)
    except HatstandError as error:
        fail(str(error), 2)
    raise typer.Exit(0 if saved else 1)
