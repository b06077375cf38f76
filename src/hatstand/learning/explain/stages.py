"""Setting a real game up so that it stands just before the move in question."""

from typing import ClassVar

from hatstand.cards.card import ACE, JACK, JOKER, NAMES, SUITS, number, suit, write
from hatstand.cards.shuffling import Rng
from hatstand.games import decisions
from hatstand.games.bibble.moves import bibble
from hatstand.games.bibble.state import ANTICLOCKWISE
from hatstand.games.catalogue import rulebook
from hatstand.games.errors import IllegalMove, Malformed, unknown
from hatstand.games.game import Game
from hatstand.games.layout import Layout
from hatstand.games.squigby.moves import squigby
from hatstand.games.story import counted
from hatstand.learning.explain import situation as situations
from hatstand.learning.explain.situation import Situation, read_cards

ANN = 0
_ANY_ANSWER = [JOKER, JOKER, *read_cards("AC 4C 5C 7C 9C")]
"""Everyone else's hand: it can answer any window, and is too big to need a warning."""
_STOCK = 200


class Stage:
    words: ClassVar[dict[str, str]] = {}
    """The moves that lay no card, with what to call them."""
    options: ClassVar[tuple[str, ...]] = ()
    """The fields of a `Situation` that only this game has."""
    declarations: ClassVar[tuple[str, ...]] = ()
    """What can be declared with an ace."""
    card_rules: ClassVar[tuple[str, ...]] = ()
    """The house rules that can change an explanation."""
    afterwards: ClassVar[str] = ""
    """What is still to be said once a choice that is left open has been made."""

    def __init__(self, situation: Situation, cards: list[int]) -> None:
        self.situation = situation
        self.cards = cards
        self.on = read_cards(situation.on)
        self.book = book = rulebook(situation.game)
        book.check_players(situation.players)
        if situation.named and situation.named not in self.declarations:
            raise unknown("declaration", situation.named, self.declarations)
        rules = book.settle(situation.rules)
        self._check_pack(book.cards(rules, book.most))
        names = situations.NAMES[: situation.players]
        hands = [_ANY_ANSWER.copy() for _ in names]
        pile = [JOKER] * book.turned_up
        layout = Layout(names, len(names) - 1, rules, hands, [0] * _STOCK, pile, [], {})
        self.game: Game = book.start(layout, Rng(0), None)

    def _check_pack(self, pack: list[int]) -> None:
        seen = self.on + self.cards
        for card in seen:
            if seen.count(card) > pack.count(card):
                copies = counted(pack.count(card), "copy", "copies")
                raise Malformed(f"{NAMES[card]} is there too often: this game has {copies} of it.")

    def lay_earlier(self, lays: list[list[int]], side: int = 1) -> None:
        """Have the players before Ann make these lays, one each, and answer no window."""
        game = self.game
        for place, cards in enumerate(lays):
            game.start_go((place - len(lays)) * side % game.size)
            game.hands[game.turn] = _ANY_ANSWER + cards
            try:
                for card in cards:
                    game.decide(card)
            except IllegalMove as refusal:
                raise IllegalMove(f"{write(cards)} can't have been laid there. {refusal}") from None
            closers = [each for each in game.legal() if decisions.closes(each)]
            named = [each for each in closers if decisions.word(each) == self.situation.named]
            game.apply((named or closers)[0])
            if game.in_window():
                game.close_window()

    def deal_hands(self, spare: int) -> None:
        """It is Ann's go, and she holds her cards and copies of `spare`."""
        game = self.game
        game.hands = [_ANY_ANSWER.copy() for _ in game.names]
        game.hands[ANN] = self.cards + [spare] * max(self.situation.left, not self.cards)
        game.start_go(ANN)

    def set(self) -> list[str]:
        """Arrange the game, and say in sentences what Ann faces."""
        raise NotImplementedError


class BibbleStage(Stage):
    words: ClassVar = {"draw": "I drew instead", "fish": "I took the fish"}
    options = ("attack", "fish", "same_suit", "anticlockwise", "prisoner")
    declarations = tuple(SUITS)
    card_rules = ("eyes", "defence", "finish", "phrasebook")
    afterwards = "Then anyone whose hand has changed, and who holds one card, says “Frogspawn”."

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


class SquigbyStage(Stage):
    words: ClassVar = {"take": "I Took the Pile"}
    options = ("tribble",)
    declarations = ("high", "low")
    card_rules = ("aces",)

    def set(self) -> list[str]:
        lays = [[card] for card in self.on]
        if self.situation.tribble:
            if len(lays) < 2:
                raise Malformed("For a Tribble, give both of its cards as the last two laid.")
            lays[-2:] = [self.on[-2:]]
        self.lay_earlier(lays)
        self.deal_hands(read_cards("4C")[0])
        game = squigby(self.game)
        if not game.pile:
            return ["The Pile was empty."]
        way = game.view(ANN).facts()["direction"]
        return [
            f"The Pile was {write(game.pile)}, {f'going {way}' if way else 'with no Direction'}."
        ]


STAGES: dict[str, type[Stage]] = {"bibble": BibbleStage, "squigby": SquigbyStage}
