"""Filling in the templates. A page takes where it is served, and the parts of its path by name."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from msgspec import to_builtins

from hatstand.cards.card import NAMES
from hatstand.engine.prose import listed
from hatstand.games import GAMES
from hatstand.learning import drill, replay
from hatstand.learning.explain import stages
from hatstand.learning.lessons import course
from hatstand.learning.questions import book_of, lesson_of
from hatstand.learning.rulebook import crib, topics
from hatstand.learning.rulebook.ours import mark_phrases
from hatstand.learning.rulebook.topics import LABEL
from hatstand.protocol.requests import OLD_HOST, PROTOCOL
from hatstand.table.history import table_file
from hatstand.table.views.description import describe_game
from hatstand.web import TEMPLATES

_TEMPLATES = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
_TEMPLATES.globals["rulebooks"] = GAMES.values()
_TEMPLATES.globals["protocol"] = {"version": PROTOCOL, "older": OLD_HOST}
_TEMPLATES.globals["most_file_bytes"] = table_file.MOST_BYTES // table_file.PACKING
_TEMPLATES.globals["titles"] = listed([book.title for book in GAMES.values()])
_TEMPLATES.filters["mark_phrases"] = lambda html, book: Markup(mark_phrases(html, book))
_DESCRIBED = ("name", "title", "fewest", "most")
_STAGED = ("words", "declarations", "controls", "pairing")


class Home(NamedTuple):
    root: str
    """The prefix of every link."""
    front: str = ""
    """The front page's address, as other people's devices must spell it."""
    site: dict[str, Any] | None = None
    """On the static site, its `policy` and the `settings` for its scripts."""
    static: str = "static"
    """The folder of the scripts and styles, under `root`."""

    def render(self, template: str, **context: object) -> str:
        return _TEMPLATES.get_template(f"{template}.html").render(**self._asdict(), **context)


def _code(_: object, tokens: Sequence[Token], at: int, *__: Any) -> str:
    """Code that is all cards is drawn."""
    cards = tokens[at].content.split()
    if not all(card in NAMES for card in cards):
        return f"<code>{escape(tokens[at].content)}</code>"
    pictures = "".join(f'<hat-card card="{card}">{card} </hat-card>' for card in cards)
    return f'<span class="cards">{pictures}</span>'


_MARKDOWN = MarkdownIt("commonmark").enable("table")
_MARKDOWN.add_render_rule("code_inline", _code)


@cache
def _html(text: str, root: str) -> Markup:
    """`text` is our own, never a user's."""
    labelled = LABEL.sub(r'<span class="ruling" id="\1">\1</span>', text)
    return Markup(_MARKDOWN.render(labelled).replace('href="/', f'href="{escape(root)}/'))


def _contents(home: Home) -> str:
    courses = [(GAMES[name], list(course(name).values())) for name in GAMES if course(name)]
    return home.render("learning/contents", courses=courses)


def _drill(home: Home, game: str) -> str:
    book = book_of(game)
    return home.render("learning/drill", book=book, questions=to_builtins(drill.questions(game)))


def _lesson(home: Home, game: str, lesson: str) -> str:
    shown, lessons = lesson_of(game, lesson), list(course(game).values())
    return home.render("learning/lesson", book=book_of(game), lesson=shown, lessons=lessons)


def _rules(home: Home, game: str) -> str:
    parts = [(topic, _html(topic.text, home.root)) for topic in topics(book_of(game).name)]
    return home.render("learning/rules", book=book_of(game), parts=parts)


def _crib(home: Home, game: str) -> str:
    return home.render("learning/crib", book=book_of(game), sheet=_html(crib(game), home.root))


def _explain(home: Home) -> str:
    games = []
    for name, stage in stages().items():
        about = describe_game(name)
        rules = [rule for rule in about["house_rules"] if rule["name"] in stage.card_rules]
        games.append(
            {key: about[key] for key in _DESCRIBED}
            | {key: to_builtins(getattr(stage, key)) for key in _STAGED}
            | {"options": stage.options(), "house_rules": rules}
        )
    return home.render("learning/explain", games=games)


TEACHING: dict[str, Callable[..., str]] = {
    "/learn": _contents,
    "/learn/{game}/drill": _drill,
    "/learn/{game}/{lesson}.hat": lambda _, game, lesson: lesson_of(game, lesson).record,
    "/learn/{game}/{lesson}": _lesson,
    "/daily/{game}": lambda home, game: home.render("learning/daily", book=book_of(game)),
    "/rules/{game}": _rules,
    "/rules/{game}/crib": _crib,
    "/explain": _explain,
    "/replay": lambda home: home.render("learning/replay", most_bytes=replay.MOST_BYTES),
}
