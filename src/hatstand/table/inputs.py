"""What people ask of the game in progress: picks, lines, talk, Continue and hints."""

from contextlib import suppress
from dataclasses import replace

from hatstand.engine import decisions
from hatstand.engine.errors import IllegalMove, Malformed
from hatstand.engine.events import BEFOREHAND
from hatstand.engine.moves import Counter, Lay, Move
from hatstand.engine.words import write_name
from hatstand.match import Line
from hatstand.protocol import requests
from hatstand.protocol.requests import LONGEST_TEXT, Refusal
from hatstand.table import calls, graces, log, pauses, show
from hatstand.table.members import Member
from hatstand.table.moments import Past
from hatstand.table.search import Answer
from hatstand.table.sitting import Sitting
from hatstand.talk import lines
from hatstand.talk.matching import EXPLETIVE

LONGEST_DECREE = 200


def checked_text(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refusal("limit", f"Say at most {LONGEST_TEXT} characters at a time.")
    if not (text := lines.one_line(text)):
        raise Malformed("There is nothing there to say.")
    return text


def past(sitting: Sitting, member: Member, request: requests.Base) -> Past:
    """Without `seen`, an input may be as old as its `decision`, or as its sender's last drop."""
    moments, seen = sitting.moments, request.seen
    is_back = sitting.presence.is_just_back(member)
    if seen is None and is_back and not member.receipts:
        seen = member.seen
    standings = [moments.now] if seen is None else moments.since_event(seen)
    if request.seen is None and isinstance(request, requests.Play) and request.decision:
        standings = max(standings, moments.since_decision(request.decision), key=len)
    return Past(standings, request.seen is None, is_back)


def ends_go(sitting: Sitting, request: requests.Request) -> bool:
    """Whether this would close a move, and so should wait for words that were spoken before it."""
    if sitting.match.game.in_window():
        return False
    if isinstance(request, requests.Pick):
        last = "".join(request.picks[-1:])
        return last in decisions.WORDS and decisions.closes(decisions.for_word(last))
    return isinstance(request, requests.Play) and request.decision is not None


def pick(sitting: Sitting, name: str, request: requests.Pick) -> None:
    match = sitting.match
    _require_current(sitting, request.decision)
    picks = [decisions.read(text, match.names) for text in request.picks]
    try:
        match.draft(name, picks)
    except IllegalMove:
        _misplay(sitting, name, tuple(filter(decisions.is_card, picks)))
        raise
    if not picks or not decisions.closes(picks[-1]):
        sitting.drafts[name] = picks
    elif moves := match.book.compose(match.game, match.person(name), picks):
        sitting.submit(*moves)


def play(sitting: Sitting, name: str, request: requests.Play, past: Past) -> None:
    match = sitting.match
    read = [_as_allowed(line) for line in match.parse(f"{write_name(name)} {request.line}")]
    line = read[-1]
    if isinstance(line, Move):
        _require_current(sitting, request.decision)
        if match.game.in_window() and not isinstance(line, Counter):
            raise IllegalMove(f"Not yet. {match.status()}")
        if not line.closes() and sitting.steps >= sum(match.view().counts.values()):
            raise Refusal("limit", "That is a step for every card in play. Now finish the move.")
    elif isinstance(line, lines.Resumes):
        return pauses.resume(sitting, name)
    elif isinstance(line, lines.Pauses):
        pauses.check(sitting, name)
    elif isinstance(line, lines.Says) and len(read) == 1:
        read = _as_meant(sitting, line, past)
    elif isinstance(line, lines.Act):
        calls.check(sitting, line, past)
    try:
        sitting.submit(*read)
    except IllegalMove:
        if isinstance(line, Lay):
            _misplay(sitting, name, line.cards)
        raise


def _as_allowed(line: Line) -> Line:
    """A record may say some things that a player at a live table may not."""
    if isinstance(line, Move) and line.peeks():
        raise IllegalMove("Those cards are face down: say how many to shift, not which.")
    if isinstance(line, lines.MayRepeat):
        raise IllegalMove("Only the table can excuse a phrase.")
    if isinstance(line, lines.Says):
        return replace(line, text=checked_text(line.text), heard=None)
    if isinstance(line, lines.Proposes) and len(line.subject) > LONGEST_DECREE:
        raise Refusal("limit", f"A new rule has at most {LONGEST_DECREE} characters.")
    return line


def _require_current(sitting: Sitting, decision: int | None) -> None:
    if decision is None:
        raise Malformed("A card move names the decision that it answers.")
    if decision != sitting.decision:
        raise Refusal("stale", "The game has moved on since you chose that.")


def _misplay(sitting: Sitting, name: str, cards: tuple[int, ...]) -> None:
    """Where the house rules make a wrong card public, it is. Being early in a window is not one."""
    if cards and "tries" in sitting.match.talk.verbs and not sitting.match.game.in_window():
        with suppress(IllegalMove):
            sitting.submit(lines.Tries(name, cards))


def say(sitting: Sitting, member: Member, request: requests.Say, past: Past) -> None:
    line = lines.Says(member.name, checked_text(request.text), sung=request.how == "sung")
    owed = sitting.moments.now.debts
    events = sitting.submit(*_as_meant(sitting, line, past))
    if events and events[0].phrases and request.how != "sung":
        member.types = request.how == "typed"
    if len(sitting.moments.now.debts) < len(owed):
        graces.paid_one(sitting, member)


def _as_meant(sitting: Sitting, line: lines.Says, past: Past) -> list[Line]:
    """T15: words that were harmless when they were said do no harm by arriving late."""
    match, then, now = sitting.match, past.then, sitting.moments.now
    if then is now and not past.is_back:
        return [line]
    person = match.person(line.player)
    heard = match.talk.recognise(person, line)
    if not (then and then.in_play):
        heard = tuple(phrase for phrase in heard if phrase != EXPLETIVE)
    if not heard and set(now.absent).difference(then.absent if then else ()):
        sitting.presence.record(log.Chatted(line.player, line.text))  # It may name one of them.
        return []
    phrases = [phrase for phrase in heard if phrase != EXPLETIVE]
    ledger = match.talk.ledger
    if then and not (person in then.speaking_ahead and then.decision != now.decision):
        # It was not said ahead of a move, but may be for what was due then, or be said twice.
        due = [debt.phrase for debt in then.debts if debt.person == person]
        phrases = [each for each in phrases if each in (*due, *ledger.credit.get(person, ()))]
    owed = [debt.phrase for debt in ledger.owed_by(person)]
    spare = [phrase for phrase in phrases if phrase not in owed]
    return [*sitting.excuse(line.player, spare), replace(line, heard=heard)]


def done(sitting: Sitting, name: str, past: Past) -> None:
    """T13: ends their grace, and is their Continue. It looks the same with nothing owed.

    One that comes late is for the window and the debts that there were, and for no later ones.
    """
    match, then = sitting.match, past.then
    match.talk.require_play()
    if then is None:
        raise Refusal("stale", "The game has moved on since you chose that.")
    in_window = match.game.in_window() and (past.is_guess or then.decision == sitting.decision)
    if in_window and name not in sitting.continued:
        sitting.continued.append(name)
    is_out = in_window and match.game.window() == ("out", match.person(name))
    owed = match.talk.ledger.owed_by(match.person(name)) if name in match.owes else []
    if (known := sum(debt in then.debts for debt in owed)) and (is_out or not sitting.stretch):
        sitting.submit(lines.Time(name, None if known == len(owed) else known))


def hint(sitting: Sitting, member: Member, answer: Answer | None) -> dict[str, object]:
    match = sitting.match
    picks, reason = answer or ([], "There is no move for you to make just now.")
    coached = sitting.lobby.coaching(member) != "none"
    phrases = show.owed(match, member.name) if coached else []
    if coached and picks and match.talk.speech != "auto":
        ahead = [debt for debt in match.foresee(member.name, picks) if debt.note == BEFOREHAND]
        reason += "".join(f" Say “{debt.word}” first." for debt in ahead)
    shown = [decisions.write(each, match.names) for each in picks if each != decisions.PASS]
    return {"type": "hint", "text": reason, "picks": shown, "phrases": phrases}
