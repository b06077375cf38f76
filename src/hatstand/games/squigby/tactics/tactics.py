"""Squigby's rules of thumb."""

from typing import Final, cast

from hatstand.bots.hands import of_number, without
from hatstand.bots.memory import Memory
from hatstand.bots.tactics import WINNING, Tactics
from hatstand.cards.card import ACE, JOKER, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE
from hatstand.engine.game import Game
from hatstand.games.squigby.rules.laying import is_top_number, most_jokers, needs_declaring
from hatstand.games.squigby.rules.state import CUCAMONGA, UP, SquigbyState
from hatstand.games.squigby.tactics import reasons
from hatstand.games.squigby.tactics.judge import SquigbyJudge
from hatstand.games.squigby.tactics.memory import SquigbyMemory

_UNKNOWN: Final = [round(130 * (1 - 0.915**held)) for held in range(55)]
_AWKWARD: Final = [0, 0, 0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0]
"""By Number. Those in the middle are the likeliest to be stuck in a hand."""


def burden(hand: list[int]) -> int:
    """A Turn for each Number held. An Ace can always be laid, and a Joker cannot be last."""
    total = counted = 0
    for card in hand:
        face = number(card)
        if not counted >> face & 1:
            counted |= 1 << face
            total += 5 if face == ACE else 7 if card == JOKER else 10
    return 30 if counted == 1 else total


def hand_arriving(game: SquigbyState, seat: int, steps: int, own: list[int]) -> int:
    """The burden of the hand that `seat` would get if hands passed `steps` to the left."""
    source = (seat - steps) % game.size
    return burden(own) if source == seat else _UNKNOWN[len(game.hands[source])]


def squeeze(game: SquigbyState, face: int) -> int:
    """More, the fewer Numbers could follow this one."""
    if face == ACE:
        return 19 if game.direction else 0
    if game.direction:
        rising = game.direction == UP
    elif game.top and face != game.top:
        rising = face > game.top
    else:
        return 0
    return 3 * face - 22 if rising else 23 - 3 * face


class SquigbyTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(SquigbyJudge(), playouts=2400)

    def memory(self, scratch: Game, trusting: bool) -> Memory:
        return SquigbyMemory(cast(SquigbyState, scratch), trusting)

    def options(self, game: Game) -> list[list[int]]:
        state, hand = cast(SquigbyState, game), game.hands[game.turn]
        moves: list[list[int]] = []
        counted = 0
        for first in game.legal():
            face = number(first)
            if first == TAKE:
                moves.append([TAKE])
            elif first == JOKER:
                moves += [[JOKER, LEFT], [JOKER, RIGHT]]
                if most_jokers(state) > 1:
                    moves += [[JOKER, JOKER, LEFT], [JOKER, JOKER, RIGHT]]
            elif not counted >> face & 1:
                counted |= 1 << face
                cards = of_number(hand, face)
                if needs_declaring(state, face):
                    moves += [[*cards, HIGH], [*cards, LOW]]
                else:
                    cards.append(DONE)
                    moves.append(cards)
        return moves

    def more_options(self, game: Game) -> list[list[int]]:
        """Also each set with a card kept back."""
        moves = self.options(game)
        return moves + [move[1:] for move in moves if len(move) > 2 and move[0] != JOKER]

    def merit(self, game: Game, move: list[int]) -> int:
        state, hand = cast(SquigbyState, game), game.hands[game.turn]
        if move[0] == TAKE:
            return -burden(hand) - 8 * len(game.pile)
        cards = move[:-1]
        left = without(hand, cards)
        if cards[0] == JOKER:
            steps = len(cards) if move[-1] == LEFT else -len(cards)
            robbery = len(game.hands[(game.turn - steps) % game.size]) <= 2
            too_soon = 15 * (len(cards) - 1 if robbery else len(cards))
            return -hand_arriving(state, game.turn, steps, left) - too_soon
        if not left:
            return WINNING
        face = number(cards[0])
        merit = len(cards) - burden(left) + _AWKWARD[face]
        if len(game.hands[(game.turn + 1) % game.size]) == 1:
            merit += squeeze(state, face)
        if is_top_number(state, face):
            drawn = state.chain % 3 + 1
            return merit + (-9 if state.top_layer == game.turn else 3) * drawn
        return merit

    def reason(self, game: Game, person: int, move: list[int]) -> str:
        return reasons.reason(cast(SquigbyState, game), person, move)

    def would_counter(self, game: Game, person: int) -> bool:
        if game.phase == CUCAMONGA:
            return cast(SquigbyState, game).subject != game.turn
        state, hand = cast(SquigbyState, game), game.hands[person]
        return burden(without(hand, [JOKER])) < hand_arriving(state, person, state.passing, hand)
