"""Why a decision is not legal, in a player's words. What is legal is settled in `choices`."""

from hatstand.cards.card import ACE, JOKER, NAMES, a_number, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE, is_card
from hatstand.games.squigby.rules.laying import is_top_number, top_number
from hatstand.games.squigby.rules.state import UP, WURLITZER, SquigbyState


def why_not(game: SquigbyState, decision: int) -> str:
    if is_card(decision):
        wanted = [decision] * (game.picked.count(decision) + 1)
        return game.lacks(game.turn, wanted) or why_not_card(game, decision)
    if not game.picked:
        return "There is no Pile to Take." if decision == TAKE else "Start with a card."
    legal = game.legal()
    if LEFT in legal:
        return 'A Joker names the way that hands pass: "left" or "right".'
    if HIGH in legal:
        return 'With no Direction yet, an Ace is declared "high" or "low".'
    if decision in (HIGH, LOW):
        return "Leave out high or low. Only an Ace that is new, with no Direction yet, needs one."
    if decision in (LEFT, RIGHT):
        return "Only Jokers name left or right."
    return "Finish the lay first." if decision != DONE else "That lay is not finished."


def why_not_card(game: SquigbyState, card: int) -> str:
    if game.picked and number(card) != number(game.picked[0]):
        wanted = a_number(number(game.picked[0]))
        return f"A lay is all of one Number, and {NAMES[card]} is not {wanted}."
    if card == JOKER:
        return "Nobody may go out on a Joker."
    way = "up" if game.direction == UP else "down"
    if is_top_number(game, ACE):
        return f"An Ace is as far {way} as the Pile goes: only an Ace or a Joker follows it."
    side = "lower" if game.direction == UP else "higher"
    return (
        f"The Pile is going {way}, and {NAMES[card]} is {side} than {a_number(top_number(game))}."
    )


def why_not_counter(game: SquigbyState, person: int, cards: list[int]) -> str:
    if game.phase == WURLITZER:
        if person == game.turn:
            return "A Wurlitzer is countered by somebody else."
        if cards != [JOKER]:
            return "Only one Joker counters a Wurlitzer."
        return "Nobody may go out on a Joker." if game.hands[person] == [JOKER] else ""
    if game.waiting() == "out":
        return "No card stops a win in Squigby: only a Barf can."
    if person != game.subject:
        return f"Only its victim, {game.names[game.subject]}, can answer this Cucamonga."
    return (
        "" if len(cards) == 1 and number(cards[0]) == ACE else "Only one Ace answers a Cucamonga."
    )
