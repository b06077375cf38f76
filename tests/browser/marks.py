"""Where a browser test runs, if not just against the server."""

import pytest

from tests.browser.network import IP
from tests.browser.programs import needs
from tests.slow import THOROUGH

_NETWORK = needs("unshare", "nsenter", IP)
_SITE = pytest.param("site", marks=_NETWORK)
_BOTH = ["server", _SITE] if THOROUGH else ["server"]

on_both = pytest.mark.parametrize("where", _BOTH, indirect=True)
on_both_in_ci = pytest.mark.parametrize(
    "where", ["server", pytest.param("site", marks=[_NETWORK, pytest.mark.slow])], indirect=True
)
on_the_site = pytest.mark.parametrize("where", [_SITE], indirect=True)
