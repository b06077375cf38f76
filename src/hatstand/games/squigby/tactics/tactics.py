"""Squigby's rules of thumb."""

from typing import cast

from hatstand.bots.memory import Memory
from hatstand.bots.tactics import WINNING, Tactics
from hatstand.cards.card import ACE, JOKER, bits, every, first_of, left_after, number
from hatstand.engine.decisions import DONE, HIGH, LEFT, LOW, RIGHT, TAKE, flag, in_order
from hatstand.engine.game import Game
from hatstand.games.squigby.rules.choices import openings
from hatstand.games.squigby.rules.laying import most_jokers, needs_declaring
from hatstand.games.squigby.rules.state import ACE_HIGH, CUCAMONGA, UP, SquigbyState
from hatstand.games.squigby.tactics import reasons
from hatstand.games.squigby.tactics.evaluation import SquigbyEvaluator
from hatstand.games.squigby.tactics.hands import KINDS, appeal, burden, hand_arriving
from hatstand.games.squigby.tactics.memory import SquigbyMemory


class SquigbyTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(SquigbyEvaluator(), playouts=1200)

    def memory(self, scratch: Game, assumed: list[int]) -> Memory:
        return SquigbyMemory(cast(SquigbyState, scratch), assumed)

    def options(self, game: Game) -> list[list[int]]:
        state, held = cast(SquigbyState, game), bits(game.hands[game.turn])
        firsts, take = openings(state)
        moves: list[list[int]] = []
        while firsts & ~(1 << JOKER):
            face = number(first_of(firsts))
            firsts &= ~every(face)
            if needs_declaring(state, face):
                moves.append(in_order((held & every(face), flag(HIGH))))
                moves.append(in_order((held & every(face), flag(LOW))))
            else:
                moves.append(in_order((held & every(face), flag(DONE))))
        if firsts:
            moves += [[JOKER, LEFT], [JOKER, RIGHT]]
            if most_jokers(state) > 1:
                moves += [[JOKER, JOKER, LEFT], [JOKER, JOKER, RIGHT]]
        if take:
            moves.append([TAKE])
        return moves

    def more_options(self, game: Game) -> list[list[int]]:
        """Also each set with a card kept back."""
        moves = self.options(game)
        return moves + [move[1:] for move in moves if len(move) > 2 and move[0] != JOKER]

    def merit(self, game: Game, move: list[int]) -> int:
        state, hand = cast(SquigbyState, game), game.hands[game.turn]
        left, laid = left_after(hand, move), len(move) - 1
        if move[0] == TAKE:
            return -burden(left) - 8 * len(game.pile)
        if move[0] == JOKER:
            steps = laid if move[-1] == LEFT else -laid
            robbery = len(game.hands[(game.turn - steps) % game.size]) <= 2
            too_soon = 15 * (laid - 1 if robbery else laid)
            return -hand_arriving(state, game.turn, steps, left) - too_soon
        if not left:
            return WINNING
        next_holds = len(game.hands[(game.turn + 1) % game.size])
        return laid - burden(left) + appeal(state, number(move[0]), next_holds)

    def kinds(self, game: Game) -> list[int]:
        state = cast(SquigbyState, game)
        return KINDS[ACE if state.direction == UP else ACE_HIGH if state.direction else state.top]

    def remarks(self, before: Game, after: Game, move: list[int], kept: list[int]) -> list[str]:
        return reasons.remarks(cast(SquigbyState, after), move, kept)

    def would_counter(self, game: Game, person: int) -> bool:
        if game.phase == CUCAMONGA:
            return cast(SquigbyState, game).subject != game.turn
        state, hand = cast(SquigbyState, game), game.hands[person]
        arriving = hand_arriving(state, person, state.passing, bits(hand))
        return burden(left_after(hand, [JOKER])) < arriving
