"""The lines of a record that are not card moves. `str` of each is its notation."""

from dataclasses import dataclass

from hatstand.cards.card import write
from hatstand.engine.text import one_line as one_line
from hatstand.engine.words import quote, write_name


@dataclass(frozen=True)
class Nobody:
    """The open window closes unanswered."""

    winless: bool = False
    """T14: a penalty has stopped the win, so the window closes early and no grace ends."""

    def __str__(self) -> str:
        return "nobody wins" if self.winless else "nobody"


@dataclass(frozen=True)
class Time:
    """A grace, a Barf or a Debate runs out."""

    player: str | None = None
    debts: int | None = None

    def __str__(self) -> str:
        words = ["time", self.player and write_name(self.player), self.debts]
        return " ".join(str(word) for word in words if word)


@dataclass(frozen=True)
class Act:
    """Something that a player does."""

    player: str

    def __str__(self) -> str:
        return f"{write_name(self.player)} {self.words()}"

    def words(self) -> str:
        return type(self).__name__.lower()


@dataclass(frozen=True)
class Says(Act):
    text: str
    heard: tuple[str, ...] | None = None
    """What was recognised. None leaves that to the matcher."""
    sung: bool = False

    def words(self) -> str:
        said = f"{'sings' if self.sung else 'says'} {quote(self.text)}"
        if self.heard is None:
            return said
        return f"{said} as {' '.join(map(quote, self.heard)) or 'nothing'}"


@dataclass(frozen=True)
class MayRepeat(Act):
    """T15: until the player's second go from now, these phrases are never babble."""

    phrases: tuple[str, ...]

    def words(self) -> str:
        return f"may repeat {' '.join(map(quote, self.phrases))}"


@dataclass(frozen=True)
class Catches(Act):
    accused: str

    def words(self) -> str:
        return f"catches {write_name(self.accused)}"


@dataclass(frozen=True)
class Barfs(Act):
    accused: str
    charge: str

    def words(self) -> str:
        return f"barfs {write_name(self.accused)} for {self.charge}"


@dataclass(frozen=True)
class Votes(Act):
    vote: str
    """`just`, `unjust` or `unfit`."""

    def words(self) -> str:
        return f"votes {self.vote}"


@dataclass(frozen=True)
class Tries(Act):
    """A misplay: cards that everyone sees bounce back."""

    cards: tuple[int, ...]

    def words(self) -> str:
        return f"tries {write(self.cards)}"


@dataclass(frozen=True)
class Proposes(Act):
    """A Point of Order."""

    motion: str
    """`resume`, `redeal`, `draws`, `rule` or `decree`."""
    subject: str = ""
    """Who draws, the house rule's name, or the decree's text."""
    value: str = ""
    """How many cards, or the house rule's new value."""

    def words(self) -> str:
        if self.motion == "draws":
            return f"proposes {write_name(self.subject)} draws {self.value}"
        if self.motion == "rule":
            return f"proposes rule {self.subject}={self.value}"
        return f"proposes {quote(self.subject) if self.motion == 'decree' else self.motion}"


class Invokes(Act):
    def words(self) -> str:
        return "invokes wrongful-barf"


class Accepts(Act):
    """Takes a Barf, or owns up to a catch."""


class Challenges(Act):
    """Opens Debate on a Barf, or disputes a catch."""


class Concludes(Act):
    """The Moderator ends a Debate that has a majority."""


class Pauses(Act):
    """Calls Gamebreak."""


class Resumes(Act):
    """Ends their Gamebreak."""


class Recycles(Act):
    """The Dealer puts the Bin under the Draw Pile."""


TalkLine = Nobody | Time | Act
