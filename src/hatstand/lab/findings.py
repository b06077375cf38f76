"""What a comparison's totals mean."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Final, NamedTuple

from hatstand.engine.errors import Malformed
from hatstand.lab.comparison import SEATS, Comparison, ComparisonTotals, Measure, Sums
from hatstand.lab.estimates import LEVEL, Estimate, chance_of, holm, mean, wilson

FEWEST_DEALS: Final = 10

HIGHER: Final = "higher"
LOWER: Final = "lower"
UNCLEAR: Final = "may be noise"
NOISE: Final = "noise"
SAME: Final = "identical"


class Difference(NamedTuple):
    """From the baseline, deal by deal."""

    estimate: Estimate
    chance: float
    """The p-value, allowing for every other difference in the comparison."""
    verdict: str

    @property
    def is_real(self) -> bool:
        return self.verdict in (HIGHER, LOWER)


class Row(NamedTuple):
    measure: Measure
    estimate: Estimate
    difference: Difference | None


@dataclass(frozen=True)
class Variant:
    name: str
    rules: dict[str, str]
    rows: list[Row]
    lengths: dict[int, int]
    uneven_seats: list[Row]
    """The seats whose share of wins is clearly not an equal one."""

    def goes_at(self, share: float) -> int:
        """The length within which this share of the games ended."""
        wanted, ended = share * sum(self.lengths.values()), accumulate(self.lengths.values())
        reached = zip(self.lengths, ended, strict=True)
        return next(goes for goes, so_far in reached if so_far >= wanted)

    def group(self, name: str) -> list[Row]:
        return [row for row in self.rows if row.measure.group == name]


@dataclass(frozen=True)
class Findings:
    comparison: Comparison
    deals: int
    variants: list[Variant]


def find(comparison: Comparison, totals: ComparisonTotals) -> Findings:
    deals, measures = totals.deals, comparison.measures()
    if deals < FEWEST_DEALS:
        raise Malformed(f"Intervals need at least {FEWEST_DEALS} deals.")
    differences = _differences(totals)
    variants = []
    for place, (name, variant) in enumerate(zip(comparison.names(), totals.variants, strict=True)):
        rows = [
            Row(measure, _estimate(measure, sums, deals), differences.get((place, at)))
            for at, (measure, sums) in enumerate(zip(measures, variant.sums, strict=True))
        ]
        lengths = dict(sorted(variant.lengths.items()))
        uneven = _uneven([row for row in rows if row.measure.group == SEATS], deals)
        variants.append(Variant(name, comparison.rules[place], rows, lengths, uneven))
    return Findings(comparison, deals, variants)


def _estimate(measure: Measure, sums: Sums, deals: int) -> Estimate:
    if measure.is_share:
        return wilson(sums.total, deals)
    value, low, high = mean(sums.total, sums.squares, deals)
    return Estimate(value, max(low, 0), high)


def _differences(totals: ComparisonTotals) -> dict[tuple[int, int], Difference]:
    """By variant and measure.

    If a rule does nothing, each deal's difference is as likely to have either sign, so their sum
    has the sum of their squares for its variance. A few rare events cannot pass this test.
    """
    baseline = totals.variants[0].sums
    gaps = {
        (place, at): (sums.total - baseline[at].total, sums.gap_squares)
        for place, variant in enumerate(totals.variants[1:], 1)
        for at, sums in enumerate(variant.sums)
    }
    tested = [key for key, (_, squares) in gaps.items() if squares]
    chances = dict(zip(tested, holm([chance_of(*gaps[key]) for key in tested]), strict=True))
    differences = {}
    for key, (gap, squares) in gaps.items():
        estimate, chance = mean(gap, squares, totals.deals), chances.get(key, 1.0)
        if not squares:
            verdict = SAME
        elif chance < LEVEL:
            verdict = HIGHER if gap > 0 else LOWER
        else:
            verdict = NOISE if estimate.low <= 0 <= estimate.high else UNCLEAR
        differences[key] = Difference(estimate, chance, verdict)
    return differences


def _uneven(seats: list[Row], deals: int) -> list[Row]:
    wins, fair = [row.estimate.value * deals for row in seats], 1 / len(seats)
    finished = sum(wins)
    chances = holm([chance_of(won - finished * fair, finished * fair * (1 - fair)) for won in wins])
    return [row for row, chance in zip(seats, chances, strict=True) if chance < LEVEL]
