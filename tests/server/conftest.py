import pytest

from tests.server.players import serving


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A server with the usual settings, shared by a file's tests."""
    with serving(tmp_path_factory.mktemp("data")) as url:
        yield url
