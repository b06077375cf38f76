"""Where a browser test runs, if not just against the server."""

import pytest

from tests.browser.drivers import needs
from tests.browser.network import IP

_SITE = pytest.param("site", marks=needs("unshare", "nsenter", IP))

on_both = pytest.mark.parametrize("where", ["server", _SITE], indirect=True)
on_the_site = pytest.mark.parametrize("where", [_SITE], indirect=True)
