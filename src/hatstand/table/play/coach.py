"""What a coached player is told besides their phrases, and the time that bots give them."""

from collections import Counter

from hatstand.bots.manners import due_ahead
from hatstand.engine import decisions
from hatstand.engine.events import BEFOREHAND, NOBODY, Dealt, Drew, Event, Laid, Owes, RuleFired
from hatstand.engine.game import Game
from hatstand.engine.specials import first_fitting, with_usual_phrases
from hatstand.protocol.replies import Hint
from hatstand.table.jobs import Answer
from hatstand.table.play.live_game import LiveGame
from hatstand.table.views import show

MOVES_A_TIP_LASTS = 3
READING = 2
"""A bot's go takes this many times as long after a tip that is new to a learner."""
DAWDLING = 3
"""And up to this many goes' time more while the learner has something to say or do."""


class Coach:
    def __init__(self, game: LiveGame) -> None:
        self._game, self._match = game, game.match
        self._state = game.state
        self._latest = ("", 0)
        """The game's latest tip, and the decision that followed it."""
        self._first_given: dict[str, int] = {}
        self._waited_for = -1
        """The latest batch of debts that a bot has given up waiting for."""
        game.listeners.append(self._notice)

    def tip(self, name: str) -> str:
        """The most pressing thing to know. What would cost them cards comes first."""
        match = self._match
        to_lay = match.turn == name and match.waiting == "go"
        if first := self.say_first(name):
            return f"Say “{first[0]}” first, and only then lay. Afterwards is too late."
        if to_lay and (cards := tuple(filter(decisions.is_card, self._game.drafts.get(name, ())))):
            laid = Laid(match.person(name), cards)
            if any(isinstance(e, Drew) and e.who == laid.who for e in self._last_lay(name)):
                return "That lay empties your hand but does not win: you would draw again."
            return _own_tip(match.game, cards) or first_fitting(match.book.tips(match.game), [laid])
        latest, given = self._latest
        can_choose = to_lay and len(match.game.legal()) > 1
        return (
            self._chore(name)
            or (match.book.warning(match.game) if can_choose else "")
            or (latest if match.decision < given + MOVES_A_TIP_LASTS else "")
            or first_fitting(match.book.tips(match.game), [Dealt(NOBODY)])
        )

    def say_first(self, name: str) -> list[str]:
        """T3: what is still to be said before the lay in hand, since afterwards will not do."""
        talk = self._match.talk
        said = talk.ledger.credit.get(self._match.person(name), Counter())
        events = [] if self._game.mode == "auto" else self._last_lay(name)
        early = [e.word for e in events if isinstance(e, Owes) and e.cause == BEFOREHAND]
        return [talk.speech.wording(phrase) for phrase in early if not said[phrase]]

    def hint(self, name: str, answer: Answer | None) -> Hint:
        match, coached = self._match, self._state.coaching(name) != "none"
        picks, reason = answer or ([], "There is no move for you to make just now.")
        if coached and picks:
            reason += "".join(f" Say “{word}” first." for word, _ in due_ahead(match, name, picks))
        shown = [decisions.write(each, match.names) for each in picks if each != decisions.PASS]
        return Hint(reason, shown, show.owed(match, name) if coached else [])

    def is_reading(self) -> bool:
        """Whether the last move brought a tip that is new to the learner."""
        is_new = self._first_given.get(self._latest[0]) == self._match.decision
        return is_new and self._learner() is not None

    def is_speaking(self) -> bool:
        """Whether the learner still has phrases to say, or a chore that they have been told of."""
        if (name := self._learner()) is None:
            return False
        debts = [debt for debt in self._game.owed_by(name) if debt.batch > self._waited_for]
        return any(debt.is_payable() for debt in debts) or bool(self._chore(name))

    def stop_waiting(self) -> None:
        """One bot has waited in vain, so the others need not wait for the same phrases."""
        self._waited_for = self._match.talk.speech.batch

    def _notice(self, events: list[Event], moved: bool) -> None:
        if "show" not in map(self._state.coaching, self._state.by_name):
            return
        ours = [f"Our rule: {event.word}" for event in events if isinstance(event, RuleFired)]
        told = with_usual_phrases(events, self._match.game.own)
        if tip := ours[0] if ours else first_fitting(self._match.book.tips(self._match.game), told):
            self._latest = (tip, self._match.decision)
            self._first_given.setdefault(tip, self._match.decision)

    def _learner(self) -> str | None:
        """Someone coached, alone with bots and with no clocks, whom help cannot favour unfairly."""
        if self._state.stretch or self._game.mode != "spoken":
            return None
        players = self._game.players
        people = [name for name in self._match.names if not players.is_bot(name)]
        is_alone = len(people) == 1 and players.is_here(people[0])
        return people[0] if is_alone and self._state.coaching(people[0]) == "show" else None

    def _last_lay(self, name: str) -> list[Event]:
        """What would happen if they laid their only card, or the whole hand that is picked."""
        match = self._match
        if match.turn != name or match.waiting != "go":
            return []
        hand = match.game.hand_seen_by(match.person(name)) or ()
        picks = self._game.drafts.get(name) or [c for c in hand[:1] if c in match.game.legal()]
        if len(picks) != len(hand):
            return []
        draft = match.draft(name, picks)
        draft.events = events = list[Event]()
        for closer in [*filter(decisions.closes, draft.legal())][:1]:
            draft.apply(closer)
        return events

    def _chore(self, name: str) -> str:
        talk = self._match.talk
        # In a simplified deal, the table does each duty unasked.
        chores = [c for c in talk.chores(name) if not (c.is_duty and self._state.is_simplified)]
        due = [chore.label for chore in chores if talk.is_due(chore)]
        return f"Now is the time for “{due[0]}”." if due and not talk.interruption() else ""


def _own_tip(game: Game, cards: tuple[int, ...]) -> str:
    """The first of the group's own effects that this lay would fire."""
    pile = [*game.pile, *cards]
    fired = [rule for rule in game.own.whens if not rule.is_saying and rule.times([*cards], pile)]
    return f"Our rule: {fired[0].text}" if fired else ""
