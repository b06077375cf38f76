"""Runs case files: game records, each under a `## title`, with three kinds of comment.

    #= KEY VALUE   the position now has this value. KEY is a key of `replay --json`, `hand NAME`,
                   `count NAME` or `owes NAME`; VALUE is JSON or bare words, with | between phrases
    #! LINE        LINE would now be refused, and blamed
    #? WORDS       that refusal's message has these words in it

A title starts with the rulings that its case is about.
"""

import json
import re
from pathlib import Path

import pytest

from hatstand import Match, RecordError


def cases_beside(test_file):
    """Parametrises a test's `case` with every case in the folder `cases` beside it."""
    cases = []
    for path in sorted((Path(test_file).parent / "cases").glob("*.cases")):
        for text in re.split(r"^## ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, *lines = text.splitlines()
            cases.append(pytest.param(lines, id=title))
    return pytest.mark.parametrize("case", cases)


def run(case):
    record, message = [], ""
    assert any(line.startswith(("#= ", "#! ")) for line in case), "The case checks nothing."
    for line in case:
        mark, text = line[:3], line[3:]
        if mark == "#= ":
            check(text, read(record).position())
        elif mark == "#! ":
            error = refusal("\n".join([*record, text]))
            assert error.line == len(record) + 1, f"{line}: {error}"
            message = error.message
        elif mark == "#? ":
            assert text in message
        elif line:
            record.append(line)
    if any(line.startswith("#= ") for line in case):
        match = read(record)
        assert Match.read(match.record()).position() == match.position()


def read(lines):
    return Match.read("\n".join(lines))


def refusal(record):
    try:
        Match.read(record)
    except RecordError as error:
        return error
    pytest.fail(f"Accepted, up to {record[-60:]!r}")


def check(expectation, position):
    key, _, text = expectation.partition(" ")
    if key in ("hand", "count", "owes"):
        name, _, text = text.partition(" ")
        hand = position["hands"][name]
    if key == "owes":
        found = sorted(position["owes"].get(name, []))
        wanted = sorted(phrase.strip() for phrase in text.split("|") if phrase)
    elif key == "count":
        found, wanted = len(hand), int(text)
    elif key in ("hand", "bin"):
        found, wanted = sorted(hand if key == "hand" else position[key]), sorted(text.split())
    elif key in ("pile", "seats"):
        found, wanted = position[key], text.split()
    else:
        found = position[key]
        wanted = json.loads(text) if re.match(r"null$|[\d{\[]", text) else text
    assert found == wanted, f"{expectation}: found {found}"
