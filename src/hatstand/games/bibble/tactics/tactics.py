"""Bibble's rules of thumb, gathered."""

from typing import cast

from hatstand.bots.memory import Memory
from hatstand.bots.tactics import Tactics
from hatstand.engine.game import GO, Game
from hatstand.games.bibble.rules.state import HATSTAND, JOKER_GIFT, KINGS, THREE, BibbleState
from hatstand.games.bibble.tactics import lays, mischief, reasons
from hatstand.games.bibble.tactics.evaluation import BibbleEvaluator
from hatstand.games.bibble.tactics.hands import values
from hatstand.games.bibble.tactics.memory import BibbleMemory


class BibbleTactics(Tactics):
    def __init__(self) -> None:
        super().__init__(BibbleEvaluator(), playouts=1000)

    def memory(self, scratch: Game, assumed: list[int]) -> Memory:
        return BibbleMemory(cast(BibbleState, scratch), assumed)

    def options(self, game: Game) -> list[list[int]]:
        state = cast(BibbleState, game)
        if game.phase == GO:
            return lays.options(state)
        if game.phase == THREE:
            return mischief.three_gifts(state, 4)
        if game.phase == JOKER_GIFT:
            return mischief.joker_gifts(state)
        return mischief.king_moves(state) if game.phase == KINGS else [mischief.hatstand(state, 1)]

    def more_options(self, game: Game) -> list[list[int]]:
        state = cast(BibbleState, game)
        if game.phase == GO:
            return lays.more_options(state)
        if game.phase == THREE:
            return mischief.three_gifts(state, 7)
        if game.phase == JOKER_GIFT:
            return mischief.more_joker_gifts(state)
        if game.phase == KINGS:
            return mischief.king_moves(state)
        return [mischief.hatstand(state, keep) for keep in (1, 2, 3)]

    def gist(self, game: Game, move: list[int]) -> object:
        if game.phase == GO:
            return tuple(sorted(move) + move[-2:])
        return tuple(sorted(move) if game.phase == THREE else move)

    def merit(self, game: Game, move: list[int]) -> int:
        state = cast(BibbleState, game)
        if game.phase == GO:
            return lays.merit(state, move)
        if game.phase == KINGS:
            return mischief.king_merit(state, move)
        return 0 if game.phase == HATSTAND else mischief.gift_merit(state, move)

    def kinds(self, game: Game) -> list[int]:
        return values(cast(BibbleState, game)).kind

    def would_counter(self, game: Game, person: int) -> bool:
        return True

    def remarks(self, before: Game, after: Game, move: list[int], kept: list[int]) -> list[str]:
        return reasons.remarks(cast(BibbleState, before), cast(BibbleState, after), move, kept)
