"""Each game's own talk rules. A game with none has debts and pauses, and no calls."""

from hatstand.parts import parts
from hatstand.talk.talk import Talk

_TALKS: dict[str, type[Talk]] = parts("hatstand.talk", "TALK")


def talk_for(game: str) -> type[Talk]:
    return _TALKS.get(game, Talk)
