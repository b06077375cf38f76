"""Each game's own talk rules. A game with none has debts and pauses, and no calls."""

from hatstand.talk.bibble import BibbleTalk
from hatstand.talk.squigby import SquigbyTalk
from hatstand.talk.talk import Talk

_TALKS: dict[str, type[Talk]] = {"bibble": BibbleTalk, "squigby": SquigbyTalk}


def talk_for(game: str) -> type[Talk]:
    return _TALKS.get(game, Talk)
