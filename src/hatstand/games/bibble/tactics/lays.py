"""The lays worth considering, out of what may be billions, and how good each looks."""

from hatstand.bots.hands import of_number, without
from hatstand.bots.tactics import WINNING, is_legal
from hatstand.cards.card import JOKER, KING, TEN, is_red, number, suit
from hatstand.engine.decisions import DONE, DRAW, FISH, SUIT, is_card
from hatstand.games.bibble.rules.laying import can_hatstand
from hatstand.games.bibble.rules.state import BibbleState
from hatstand.games.bibble.rules.working import goes_out, is_black_jack, needs_suit
from hatstand.games.bibble.tactics.hands import burden, least_wanted, suit_length, unknown_burden


def options(game: BibbleState) -> list[list[int]]:
    hand = game.hands[game.turn]
    moves: list[list[int]] = []
    for first in game.legal():
        if not is_card(first):
            moves.append([first])
        elif first == JOKER:
            moves.append([JOKER, DONE])
            if can_hatstand(game):
                moves.append([JOKER, JOKER, JOKER, DONE])
        else:
            close(moves, [first])
            rest = without(of_number(hand, number(first)), [first])
            if number(first) == TEN and not rest:
                add_runs(moves, [first], hand)
            for lay in each_on_top([first], rest):
                if number(first) == TEN:
                    add_runs(moves, lay, hand)
                close(moves, lay)
    return moves


def more_options(game: BibbleState) -> list[list[int]]:
    """Also each of the best-looking lays with one card kept back."""
    moves = options(game)
    moves.sort(key=lambda move: -merit(game, move))
    for move in moves[:6]:
        for kept in range(len(move) - 1 if len(move) > 3 else 0):
            shorter: list[list[int]] = []
            close(shorter, move[:kept] + move[kept + 1 : -1])
            moves += [each for each in shorter if is_legal(game, each)]
    return moves


def each_on_top(start: list[int], cards: list[int]) -> list[list[int]]:
    """`start` and then all of `cards`, once with each of them last."""
    return [start + without(cards, [top]) + [top] for top in cards]


def add_runs(moves: list[list[int]], tens: list[int], hand: list[int]) -> None:
    """The whole of the top ten's suit, ending on each card with the rest of its number."""
    run = [card for card in hand if suit(card) == suit(tens[-1]) and number(card) != TEN]
    for lay in each_on_top(tens, run):
        last = lay[-1]
        rest = [card for card in of_number(hand, number(last)) if card != last]
        for longer in each_on_top(lay, rest):
            close(moves, longer)
        if not rest:
            close(moves, lay)


def close(moves: list[list[int]], cards: list[int]) -> None:
    if needs_suit(cards):
        for named in range(4):
            moves.append([*cards, SUIT + named])
    else:
        cards.append(DONE)
        moves.append(cards)


def merit(game: BibbleState, move: list[int]) -> int:
    hand = game.hands[game.turn]
    if move[0] == DRAW:
        held = len(hand)
        return unknown_burden(held) - unknown_burden(held + max(game.attack, 1)) - burden(hand)
    if move[0] == FISH:
        return -burden(hand) - 6 * (game.fish - 1)
    cards = move[:-1]
    top, left = cards[-1], without(hand, cards)
    face = number(top)
    if goes_out(game, cards):
        return WINNING
    top_set = of_number(cards, face)
    if top == JOKER:
        return -4 if len(cards) == 3 else after_joker(left)
    if face == 3:
        return -burden(least_wanted(left)[3 * len(top_set) :]) + min(len(left), 3)
    if face == 6:
        blacks = len([six for six in top_set if not is_red(six)])
        if blacks:
            return after_passing(game, left, blacks)
    if face == KING and (is_red(top) or is_red(top_set[0]) or len(top_set) > 2):
        return max(-burden(left), -smallest_other(game) + 1)
    following = move[-1] - SUIT if needs_suit(cards) else suit(top)
    return harm(game, top_set) - burden(left) + min(suit_length(left, following), 2)


def harm(game: BibbleState, top_set: list[int]) -> int:
    """What an attack or fish is worth, which is more against someone who is nearly out."""
    face = number(top_set[0])
    if face == 2:
        weight = 2 * len(top_set)
    elif face == 8:
        weight = len(top_set)
    elif is_black_jack(top_set[-1]):
        weight = 5
    else:
        return 0
    held = len(game.hands[game.neighbour(game.direction)])
    return weight * (4 if held == 1 else 2 if held == 2 else 1)


def after_joker(left: list[int]) -> int:
    reds = [card for card in left if card == JOKER or is_red(card)]
    blacks = [card for card in left if not is_red(card)]
    return -min(burden(reds), burden(blacks), burden(left)) + min(len(left), 3)


def after_passing(game: BibbleState, left: list[int], times: int) -> int:
    """Hands pass against the play, so the one that arrives is from further on."""
    seats = game.existing()
    source = seats[times * game.direction % len(seats)]
    return -burden(left) if source == game.turn else -unknown_burden(len(game.hands[source]))


def smallest_other(game: BibbleState) -> int:
    least = WINNING
    for seat in range(game.size):
        if seat != game.turn and not game.absent[seat]:
            least = min(least, unknown_burden(len(game.hands[seat])))
    return least
