"""`hatstand compare`."""

import json
import os
import shlex
import shutil
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hatstand.cli import long_runs, options
from hatstand.cli.errors import complain, fail
from hatstand.cli.options import option, read_bots

if TYPE_CHECKING:
    from hatstand.lab.findings import Findings, Variant

_LONGEST_TITLE = 13


def command(
    game: options.GameName,
    rules: Annotated[
        list[str] | None,
        option(
            "One set of house rules, or default. Repeat it for each. The first is the "
            "baseline; one alone is compared with default.",
            "K=V,...",
        ),
    ] = None,
    rules_file: Annotated[
        list[Path] | None, option("A rule set to compare, after any --rules. Repeat it.", "FILE")
    ] = None,
    deals: Annotated[
        int, option("How many each set of rules plays.", flags="--deals --games", min=10)
    ] = 2000,
    players: Annotated[int, option("How many sit at the table.")] = 4,
    bot: Annotated[
        str, option("Plays every seat, for length, seats and special rules.")
    ] = "steady",
    skill: Annotated[
        str, option("Skill is how often one STRONG beats the WEAK.", "STRONG,WEAK")
    ] = "steady,random",
    seed: options.Seed = 0,
    max_goes: options.MaxGoes = 5000,
    html: Annotated[
        Path | None, option("Also write a report with plots.", "FILE", dir_okay=False)
    ] = None,
    as_json: options.AsJson = False,
    as_csv: long_runs.AsCsv = False,
    jobs: long_runs.Jobs = None,
    scheduler: long_runs.Scheduler = None,
    checkpoint: long_runs.CheckpointFile = None,
    fresh: long_runs.Fresh = False,
    forgets: options.Forgets = None,
) -> None:
    """Show what house rules do to a game: its length, its seats, skill and its special rules."""
    from hatstand.lab import wording
    from hatstand.lab.comparison import Comparison
    from hatstand.lab.findings import find
    from hatstand.match.text import write_file

    long_runs.one_format(as_json, as_csv)
    texts, files = rules or [], rules_file or []
    if not texts and not files:
        fail("Give the rules to compare, with --rules or --rules-file.", 2)
    texts = ["default"] * (len(texts) + len(files) == 1) + texts
    typed = [[] if text.strip().lower() == "default" else [text] for text in texts]
    sets = [options.rule_set(game, None, each) for each in typed]
    sets += [options.rule_set(game, file) for file in files]
    equals, pair = read_bots(bot), read_bots(skill)
    if len(equals) != 1 or len(pair) != 2:
        fail("--bot takes one bot, and --skill two with a comma, such as sharp,steady.", 2)
    if html is not None:  # Find out before the run, not after.
        with long_runs.refusing(1):
            from hatstand.lab.report import report
        if not (html.parent.is_dir() and os.access(html.parent, os.W_OK)):
            fail(f"The report cannot be written in {html.parent}.", 2)
    variants, owns = [*map(long_runs.house_rules, sets)], [each.own.text for each in sets]
    comparison = Comparison(
        game, variants, players, equals[0], *pair, seed, max_goes, owns, forgets
    )
    totals = long_runs.run_study(comparison, deals, "deals", jobs, scheduler, checkpoint, fresh)
    findings = find(comparison, totals)
    try:
        if as_json:
            typer.echo(json.dumps(wording.as_json(findings)))
        elif as_csv:
            long_runs.print_csv(wording.as_records(findings))
        else:
            _show(findings)
    finally:  # Even if the output was piped to something that stopped reading.
        if html is not None:
            write_file(html, report(findings, _repeating(findings, files)))
            complain(f"The report is in {html}.")


def _repeating(findings: "Findings", files: list[Path]) -> str:
    asked = findings.comparison
    words = ["hatstand", "compare", asked.game]
    for name in asked.names()[: len(asked.variants) - len(files)]:
        words += ["--rules", name.replace(" ", ",")]
    for file in files:
        words += ["--rules-file", file.name]
    words += ["--deals", str(findings.deals), "--players", str(asked.players)]
    words += ["--bot", asked.bot, "--skill", f"{asked.strong},{asked.weak}"]
    words += [] if asked.forgets is None else ["--forgets", str(asked.forgets)]
    return shlex.join([*words, "--seed", str(asked.seed), "--max-goes", str(asked.max_goes)])


def _show(findings: "Findings") -> None:
    from hatstand.lab import wording

    baseline, *others = findings.variants
    _say(wording.introduction(findings))
    for variant in others:
        typer.echo()
        _say(f"{variant.name}, against {baseline.name}", bold=True)
        typer.echo()
        _table(findings, variant)
        typer.echo()
        for sentence in wording.summary(findings, variant):
            _say(sentence)
    for variant in findings.variants:
        typer.echo()
        _say(f"{variant.name}: {wording.portrait(variant)}")
    typer.echo()
    _say(wording.KEY)


def _say(text: str, bold: bool = False) -> None:
    width = min(80, shutil.get_terminal_size().columns)
    typer.secho(textwrap.fill(text, width, break_on_hyphens=False), bold=bold)


def _table(findings: "Findings", variant: "Variant") -> None:
    from hatstand.lab import wording

    baseline = findings.variants[0]
    names = [baseline.name, variant.name]
    if max(map(len, names)) > _LONGEST_TITLE:
        names = ["baseline", "changed"]
    titles = ["", *names, "difference", ""]
    lines = [wording.cells(*pair) for pair in zip(baseline.rows, variant.rows, strict=True)]
    widths = [max(map(len, column)) for column in zip(titles, *lines, strict=True)]

    def laid_out(cells: list[str]) -> str:
        figures = [cells[at].rjust(widths[at]) for at in (1, 2, 3)]
        return " " + "  ".join([cells[0].ljust(widths[0]), *figures, cells[4]]).rstrip()

    typer.echo(laid_out(titles))
    headings = wording.headings(findings.comparison)
    for row, cells in zip(variant.rows, lines, strict=True):
        if heading := headings.pop(row.measure.group, ""):
            typer.secho(heading, underline=True)
        typer.secho(laid_out(cells), bold=bool(row.difference and row.difference.is_real))
