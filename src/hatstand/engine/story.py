"""Sentences for the events that the games share."""

from collections.abc import Sequence

from hatstand.cards.card import SUITS, write
from hatstand.engine.addressing import agree
from hatstand.engine.events import NOBODY, Event


def counted(count: int, thing: str = "card", things: str = "") -> str:
    return f"{count} {thing if count == 1 else things or thing + 's'}"


def listed(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]] if len(items) > 1 else items)


def some_cards(event: Event) -> str:
    """How many cards, and which if the reader may know."""
    return counted(event.amount) + (f" ({write(event.cards)})" if event.cards else "")


def tell(event: Event, names: Sequence[str]) -> str:
    """A sentence for `event`, or nothing if it is not one of these."""
    kind = event.kind
    who = "" if event.who == NOBODY else names[event.who]
    if kind == "dealt":
        turned = f" and {agree(who, 'turns')} up {write(event.cards)}" if event.cards else ""
        return f"{who} deals{turned}."
    if kind == "laid":
        declared = f", naming {event.word}" if event.word in SUITS else f" {event.word}".rstrip()
        return f"{who} lays {write(event.cards)}{declared}."
    if kind == "drew":
        if event.amount == 0:
            return f"There is nothing left for {who} to draw."
        return f"{who} draws {some_cards(event)}{' as a penalty' if event.word else ''}."
    if kind == "passed":
        order = [names[person] for person in event.people]
        pairs = [f"{order[i]}'s to {order[(i + 1) % len(order)]}" for i in range(len(order))]
        return f"Hands pass: {', '.join(pairs)}."
    if kind == "out":
        return f"{who} is out of cards!"
    if kind == "won":
        return f"{who} wins!"
    return ""
