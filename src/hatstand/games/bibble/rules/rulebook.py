"""Bibble, as the rest of the product knows it."""

from collections.abc import Iterator, Mapping

from hatstand.cards.card import SUITS
from hatstand.cards.shuffling import Shuffler
from hatstand.engine.card_roles import CardRole, Overlap, PowerOption
from hatstand.engine.card_sets import read_cards_or_all
from hatstand.engine.decisions import SEATING
from hatstand.engine.effects import EFFECTS
from hatstand.engine.errors import IllegalMove
from hatstand.engine.events import Event
from hatstand.engine.game import Game
from hatstand.engine.layout import Layout
from hatstand.engine.moves import Move
from hatstand.engine.own_rules import NO_OWN_RULES, OwnRules, Rule
from hatstand.engine.phrases import Phrase
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.specials import Special
from hatstand.engine.words import Words
from hatstand.games.bibble.rules import choices, moves, prompts, roles
from hatstand.games.bibble.rules.game import Bibble
from hatstand.games.bibble.rules.house import HOUSE_RULES, all_cards, in_play_under
from hatstand.games.bibble.rules.moves import Shift, bibble
from hatstand.games.bibble.rules.phrases import PHRASES, SCARAMOUCHE
from hatstand.games.bibble.rules.power_table import SilentCards, power_table, read_power
from hatstand.games.bibble.rules.specials import SPECIALS
from hatstand.games.bibble.rules.state import HATSTAND
from hatstand.games.bibble.rules.tips import tips
from hatstand.games.bibble.rules.tuning import TUNING


class BibbleRulebook(Rulebook):
    def __init__(self) -> None:
        super().__init__()
        self.name = "bibble"
        self.title = "Bibble"
        self.about = "Race to empty your hand. Nearly every card makes you say something absurd."
        self.primer = (
            "Match the top card's suit or number, and add more of that number if you like. If "
            "nothing fits, or you empty your hand without winning, you draw one."
        )
        self.emblem = ["JS", "2H", "JK"]
        self.most = 12
        self.phrases = PHRASES
        self.tuning = TUNING
        self.sung = SCARAMOUCHE
        self.house_rules = HOUSE_RULES
        self.specials = SPECIALS
        self.verbs = ["lays", "draws", "fishes", "gives", "moves", "shifts", "seats", "counters"]
        self.words = ["naming", *SUITS, "to", "from", "catches"]
        self.places = ["stock", "pile"]
        self.carried = ["prisoner", "song"]
        self.own_actions = list(EFFECTS)
        self.turned_up = 1

    def cards(self, rules: Mapping[str, str], players: int) -> list[int]:
        return all_cards(rules, players)

    def start(self, layout: Layout, shuffler: Shuffler, events: list[Event] | None) -> Bibble:
        game = Bibble(layout, shuffler, events)
        game.begin()
        return game

    def carry_on(self, game: Game) -> dict[str, int]:
        """B28."""
        return {"prisoner": bibble(game).prisoner, "song": bibble(game).song}

    def wording(self, phrase: Phrase, rules: Mapping[str, str]) -> str:
        """B27."""
        return (phrase.original if rules["phrasebook"] == "original" else "") or phrase.text

    def tips(self, game: Game) -> list[Special]:
        return tips(bibble(game).powers, in_play_under(game.rules))

    def read_power(self, words: Words) -> Rule:
        return read_power(words)

    def read_silent_cards(self, words: Words) -> Rule:
        return SilentCards(read_cards_or_all(words, [""]))

    def check_rules(self, rules: Mapping[str, str], own: OwnRules) -> None:
        if not power_table(rules, own).finishers & in_play_under(rules):
            raise IllegalMove(
                "No card can go out, because every card in play has a power. Take one card's "
                "power away, or let any last card win with the house rule finish=free."
            )

    def unowed(self, own: OwnRules) -> set[str]:
        rules = self.settle({})
        written, ours = power_table(rules, NO_OWN_RULES), power_table(rules, own)
        return own.silenced | (roles.owable(written) - roles.owable(ours))

    def power_options(self) -> list[PowerOption]:
        return roles.power_options()

    def card_roles(self, rules: Mapping[str, str], own: OwnRules) -> list[CardRole]:
        return roles.card_roles(rules, own)

    def overlaps(self, rules: Mapping[str, str], own: OwnRules) -> list[Overlap]:
        return roles.overlaps(rules, own)

    def read_move(self, player: str, verb: str, words: Words) -> Move:
        return moves.read_move(player, verb, words)

    def compose_go(self, game: Game, player: str, picks: list[int]) -> list[Move]:
        return moves.compose(bibble(game), player, picks)

    def moves(self, game: Game) -> Iterator[Move]:
        return hatstand_moves(self, game) if game.phase == HATSTAND else super().moves(game)

    def draft_counts(self, game: Game) -> list[int]:
        return choices.hatstand_counts(bibble(game)) if game.phase == HATSTAND else []

    def prompt_for(self, game: Game) -> tuple[str, str]:
        return prompts.prompt(bibble(game))

    def label_for(self, game: Game, decision: int) -> str:
        return prompts.label(bibble(game), decision)


def hatstand_moves(book: Rulebook, game: Game) -> Iterator[Move]:
    """A Hatstand is several lines: any one shift, or any seating."""
    player = game.name_at(game.turn)
    for source in range(game.size):
        for target in range(game.size):
            for count in range(0 if source == target else len(game.hands[source])):
                yield Shift(player, game.name_at(source), game.name_at(target), count + 1)
    yield from book.moves_from(game, [SEATING])
