"""A comparison as one HTML file that needs nothing else."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined

from hatstand.games import rulebook
from hatstand.lab import plots, wording
from hatstand.lab.findings import Findings


def report(findings: Findings, command: str = "") -> str:
    """`command` is shown as the way to repeat it."""
    loader = PackageLoader("hatstand.lab", "")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    pages.trim_blocks = pages.lstrip_blocks = True
    pages.globals["zip"] = zip
    pictures = {
        group: "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
        for group, svg in plots.draw(findings).items()
    }
    book, variants = rulebook(findings.comparison.game), findings.variants
    changed = [r for r in book.house_rules if len({v.rules[r.name] for v in variants}) > 1]
    return pages.get_template("report.html").render(
        title=book.title,
        findings=findings,
        baseline=variants[0],
        others=variants[1:],
        changed=changed,
        pictures=pictures,
        wording=wording,
        command=command,
    )
