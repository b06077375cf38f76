"""Malformed input and illegal moves are different errors. Both say why in a player's words."""

from collections.abc import Iterable
from difflib import get_close_matches

from hatstand.engine.text import UNSAFE


class HatstandError(Exception):
    """Input that was refused. Nothing has changed."""


class Malformed(HatstandError):
    """It could not be understood."""


class IllegalMove(HatstandError):
    """It was understood, and the rules forbid it."""


class WrongTable(Malformed):
    """A bot was made for another game, or another number of players."""


def shorten(text: str) -> str:
    """Someone's text, made fit to quote in a message."""
    return UNSAFE.sub("\ufffd", text[:40]) + ("…" if len(text) > 40 else "")


def nearest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {each.casefold(): each for each in known}
    near = get_close_matches(word.casefold()[:60], by_folded, 1, 0.62)
    return by_folded[near[0]] if near else None


def unknown(what: str, word: str, known: Iterable[str]) -> Malformed:
    """An error for a word that is none of `known`, which suggests one if it is near."""
    options = list(known)
    near = nearest(word, options)
    message = f'There is no {what} "{shorten(word)}".'
    if near is not None:
        message += f' Did you mean "{near}"?'
    elif 0 < len(options) <= 14:
        message += f" Choose from: {', '.join(options)}."
    return Malformed(message)
