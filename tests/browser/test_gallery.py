"""Every screen and chooser, at its most crowded, is well laid out and accessible."""

from functools import partial

import pytest

from tests.browser.gallery import SCREENS, Visit
from tests.browser.harness import serious_violations
from tests.browser.layout import SIZES, layout_faults
from tests.slow import THOROUGH

EXTREMES = [(568, 320), (1440, 900)]
PRINCIPAL = ["front", "lobby", "big-hand", "debate", "result", "television", "lesson-saying"]
PRINCIPAL += ["rule-editor", "explained", "drill", "replay", "standings"]
"""The screens of a quick run. Only a thorough one audits the others' accessibility."""


def case(screen):
    marks = [] if screen.name in PRINCIPAL else pytest.mark.slow
    return pytest.param(screen, id=screen.name, marks=marks)


@pytest.mark.parametrize("screen", [*map(case, SCREENS)])
def test_the_screen_fits_and_is_accessible(screen, server, open_page, axe):
    smallest = partial(open_page, width=320, height=568)
    page = screen.reach(Visit(server, smallest, screen.game, screen.counts[-1]))
    assert layout_faults(page) == []
    if THOROUGH or screen.name in PRINCIPAL:
        axe(page)
    for width, height in SIZES if THOROUGH else EXTREMES:
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page) == [], (width, height)


def test_the_audit_sees_colours_although_pages_are_not_painted(server, open_page):
    page = open_page(server.url + "/")
    play = "#new-table .primary"
    page.locator(play).evaluate("(play) => play.style.cssText = 'color: #777; background: #888'")
    assert any("color-contrast" in violation for violation in serious_violations(page, play))
