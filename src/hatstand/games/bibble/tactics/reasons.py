"""What a move of Bibble does for its player, in words that give away no phrase."""

from hatstand.bots.hands import without
from hatstand.bots.playouts import make
from hatstand.bots.tactics import WINNING
from hatstand.cards.card import NO_SUIT, SUITS, is_red, number, suit
from hatstand.engine.decisions import COUNTER, DRAW, FISH, PASS, is_card
from hatstand.engine.game import GO
from hatstand.engine.story import counted
from hatstand.games.bibble.rules.state import HATSTAND, JOKER_GIFT, KINGS, THREE, BibbleState
from hatstand.games.bibble.rules.working import can_finish_on
from hatstand.games.bibble.tactics import lays


def reason(game: BibbleState, move: list[int]) -> str:
    if move[0] == COUNTER:
        return f"Your two jokers stop {game.name_at(game.turn)} winning."
    if move[0] == PASS:
        return "Only two jokers could stop this."
    if move[0] == DRAW or move[0] == FISH:
        return (
            "Nothing in your hand can be laid."
            if len(game.legal()) == 1
            else ("Taking this keeps your answer for later.")
        )
    after = game.copy()
    assert isinstance(after, BibbleState)
    make(after, move)
    if game.phase == KINGS or game.phase == HATSTAND:
        return new_seat(game, after)
    hand = game.hands[game.turn]
    left = without(hand, [pick for pick in move if is_card(pick)])
    if game.phase == GO:
        if lays.merit(game, move) == WINNING:
            return "This takes you out."
        return effect(game, after, move[:-1], left) or what_is_left(left)
    return "Your cards are worth keeping." if left == hand else what_is_left(left)


def new_seat(game: BibbleState, after: BibbleState) -> str:
    seat = after.seat_of(game.people[game.turn])
    if game.phase == KINGS and seat == game.turn:
        return "This lets you keep your own hand."
    soon = ", and the next go" if after.turn == seat else ""
    return f"This gives you a hand of {counted(len(after.hands[seat]))}{soon}."


def effect(game: BibbleState, after: BibbleState, cards: list[int], left: list[int]) -> str:
    following = after.name_at(after.turn)
    if after.attack:
        return f"{following} must answer this or draw {after.attack}."
    if after.fish:
        return f"{following} must lay an eight or miss {counted(after.fish, 'go', 'goes')}."
    if game.attack:
        return f"This saves you drawing {game.attack}."
    if after.phase == THREE or after.phase == JOKER_GIFT:
        return "This lets you give cards away."
    if after.phase == KINGS:
        return "This lets you take somebody else's seat, and their hand with it."
    if after.phase == HATSTAND:
        return "This lets you move any cards, and everyone's seats."
    held = after.hands[game.turn]
    if number(cards[-1]) == 6 and not all(is_red(six) for six in cards if number(six) == 6):
        return f"Hands pass, which leaves you {counted(len(held))}."
    named = after.named_suit
    if named != NO_SUIT and any(suit(card) == named for card in left):
        return f"You still hold {SUITS[named]}, so name them."
    return ""


def what_is_left(left: list[int]) -> str:
    if not left:
        return "This empties your hand. It does not win, but you draw only one card."
    if not any(can_finish_on(card) for card in left):
        return f"This leaves you {counted(len(left))}."
    which = "which you can go out on" if len(left) == 1 else "with one to go out on"
    return f"This leaves you {counted(len(left))}, {which}."
