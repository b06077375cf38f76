"""Answers the page of a puzzle. Like a lesson's tutor, it has no memory."""

from itertools import chain

from msgspec import Struct

from hatstand.cards.card import NAMES
from hatstand.engine import decisions
from hatstand.engine.errors import HatstandError, IllegalMove
from hatstand.engine.events import NOBODY, Dealt, Laid
from hatstand.engine.specials import first_fitting
from hatstand.learning.daily.attempt import ME, Attempt
from hatstand.learning.daily.puzzle import Puzzle
from hatstand.learning.daily.solver import PLAYER
from hatstand.learning.lessons import LearnerAction, LessonPlace
from hatstand.learning.replay import Shown
from hatstand.protocol import requests
from hatstand.protocol.settings import Coaching
from hatstand.table.views import show
from hatstand.table.views.description import describe_game
from hatstand.talk.events import Said
from hatstand.talk.lines import Says


class Place(LessonPlace):
    coach: Coaching = "show"


class Reply(Struct):
    place: Place
    messages: list[Shown]
    """As in docs/protocol.md. An update also has `face_up`, and the `goes` that are left."""
    step: int
    goes: int
    goal: str
    notes: dict[str, str]
    """What the coach says of the cards on the table, each with one such card."""
    speaking: bool
    finished: bool
    miss: str


def answer(puzzle: Puzzle, place: Place, request: requests.Request | None = None) -> Reply:
    """With no request, the whole table as it stands. Raises `HatstandError` for a bad place."""
    attempt = Attempt(puzzle, place.trail)
    match, place = attempt.match, Place(attempt.trail, place.draft, place.coach)
    attempt.table.ask(requests.Coach(place.coach))
    if _is_closed(attempt, place.draft):
        raise IllegalMove("That move is finished already.")
    if place.draft:
        _pick(attempt, place, place.draft)
    so_far = _update(attempt)
    try:
        if request is None:
            messages = [so_far | {"fresh": True, "about": describe_game(match.book.name)}]
        else:
            messages = _handle(attempt, place, request)
    except HatstandError as refusal:
        messages = [{"type": "refused", "code": "illegal", "message": str(refusal)}]
    tips = match.book.tips(match.game)
    cards = [*match.game.pile[-1:], *match.game.stock[attempt.hidden :]]
    notes = {
        first_fitting(tips, [Laid(NOBODY, (card,))]): NAMES[card]
        for card in chain(*match.game.hands, cards)
    }
    notes.pop("", None)
    return Reply(
        place=place,
        messages=messages,
        step=match.decision,
        goes=puzzle.goes,
        goal=first_fitting(tips, [Dealt(NOBODY)]),
        notes=notes,
        speaking=attempt.is_speaking,
        finished=attempt.finished,
        miss=attempt.miss,
    )


def _handle(attempt: Attempt, place: Place, request: requests.Request) -> list[Shown]:
    match, updates = attempt.match, list[Shown]()

    def do(action: LearnerAction, words: str = "") -> None:
        updates.extend(_update(attempt) for _ in attempt.unfold(action, words))
        place.draft = place.draft if action.said else []

    match request:
        case requests.Pick(picks=picks):
            if _is_closed(attempt, picks):
                do(LearnerAction(picks=picks))
            else:
                _pick(attempt, place, picks)
        case requests.Say():
            line = Says(ME, requests.checked_text(request.text), sung=request.how == "sung")
            if (heard := match.talk.speech.recognise(PLAYER, line)) and not attempt.finished:
                do(LearnerAction(said=list(heard)), line.text)
            else:
                attempt.table.show(Said(PLAYER, line.text, ()))
        case requests.Done():
            do(LearnerAction())
        case requests.Coach():
            place.coach = request.level or "show"
            attempt.table.ask(requests.Coach(place.coach))
        case _:
            raise IllegalMove("That is for a real table.")
    if attempt.is_speaking and place.coach == "show" and not show.owed(match, ME):
        do(LearnerAction())
    *earlier, last = [update for update in updates if update["events"]] or [{"events": []}]
    now = _update(attempt)
    return [*earlier, now | {"events": last["events"] + now["events"]}]


def _is_closed(attempt: Attempt, picks: list[str]) -> bool:
    return any(decisions.closes(decisions.read(pick, attempt.match.names)) for pick in picks)


def _pick(attempt: Attempt, place: Place, picks: list[str]) -> None:
    attempt.require_move()
    attempt.table.pick(picks)
    place.draft = picks


def _update(attempt: Attempt) -> Shown:
    update, game, book = attempt.table.update(has_tip=True), attempt.match.game, attempt.match.book
    you = update["you"]
    update["game"]["call"], you["actions"] = None, []  # Nobody to catch, and nothing to pause.
    if not attempt.trail and not you["choice"]["picks"]:  # The coach's is about earlier moves.
        you["tip"] = book.warning(game) or f"{book.primer.partition('.')[0]}."
    if attempt.is_speaking or attempt.miss:
        you["choice"] = None
    if not attempt.position.goes and attempt.miss and not game.over():
        you["status"] = "Your goes have run out."
    rows = {
        _label(seat): book.arranged(sorted(hand))
        for seat, hand in zip(update["game"]["seats"], game.hands, strict=True)
        if seat["name"] != ME
    }
    rows["Next to draw"] = game.stock[attempt.hidden :][::-1]
    face_up = {label: [NAMES[card] for card in cards] for label, cards in rows.items()}
    return update | {"face_up": face_up, "goes": attempt.position.goes}


def _label(seat: Shown) -> str:
    """The table keeps quiet about those who do not exist, but a solver must know when they will."""
    name, absent = seat["name"], seat["absent"]
    return f"{name}, skipped {absent - 1} more" if absent > 1 else str(name)
