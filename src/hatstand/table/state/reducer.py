"""How each entry changes the state. A live entry and a stored one go the same way."""

from msgspec import structs

from hatstand.engine.text import isolate
from hatstand.match import Match
from hatstand.match.presets import FIRST_TIME_LIMIT
from hatstand.protocol.parts import Amendment, Series
from hatstand.protocol.settings import TEACHING_DEALS
from hatstand.table.state import entries
from hatstand.table.state.keys import next_key
from hatstand.table.state.scores import note_merged, note_result
from hatstand.table.state.state import FormerOwner, Member, Scores, State

RECLAIM_DAYS = 30
REQUESTS_REMEMBERED = 500


def begin(opened: entries.Opened, start: Match | None) -> State:
    return State(
        opened.settings, [], "", "", 0, Scores(), prepared=start.game.rules if start else None
    )


def apply(state: State, entry: entries.LobbyEntry) -> str:
    """Makes the change, and gives a sentence about it."""
    who = isolate(getattr(entry, "name", ""))
    match entry:
        case entries.Joined():
            _put(state, Member(entry.name, entry.key, entry.bot, entry.seated))
            if not state.host and not entry.bot:
                state.host = state.owner = entry.name
            state.watch_key = state.watch_key or next_key(entry.key)
            return f"{who}{', a bot,' if entry.bot else ''} joins the table."
        case entries.Seated():
            state.by_name[entry.name].seated = entry.seated
            return f"{who} will {'play' if entry.seated else 'watch'} the next game."
        case entries.Coached():
            state.by_name[entry.name].coach = entry.level
            return ""
        case entries.Removed():
            _remove(state, state.by_name[entry.name])
            return f"The host removes {who}." if entry.by_host else f"{who} leaves the table."
        case entries.Abandoned():
            state.players, state.prepared = (), None
            return "The host abandons the game."
        case entries.Dismissed():
            state.watch_key = next_key(state.watch_key + state.by_name[state.host].key + entry.salt)
            return "The host sends the watchers away."
        case entries.Hosted():
            if entry.owns or (entry.request and state.host == state.owner):  # The owner asked.
                state.host = state.owner = entry.name
                return f"{who} becomes the owner and the host."
            state.host = entry.name
            return f"{who} is the host {'again' if entry.name == state.owner else 'for now'}."
        case entries.Returned():
            state.by_name[entry.name].key = entry.key
            return f"The host lets {who} in, on a new device."
        case entries.TookOver():
            lost, until = state.by_name[state.owner], entry.at + RECLAIM_DAYS * 86_400
            awaited = state.awaited_owners(entry.at)
            state.former_owners = [*awaited, FormerOwner(lost.name, lost.key, until)]
            state.host = state.owner = entry.name
            news = f"{who} takes the table over from {isolate(lost.name)}, who is away."
            return "" if lost.name == entry.name else news
        case entries.Reclaimed():
            at = [each.key for each in state.former_owners].index(entry.key)
            state.host = state.owner = state.former_owners[at].name
            state.former_owners = state.former_owners[:at]
            _give_key(state, state.owner, entry.key)
            return f"{isolate(state.owner)} is back, as the owner of the table."
        case entries.Access():
            state.set_members([m for m in state.members if m.bot or m.name in entry.keys])
            for name, key in entry.keys.items():
                _give_key(state, name, key)
            state.host = state.owner = entry.owner
            state.former_owners, state.locked = entry.former_owners, entry.locked
            state.watch_key = entry.watch_key
            return ""
        case entries.Titled():
            state.title = entry.title
            return f"This table is called “{isolate(state.title)}”." if state.title else ""
        case entries.Locked():
            state.locked = entry.locked
            return f"The table is {'locked' if entry.locked else 'open to newcomers'}."
        case entries.Configured():
            was, now = state.settings, entry.settings
            if (was.game, was.series) != (now.game, now.series):
                state.scores.series = Series()
            state.other_games = [
                each for each in [*state.other_games, was] if each.game != now.game
            ]
            if was.game != now.game or now.teaching != TEACHING_DEALS or state.rung:
                state.skipped = 0
            elif 0 < was.teaching < TEACHING_DEALS:
                state.skipped = TEACHING_DEALS - was.teaching - bool(state.players)
            state.settings, state.rung = now, 0
            if isinstance(entry, entries.Amended):
                return _amend(state, entry) if entry.name else ""
            return "The host changes the settings."


def begin_game(state: State, match: Match, dealt: entries.NewGame) -> None:
    if state.scores.series.winner:
        state.scores.series = Series()
    if state.games:
        state.prepared = None
    state.games += 1
    state.players, state.rule_maker = match.names, ""
    state.teaching, state.rung = dealt.teaching, dealt.rung


def end_game(state: State, match: Match, at: int) -> str:
    winner = str(match.winner)
    note_result(state.scores, match, at, state.settings.series)
    state.players, state.last_players, state.amendment = (), match.names, None
    if state.rung:
        return ""
    state.rule_maker = winner
    if state.teaching and state.teaching == state.settings.teaching:
        following = (state.teaching + 1) % (TEACHING_DEALS + 1)
        limit = state.settings.time_limit
        limit = 0 if limit == FIRST_TIME_LIMIT and not following else limit
        state.settings = structs.replace(state.settings, teaching=following, time_limit=limit)
        state.skipped = 0
    return f"{isolate(winner)} wins the series!" if state.scores.series.winner else ""


def merge_game(state: State, match: Match, at: int) -> str:
    state.games += 1
    note_merged(state.scores, match, at, state.settings.series)
    return f"{isolate(str(match.winner))} won a game on another device, and it now counts here."


def close_entry(state: State, entry: entries.Entry, events: int) -> None:
    state.events = events
    if entry.request:
        state.requests.append(entry.request)
        del state.requests[:-REQUESTS_REMEMBERED]


def _put(state: State, member: Member) -> None:
    state.set_members([*(state.by_name | {member.name: member}).values()])


def _give_key(state: State, name: str, key: str) -> None:
    member = state.by_name.get(name) or Member(name)
    member.key, member.bot = key, None
    _put(state, member)


def _remove(state: State, member: Member) -> None:
    state.set_members([each for each in state.members if each is not member])
    if member.name == state.rule_maker:
        state.rule_maker = ""
    if member.name == state.host:
        first = next((each.name for each in state.people()), "")
        state.host = state.owner if state.owner in state.by_name else first
    if member.name == state.owner:
        state.owner = state.host
    state.locked = state.locked and bool(state.host)  # Or nobody could ever unlock it.


def _amend(state: State, entry: entries.Amended) -> str:
    state.rule_maker = ""
    if not entry.text:
        return f"{isolate(entry.name)} leaves the rules as they are."
    state.amendment = Amendment(entry.name, entry.text, entry.repeal)
    verb = "repeals" if entry.repeal else "makes"
    return f"{isolate(entry.name)} {verb} a rule. {isolate(entry.text)}"
