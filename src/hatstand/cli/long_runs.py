"""What the lab's commands share: their options, and running with a progress bar."""

import csv
import signal
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hatstand.cli.errors import complain, fail
from hatstand.cli.options import option
from hatstand.engine.errors import HatstandError
from hatstand.extras import MissingExtra

if TYPE_CHECKING:
    from hatstand.lab.runs import Study
    from hatstand.match.rule_sets import RuleSet

Totals = TypeVar("Totals")

Jobs = Annotated[int | None, option("Processes: by default, one for each core.", min=1, max=256)]
Scheduler = Annotated[
    str | None, option("Play on this Dask cluster, with the same result.", "ADDRESS")
]
CheckpointFile = Annotated[
    Path | None,
    option(
        "Keep the progress here, even once finished, so that a longer run can add to it.",
        "FILE",
        dir_okay=False,
    ),
]
Fresh = Annotated[bool, option("Do not resume an interrupted run.", flags="--fresh")]
AsCsv = Annotated[bool, option("Print CSV.", flags="--csv")]


def one_format(as_json: bool, as_csv: bool) -> None:
    if as_json and as_csv:
        fail("Choose --json or --csv, not both.", 2)


def house_rules(agreed: "RuleSet") -> dict[str, str]:
    """A preset always decides the speech, even one that names no rule."""
    return ({"speech": "auto"} if agreed.preset else {}) | agreed.house_rules()


def warn_of_silence(rules: Mapping[str, str], forgets: float | None) -> None:
    speech = rules.get("speech", "").lower()
    if forgets is None and speech not in ("", "auto"):
        complain(
            "Nobody talks in a simulation, so these games have speech=auto. "
            "Add --forgets to play the talk."
        )
    elif forgets is not None and speech == "auto":
        complain("With speech=auto the table says everything, so nobody forgets a phrase.")


def print_csv(records: Sequence[Mapping[str, object]]) -> None:
    writer = csv.DictWriter(sys.stdout, list(records[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(records)


@contextmanager
def refusing(code: int) -> Iterator[None]:
    """Errors as one line. Whatever someone's own bot prints must not spoil the result."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except MissingExtra as error:
        fail(str(error))
    except HatstandError as error:
        fail(str(error), code)


def run_study(
    study: "Study[Totals]",
    count: int,
    unit: str,
    jobs: int | None,
    scheduler: str | None,
    path: Path | None,
    fresh: bool,
) -> Totals:
    from hatstand.lab.checkpoints import Checkpoint
    from hatstand.lab.runs import run
    from hatstand.lab.workers import cluster, processes

    if scheduler is not None and jobs is not None:
        fail("A cluster has its own workers, so choose --jobs or --scheduler, not both.", 2)
    if fresh and path is not None and path.exists():
        fail(f"To start afresh, remove {path} or name another file.", 2)
    with refusing(2):
        study.check()
        checkpoint = Checkpoint(study, path) if path else Checkpoint.in_cache(study, count)
        if fresh:
            checkpoint.path.unlink(missing_ok=True)
        done = checkpoint.load(count)[0]
    if done:
        complain(f"Resuming after {done:,} of {count:,} {unit}.")
    workers = processes(jobs) if scheduler is None else cluster(scheduler, complain)
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with refusing(1), workers as ready, bar(f"Playing {unit}", count, done) as progress:
            totals = run(study, count, ready, checkpoint, progress)
    except (KeyboardInterrupt, typer.Exit) as stop:
        if done := checkpoint.load(count)[0]:
            complain(f"Stopped after {done:,} of {count:,} {unit}. The same command carries on.")
        else:
            checkpoint.path.unlink()
        if isinstance(stop, KeyboardInterrupt):
            raise typer.Abort from None
        raise
    finally:
        signal.signal(signal.SIGTERM, usual)
    if path is None:
        checkpoint.path.unlink(missing_ok=True)
    return totals


@contextmanager
def bar(label: str, count: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as shown:
        task = shown.add_task(label, total=count, completed=done)
        yield lambda so_far: shown.update(task, completed=so_far)
