"""A real server and a real Chromium, for every browser test."""

import pytest

from tests.browser.parlour import Pages, Server, chromium, serious_violations


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, so it must not outlive the module."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def server(tmp_path):
    """Its clock stands still until a test calls `server.clock.advance`."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="module")
def pages(browser):
    return Pages(browser)


@pytest.fixture
def open_page(pages):
    """Opens a URL as a new device. Any script error or breach of the CSP fails the test."""
    yield pages.open
    assert pages.close() == []


@pytest.fixture
def axe():
    """Fails on anything serious or critical that axe-core finds, in either theme."""

    def check(page, within="html"):
        violations = serious_violations(page, within)
        assert not violations, "\n".join(violations)

    return check
