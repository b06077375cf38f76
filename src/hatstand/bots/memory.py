"""Following a game's events, to know what can be known about the hidden cards."""

import math
from collections.abc import Sequence
from typing import Final

from hatstand.bots import styles
from hatstand.bots.knowledge import Knowledge
from hatstand.bots.leanings import Tells
from hatstand.cards.card import bits, number, size
from hatstand.engine import events as kinds
from hatstand.engine.events import NOBODY, Event
from hatstand.engine.view import View

_RECENT: Final = 300
"""Events. Of older ones, only what they prove is kept."""


class Memory:
    """What is the same in every game: cards are drawn, laid, given and passed.

    Given a style for each person, it also heeds the `tells` of their choices.
    """

    def __init__(self, assumed: list[int], tells: Tells | None = None) -> None:
        self.assumed = assumed
        self.tells = tells
        self.told: list[tuple[int, list[int], slice, list[list[int]]]] = []
        """For fitting: each chooser, the hand and the part of it that was swayed, and the tells."""
        self.signs: list[list[int]] = [[] for _ in assumed]
        """By person."""
        self.knowledge = Knowledge([], 0)
        self.people: list[int] = []
        self.me = NOBODY
        self.ahead: list[Event] = []
        """The events still to be followed, the next last."""

    def recall(self, view: View, events: Sequence[Event]) -> Knowledge:
        """A history that is missing, or does not lead to `view`, tells nothing."""
        deals = [at for at, event in enumerate(events) if isinstance(event, kinds.Dealt)]
        story = [e for e in events[deals[-1] :] if not isinstance(e, kinds.Owes)] if deals else []
        counts = [e.count for e in story if isinstance(e, kinds.Holds)][: len(view.people)]
        if len(counts) == len(view.people):
            drawn = sum([event.count for event in story if isinstance(event, kinds.Drew)])
            added = sum([event.count for event in story if isinstance(event, kinds.Shuffled)])
            self.knowledge = Knowledge(counts, view.stock + drawn - added)
            self.people, self.me, self.ahead = list(range(len(counts))), view.me, story[::-1]
            while self.ahead:
                self.step()
        if not self.knowledge.fits(list(view.counts), view.stock):
            return Knowledge(list(view.counts), view.stock)
        if view.hand:
            self.knowledge.see_hand(view.seat(), list(view.hand))
        return self.knowledge

    def seat(self, person: int) -> int:
        return self.people.index(person)

    def reads(self, person: int) -> bool:
        return len(self.assumed) > 0 and person != self.me and len(self.ahead) < _RECENT

    def step(self) -> None:
        event = self.ahead.pop()
        if isinstance(event, (kinds.Laid, kinds.Holds)) and self.reads(NOBODY):
            self.notice(event)
        self.deduce(event)
        self.follow(event)

    def notice(self, event: Event) -> None:
        """The signs of somebody's style in cards that have come to light."""
        knowledge, seat, cards = self.knowledge, self.seat(event.who), event.cards
        hand, chooser = knowledge.hands[seat], knowledge.choosers[seat]
        if isinstance(event, kinds.Laid) and self.reads(event.who):
            lay = number(cards[-1]) * 3 + min(len(cards), 3) - 1
            self.signs[event.who].append(styles.LAID + lay * 3 + min(len(hand) // 3, 2))
        for card in cards if chooser != NOBODY else ():
            by_chance = math.fsum([1 / size(slot) for slot in hand if slot >> card & 1])
            if by_chance and 1 << card not in hand:
                likely = math.fsum(knowledge.odds_of(seat, card))
                self.signs[chooser].append(styles.SHOWN + styles.grade(likely / by_chance))

    def follow(self, event: Event) -> None:
        cards, knowledge = list(event.cards), self.knowledge
        if isinstance(event, (kinds.Holds, kinds.Shown)) and cards:
            knowledge.see_hand(self.seat(event.who), cards)
        elif isinstance(event, kinds.Drew):
            knowledge.draws(self.seat(event.who), event.count, cards)
        elif isinstance(event, (kinds.Laid, kinds.Countered)):
            knowledge.loses(self.seat(event.who), cards)
        elif isinstance(event, kinds.Gave) and cards:
            knowledge.loses(self.seat(event.who), cards)
            knowledge.gains(self.seat(event.whom), cards)
        elif isinstance(event, (kinds.Gave, kinds.Shifted)):
            knowledge.gives_unseen(self.seat(event.who), self.seat(event.whom), event.count)
        elif isinstance(event, kinds.Passed):
            knowledge.pass_hands([self.seat(person) for person in event.people])
        elif isinstance(event, kinds.Moved):
            self.people = list(event.people)

    def lean(self, event: Event, tells: list[list[int]], given: int = 0) -> None:
        """Sways the hand of whoever made this choice, or else the cards that they have `given`."""
        if self.tells is None:
            return
        knowledge, seat = self.knowledge, self.seat(event.whom if given else event.who)
        hand, leaving = knowledge.hands[seat], bits(list(event.cards))
        start = len(hand) - given if given else 0
        fits = knowledge.lean(seat, self.tells.factors(tells, self.assumed[event.who]), start)
        knowledge.choosers[seat] = event.who
        self.told.append((event.who, hand, slice(start, len(hand)), tells))
        for slot, fit in zip(hand[start:], fits, strict=True):
            if slot & ~leaving and not given:
                table = styles.KNOWN if size(slot) == 1 else styles.UNKNOWN
                self.signs[event.who].append(table + styles.grade(fit))

    def deduce(self, event: Event) -> None:
        """What this game's rules make of an event, before its cards move."""
        raise NotImplementedError
