"""The page's types and docs/protocol.md say what the Structs do."""

import re
import runpy
from pathlib import Path

from hatstand.engine.events import Event
from hatstand.engine.registry import rulebooks

ROOT = Path(__file__).parents[2]
SCRIPT = runpy.run_path(str(ROOT / "scripts" / "protocol.py"))
DOC = SCRIPT["DOC"].read_text(encoding="utf-8")


def test_what_is_generated_is_up_to_date():
    for path, text in SCRIPT["generated"]().items():
        assert path.read_text(encoding="utf-8") == text, "Run python scripts/protocol.py"


def test_the_doc_names_every_message_and_the_types_have_each_games_facts():
    messages = DOC.partition("## Messages from the server")[2].partition("###")[0]
    assert all(f"`{SCRIPT['tag'](reply)}`" in messages for reply in SCRIPT["REPLIES"])
    assert "  bin: string[];" in SCRIPT["declarations"]()


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def test_the_doc_lists_exactly_the_kinds_of_event_that_are_shown():
    rulebooks()  # Imports each game's events.
    ours = [each for each in descendants(Event) if each.__module__.startswith("hatstand.")]
    kinds = {each.kind for each in ours if each.is_shown and hasattr(each, "kind")}
    table = DOC.partition("| `kind` | Fields |\n")[2].partition("\n\n")[0]
    firsts = " ".join(row.split("|")[1] for row in table.splitlines())
    assert set(re.findall(r"`(.+?)`", firsts)) == kinds | {"notice"}
