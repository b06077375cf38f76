"""A match in the shapes of docs/protocol.md. Lessons and replays use it too."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hatstand.cards.card import NAMES
from hatstand.engine import decisions
from hatstand.engine.addressing import address, cast, readdress
from hatstand.engine.errors import HatstandError
from hatstand.engine.events import NOBODY, Event
from hatstand.engine.game import Game
from hatstand.engine.rulebook import Rulebook
from hatstand.engine.text import isolate
from hatstand.match import Match
from hatstand.protocol import parts
from hatstand.protocol.parts import Action, Button, Choice, Seat, TableEvent, Window, You
from hatstand.protocol.settings import Coaching
from hatstand.table.views.evidence import evidence, got_away, phrases_in_question
from hatstand.table.views.result import awards, places
from hatstand.talk import lines
from hatstand.talk.events import Said
from hatstand.talk.hearing import JUST, NO_VERDICT, UNFIT, UNJUST, Charge, Hearing

PILE_SHOWN = 20


class Timing(NamedTuple):
    """What a live table's clocks add."""

    clocks: bool = False
    window: float | None = None
    hearing: float | None = None
    continued: Sequence[str] = ()
    teaching: int = 0
    staged: parts.Staged | None = None
    was_due: tuple[parts.Unsaid, ...] = ()


UNTIMED = Timing()

# The same few names and sentences to "you" come up move after move.
_cast = lru_cache(maxsize=4096)(cast)
_address = lru_cache(maxsize=4096)(address)


def tell(match: Match, happened: Event, person: int) -> str:
    return _address(happened.tell(_cast(match.names, person)))


def event(match: Match, happened: Event, number: int) -> TableEvent:
    """`happened` must be one that is shown, as its reader has seen it."""
    names, who, whom = match.names, happened.who, happened.whom
    return TableEvent(
        number,
        happened.kind,
        happened.tell(_cast(names, NOBODY)),
        happened.count,
        "" if who == NOBODY else names[who],
        "" if whom == NOBODY else names[whom],
        tuple([NAMES[card] for card in cards]) if (cards := happened.cards) else (),
        happened.word,
        tuple([names[person] for person in people]) if (people := happened.people) else (),
        happened.phrases,
        isinstance(happened, Said) and happened.is_faded,
    )


