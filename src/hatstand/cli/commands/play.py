"""`hatstand play`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from hatstand.cli.errors import fail
from hatstand.cli.options import ANY_GAME, RulesFile, option, read_bots, read_rules


class CommandParser(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """`--resume` may stand alone, so it is a flag, and a flag cannot take `=FILE`."""
        return super().parse_args(ctx, [re.sub("^--resume=", "--load=", arg) for arg in args])


def command(
    what: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME | FILE]", help=f"{ANY_GAME}, or a game to carry on."),
    ] = None,
    preset: Annotated[
        str | None, option("learn (the default), party, written, room, rowdy or auto.", "NAME")
    ] = None,
    players: Annotated[
        int | None, option("How many, counting you. 4 by default.", "N", min=1)
    ] = None,
    bots: Annotated[
        str | None,
        option("random, easy, medium (the default), hard or my_module:MyBot.", "LEVEL[,...]"),
    ] = None,
    name: Annotated[str | None, option("Yours.", "NAME", "--name")] = None,
    rules: Annotated[
        list[str] | None, option("House rules on top of the preset's.", "K=V ...")
    ] = None,
    rules_file: RulesFile = None,
    seed: Annotated[int | None, option("The same seed gives the same deals.", "N")] = None,
    pace: Annotated[
        float | None, option("Seconds for a bot's go.", "SECONDS", min=0, max=10)
    ] = None,
    patience: Annotated[
        int | None,
        option("Stretch the time to speak and answer. 0 is for ever.", "TIMES", min=0, max=10),
    ] = None,
    song: Annotated[Path | None, option("The lines of the queen's song.", "FILE")] = None,
    save: Annotated[
        Path | None, option("Keep the game here. One left unfinished carries on.", "FILE")
    ] = None,
    resume: Annotated[
        bool,
        option("Carry on with FILE, or else with your last game.", flags="--resume --continue"),
    ] = False,
    load: Annotated[Path | None, typer.Option("--load", "--from", hidden=True)] = None,
    plain: Annotated[
        bool, option("Line by line, as with piped input: no redrawing, no hurry.", flags="--plain")
    ] = False,
) -> None:
    """Play against bots in this terminal. Once you are in, type help."""
    from hatstand.engine.errors import HatstandError
    from hatstand.games import GAMES
    from hatstand.terminal.opening import PlayOptions
    from hatstand.terminal.run import play
    from hatstand.terminal.screen import harmless

    games, files, settings = list[str](), [load] if load else [], [*(rules or [])]
    for word in what or []:
        if re.match(r"https?://|[\w.:-]+/t/\w+$", word) and not Path(word).exists():
            fail(f"To sit at that table, use: hatstand join {harmless(word)}", 2)
        elif word.lower() in GAMES:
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
    game, file = next(iter(games), None), next(iter(files), None)
    chosen, levels = read_rules([*map(harmless, settings)]), read_bots(bots) if bots else ()
    options = PlayOptions(
        game, file, resume, save, seed, players, name, preset, chosen, levels, pace, patience, song
    )
    options.rules_file = rules_file
    try:
        saved = play(options, plain=plain)
    except HatstandError as error:
        fail(str(error), 2)
    raise typer.Exit(0 if saved else 1)
