"""A comparison's plots, as SVG. Each is drawn at a phone's width."""

import io
import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, Final

from hatstand.extras import needs
from hatstand.lab.comparison import LENGTH, SEATS, SKILL, SPECIAL, TALK
from hatstand.lab.estimates import Estimate
from hatstand.lab.findings import Findings, Row
from hatstand.lab.wording import headings

with needs("lab"):
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator, PercentFormatter

_INK: Final = "#2a1d17"
_MUTED: Final = "#65523f"
_COLOURS: Final = [_MUTED, "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", _INK]
_MARKERS: Final = "osD^vPX*"
_LINES: Final = ["--", "-", "-.", ":"]
_STYLE: Final[Any] = {
    "font.size": 9.5,
    "text.parse_math": False,
    "text.color": _INK,
    "axes.labelcolor": _INK,
    "axes.edgecolor": _MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e9dcbd",
    "legend.frameon": False,
    "svg.hashsalt": "hatstand",
}


def draw(findings: Findings) -> dict[str, str]:
    """By group of measures."""
    painters = {LENGTH: _lengths, SEATS: _seats, SKILL: _skill}
    painters |= {group: partial(_counts, group) for group in (SPECIAL, TALK)}
    with matplotlib.rc_context(_STYLE):
        return {group: _svg(painters[group](findings)) for group in headings(findings.comparison)}


def _axes(height: float, findings: Findings) -> Axes:
    legend = 0.2 * len(findings.variants)
    return Figure((4.2, height + legend), layout="constrained").subplots()


def _svg(axes: Axes) -> str:
    figure, text = axes.get_figure(root=True), io.StringIO()
    assert figure
    figure.legend(loc="outside upper left")
    figure.savefig(text, format="svg", transparent=True, metadata={"Date": None})
    return text.getvalue()


def _look(findings: Findings, place: int) -> dict[str, Any]:
    name = findings.variants[place].name
    return {"color": _COLOURS[place], "label": name if len(name) <= 44 else name[:43] + "…"}


def _offset(findings: Findings, place: int) -> float:
    """Sets the variants side by side at one tick."""
    count = len(findings.variants)
    return (place - (count - 1) / 2) * min(0.28, 0.75 / count)


def _reaches(estimates: Iterable[Estimate]) -> list[Sequence[float]]:
    return list(zip(*[(value - low, high - value) for value, low, high in estimates], strict=True))


def _lengths(findings: Findings) -> Axes:
    axes = _axes(2.6, findings)
    longest = max(variant.goes_at(0.98) for variant in findings.variants)
    for place, variant in enumerate(findings.variants):
        ended = [games / findings.deals for games in accumulate(variant.lengths.values())]
        goes, style = [0, *variant.lengths], _LINES[place % len(_LINES)]
        axes.step(goes, [0, *ended], where="post", linestyle=style, **_look(findings, place))
    axes.set(xlabel="Goes", ylabel="Games that have ended", xlim=(0, longest), ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    return axes


def _shares(findings: Findings, group: str, height: float) -> Axes:
    axes, fair = _axes(height, findings), 1 / findings.comparison.players
    for place, variant in enumerate(findings.variants):
        estimates = [row.estimate for row in variant.group(group)]
        axes.errorbar(
            [at + _offset(findings, place) for at in range(1, len(estimates) + 1)],
            [estimate.value for estimate in estimates],
            _reaches(estimates),
            fmt=_MARKERS[place],
            markersize=4.5,
            **_look(findings, place),
        )
    axes.axhline(fair, color=_MUTED, linestyle=":", linewidth=1, label="an equal share")
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{share * 100:g}%")
    axes.grid(axis="y")
    return axes


def _seats(findings: Findings) -> Axes:
    axes, seats = _shares(findings, SEATS, 2.6), findings.comparison.players
    axes.set(xticks=range(1, seats + 1), xlabel="Seat, from the one that starts", ylabel="Wins")
    axes.set_xlim(0.5, seats + 0.5)
    return axes


def _skill(findings: Findings) -> Axes:
    axes = _shares(findings, SKILL, 2.3)
    axes.set(xticks=[], xlim=(0.5, 1.5), ylabel="Stronger bot's wins")
    return axes


def _counts(group: str, findings: Findings) -> Axes:
    """On a scale of powers, since some fire a thousand times as often as others."""
    rows: list[list[Row]] = [variant.group(group) for variant in findings.variants]
    order = sorted(range(len(rows[0])), key=lambda at: -max(r[at].estimate.value for r in rows))
    axes = _axes(0.6 + len(order) * (0.1 + 0.09 * len(rows)), findings)
    for place, found in enumerate(rows):
        estimates = [found[at].estimate for at in order]
        axes.errorbar(
            [estimate.value for estimate in estimates],
            [line + _offset(findings, place) for line in range(len(order))],
            xerr=_reaches(estimates),
            fmt=_MARKERS[place],
            markersize=4,
            clip_on=False,
            **_look(findings, place),
        )
    commonest = max(1, *[row.estimate.high for found in rows for row in found])
    least = min([1, *[row.estimate.value for found in rows for row in found if row.estimate.value]])
    rarest = 10.0 ** math.floor(math.log10(least))
    axes.set_xscale("symlog", linthresh=rarest, linscale=0.7)
    powers = range(round(math.log10(rarest)), math.floor(math.log10(commonest)) + 1)
    ticks = [0, *[10.0**power for power in powers]]
    axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.tick_params(axis="x", which="minor", length=0)
    axes.tick_params(axis="x", labelsize=8, labelrotation=45 if len(ticks) > 6 else 0)
    axes.set_yticks(range(len(order)), [rows[0][at].measure.label for at in order])
    axes.set(xlabel="Times a game", xlim=(0, commonest * 1.6), ylim=(len(order) - 0.5, -0.5))
    for line in range(0, len(order), 2):
        axes.axhspan(line - 0.5, line + 0.5, color="#f3e9d0", linewidth=0, zorder=0)
    axes.tick_params(axis="y", length=0, pad=7)
    axes.grid(axis="x")
    return axes
