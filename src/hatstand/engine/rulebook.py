"""All that the rest of the product knows about a game."""

from collections.abc import Iterator, Mapping, Sequence
from operator import index
from typing import Final, SupportsIndex

from hatstand.cards.card import NUMBERS
from hatstand.cards.shuffling import Shuffler
from hatstand.engine import house
from hatstand.engine.card_roles import CardRole, Overlap, PowerOption
from hatstand.engine.decisions import COUNTER, PERSON, SEATING, closes
from hatstand.engine.effects import SWAP
from hatstand.engine.errors import IllegalMove, Malformed
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.house import HouseRule
from hatstand.engine.layout import HAND_SIZE, Layout, deal_hands
from hatstand.engine.moves import Counter, Move, Swap
from hatstand.engine.own_rules import NO_OWN_RULES, OwnRules, Rule
from hatstand.engine.phrases import Phrase
from hatstand.engine.specials import Special
from hatstand.engine.tuning import Tuning
from hatstand.engine.words import Words

_NAMES: Final = tuple([f"P{person + 1}" for person in range(SEATING - PERSON)])


class Rulebook:
    def __init__(self) -> None:
        self.name = ""
        self.title = ""
        self.about = ""
        self.primer = ""
        """How to take a go, for somebody who has never played."""
        self.emblem: list[str] = []
        """A few cards that stand for the game on the front page."""
        self.fewest = 2
        self.most = 2
        self.phrases: list[Phrase] = []
        self.tuning = Tuning()
        self.sung = ""
        """The phrase that a line of the table's song may replace, if any."""
        self.house_rules: list[HouseRule] = []
        self._defaults: dict[str, str] = {}
        self.specials: list[Special] = []
        self.verbs: list[str] = []
        self.places: list[str] = []
        """Where a record's header can put cards, besides the hands."""
        self.carried: list[str] = []
        """The header's counts that run on from game to game."""
        self.words: list[str] = []
        """What else its lines of notation say, with its talk's. A name that is one is quoted."""
        self.own_actions: list[str] = []
        """What a group's own rules can make people do."""
        self.hand_size = HAND_SIZE
        self.turned_up = 0
        """How many cards the deal turns up."""
        self.open_pile = False
        """Whether players may look through the whole pile."""
        self.suits_matter = True

    def __reduce__(self) -> tuple[object, ...]:
        """There is one of each, which a copy shares and a pickle names."""
        from hatstand.engine.registry import rulebook

        return rulebook, (self.name,)

    def settle(self, chosen: Mapping[str, object]) -> dict[str, str]:
        """Every house rule's value: the defaults, with `chosen` on top."""
        if not self._defaults:
            self._defaults = {rule.name: rule.values[0] for rule in self.house_rules}
        rules = self._defaults.copy()
        for name, value in chosen.items():
            rule, spelt = house.check(self.house_rules, name, value)
            rules[rule.name] = spelt
        return rules

    def check_players(self, players: int) -> None:
        if not self.fewest <= players <= self.most:
            raise IllegalMove(
                f"{self.title} is for {self.fewest} to {self.most} players, not {players}."
            )

    def check_deal(self, own: OwnRules, players: int, cards: int, beneath: int = 0) -> None:
        """H1: a deal must leave a stock. `beneath` are cards that are set aside for one."""
        size = own.hand_size or self.hand_size
        if cards + beneath <= players * size + self.turned_up or cards < players * size:
            raise IllegalMove(
                f"{cards} cards are too few to deal {NUMBERS[size] if 1 < size <= 10 else size} "
                f"each to {players} players and leave a stock."
            )

    def deal(self, layout: Layout, cards: list[int]) -> None:
        """Fill the layout's hands from shuffled `cards`."""
        players, size = len(layout.names), layout.own.hand_size or self.hand_size
        self.check_deal(layout.own, players, len(cards), len(layout.stock))
        layout.hands = deal_hands(cards, players, layout.dealer, size)

    def new_game(
        self,
        players: SupportsIndex,
        rules: Mapping[str, object],
        rng: Shuffler,
        events: list[Event] | None = None,
        own: OwnRules = NO_OWN_RULES,
    ) -> Game:
        """A freshly dealt game with no record, for simulations. The last player deals."""
        self.check_players(index(players))
        names = _NAMES[: index(players)]
        layout = Layout(names, len(names) - 1, self.settle(rules), [], [], [], {}, {}, own)
        if own.rules:
            self.check_rules(layout.rules, own)
        cards = self.cards(layout.rules, len(names))
        rng.shuffle(cards)
        self.deal(layout, cards)
        layout.stock = cards
        layout.pile = [cards.pop() for _ in range(self.turned_up)]
        return self.start(layout, rng, events)

    def compose(self, game: Game, person: int, picks: list[int]) -> list[Move]:
        """The lines of a record for a closed list of legal decisions. A pass has none."""
        if game.in_window():
            cards = tuple(game.answer(person))
            return [Counter(game.names[person], cards)] if picks[-1] == COUNTER else []
        if game.phase == SWAP:
            return [Swap(game.names[person], game.names[picks[0] - PERSON])]
        return self.compose_go(game, game.names[person], picks)

    def prompt(self, game: Game) -> tuple[str, str]:
        """The kind of choice before the player, and what to tell them."""
        if game.phase == SWAP:
            return "swap", "Ready to swap." if game.picked else "Pick somebody to swap hands with."
        return self.prompt_for(game)

    def label(self, game: Game, decision: int) -> str:
        """A button's words for a decision that is neither a card nor a person."""
        return "Swap hands" if game.phase == SWAP else self.label_for(game, decision)

    def moves(self, game: Game) -> Iterator[Move]:
        """Every whole move, one at a time: a ten run can have too many to list."""
        if game.in_window():
            for person in game.unasked:
                if game.answer(person):
                    yield from self.compose(game, person, [COUNTER])
        elif not game.over():
            yield from self.moves_from(game, [])

    def moves_from(self, game: Game, picks: list[int]) -> Iterator[Move]:
        """Every whole move that starts with `picks`."""
        scratch = game.copy()
        unexplored = [picks]
        while unexplored:
            scratch.picked = so_far = unexplored.pop()
            legal = scratch.legal()
            for decision in legal:
                if closes(decision):
                    yield from self.compose(game, game.actor(), [*so_far, decision])
            unexplored += [[*so_far, each] for each in reversed(legal) if not closes(each)]

    def arranged(self, hand: Sequence[int]) -> Sequence[int]:
        """A view's hand, which is sorted by suit, in the order that suits this game's player."""
        return hand

    def spelt(self, occasion: int) -> str:
        """The game's name, as the table writes it on a numbered occasion."""
        return self.title

    def wording(self, phrase: Phrase, rules: Mapping[str, str]) -> str:
        """How the table and its bots say a phrase."""
        return phrase.text

    def tips(self, game: Game) -> list[Special]:
        """Each one's label is what a coach says of it. The most pressing come first."""
        return []

    def carry_on(self, game: Game) -> dict[str, int]:
        """The counts for the next game at this table."""
        return {}

    def warning(self, game: Game) -> str:
        """What a coach tells the player whose go it is, if a legal move would be an offence."""
        return ""

    def draft_counts(self, game: Game) -> list[int]:
        """The cards at each seat as the picks so far would leave them, if picks move any."""
        return []

    # For a game whose cards have powers that own rules can replace

    def read_power(self, words: Words) -> Rule:
        """H8: what follows `power`."""
        raise Malformed(f'In {self.title}, cards have no powers to change. Try an "on" rule.')

    def read_silent_cards(self, words: Words) -> Rule:
        """H11: what follows `silent`, if it is no phrase."""
        raise Malformed(f"In {self.title}, silence a phrase and not a card, in double quotes.")

    def check_rules(self, rules: Mapping[str, str], own: OwnRules) -> None:
        """Raises `IllegalMove` if no game could be won under them."""

    def unowed(self, own: OwnRules) -> set[str]:
        """H11: the game's own phrases that can no longer be owed."""
        return own.silenced

    def power_options(self) -> list[PowerOption]:
        return []

    def card_roles(self, rules: Mapping[str, str], own: OwnRules) -> list[CardRole]:
        return []

    def overlaps(self, rules: Mapping[str, str], own: OwnRules) -> list[Overlap]:
        return []

    # What each game supplies

    def cards(self, rules: Mapping[str, str], players: int) -> list[int]:
        """Every card in play, in the order of the notation."""
        raise NotImplementedError

    def start(self, layout: Layout, shuffler: Shuffler, events: list[Event] | None) -> Game:
        raise NotImplementedError

    def read_move(self, player: str, verb: str, words: Words) -> Move:
        raise NotImplementedError

    def compose_go(self, game: Game, player: str, picks: list[int]) -> list[Move]:
        raise NotImplementedError

    def prompt_for(self, game: Game) -> tuple[str, str]:
        raise NotImplementedError

    def label_for(self, game: Game, decision: int) -> str:
        raise NotImplementedError
