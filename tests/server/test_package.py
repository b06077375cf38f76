"""CI runs this against the built wheel too, where a file left out of the package would show."""

import re
from pathlib import Path

from tests.server.players import http, open_table

STATIC = Path(__file__).parents[2] / "src" / "hatstand" / "web" / "static"


def test_every_static_file_is_served(url):
    files = [path for path in STATIC.rglob("*") if path.is_file()]
    assert files
    for path in files:
        served = http.get(f"{url}/static/{path.relative_to(STATIC).as_posix()}")
        assert served.content == path.read_bytes(), path


def test_every_link_from_the_pages_leads_somewhere(url):
    table = open_table(url)[0].removeprefix(url)
    seen, waiting = set(), {"/", table, f"{table}/screen", "/favicon.ico"}
    while waiting:
        seen.add(path := waiting.pop())
        page = http.get(url + path, follow_redirects=True)
        assert page.status_code == 200, path
        if "html" in page.headers["content-type"]:
            waiting |= set(re.findall(r'(?:href|src)="(/[^"#?]*)', page.text)) - seen
    assert any("learn" in path for path in seen)
