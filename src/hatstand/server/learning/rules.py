"""/rules: the rulebooks and crib sheets, as HTML with card pictures."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from hatstand.cards.card import NAMES
from hatstand.games import GAMES
from hatstand.learning.rulebook import Topic, crib, topics
from hatstand.learning.rulebook.topics import LABEL
from hatstand.server.learning.workload import book_of, quick
from hatstand.server.web import config_of, render


def _code(_: object, tokens: Sequence[Token], at: int, *__: Any) -> str:
    """Code that is all cards is drawn."""
    cards = tokens[at].content.split()
    if not all(card in NAMES for card in cards):
        return f"<code>{escape(tokens[at].content)}</code>"
    pictures = "".join(f'<hat-card card="{card}">{card} </hat-card>' for card in cards)
    return f'<span class="cards">{pictures}</span>'


_MARKDOWN = MarkdownIt("commonmark").enable("table")
_MARKDOWN.add_render_rule("code_inline", _code)


def _html(text: str, root: str) -> Markup:
    """`text` is our own, never a user's."""
    labelled = LABEL.sub(r'<span class="ruling" id="\1">\1</span>', text)
    return Markup(_MARKDOWN.render(labelled).replace('href="/', f'href="{escape(root)}/'))


@cache
def _parts(game: str, root: str) -> list[tuple[Topic, Markup]]:
    return [(topic, _html(topic.text, root)) for topic in topics(game)]


async def first_rulebook(request: Request) -> Response:
    return RedirectResponse(f"{config_of(request).root_path}/rules/{next(iter(GAMES))}")


async def rulebook_page(request: Request) -> Response:
    book, root = book_of(request), config_of(request).root_path
    parts = await quick.run(lambda: _parts(book.name, root))
    return render(request, "learning/rules.html", book=book, parts=parts)


async def crib_page(request: Request) -> Response:
    book, root = book_of(request), config_of(request).root_path
    sheet = await quick.run(lambda: _html(crib(book.name), root))
    return render(request, "learning/crib.html", book=book, sheet=sheet)


routes = [
    Route("/rules", first_rulebook),
    Route("/rules/{game}", rulebook_page),
    Route("/rules/{game}/crib", crib_page),
]
