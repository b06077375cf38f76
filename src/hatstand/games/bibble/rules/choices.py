"""Bibble's moves as small decisions: which are legal, and what closing each move does."""

from hatstand.cards.card import BLACKS, EVERY_CARD, JOKER, NO_SUIT, REDS, among, copies, is_red
from hatstand.engine.decisions import DONE, DRAW, FISH, PERSON, SEATING, SUIT, closes, is_card
from hatstand.engine.events import Gave, Shifted
from hatstand.engine.game import GO
from hatstand.games.bibble.rules import goes, mischief, working
from hatstand.games.bibble.rules.laying import can_hatstand, followers, run_suit, starters
from hatstand.games.bibble.rules.state import JOKER_GIFT, KINGS, THREE, BibbleState


def legal(game: BibbleState) -> list[int]:
    if game.phase == GO:
        return continuations(game) if game.picked else openings(game)
    if game.phase == THREE:
        return for_three(game)
    if game.phase == JOKER_GIFT:
        return for_joker(game)
    return for_kings(game) if game.phase == KINGS else for_hatstand(game)


def openings(game: BibbleState) -> list[int]:
    """B7: a player who can lay must. B10: answering is a choice, unless `defence=must`."""
    options = among(game.hands[game.turn], starters(game))
    if not options or ((game.attack or game.fish) and not game.must_defend):
        options.append(FISH if game.fish else DRAW)
    return options


def continuations(game: BibbleState) -> list[int]:
    picked = game.picked
    if picked[0] == JOKER:  # B20, B21: one or three
        options = [JOKER] if len(picked) < 3 and can_hatstand(game) else []
        return options if len(picked) == 2 else [*options, DONE]
    options = spare_cards(game, followers(picked[-1], run_suit(picked)))
    if working.needs_suit(picked):
        options += [SUIT, SUIT + 1, SUIT + 2, SUIT + 3]
    else:
        options.append(DONE)
    return options


def spare_cards(game: BibbleState, allowed: int = EVERY_CARD) -> list[int]:
    allowed &= game.spares()
    return among(game.hands[game.turn], allowed) if allowed else []


def for_three(game: BibbleState) -> list[int]:
    return [DONE] if len(game.picked) == mischief.three_size(game) else spare_cards(game)


def for_joker(game: BibbleState) -> list[int]:
    """B20: cards of one colour, each batch followed by the person who gets it."""
    picked = game.picked
    colour = REDS | BLACKS if not picked else REDS if is_red(picked[0]) else BLACKS
    options = spare_cards(game, colour)
    if picked and is_card(picked[-1]):
        for seat in game.existing():
            if seat != game.turn:
                options.append(PERSON + game.people[seat])
    else:
        options.append(DONE)
    return options


def for_kings(game: BibbleState) -> list[int]:
    if len(game.picked) == game.kings:
        return [DONE]
    people = [PERSON + game.people[seat] for seat in game.existing()]
    return [person for person in people if not copies(game.picked, person)]


def for_hatstand(game: BibbleState) -> list[int]:
    """B21: pairs of people, each moving one card, and then everyone in their new order."""
    picked = game.picked
    everyone = [PERSON + person for person in game.people]
    if SEATING in picked:
        seated = picked[picked.index(SEATING) + 1 :]
        return [person for person in everyone if person not in seated] or [DONE]
    if len(picked) % 2:
        return [person for person in everyone if person != picked[-1]]
    counts = hatstand_counts(game)
    if len(picked) // 2 >= most_shifts(game):
        return [SEATING]
    return [*[everyone[seat] for seat in range(game.size) if counts[seat]], SEATING]


def most_shifts(game: BibbleState) -> int:
    """One for each card in all the hands, which is enough to put any card anywhere."""
    return sum([len(hand) for hand in game.hands])


def shifts_in(picks: list[int]) -> list[tuple[int, int]]:
    """The people from and to whom a Hatstand's picks move a card."""
    end = picks.index(SEATING) if SEATING in picks else len(picks)
    return [(picks[at] - PERSON, picks[at + 1] - PERSON) for at in range(0, end - 1, 2)]


def seating_in(picks: list[int]) -> list[int]:
    return [pick - PERSON for pick in picks[picks.index(SEATING) + 1 :]]


def hatstand_counts(game: BibbleState) -> list[int]:
    counts = [len(hand) for hand in game.hands]
    for source, target in shifts_in(game.picked):
        counts[game.seat_of(source)] -= 1
        counts[game.seat_of(target)] += 1
    return counts


def gifts_in(picks: list[int]) -> list[tuple[list[int], int]]:
    """The cards, and the person who gets them, of each part of a joker's gift."""
    gifts: list[tuple[list[int], int]] = []
    cards: list[int] = []
    for pick in picks:
        if is_card(pick):
            cards.append(pick)
        else:
            gifts.append((cards, pick - PERSON))
            cards = []
    return gifts


def apply(game: BibbleState, decision: int) -> None:
    if not closes(decision):
        game.picked.append(decision)
    elif decision == DRAW:
        goes.draw_instead(game)
    elif decision == FISH:
        goes.take_the_fish(game)
    else:
        picks, game.picked = game.picked, []
        close(game, picks, decision)


def close(game: BibbleState, picks: list[int], decision: int) -> None:
    if game.phase == GO:
        working.lay(game, picks, NO_SUIT if decision == DONE else decision - SUIT)
    elif game.phase == THREE:
        mischief.give_for_three(game, picks)
    elif game.phase == KINGS:
        mischief.move_people(game, [pick - PERSON for pick in picks])
    elif game.phase == JOKER_GIFT:
        for cards, person in gifts_in(picks):
            mischief.hand_over(game, Gave, cards, game.turn, game.seat_of(person))
        goes.end_go(game)
    else:
        for giver, taker in shifts_in(picks):
            source, target = game.seat_of(giver), game.seat_of(taker)
            mischief.hand_over(game, Shifted, mischief.face_down(game, source, 1), source, target)
        mischief.seat_people(game, seating_in(picks))
