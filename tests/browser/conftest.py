"""A real server and a real Chromium, for every browser test."""

import pytest

from tests.browser.parlour import Pages, Server, chromium, serious_violations


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(tmp_path):
    """Its clock stands still until a test calls `server.clock.advance`."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def open_page(browser):
    """Opens a URL as a new device. Any script error or request to another host fails the test."""
    pages = Pages(browser)
    yield pages.open
    pages.close()
    assert pages.faults == []


@pytest.fixture
def axe():
    """Fails on anything serious or critical that axe-core finds, in either theme."""

    def check(page):
        violations = serious_violations(page)
        assert not violations, "\n".join(violations)

    return check