def game(match: Match, number: int = 1, timing: Timing = UNTIMED) -> parts.Game:
    """What everyone sees."""
    state, talk, names, book = match.game, match.talk, match.names, match.book
    window = None
    if state.in_window():
        kind, who = state.window()
        window = Window(kind, names[who], timing.window, list(timing.continued))
    shown = parts.game_type(book.name)(
        name=book.name,
        title=state.own.variant or _title(book, number * 100 + state.goes // len(names)),
        number=number,
        rules=state.rules,
        seats=[Seat(state.name_at(seat), len(hand), 0) for seat, hand in enumerate(state.hands)],
        dealer=names[state.dealer],
        turn=match.turn,
        winner=match.winner,
        waiting=talk.waiting(),
        status=match.status(),
        pile=[NAMES[card] for card in (state.pile if book.open_pile else state.pile[-PILE_SHOWN:])],
        stock=len(state.stock),
        window=window,
        hearing=_hearing(match, talk.hearing, timing) if talk.hearing else None,
        paused_by=None if talk.paused_by == NOBODY else names[talk.paused_by],
        decrees=list(talk.decrees),
        clocks=timing.clocks,
        call=talk.call_word(),
        got_away=[],
        teaching=timing.teaching,
        staged=timing.staged,
        was_due=timing.was_due,
    )
    if talk.charges:
        for seat, person in zip(shown.seats, state.people, strict=True):
            seat.charges = talk.charges_on(person)
    for charge, about in talk.grounds():
        call = lines.Call("", "", charge, about)
        shown.grounds.append(parts.Ground(call.grounds(), talk.charge_in(call).title))
    if state.over():
        shown.got_away, shown.places, shown.awards = got_away(match), places(match), awards(match)
    elif talk.last_round:
        shown.last_orders = [state.name_at(seat) for seat in sorted(talk.last_round.seats)]
    shown.add_facts(state)
    return shown


@lru_cache(maxsize=1024)
def _title(book: Rulebook, occasion: int) -> str:
    return book.spelt(occasion)


def _hearing(match: Match, hearing: Hearing, timing: Timing) -> parts.Hearing:
    names = match.names
    return parts.Hearing(
        stage="debate" if hearing.debating else "barf",
        text=match.status(),
        caller=names[hearing.caller],
        accused=None if hearing.accused == NOBODY else names[hearing.accused],
        charge=hearing.matter.name if isinstance(hearing.matter, Charge) else None,
        moderator=names[hearing.moderator] if hearing.debating else None,
        unfit=[names[person] for person in hearing.unfit],
        voters=[names[person] for person in hearing.voters],
        votes={names[person]: vote for person, vote in hearing.votes.items()},
        unfit_votes=[names[person] for person in hearing.unfit_votes],
        majority=None if hearing.majority == NO_VERDICT else hearing.majority,
        evidence=evidence(match, hearing),
        seconds=timing.hearing,
        phrases=phrases_in_question(match, hearing),
    )


def you(
    match: Match,
    name: str,
    coach: Coaching,
    decision: int,
    picks: Sequence[int] = (),
    is_host: bool = False,
    may_pause: bool = True,
) -> You:
    """One person's own part, but for its `status`. `picks` are those of their move so far."""
    shown = You(name, coach, decision, None, None, actions(match, name, is_host, may_pause), [])
    if name in match.names:
        person = match.names.index(name)
        if (hand := match.game.hand_seen_by(person)) is not None:
            shown.hand = _hand(match.book, hand).copy()
        if legal := choosable(match, person):
            shown.choice = choice(match, name, picks, legal, coach == "show")
        if coach == "show":
            shown.owes = owed(match, name)
        if (hearing := match.talk.hearing) and hearing.accused == person:
            shown.evidence = evidence(match, hearing, name)
    return shown


@lru_cache(maxsize=4096)
def _hand(book: Rulebook, cards: tuple[int, ...]) -> list[str]:
    """A move leaves most hands as they were."""
    return [NAMES[card] for card in book.arranged(cards)]


def status(match: Match, name: str, public: str) -> str:
    """The `public` status is told again only to someone who is named in it."""
    if name not in public or name not in match.names:
        return public
    if match.talk.interruption():
        return match.status(to=name)
    return _address(match.game.status_with(_cast(match.names, match.names.index(name))))


def why_not(match: Match, name: str, picks: Sequence[str], as_counter: bool) -> str:
    """The refusal that these picks would get, without the misplay of trying them."""
    try:
        chosen = [decisions.read(pick, match.names) for pick in picks]
        if not as_counter:
            match.draft(name, chosen)
            return ""
        person, game = match.person(name), match.game
    except HatstandError as refusal:
        return readdress(str(refusal), name)
    if not (game.in_window() and choosable(match, person) and all(map(decisions.is_card, chosen))):
        return "You have nothing to counter, or nothing to counter with."
    return readdress(game.why_not_counter(person, chosen), name)


def choosable(match: Match, person: int) -> list[int]:
    """The decisions that start a move. Letting a window pass is not one."""
    legal = match.game.legal_for(person)
    if not legal or legal == [decisions.PASS] or match.talk.interruption():
        return []
    return sorted(legal)


def owed(match: Match, name: str) -> list[str]:
    """What a coach tells someone to say. Aloud, where nothing is paid, that is the latest."""
    talk = match.talk
    debts = [] if match.over else talk.ledger.owed_by(match.person(name))
    if talk.speech.mode == "aloud":
        debts = [debt for debt in debts if debt.batch == debts[-1].batch]
    return [talk.speech.wording(debt.phrase, debt.line) for debt in debts if debt.is_payable()]


def choice(
    match: Match, name: str, picks: Sequence[int], legal: Sequence[int], coached: bool
) -> Choice:
    book, names = match.book, match.names
    draft = match.draft(name, picks) if picks else match.game
    cards, people, words = [], [], []
    for pick in sorted(draft.legal()) if picks else legal:
        if decisions.is_card(pick):
            cards.append(NAMES[pick])
        elif decisions.is_person(pick):
            people.append(names[pick - decisions.PERSON])
        elif pick != decisions.PASS:
            words.append(pick)
    kind, prompt = book.prompt(draft)
    verb, traits = parts.game_type(book.name).choices.get(kind, ("", ()))
    closers = [pick for pick in words if decisions.closes(pick)]
    foreseeable = coached and match.talk.speech.mode != "auto" and (picks or kind == "counter")
    buttons = [
        Button(decisions.word(pick), book.label(draft, pick), pick in closers) for pick in words
    ]
    if decisions.COUNTER in words:
        buttons[words.index(decisions.COUNTER)].cards = _counters(match, match.person(name))
    return Choice(
        kind=kind,
        prompt=prompt,
        picks=[decisions.write(pick, names) for pick in picks],
        cards=cards,
        people=people,
        buttons=buttons,
        counts={draft.name_at(seat): n for seat, n in enumerate(book.draft_counts(draft))},
        will_owe=_will_owe(match, name, picks, closers) if foreseeable else [],
        verb=verb,
        traits=traits,
    )


def counter_with(game: Game, person: int, card: int) -> list[int]:
    """The rules' own answer to the window, made to use this card."""
    answer = game.answer(person)
    return answer if card in answer else [*answer[:-1], card]


def _counters(match: Match, person: int) -> list[str]:
    game = match.game
    return [
        NAMES[card]
        for card in dict.fromkeys(game.hand_seen_by(person) or ())
        if not game.why_not_counter(person, counter_with(game, person, card))
    ]


def _will_owe(match: Match, name: str, picks: Sequence[int], closers: list[int]) -> list[str]:
    """What the move makes its player say however it is closed, less what they have said ahead."""
    outcomes = [match.foresee(name, [*picks, closer]) for closer in closers]
    ahead = Counter(match.talk.ledger.credit.get(match.person(name)))
    phrases = []
    for debt in outcomes[0] if outcomes else []:
        if ahead[debt.word]:
            ahead[debt.word] -= 1
        elif all(debt in outcome for outcome in outcomes):
            phrases.append(match.talk.speech.wording(debt.word, debt.line))
    return phrases


def actions(match: Match, name: str, is_host: bool = False, may_pause: bool = True) -> list[Action]:
    """Which are offered never depends on a debt or a slip."""
    talk = match.talk
    if talk.game.over():
        return []
    playing = name in match.names
    chores = talk.chores(name) if playing else None
    shown = [Action(each.words(), each.label, each.kind) for each in chores] if chores else []
    if talk.hearing:
        if playing:
            offered = _in_hearing(match, name, talk.hearing)
            shown += [Action(act.words(), label, "hearing") for act, label in offered]
    elif talk.paused_by != NOBODY:
        if is_host or playing:
            decides = is_host or match.names[talk.paused_by] == name
            label = "Resume" if decides else "Ask to resume"
            shown.append(Action(lines.Resumes(name).words(), label, "resume"))
    elif playing and may_pause:
        shown.append(_PAUSE)
    return shown


_PAUSE = Action(lines.Pauses("").words(), "Gamebreak", "pause")


def _in_hearing(match: Match, name: str, hearing: Hearing) -> list[tuple[lines.Act, str]]:
    person = match.person(name)
    if not hearing.debating:
        accept, challenge = match.talk.answers
        own = [(lines.Accepts(name), accept)] * (person == hearing.accused)
        return [*own, *[(lines.Challenges(name), challenge)] * (person != hearing.caller)]
    if person not in hearing.voters:
        return []
    labels = ("Just", "Unjust") if isinstance(hearing.matter, Charge) else ("For", "Against")
    offered: list[tuple[lines.Act, str]] = [
        (lines.Votes(name, JUST), labels[0]),
        (lines.Votes(name, UNJUST), labels[1]),
    ]
    if person != hearing.moderator:
        moderator = isolate(match.names[hearing.moderator])
        offered.append((lines.Votes(name, UNFIT), f"{moderator} is Unfit"))
    elif hearing.majority != NO_VERDICT:
        offered.append((lines.Concludes(name), "Conclude"))
    return offered
