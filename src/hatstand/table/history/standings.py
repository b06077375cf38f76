"""The standings as people are shown them: ranked, and for a spreadsheet."""

import csv
from decimal import ROUND_HALF_UP, Decimal
from io import StringIO
from unicodedata import normalize

from msgspec import structs

from hatstand.protocol.parts import Ranked, Standing
from hatstand.table.state.scores import merit


def ranked(standings: list[Standing]) -> list[Ranked]:
    """Equals share a place."""
    return [
        Ranked(
            **structs.asdict(row),
            place=1 + sum(merit(each) < merit(row) for each in standings if _is_rival(each, row)),
            over_chance=float(_rounded(row.wins - row.expected, "0.1")),
        )
        for row in standings
    ]


def _is_rival(one: Standing, other: Standing) -> bool:
    return (one.game, one.variant) == (other.game, other.variant)


def _rounded(number: float, step: str) -> Decimal:
    """A half goes away from zero, whatever the sign, and there is no minus zero."""
    return Decimal(f"{number:.6f}").quantize(Decimal(step), ROUND_HALF_UP) + 0


def as_csv(standings: list[Standing]) -> str:
    """It starts with the mark by which a spreadsheet knows UTF-8."""
    out = StringIO()
    out.write("\ufeff")
    columns = ["place", *[field.name for field in structs.fields(Standing)]]
    writer = csv.DictWriter(out, columns, extrasaction="ignore")
    writer.writeheader()
    for row in ranked(standings):
        shown = {"name": _as_text(row.name), "expected": float(_rounded(row.expected, "0.01"))}
        shown["variant"] = row.variant and _as_text(row.variant)
        writer.writerow(structs.asdict(row) | shown)
    return out.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking it for a formula, a number or a date."""
    first = normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if first in "=+-@" or first.isdigit() else name
