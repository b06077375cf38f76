"""Squigby, as the rest of the product knows it."""

from collections.abc import Mapping, Sequence
from typing import Final

from hatstand.cards.card import JOKER, KING, number
from hatstand.cards.shuffling import Shuffler
from hatstand.engine.decisions import TAKE
from hatstand.engine.effects import EFFECTS
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.layout import Layout
from hatstand.engine.moves import Move, lay_from
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.specials import Special
from hatstand.engine.words import Words
from hatstand.games.squigby.rules import moves, prompts
from hatstand.games.squigby.rules.game import Squigby
from hatstand.games.squigby.rules.house import HOUSE_RULES, all_cards
from hatstand.games.squigby.rules.moves import Take, squigby
from hatstand.games.squigby.rules.phrases import PHRASES, spell_name
from hatstand.games.squigby.rules.specials import SPECIALS
from hatstand.games.squigby.rules.tips import TIPS
from hatstand.games.squigby.rules.tuning import TUNING

_PLACES: Final = [number(card) or KING + 1 for card in range(JOKER + 1)]
"""A hand is arranged by Number, with Jokers last."""


class SquigbyRulebook(Rulebook):
    def __init__(self) -> None:
        super().__init__()
        self.name = "squigby"
        self.title = "Squigby"
        self.about = (
            "Empty your hand, naming each move. Somebody forgot? Barf them: that’s an accusation."
        )
        self.primer = (
            "Lay any cards of one Number. The second Number on the Pile sets it going up or down, "
            "and play must keep on that way. Matching the top Number makes whoever laid it draw. "
            "Or Take: clear the Pile, draw as many cards as it had, and then lay anything. "
            "Two Jokers laid together pass the hands twice."
        )
        self.emblem = ["QC", "QD", "AS"]
        self.most = 7
        self.phrases = PHRASES
        self.tuning = TUNING
        self.house_rules = HOUSE_RULES
        self.specials = SPECIALS
        self.verbs = ["lays", "takes", "counters"]
        self.words = [
            *("high", "low", "left", "right", "barfs", "for", "invokes", "wrongful-barf"),
            *("proposes", "resume", "redeal", "rule", "recycles", "tries"),
        ]
        self.places = ["stock", "bin"]
        self.own_actions = [action for action in EFFECTS if action != "reverses"]
        self.open_pile = True
        self.suits_matter = False

    def check_players(self, players: int) -> None:
        """S1."""
        if players > self.most:
            raise IllegalMove(
                f"One deck cannot deal seven cards each to {players} players: Squigby is for "
                f"{self.fewest} to {self.most}."
            )
        super().check_players(players)

    def cards(self, rules: Mapping[str, str], players: int) -> list[int]:
        return all_cards(rules)

    def start(self, layout: Layout, shuffler: Shuffler, events: list[Event] | None) -> Squigby:
        game = Squigby(layout, shuffler, events)
        game.begin()
        if not game.legal():
            raise IllegalMove(
                f"{game.names[game.turn]} starts with only a Joker and no Pile to Take, so "
                "nobody can move."
            )
        return game

    def arranged(self, hand: Sequence[int]) -> Sequence[int]:
        return sorted(hand, key=_PLACES.__getitem__)

    def tips(self, game: Game) -> list[Special]:
        return TIPS

    def warning(self, game: Game) -> str:
        """S7."""
        tempted = len(game.pile) == 1 and TAKE in game.legal()
        return "Do not Take a Pile of one card: that can be Barfed." if tempted else ""

    def spelt(self, occasion: int) -> str:
        return spell_name(occasion)

    def read_move(self, player: str, verb: str, words: Words) -> Move:
        return moves.read_move(player, verb, words)

    def compose_go(self, game: Game, player: str, picks: list[int]) -> list[Move]:
        return [Take(player) if picks[0] == TAKE else lay_from(player, picks)]

    def prompt_for(self, game: Game) -> tuple[str, str]:
        return prompts.prompt(squigby(game))

    def label_for(self, game: Game, decision: int) -> str:
        return prompts.label(squigby(game), decision)
