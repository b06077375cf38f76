"""A policy for the environment's observations, as a bot."""

import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import SupportsIndex

from hatstand.bots.tactics import swaps
from hatstand.cards.shuffling import Rng
from hatstand.engine.actions import viewpoint
from hatstand.engine.decisions import DECISIONS
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.engine.firing import SWAP
from hatstand.engine.view import View
from hatstand.envs.encodings import Observation, encode

Policy = Callable[[Observation], SupportsIndex]


class PolicyBot:
    """Shows `policy` just what the PettingZoo environment would, and plays its action."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def choose(self, view: View, events: Sequence[Event]) -> int:
        if view.phase == SWAP:  # No environment has own rules, so no policy has met this.
            return swaps(view.imagine(Rng()))[0][len(view.picked)]
        action = operator.index(self.policy(encode(view)))
        point = viewpoint(view.people, view.me)
        if not 0 <= action < DECISIONS or point.decision[action] not in view.legal:
            raise IllegalMove(f"The policy chose action {action}, which the mask rules out.")
        return point.decision[action]


def as_bot(policy: Policy) -> Callable[[], PolicyBot]:
    """Something to name as `my_module:my_bot` wherever a command takes bots."""
    return partial(PolicyBot, policy)
