"""A bot in a game with talk: what it is shown, and checking what it answers."""

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from hatstand.bots import Bot, plan
from hatstand.engine.errors import IllegalMove, shorten, unknown
from hatstand.engine.events import Event, Owes, Slipped, as_seen
from hatstand.match import Match
from hatstand.talk.lines import Call, Says

Answer = TypeVar("Answer")


class Fault(Exception):
    """An error that is the doing of this person's bot."""

    def __init__(self, person: int, error: BaseException) -> None:
        self.person, self.error = person, error


class Player:
    def __init__(self, match: Match, person: int, bot: Bot) -> None:
        self.match, self.person, self.bot = match, person, bot
        self.name = match.names[person]
        self.speaks, self.calls, self.votes = map(self._has, ("speak", "call", "vote"))
        """What the bot does for itself, as a `Talker`."""
        self._seen: list[Event] = []
        self._read = 0

    def _has(self, method: str) -> bool:
        return callable(getattr(self.bot, method, None))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise Fault(self.person, error) from error

    def _events(self) -> list[Event]:
        """T14: nobody is told what is owed, or who has slipped."""
        news, self._read = self.match.events[self._read :], len(self.match.events)
        self._seen += [as_seen(e, self.person) for e in news if not isinstance(e, (Owes, Slipped))]
        return self._seen

    def picks(self) -> list[int]:
        events = self._events() if getattr(self.bot, "remembers", True) else []
        return plan(self.bot, self.match.game.view(self.person), events)

    def ask(self, method: str, read: Callable[[object], Answer], *more: object) -> Answer:
        """`read` checks the answer, and turns it into what the table needs."""
        with self.blamed():
            view = self.match.game.view(self.person)
            return read(getattr(self.bot, method)(view, self._events(), *more))

    def saying(self, method: str, *more: object) -> list[Says]:
        return self.ask(method, self._read_words, *more) if self._has(method) else []

    def _read_words(self, answer: object) -> list[Says]:
        if not isinstance(answer, str | None):
            raise _not_an_answer("What a bot says is a string or None", answer)
        return [Says(self.name, answer)] if answer and answer.strip() else []

    def read_call(self, answer: object) -> Call | None:
        talk, names = self.match.talk, self.match.names
        if answer is None:
            return None
        if not (isinstance(answer, tuple) and len(answer) == 2 and answer[0] in range(len(names))):
            raise _not_an_answer("A call is None, or a person's number and a charge", answer)
        call = talk.call(self.name, names[operator.index(answer[0])], answer[1])
        if call.charge != answer[1]:
            raise unknown("charge", str(answer[1]), [call.charge])
        return call


def read_vote(answer: object) -> bool:
    if answer not in (True, False):
        raise _not_an_answer("A vote is True for Just or False for Unjust", answer)
    return bool(answer)


def _not_an_answer(wanted: str, answer: object) -> IllegalMove:
    return IllegalMove(f"{wanted}, not {shorten(repr(answer))}.")
