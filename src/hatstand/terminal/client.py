"""One person's connection to a table in the same process."""

import random
from collections.abc import Sequence

from hatstand.cards.card import NAMES
from hatstand.engine import decisions
from hatstand.engine.errors import HatstandError
from hatstand.engine.registry import rulebook
from hatstand.engine.words import quote
from hatstand.match import Match
from hatstand.protocol import requests
from hatstand.table import Hello, Opening, Ping, Refusal, Request, Search, Table
from hatstand.table.search import Answer
from hatstand.talk.matching import EXPLETIVE, matcher_for
from hatstand.terminal import messages
from hatstand.terminal.messages import About, Company, Event, Game, Hint, You


class Client:
    """Keeps what it was last told. The table's time passes only in `advance`."""

    about: About
    company: Company
    game: Game
    you: You

    def __init__(self, opening: Opening, seed: int | None = None) -> None:
        self.now = 0.0
        self.levels = opening.bots
        self.news: list[Event | Hint] = []
        """What has not been shown yet."""
        self.thoughts: list[Search] = []
        """Searches to call, in any thread, and then give to `decided`."""
        self.updates = 0
        self._table, secret = Table.open(
            opening,
            clock=lambda: self.now,
            rng=random.Random(seed),
            own_bots=tuple(self.levels),
        )
        self._connection = self._table.connect(Hello(secret=secret))
        self._receive()

    @property
    def match(self) -> Match:
        """The table's own, with every hand in it: for saving, and never for showing."""
        assert self._table.state.referee is not None
        return self._table.state.referee.game.match

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.game.seats]

    # Requests. Each raises `Refusal` if the table turns it down.

    def send(self, request: Request) -> None:
        self._table.handle(self._connection, request)
        self._receive()

    def pick(self, picks: Sequence[str]) -> None:
        self.send(requests.Pick(self.you.decision, list(picks)))

    def play(self, line: str, speech: str = "") -> None:
        self.send(requests.Play(f"{line} {quote(speech)}" if speech else line, self.you.decision))

    def say(self, text: str) -> None:
        if text:
            self.send(requests.Say(text))

    # Questions that change nothing

    def why_not(self, picks: Sequence[str]) -> str:
        """The refusal that these picks would get, without the misplay of trying them."""
        try:
            self.match.draft(self.you.name, [decisions.read(p, self.match.names) for p in picks])
        except HatstandError as refusal:
            return str(refusal)
        return ""

    def would_counter(self, cards: Sequence[str]) -> bool:
        """Whether these cards are the answer to the open window."""
        if not (self.game.window and self.you.choice):
            return False
        person = self.match.person(self.you.name)
        return not self.match.game.why_not_counter(person, [NAMES.index(each) for each in cards])

    def phrases_in(self, text: str) -> list[str]:
        book = rulebook(self.about.name)
        heard = matcher_for(book.name, book.phrases).hear(text[: requests.LONGEST_TEXT])
        return [phrase for phrase in heard if phrase != EXPLETIVE]

    # Time and thought

    def deadline(self) -> float | None:
        return self._table.deadline()

    def advance(self, to: float) -> None:
        self.now = max(self.now, to)
        self._table.tick()
        self._receive()

    def decided(self, thought: Search, answer: Answer) -> None:
        self._table.decided(thought, answer)
        self._receive()

    def _receive(self) -> None:
        out = self._table.flush()
        self.thoughts += out.searches
        refusal, probed = None, False
        for _, data in out.messages:
            match message := messages.DECODER.decode(data):
                case messages.Update():
                    self.game, self.you = message.game, message.you
                    self.about = message.about or self.about
                    self.company = message.table or self.company
                    self.news += message.events
                    self.updates += 1
                case messages.Hint():
                    self.news.append(message)
                case messages.Refused():
                    refusal = Refusal(message.code, message.message)
                case messages.Probe():
                    probed = True
        if probed:
            self.send(Ping())
        if refusal:
            raise refusal
