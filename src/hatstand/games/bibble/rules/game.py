"""A game of Bibble, and a seat's view of one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from hatstand.cards.card import JOKER, NO_SUIT, SUITS, copies
from hatstand.cards.shuffling import Shuffler
from hatstand.engine.decisions import Choices
from hatstand.engine.effects import SWAP
from hatstand.engine.events import Dealt, Event
from hatstand.engine.game import GO, OUT, OVER, Game, Waiting
from hatstand.engine.layout import Layout
from hatstand.engine.prose import counted
from hatstand.engine.view import View
from hatstand.games.bibble.rules import choices, goes, mischief, refusals, state
from hatstand.games.bibble.rules.phrases import PRISONER_SPEECH
from hatstand.games.bibble.rules.power_table import power_table
from hatstand.games.bibble.rules.state import HATSTAND, JOKER_GIFT, KINGS, THREE

_WAITING: Final[dict[int, Waiting]] = {
    GO: "go", THREE: "gift", JOKER_GIFT: "gift", KINGS: "kings", HATSTAND: "hatstand",
    SWAP: "swap", OUT: "out", OVER: "over",
}  # fmt: skip


class Bibble(state.BibbleState):
    def __init__(self, layout: Layout, shuffler: Shuffler, events: list[Event] | None) -> None:
        super().__init__(layout, shuffler, events, power_table(layout.rules, layout.own))

    def begin(self) -> None:
        """B2: the turned-up card does nothing, and the dealer's left starts."""
        self.set_out()
        self.absent = [0] * self.size
        self.prisoner = self.layout.carried.get("prisoner", 0) % len(PRISONER_SPEECH)
        self.song = self.layout.carried.get("song", 0)
        self.report_event(Dealt(self.dealer, tuple(self.pile[-1:])))
        self.report_hands()
        self.start_go((self.dealer + 1) % self.size)

    def legal_in_go(self) -> list[int]:
        return choices.listed(self)

    def choices_in_go(self) -> Choices:
        return choices.legal(self)

    def apply_in_go(self, decision: int) -> None:
        choices.apply(self, decision)

    def why_not_in_go(self, decision: int) -> str:
        return refusals.why_not(self, decision)

    def answer(self, person: int) -> list[int]:
        has_two = copies(self.hands[self.seat_of(person)], JOKER) >= 2
        return [JOKER, JOKER] if has_two and self.powers.has_written_jokers else []

    def why_not_counter(self, person: int, cards: list[int]) -> str:
        if not self.powers.has_written_jokers:
            return "Under these rules there is no Sweetleaf, so no card stops a win."
        if person == self.people[self.turn]:
            return "A Sweetleaf is laid against somebody else."
        return "" if cards == [JOKER, JOKER] else "Only a Sweetleaf of two jokers stops a win."

    def counter(self, person: int, cards: list[int]) -> None:
        goes.sweetleaf(self, person)

    def close_window(self) -> None:
        self.win(self.turn)

    def penalise(self, person: int, count: int, cause: str) -> None:
        goes.penalise(self, person, count, cause)

    def end_go(self) -> None:
        goes.end_go(self)

    def waiting(self) -> Waiting:
        return _WAITING[self.phase]

    def window(self) -> tuple[str, int]:
        return "out", self.people[self.turn]

    def status_with(self, names: Sequence[str]) -> str:
        who = names[self.people[self.turn]]
        if self.phase == GO:
            if self.fish:
                return f"{who} faces {self.fish} fish."
            attack = counted(self.attack)
            return f"{who} faces an attack of {attack}." if self.attack else f"It is {who}'s go."
        if self.phase == THREE:
            target = names[self.people[mischief.three_target(self)]]
            return f"{who} is giving {counted(mischief.three_size(self))} to {target}."
        if self.phase == JOKER_GIFT:
            return f"{who} may give cards away."
        if self.phase == KINGS:
            return f"{who} is choosing {self.kings} people to change seats."
        if self.phase == HATSTAND:
            return f"{who} is moving cards and people about."
        if self.phase == SWAP:
            return f"{who} is choosing whom to swap hands with."
        if self.phase == OUT:
            return f"{who} has gone out!"
        return f"{names[self.winner]} has won."

    def hand_seen_by(self, person: int) -> tuple[int, ...] | None:
        """B21: not during their own Total Hatstand."""
        if self.phase == HATSTAND and person == self.actor():
            return None
        return super().hand_seen_by(person)

    def view_type(self) -> type[View]:
        return BibbleView


@dataclass
class BibbleView(View):
    """The fields mean what they do in `BibbleState`."""

    direction: int
    named_suit: int
    attack: int
    fish: int
    absent: tuple[int, ...]
    must_lay: bool
    unworked: tuple[int, ...]
    threes: tuple[int, ...]
    kings: int
    prisoner: int
    song: int
    deferred: dict[int, tuple[int, str]]

    def game_name(self) -> str:
        return "bibble"

    def game_type(self) -> type[Game]:
        return Bibble

    def facts(self) -> dict[str, object]:
        return {
            "direction": "clockwise" if self.direction == state.CLOCKWISE else "anticlockwise",
            "suit": None if self.named_suit == NO_SUIT else SUITS[self.named_suit],
            "attack": self.attack,
            "fish": self.fish,
            "absent": {self.names[self.people[seat]]: n for seat, n in enumerate(self.absent) if n},
        }
