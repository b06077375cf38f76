"""Random tables for the property tests: every game and player count, with random house rules."""

from hatstand.cards.card import JOKER
from hatstand.cards.shuffling import Rng
from hatstand.games import GAMES
from hatstand.games.events import NOBODY
from hatstand.games.layout import HAND_SIZE

TABLES = [
    (name, players) for name, book in GAMES.items() for players in range(book.fewest, book.most + 1)
]


def random_rules(book, players, random):
    """Any that leave enough cards for a deal."""
    while True:
        rules = {rule.name: random.choice(rule.values) for rule in book.house_rules}
        if len(book.cards(rules, players)) > players * HAND_SIZE + book.turned_up:
            return rules


def random_game(book, players, random):
    rules = random_rules(book, players, random)
    return book.new_game(players, rules, Rng(random.getrandbits(32)), [])


def choose(legal, random):
    """Jokers are held back and then laid together, so that their rarer moves come up."""
    others = [decision for decision in legal if decision != JOKER]
    return random.choice(others if others and random.random() < 0.6 else legal)


def all_cards(game):
    places = [*game.hands, game.stock, game.pile, getattr(game, "bin", [])]
    return sorted(card for place in places for card in place)


def snapshot(game):
    """All of a game's state. Compiled classes have no `vars`."""
    next_shuffle = list(range(20))
    game.shuffler.copy().shuffle(next_shuffle)
    views = [game.view(person) for person in (NOBODY, game.actor())]
    return views, [sorted(hand) for hand in game.hands], game.stock.copy(), next_shuffle
