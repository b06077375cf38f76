"""The rulebook's Markdown as a group with its own rules reads it. web/static/learn/ours.js does
the same to the pages, which are made before any table is.
"""

import re

from hatstand.engine.own import OwnRules


def as_at_table(markdown: str, own: OwnRules) -> str:
    for_old = {tuple(old.split()): _text(new) for old, new in own.renamed.items()}
    if for_old:
        olds = [r"\s+".join(map(re.escape, old)) for old in sorted(for_old, key=len, reverse=True)]
        pattern = rf"(?<!\w)({'|'.join(olds)})(?!\w)"
        markdown = re.sub(pattern, lambda old: for_old[tuple(old[1].split())], markdown)
    rules = "".join(f"- {_text(rule.text)}\n" for rule in own.rules)
    return f"{markdown}\n\n## {_text(own.title or 'Our rules')}\n\n{rules}" if rules else markdown


def _text(users: str) -> str:
    return re.sub(r"[^\w\s]", lambda mark: f"&#{ord(mark[0])};", users).replace("_", "&#95;")
