"""A Match of Squigby, and a seat's view of one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from hatstand.cards.card import ACE, JOKER, NAMES, bits, copies, every, first_of
from hatstand.engine.addressing import YOU
from hatstand.engine.decisions import Choices
from hatstand.engine.effects import SWAP
from hatstand.engine.events import Dealt
from hatstand.engine.game import GO, OUT, OVER, Game, Waiting
from hatstand.engine.hooks import NOTHING_PENDING
from hatstand.engine.layout import HAND_SIZE, deal_hands
from hatstand.engine.view import View
from hatstand.games.squigby.rules import choices, refusals, turns
from hatstand.games.squigby.rules.house import all_cards
from hatstand.games.squigby.rules.state import CUCAMONGA, DOWN, UP, WURLITZER, SquigbyState

_WAITING: Final[dict[int, Waiting]] = {
    GO: "go", SWAP: "swap", WURLITZER: "counter", CUCAMONGA: "counter", OUT: "out", OVER: "over",
}  # fmt: skip


class Squigby(SquigbyState):
    def begin(self) -> None:
        self.set_out()
        self.bin = self.layout.heaps.get("bin", []).copy()
        self.open_play()

    def open_play(self) -> None:
        """S1: the Connection starts."""
        self.report_event(Dealt(self.dealer))
        self.report_hands()
        turns.start_turn(self, (self.dealer + 1) % self.size)

    def redeal(self) -> None:
        """For a Point of Order."""
        self.stock = all_cards(self.rules)
        self.shuffler.shuffle(self.stock)
        self.hands = deal_hands(self.stock, self.size, self.dealer, self.own.hand_size or HAND_SIZE)
        self.afterwards = NOTHING_PENDING
        self.bin = []
        self.clear_pile()
        self.open_play()

    def legal_in_go(self) -> list[int]:
        return choices.listed(self)

    def choices_in_go(self) -> Choices:
        return choices.legal(self)

    def apply_in_go(self, decision: int) -> None:
        choices.apply(self, decision)

    def why_not_in_go(self, decision: int) -> str:
        return refusals.why_not(self, decision)

    def answer(self, person: int) -> list[int]:
        hand = self.hands[person]
        if self.phase == WURLITZER:
            return [JOKER] if copies(hand, JOKER) and len(hand) > 1 else []
        if self.phase == CUCAMONGA:
            aces = bits(hand) & every(ACE)
            return [first_of(aces)] if aces else []
        return []

    def why_not_counter(self, person: int, cards: list[int]) -> str:
        return refusals.why_not_counter(self, person, cards)

    def counter(self, person: int, cards: list[int]) -> None:
        if self.phase == WURLITZER:
            turns.counter_wurlitzer(self, person)
        else:
            turns.anti_cucamonga(self, cards[0])

    def close_window(self) -> None:
        if self.phase == WURLITZER:
            turns.pass_round(self, 1)
        elif self.phase == CUCAMONGA:
            turns.anaheim(self)
        else:
            turns.close_going_out(self)

    def penalise(self, person: int, count: int, cause: str) -> None:
        """S17: a penalty has its own warning, apart from the Turn's."""
        drawn = self.take_stock(person, count)
        self.report_draw(person, drawn, True)
        if drawn:
            turns.fair_warning(self, person, cause)

    def end_go(self) -> None:
        turns.end_turn(self)

    def waiting(self) -> Waiting:
        return _WAITING[self.phase]

    def window(self) -> tuple[str, int]:
        if self.phase == OUT:
            return "out", self.subject
        return "wurlitzer" if self.phase == WURLITZER else "cucamonga", self.turn

    def status_with(self, names: Sequence[str]) -> str:
        who = names[self.turn]
        if self.phase == GO:
            return f"It is {who}'s Turn."
        if self.phase == SWAP:
            return f"{who} is choosing whom to swap hands with."
        if self.phase == WURLITZER:
            side = "left" if self.passing == 1 else "right"
            return f"Hands will pass {side}, unless somebody counters with a Joker."
        subject = names[self.subject]
        if self.phase == CUCAMONGA:
            they = YOU if subject == YOU else "they"
            return f"{subject} will draw three, unless {they} answer with an Ace."
        if self.phase == OVER:
            return f"{names[self.winner]} has won."
        if self.hands[self.subject]:
            return f"{subject} is back in, and play is about to go on."
        return f"{subject} has gone out!"

    def view_type(self) -> type[View]:
        return SquigbyView


@dataclass
class SquigbyView(View):
    """The fields mean what they do in `SquigbyState`. S2: the Pile and the Bin are open to all."""

    bin: tuple[int, ...]
    top: int
    direction: int
    chain: int
    top_layer: int
    after_tribble: bool
    subject: int
    passing: int
    bin_neglected: bool

    def game_name(self) -> str:
        return "squigby"

    def face_up(self) -> tuple[int, ...]:
        return self.pile + self.bin

    def game_type(self) -> type[Game]:
        return Squigby

    def facts(self) -> dict[str, object]:
        return {
            "direction": {UP: "up", DOWN: "down"}.get(self.direction),
            "bin": [NAMES[card] for card in self.bin],
        }
