"""One try at a puzzle, replayed along what the player has done, against the best defence."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from hatstand.bots.fallback import tactics_of
from hatstand.bots.manners import due_ahead, may_call, saying
from hatstand.engine.decisions import closes
from hatstand.engine.errors import IllegalMove
from hatstand.learning.daily.puzzle import NAMES, Puzzle
from hatstand.learning.daily.solver import PLAYER, Position, Solver, is_offence, whole_moves
from hatstand.learning.lessons import LearnerAction
from hatstand.learning.lessons.table import LessonTable
from hatstand.match.header import write_header
from hatstand.talk.events import Said
from hatstand.talk.lines import Accepts, Nobody, Says, Time

ME = NAMES[PLAYER]
MOST_TOLD = 8
"""Sentences in the reason for a miss."""


@lru_cache(maxsize=8)
def _solver(puzzle: Puzzle) -> Solver:
    """Each request replays the try, and need not search again."""
    return Solver(puzzle.book)


class Attempt:
    def __init__(self, puzzle: Puzzle, trail: Iterable[LearnerAction] = ()) -> None:
        """Raises `HatstandError` if the trail does not belong to this puzzle."""
        self.puzzle, self._solver = puzzle, _solver(puzzle)
        header = "\n".join(write_header(puzzle.book, puzzle.layout(), ()))
        self.table = LessonTable(puzzle.book.name, header)
        self.match = self.table.match
        self.trail: list[LearnerAction] = []
        self.is_speaking = False
        """Whether they have moved, and the others wait for them to finish talking."""
        self.miss = ""
        """Why this try has failed, once it has."""
        self.position = Position(self.match.game.copy(), puzzle.goes)
        """It is ahead of the table by any window that nobody can answer."""
        self._judged = 0
        """How many events there had been when the player was last known to be winning."""
        self._open()
        self.hidden = len(self.match.game.stock) - puzzle.shown
        """How many cards of the stock lie face down."""
        for action in trail:
            list(self.unfold(action))

    @property
    def finished(self) -> bool:
        return bool(self.miss) or self.match.winner == ME

    def require_move(self) -> None:
        if self.finished or self.is_speaking:
            raise IllegalMove("This try is over." if self.finished else "Finish speaking first.")

    def unfold(self, action: LearnerAction, words: str = "") -> Iterator[None]:
        """Yields after each thing that happens. An empty action is All said, or Continue."""
        if action.said and not self.finished:
            self.table.play(Says(ME, words or " ".join(action.said), tuple(action.said)))
        elif self.is_speaking and not action.picks:
            yield from self._judge()
        else:
            self._move(action.picks)
        self.trail.append(action)
        yield

    def _open(self) -> None:
        move = []
        for decision in self.puzzle.opening:
            move.append(decision)
            if closes(decision):
                self._play(move)
                self._close_window()
                move = []
        self.position = self.position._replace(goes=self.puzzle.goes)
        self._judged = len(self.match.events)

    def _move(self, picks: list[str]) -> None:
        self.require_move()
        match, decision, go = self.match, self.match.decision, self.match.game.goes
        if picks:
            self.table.pick(picks)
        elif match.game.in_window():
            self.table.play(Nobody())
        if match.decision == decision:
            raise IllegalMove("Make your move first.")
        self._follow()
        self.is_speaking = match.game.goes != go or match.turn != ME

    def _judge(self) -> Iterator[None]:
        match, self.is_speaking = self.match, False
        if not match.over:
            self.table.play(Time(ME))
            if slips := [slip for slip in match.talk.ledger.slips if slip.person == PLAYER]:
                self._call(slips[0].kind)
                self.miss = " ".join(dict.fromkeys(self._offence(slip.what) for slip in slips))
                return
        is_lost = not self._solver.wins(self.position)
        yield from self._replies()
        if is_lost:
            ending = "That ends it." if match.over else "From there, nothing takes you out in time."
            self.miss = f"{self._story()} {ending}"
            yield from self._play_out()
        self._judged = len(match.events)

    def _play_out(self) -> Iterator[None]:
        """The rest of a lost try, in which the player makes the obvious moves but no offence."""
        while not self.position.is_over():
            game = self.position.game
            obvious = tactics_of(self.match.book.name).move(game, PLAYER)
            moves = chain([obvious], whole_moves(game.copy()))
            if not (move := next((each for each in moves if not is_offence(game, each)), None)):
                return
            self._play(move)
            yield
            yield from self._replies()

    def _replies(self) -> Iterator[None]:
        self._close_window()
        while not self.position.is_over() and self.position.game.actor() != PLAYER:
            self._play(self._solver.best(self.position))
            yield
            self._close_window()

    def _play(self, move: list[int]) -> None:
        """For whoever is to move."""
        match, game = self.match, self.position.game
        name = NAMES[game.actor()]
        if lines := match.book.compose(game, game.actor(), move):
            self.table.play(*saying(match.talk, name, due_ahead(match, name, move)), *lines)
        else:
            self.table.play(Nobody())
        self._follow()

    def _close_window(self) -> None:
        game = self.match.game
        if game.in_window() and not any(map(game.answer, game.unasked)):
            self.table.play(Nobody())
            self._follow()

    def _follow(self) -> None:
        """The others say what they owe. So does the player, before their try and after it."""
        talk, is_trying = self.match.talk, self._judged and not self.miss
        for person, name in enumerate(self.match.names):
            due = [(debt.phrase, debt.line) for debt in talk.ledger.owed_by(person)]
            if due and not (is_trying and person == PLAYER):
                self.table.play(*saying(talk, name, due))
        self.position = self.position.then(self.match.game.copy())

    def _call(self, kind: str) -> None:
        match = self.match
        callers = [name for name in match.names if name != ME and may_call(match.talk, name)]
        if callers and match.game.exists(PLAYER):
            self.table.play(match.talk.call(callers[0], ME, kind))
            if match.talk.hearing:
                self.table.play(Accepts(ME))

    def _offence(self, what: str) -> str:
        if phrase := self.match.talk.speech.phrases.get(what):
            return f"You forgot “{what}” ({phrase.when[0].lower()}{phrase.when[1:]})."
        return f"You slipped by {what}."

    def _story(self) -> str:
        """The go that lost, and the replies to it."""
        match = self.match
        events = [each for each in match.seen(ME)[self._judged :] if not isinstance(each, Said)]
        return " ".join([*filter(None, (match.tell(each, to=ME) for each in events))][:MOST_TOLD])
