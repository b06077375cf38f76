"""What a move of Squigby does for its player, in words that give away no Term."""

from hatstand.bots.hands import without
from hatstand.cards.card import ACE, JOKER, number
from hatstand.engine.decisions import COUNTER, LEFT, PASS, TAKE
from hatstand.engine.story import counted
from hatstand.games.squigby.rules.laying import is_top_number
from hatstand.games.squigby.rules.state import WURLITZER, SquigbyState


def reason(game: SquigbyState, person: int, move: list[int]) -> str:
    if game.in_window():
        return for_window(game, person, move[0])
    if move[0] == TAKE:
        if len(game.legal()) == 1:
            return "Nothing in your hand can be laid."
        return f"It costs {counted(len(game.pile))}, and then you may lay any Number."
    cards = move[:-1]
    left = without(game.hands[person], cards)
    if cards[0] == JOKER:
        source = (person - (len(cards) if move[-1] == LEFT else -len(cards))) % game.size
        if source == person:
            return f"Your own hand comes back to you, down to {counted(len(left))}."
        return f"You would get {game.names[source]}'s {counted(len(game.hands[source]))}."
    if is_top_number(game, number(cards[0])):
        if game.top_layer == person:
            return "This matches the top Number, though it is you who draws for it."
        rest = f"leaves you {counted(len(left))}" if left else "empties your hand"
        return f"This makes {game.names[game.top_layer]} draw, and {rest}."
    if not left:
        return "This takes you out."
    if number(cards[0]) == ACE and game.direction and not game.aces_wrap:
        return "No other Number can follow an Ace, so the next player may have to Take."
    if len(cards) > 1:
        return f"This sheds {len(cards)} cards in one Turn, and leaves you {len(left)}."
    if all(number(card) == ACE for card in left):
        return "This keeps an Ace for last, and an Ace can always be laid."
    if 6 <= number(cards[0]) <= 9:
        return "Middle Numbers are the likeliest to get stuck in your hand."
    return f"This leaves you {counted(len(left))}."


def for_window(game: SquigbyState, person: int, decision: int) -> str:
    if decision == PASS and not game.answer(person):
        return "You have nothing to answer this with."
    if game.phase == WURLITZER:
        source = (person - game.passing) % game.size
        coming = f"{game.names[source]}'s {counted(len(game.hands[source]))}"
        if decision == COUNTER:
            return f"Your Joker lets you keep your hand, instead of getting {coming}."
        return f"Letting hands pass gets you {coming}."
    if decision == PASS:
        return "Drawing three lets you keep your Ace."
    if person == game.turn:
        return "You draw three either way, and this sheds an Ace."
    return f"Your Ace makes {game.names[game.turn]} draw the three instead."
