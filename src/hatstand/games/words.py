"""The words of one line of notation: splitting, reading them in order, and quoting."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from hatstand.cards import card
from hatstand.games.errors import Malformed, shorten, unknown
from hatstand.games.text import clean_name as clean_name
from hatstand.games.text import fold as fold
from hatstand.games.text import lookalike as lookalike

_TOKEN: Final = re.compile(
    r"""[\s,]*+(?:
        (?P<comment>\#.*)
      | "(?P<straight>(?:[^"\\]|\\.)*+)"
      | [“„”](?P<curly>(?:[^“”"\\]|\\.)*+)[“”"]
      | "(?P<mixed>[^"”]*+)”(?![^"]*+")
      | (?P<bare>[^\s,"“„”\#]++)
      | (?P<open>.)
      | \Z
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE: Final = re.compile(r'\\(["\\])')
_PLAIN_NAME: Final = re.compile(r"[^\W\d][\w'.-]*")

_NOTATION: Final = """
    format game players dealer rules seed hand pile stock rest bin prisoner song bots
    lays naming high low left right draws fishes gives to and nothing moves shifts from seats takes
    counters nobody shuffle recycles says sings as time catches barfs for accepts challenges votes
    just unjust unfit concludes invokes wrongful-barf pauses resumes proposes resume redeal rule
    tries clubs diamonds hearts spades
"""
RESERVED: Final = frozenset(_NOTATION.split())


class Word(NamedTuple):
    text: str
    quoted: bool


def split(line: str) -> list[Word]:
    words = []
    for found in _TOKEN.finditer(line):
        kind = found.lastgroup or ""
        if kind == "bare":
            words.append(Word(found[kind], False))
        elif kind == "open":
            raise Malformed("A quotation is opened and never closed.")
        elif kind not in ("comment", ""):
            words.append(Word(_ESCAPE.sub(r"\1", found[kind]), True))
    return words


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def write_name(name: str) -> str:
    plain = _PLAIN_NAME.fullmatch(name) and name.lower() not in RESERVED
    return name if plain and card.read(name) is None else quote(name)


class Words:
    """A cursor over one line. Each reader takes what it reads, or raises `Malformed`."""

    def __init__(self, line: str, names: Sequence[str] = ()) -> None:
        self.words = split(line)
        self.at = 0
        self.names = names

    def more(self) -> bool:
        return self.at < len(self.words)

    def next_is_quoted(self) -> bool:
        return self.more() and self.words[self.at].quoted

    def peek(self) -> str:
        """The next word in lower case, or nothing if it is quoted or the line has ended."""
        return "" if not self.more() or self.next_is_quoted() else self.words[self.at].text.lower()

    def take(self, what: str) -> str:
        if not self.more():
            raise Malformed(f"The line ends where it needs {what}.")
        self.at += 1
        return self.words[self.at - 1].text

    def accept(self, word: str) -> bool:
        found = self.peek() == word
        self.at += found
        return found

    def expect(self, word: str) -> None:
        if not self.accept(word):
            found = self.take(f'"{word}"')
            raise Malformed(f'Expected "{word}", not "{shorten(found)}".')

    def one_of(self, what: str, options: Sequence[str]) -> str:
        word = self.take(f"a {what}: {', '.join(options)}").lower()
        if word not in options:
            raise unknown(what, word, options)
        return word

    def text(self, what: str) -> str:
        if self.more() and not self.next_is_quoted():
            raise Malformed(f"Put {what} in double quotes.")
        return self.take(f"{what}, in double quotes")

    def next_is_number(self) -> bool:
        return re.fullmatch(r"-?[0-9]{1,40}", self.peek()) is not None

    def number(self, least: int | None = 0) -> int:
        is_number = self.next_is_number()
        word = self.take("a number")
        if not is_number:
            raise Malformed(f'Expected a whole number, not "{shorten(word)}".')
        if least is not None and int(word) < least:
            raise Malformed(f"Expected a number from {least} up, not {word}.")
        return int(word)

    def cards(self, until: Sequence[str] = (), optional: bool = False) -> tuple[int, ...]:
        """Cards up to a quotation, the end of the line or one of the words in `until`."""
        cards = []
        while self.peek() and self.peek() not in until:
            word = self.take("a card")
            found = card.read(word)
            if found is None:
                raise _not_a_card(word, until)
            cards.append(found)
        if not cards and not optional:
            raise Malformed("This needs at least one card, such as 10H or JK.")
        return tuple(cards)

    def peek_name(self) -> str | None:
        if self.more():
            wanted = fold(self.words[self.at].text)
            for name in self.names:
                if fold(name) == wanted:
                    return name
        return None

    def name(self) -> str:
        name = self.peek_name()
        word = self.take("a player's name")
        if name is None:
            raise unknown("player", word, self.names)
        return name

    def people(self) -> tuple[str, ...]:
        """Names up to the end of the line, or a quotation that is nobody's name."""
        names = [self.name()]
        while self.peek() or self.peek_name() is not None:
            names.append(self.name())
        return tuple(names)

    def end(self) -> None:
        if self.more():
            raise Malformed(f'"{shorten(self.take(""))}" is left over at the end of the line.')


def _not_a_card(word: str, also: Sequence[str]) -> Malformed:
    for guess in (word[::-1], word[1:] + word[0], word.upper().replace("O", "0"), "A" + word[1:]):
        found = card.read(guess)
        if found is not None and (guess[0] != "A" or word[0] in "1aA" or word[-1] in "aA"):
            return Malformed(f'There is no card "{word}". Did you mean "{card.NAMES[found]}"?')
    if word.lower().startswith("jok"):
        return Malformed(f'There is no card "{shorten(word)}". Did you mean "JK"?')
    if word.lower() in card.SUITS and "naming" in also:
        return Malformed(f'There is no card "{word}". Did you mean "naming {word.lower()}"?')
    error = unknown("card", word, also if len(word) > 2 else ())
    if "Did you mean" in str(error):
        return error
    return Malformed(
        f'There is no card "{shorten(word)}". A card is A, 2 to 10, J, Q or K and then C, D, H '
        "or S, like 10H; a joker is JK."
    )
