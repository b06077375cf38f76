"""A policy for the environment's observations, as a bot."""

import operator
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import SupportsIndex

from hatstand.bots.tactics import swaps
from hatstand.cards.shuffling import Rng
from hatstand.engine.actions import viewpoint
from hatstand.engine.decisions import DECISIONS
from hatstand.engine.errors import IllegalMove, WrongTable
from hatstand.engine.events import Event
from hatstand.engine.firing import SWAP
from hatstand.engine.registry import rulebook
from hatstand.engine.view import View
from hatstand.envs.encodings import ENCODINGS, Observation, encode

Policy = Callable[[Observation], SupportsIndex]
Table = tuple[str, int]
"""A game, and a number of players."""


class PolicyBot:
    """Shows `policy` just what the PettingZoo environment would, and plays its action.

    `game` and `players` say what it was trained for, so that it can refuse any other table.
    """

    def __init__(self, policy: Policy, game: str | None = None, players: int | None = None) -> None:
        self.policy = policy
        self.game, self.players = game and rulebook(game).name, players

    def choose(self, view: View, events: Sequence[Event]) -> int:
        here = view.game_name(), len(view.names)
        if (trained_for := (self.game or here[0], self.players or here[1])) != here:
            raise _wrong_table(trained_for, here)
        if view.phase == SWAP:  # No environment has own rules, so no policy has met this.
            return swaps(view.imagine(Rng()))[0][len(view.picked)]
        try:
            action = operator.index(self.policy(encode(view)))
        except Exception as error:
            if (fitting := self._table_that_fits(here)) != here:
                raise _wrong_table(fitting, here) from error
            raise
        point = viewpoint(view.people, view.me)
        if not 0 <= action < DECISIONS or point.decision[action] not in view.legal:
            raise IllegalMove(f"The policy chose action {action}, which the mask rules out.")
        return point.decision[action]

    def _table_that_fits(self, here: Table) -> Table:
        """One whose observations the policy can read: `here` if that will do, or if none will."""
        books = sorted(map(rulebook, ENCODINGS), key=lambda book: book.name != here[0])
        others = [(book.name, size) for book in books for size in range(book.fewest, book.most + 1)]
        for game, players in [here, *others]:
            dealt = rulebook(game).new_game(players, {}, Rng())
            with suppress(Exception):
                self.policy(encode(dealt.view(dealt.actor())))
                return game, players
        return here


def _wrong_table(trained_for: Table, here: Table) -> WrongTable:
    wanted, found = (f"{rulebook(game).title} for {n} players" for game, n in (trained_for, here))
    return WrongTable(f"This policy plays {wanted}, but the table is {found}.")


def as_bot(
    policy: Policy, game: str | None = None, players: int | None = None
) -> Callable[[], PolicyBot]:
    """Something to name as `my_module:my_bot` wherever a command takes bots."""
    return partial(PolicyBot, policy, game, players)
