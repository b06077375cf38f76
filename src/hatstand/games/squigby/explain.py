"""Staging a move of Squigby."""

from typing import ClassVar

from hatstand.cards.card import write
from hatstand.engine.errors import Malformed
from hatstand.games.squigby.rules.moves import squigby
from hatstand.learning.explain.situation import Details, Situation, Step
from hatstand.learning.explain.stage import ANN, Stage


class SquigbyDetails(Details):
    tribble: bool = False
    """Whether the last two of `on` were laid together."""


class SquigbyStage(Stage):
    situation: SquigbyDetails
    words: ClassVar = {"take": "Took", "counter": "Counter"}
    details = SquigbyDetails
    declarations = ("high", "low")
    card_rules = ("aces",)
    scenes = (
        *(Situation("squigby", cards) for cards in ("7H 7S", "JC JD JH", "QC QD QH QS")),
        *(Situation("squigby", cards) for cards in ("JK", "JK JK")),
        *(Situation("squigby", "9S", on=on) for on in ("9C", "9C 9D", "9C 9D 9H")),
        Situation("squigby", "5H 5S", on="5C 5D", tribble=True),
    )

    def lays_of_on(self) -> list[Step]:
        lays = super().lays_of_on()
        if self.situation.tribble:
            if len(lays) < 2:
                raise Malformed("For a Tribble, give both of its cards as the last two laid.")
            lays[-2:] = [Step(tuple(self.on[-2:]))]
        return lays

    def facing(self) -> list[str]:
        if self.earlier:
            self.assumed.append(f"The Pile was empty before {self.earlier[0]}.")
        game = squigby(self.game)
        if not game.pile:
            return ["The Pile was empty."]
        way = game.view(ANN).facts()["direction"]
        heading = f"going {way}" if way else "with no Direction"
        return [f"The Pile was {write(game.pile)}, {heading}."]
