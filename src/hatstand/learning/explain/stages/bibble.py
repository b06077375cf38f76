"""Staging a move of Bibble."""

from typing import ClassVar

from hatstand.cards.card import ACE, JACK, JOKER, NAMES, SUITS, number, suit, write
from hatstand.games import decisions
from hatstand.games.bibble.moves import bibble
from hatstand.games.bibble.state import ANTICLOCKWISE, THREE
from hatstand.games.errors import IllegalMove
from hatstand.games.story import counted
from hatstand.learning.explain.situation import Situation, read_cards
from hatstand.learning.explain.stages.common import Stage


class BibbleStage(Stage):
    words: ClassVar = {"draw": "I drew instead", "fish": "I took the fish"}
    options = ("attack", "fish", "same_suit", "anticlockwise", "prisoner")
    declarations = tuple(SUITS)
    card_rules = ("eyes", "defence", "finish", "phrasebook")
    afterwards = "Then anyone whose hand has changed, and who holds one card, says “Frogspawn”."
    scenes = (
        *(Situation("bibble", card, same_suit=True) for card in NAMES),
        *(Situation("bibble", "6H", prisoner=line) for line in range(2, 10)),
        *(Situation("bibble", cards) for cards in ("AH AS", "JK JK", "JK JK JK")),
        Situation("bibble", "JH", on="JS"),
        Situation("bibble", "8H 8S"),
    )

    def set(self) -> list[str]:
        game, situation = bibble(self.game), self.situation
        game.prisoner = situation.prisoner - 1
        if situation.anticlockwise:
            game.direction = ANTICLOCKWISE
        self._set_pile()
        self.deal_hands(self._spare())
        if self.cards == [JOKER, JOKER]:
            return self._go_out()
        facing = [f"The top card was {write(self.on[-1:])}."] * bool(self.on)
        if self.on and number(self.on[-1]) == ACE and situation.named:
            game.named_suit = SUITS.index(situation.named)
            facing = [f"The top card was {write(self.on[-1:])}, naming {situation.named}."]
        if game.attack:
            facing.append(f"Ann faced an attack of {counted(game.attack)}.")
        return facing + [f"Ann faced {game.fish} fish."] * bool(game.fish)

    def finish_move(self) -> None:
        while self.game.phase == THREE:
            self.game.apply(self.game.legal()[0])

    def submissions(self) -> list[int]:
        game = bibble(self.game)
        return [decisions.DRAW] * bool(game.attack) + [decisions.FISH] * bool(game.fish)

    def _set_pile(self) -> None:
        """Twos, jacks or eights on top are taken to be still at work, unless we are told not."""
        game, situation = bibble(self.game), self.situation
        if situation.attack and situation.fish:
            raise IllegalMove("Nobody can face an attack and fish at once.")
        if situation.attack is None and situation.fish is None and self.on:
            family = (8,) if number(self.on[-1]) == 8 else (2, JACK)
            at_work: list[list[int]] = []
            for card in reversed(self.on):
                if number(card) not in family:
                    break
                at_work.insert(0, [card])
            self.lay_earlier(at_work, game.direction)
        else:
            game.attack, game.fish = situation.attack or 0, situation.fish or 0
        if situation.cards.strip().lower() == "fish" and situation.fish is None and not self.on:
            game.fish = int(not game.attack)
        game.pile = self.on or ([JOKER] if self.cards else read_cards("9C"))

    def _spare(self) -> int:
        """A card for the rest of Ann's hand, which leaves her unable to go if she says so."""
        if not self.cards:
            top, named = self.game.pile[-1], self.situation.named
            others = [card for card in read_cards("4C 5D 7H 4S") if number(card) != number(top)]
            return next(c for c in others if suit(c) != suit(top) and SUITS[suit(c)] != named)
        last = suit(self.cards[-1])
        return 13 * ((last + (not self.situation.same_suit)) % 4) + 3

    def _go_out(self) -> list[str]:
        """Two jokers are only ever laid on somebody's win."""
        game = bibble(self.game)
        game.attack = game.fish = 0
        game.start_go(-game.direction % game.size)
        game.pile, game.hands[game.turn] = [JOKER], read_cards("7C")
        game.decide(game.hands[game.turn][0])
        game.decide(decisions.DONE)
        return [f"{game.name_at(game.turn)} had just gone out."]


STAGE = BibbleStage
