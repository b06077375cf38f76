"""Positions as text."""

from hatstand.cards.card import write
from hatstand.engine import decisions
from hatstand.engine.events import NOBODY
from hatstand.engine.game import Game


def describe(game: Game, person: int | None = None) -> str:
    """The table as `person` sees it, or with every hand face up. `NOBODY` is a watcher."""
    view = game.view(NOBODY if person is None else person)
    lines = [game.status()]
    for seat, sitter in enumerate(view.people):
        hand = list(view.hand) if sitter == view.me else []
        if person is None:
            hand = sorted(game.hands[seat])
        lines.append(f"{view.names[sitter]} ({view.counts[seat]}) {write(hand)}".rstrip())
    lines += [f"pile: {write(view.pile) or 'empty'}", f"stock: {view.stock}"]
    lines += [f"{name}: {_plain(fact)}" for name, fact in view.facts().items() if fact]
    if game.in_window():
        lines.append("to answer: " + " ".join(view.names[each] for each in view.unasked))
    if picked := game.picked if person is None else view.picked:
        lines.append("picked: " + " ".join(decisions.write(pick, view.names) for pick in picked))
    return "\n".join(lines)


def _plain(fact: object) -> str:
    if isinstance(fact, dict):
        return ", ".join(f"{name} {value}" for name, value in fact.items())
    return " ".join(fact) if isinstance(fact, list) else str(fact)
