"""Bibble's rules of thumb, gathered."""

from typing import cast

from hatstand.bots.bibble import lays, mischief
from hatstand.bots.tactics import Tactics
from hatstand.games.bibble.state import HATSTAND, JOKER_GIFT, KINGS, THREE, BibbleState
from hatstand.games.game import GO, Game


class BibbleTactics(Tactics):
    def options(self, game: Game) -> list[list[int]]:
        state = cast(BibbleState, game)
        if game.phase == GO:
            return lays.options(state)
        if game.phase == THREE:
            return mischief.three_gifts(state, 4)
        if game.phase == JOKER_GIFT:
            return mischief.joker_gifts(state)
        return mischief.king_moves(state) if game.phase == KINGS else [mischief.hatstand(state, 1)]

    def merit(self, game: Game, move: list[int]) -> int:
        state = cast(BibbleState, game)
        if game.phase == GO:
            return lays.merit(state, move)
        if game.phase == KINGS:
            return mischief.king_merit(state, move)
        return 0 if game.phase == HATSTAND else mischief.gift_merit(state, move)

    def would_counter(self, game: Game, person: int) -> bool:
        return True
