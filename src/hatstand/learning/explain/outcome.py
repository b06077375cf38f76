"""Making the move on a staged game, and putting what the engine reports into words."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import msgspec
from msgspec import Struct, structs

from hatstand.cards.card import JOKER, SUITS, suit
from hatstand.games import decisions
from hatstand.games.catalogue import rulebook
from hatstand.games.errors import Malformed, unknown
from hatstand.games.events import BEFOREHAND, NOBODY, Event, as_seen
from hatstand.games.game import Game
from hatstand.games.moves import Counter
from hatstand.games.story import counted, listed
from hatstand.learning.explain.situation import Situation, read_cards
from hatstand.learning.explain.stages import ANN, STAGES, Stage


class Line(Struct):
    who: str
    """One name, or several who say it together."""
    phrase: str
    times: int
    why: str
    beforehand: bool


class Outcome(Struct):
    title: str
    says: list[Line]
    happens: list[str]
    next: str


class Explanation(Struct):
    premise: list[str]
    outcome: Outcome
    branches: list[Outcome]
    """How it goes on, for each answer that lays no card of the answerer's choosing."""
    naming: str
    namings: list[str]
    """Everything that this lay could have declared."""


class _Made(NamedTuple):
    naming: str = ""
    namings: tuple[str, ...] = ()


def explain(situation: Situation) -> Explanation:
    """Raises `Malformed`, or `IllegalMove` with the reason that the move is not allowed."""
    situation = _checked(situation)
    kind = STAGES[situation.game]
    word = situation.cards.strip().lower()
    if word in decisions.WORDS and word not in kind.words:
        raise Malformed(f"Give the cards laid, or {' or '.join(kind.words)}.")
    cards = [] if word in kind.words else read_cards(situation.cards)
    if not cards and word not in kind.words:
        raise Malformed("Give the cards that were laid, such as 10H 4H 2H.")
    stage = kind(situation, cards)
    facing = stage.set()
    game = stage.game
    game.events = []
    if game.in_window():
        Counter(game.names[ANN], tuple(cards)).make(game)
    elif not cards:
        game.decide(decisions.for_word(word))
    made = _lay(game, cards, situation.naming) if game.events == [] else _Made()
    stage.finish_move()
    premise = [_seating(stage), *facing]
    if cards:
        premise.append(f"The lay leaves Ann with {counted(situation.left)}.")
    branches = list(_branches(stage, game))
    return Explanation(premise, _outcome(stage, game, ""), branches, made.naming, [*made.namings])


def _checked(situation: Situation) -> Situation:
    try:
        situation = msgspec.convert(structs.asdict(situation), Situation)
    except msgspec.ValidationError as error:
        raise Malformed(str(error).replace("`$.", "`").replace("`int`", "a number") + ".") from None
    book = rulebook(situation.game)
    if book.name not in STAGES:
        raise Malformed(f"Moves can be explained in {listed([*STAGES])}, but not in {book.name}.")
    plain = Situation(book.name, "")
    for other, stage in STAGES.items():
        for option in stage.options:
            is_given = getattr(situation, option) != getattr(plain, option)
            if is_given and option not in STAGES[book.name].options:
                owner = rulebook(other).title
                raise Malformed(f'"{option.replace("_", "-")}" is for {owner}, not {book.title}.')
    naming, named = situation.naming.lower(), situation.named.lower()
    return structs.replace(situation, game=book.name, naming=naming, named=named)


def _lay(game: Game, cards: list[int], naming: str) -> _Made:
    for card in cards:
        game.decide(card)
    closers = [decisions.word(each) for each in game.legal() if decisions.closes(each)]
    namings = tuple(each for each in closers if each != "done")
    if naming and naming not in decisions.WORDS:
        raise unknown("declaration", naming, namings)
    if namings and not naming:
        naming = SUITS[suit(cards[-1])] if namings[0] in SUITS else namings[0]
    game.decide(decisions.for_word(naming or "done"))
    return _Made(naming, namings)


def _seating(stage: Stage) -> str:
    names = stage.game.names
    if len(names) == 2:
        return f"You are Ann, playing against {names[1]}."
    way = " Play ran anticlockwise." * stage.situation.anticlockwise
    return f"You are Ann, with {names[1]} on your left and {names[-1]} on your right.{way}"


def _branches(stage: Stage, game: Game) -> Iterator[Outcome]:
    def branch() -> Game:
        twin = game.copy()
        twin.events = []
        return twin

    def title(person: int, decision: int) -> str:
        label = stage.book.label(game, decision)
        return f"If {game.names[person]} chooses to {label[0].lower()}{label[1:]}"

    if game.in_window():
        twin = branch()
        twin.close_window()
        yield _outcome(stage, twin, "If nobody answers")
        for person in [each for each in game.unasked if game.answer(each)][:1]:
            twin = branch()
            twin.counter(person, game.answer(person))
            yield _outcome(stage, twin, title(person, decisions.COUNTER))
    elif game.waiting() == "go" and game.turn != ANN:
        for decision in stage.submissions():
            twin = branch()
            twin.apply(decision)
            yield _outcome(stage, twin, title(game.actor(), decision))


def _outcome(stage: Stage, game: Game, title: str) -> Outcome:
    events = game.events or []
    told = [stage.book.tell(as_seen(event, NOBODY), game.names) for event in events]
    return Outcome(title, _lines(stage, events), [*filter(None, told)], _next(stage, game))


def _lines(stage: Stage, events: list[Event]) -> list[Line]:
    phrases = {phrase.text: phrase for phrase in stage.book.phrases}
    debts = [event for event in events if event.kind == "owes"]
    lines = []
    for text, run in groupby(debts, key=lambda debt: debt.word):
        alike = list(run)
        people = [stage.game.names[who] for who in dict.fromkeys(debt.who for debt in alike)]
        wording = stage.book.wording(phrases[text], stage.game.rules)
        times, early = len(alike) // len(people), alike[0].note == BEFOREHAND
        lines.append(Line(listed(people), wording, times, phrases[text].when, early))
    return lines


def _next(stage: Stage, game: Game) -> str:
    if game.over():
        return ""
    if game.in_window():
        return game.status()
    twin = game.copy()
    twin.hands[twin.turn] += [JOKER, JOKER]  # The prompt is to say what fits, whatever they hold.
    name, prompt = game.name_at(game.turn), stage.book.prompt(twin)[1]
    if game.waiting() == "go":
        return f"It is {name}'s go. {prompt}"
    return f"{name} has more to do. {prompt} {stage.afterwards}"
