"""What keeps the page quick to restyle."""

import re
from pathlib import Path

import hatstand

STYLES = sorted(Path(hatstand.__file__).parent.rglob("*.css"))
INNERMOST = re.compile(r"(:is|:where)?\(([^()]*)\)")


def aims_at_anything_past_a_has(selector):
    if found := INNERMOST.search(selector):
        before, after = selector[: found.start()], selector[found.end() :]
        choices = found[2].split(",") if found[1] else [""]
        return any(aims_at_anything_past_a_has(before + each.strip() + after) for each in choices)
    return any(re.search(r":has.*[ >~+][*:]\S*$", each.strip()) for each in selector.split(","))


def test_whatever_follows_a_has_is_named():
    """Otherwise Chromium restyles every element of the page whenever any text changes."""
    assert aims_at_anything_past_a_has(".door:has(p:not(:empty)) > :not(.returning), b")
    assert aims_at_anything_past_a_has(".door:has(p) > :is(b, :not(.returning))")
    text = re.sub(r"(?s)/\*.*?\*/", "", "".join(path.read_text("utf-8") for path in STYLES))
    selectors = [found.strip() for found in re.findall(r"([^{};]+)\{", text) if ":has(" in found]
    assert selectors
    assert list(filter(aims_at_anything_past_a_has, selectors)) == []
