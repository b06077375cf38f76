"""The examples in the README and the manual are true."""

import doctest
import re
from pathlib import Path

import pytest

from hatstand import Match
from hatstand.games import GAMES
from hatstand.match.header import TABLE_WORDS, keywords
from hatstand.match.notation import verbs

ROOT = Path(__file__).parents[2]
RECORDS = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_sample_records_end_as_their_comments_say():
    bibble, squigby = map(Match.read, re.findall(r"```hat\n(.*?)```", RECORDS, re.DOTALL))
    assert (bibble.view().counts["Bob"], bibble.owes) == (1 + 5, {})
    assert squigby.view().counts["Ann"] == 1 + 2


def test_every_line_and_key_is_documented():
    words = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", RECORDS))))
    for name, book in GAMES.items():
        match = Match.deal(name, ["Ann", "Bob"], seed=0)
        charges = [charge.name for charge in match.talk.charges]
        assert {*keywords(), *TABLE_WORDS, *verbs(book), *charges, *match.position()} <= words


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
