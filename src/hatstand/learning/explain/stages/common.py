"""Setting a real game up so that it stands just before the move in question."""

from collections.abc import Sequence
from typing import ClassVar

from hatstand.cards.card import JOKER, NAMES, write
from hatstand.cards.shuffling import Rng
from hatstand.games import decisions
from hatstand.games.catalogue import rulebook
from hatstand.games.errors import IllegalMove, Malformed, unknown
from hatstand.games.game import Game
from hatstand.games.layout import Layout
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
    scenes: ClassVar[Sequence[Situation]] = ()
    """For the drill. The first of these in which a phrase is owed illustrates it."""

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

    def finish_move(self) -> None:
        """Make any choices that the move leaves open but that cannot change what is said."""

    def submissions(self) -> list[int]:
        """The decisions with which the next player could take what the move has left them."""
        return []
