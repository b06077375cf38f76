"""Putting together the `update` that each device is due. Each shared part is encoded once."""

from hatstand.protocol import parts
from hatstand.protocol.replies import Update, encoded
from hatstand.table import teaching
from hatstand.table.history.summary import summary
from hatstand.table.journal import Journal
from hatstand.table.lobby.lobby import Lobby
from hatstand.table.outbox import Connection, Outbox, Parts
from hatstand.table.play.referee import Referee
from hatstand.table.state.scores import is_same_evening, recalled, wins_of
from hatstand.table.views import show
from hatstand.table.views.description import about, sentences
from hatstand.table.world import World

_NULL = encoded(None)


class Updates:
    def __init__(self, journal: Journal, lobby: Lobby, outbox: Outbox, world: World) -> None:
        self._journal, self._state, self._feed = journal, journal.state, journal.feed
        self._lobby, self._presence = lobby, lobby.presence
        self._outbox, self._world = outbox, world
        self._due: set[str] | None = None
        """Whose own parts may have changed. None if anything may have."""
        self._about = self._table = self._game = _NULL
        self._sources: dict[str, object] = {}
        """What each of those was made from."""
        self._status = ""

    def all_are_due(self) -> None:
        self._due = None

    def is_due(self, name: str) -> None:
        if self._due is not None:
            self._due.add(name)

    def send(self, referee: Referee | None) -> None:
        if not (connections := self._presence.connections):
            return
        due, self._due = self._due, set()
        if due is None:
            self._refresh(referee)
        for connection in connections:
            if due is None or connection.name in due:
                you = encoded(self._you(connection.name, referee)) if connection.name else _NULL
                self._send(connection, Parts(self._about, self._table, self._game, you))
        if due is None:
            self._presence.await_receipts()

    def _send(self, connection: Connection, now: Parts) -> None:
        """If nothing has changed for this device, not even that is sent."""
        sent = connection.sent
        if connection.since != self._feed.count or now != sent:
            is_fresh, events = self._feed.since(connection.since, connection.name)
            described = None if now.about == sent.about else now.about
            table = None if now.table == sent.table else now.table
            connection.since, connection.sent = self._feed.count, now
            self._outbox.send(
                connection, Update(is_fresh, events, now.game, now.you, described, table)
            )

    def _is_stale(self, part: str, *source: object) -> bool:
        is_stale, self._sources[part] = self._sources.get(part) != source, source
        return is_stale

    def _refresh(self, referee: Referee | None) -> None:
        settings, failing = self._state.settings, referee.bots.failing if referee else set()
        if self._is_stale("table", self._presence.revision, *failing):
            self._table = encoded(self._lobby_part(referee))
        match = referee.game.match if referee else self._journal.start
        name, rules = (match.book.name, match.game.rules) if match else (settings.game, None)
        own, skipped = match.game.own if match else settings.own, self._state.skipped
        if self._is_stale("about", name, rules, own, skipped):
            described = about(name, rules, self._world.levels, own)
            described.teaching = teaching.described(name, own, skipped)
            deal = self._state.teaching if referee else 0
            taught = teaching.simplifying(name, deal).lines
            described.own_rules = [each for each in described.own_rules if each.line not in taught]
            self._about = encoded(described)
        if referee is None:
            self._game = _NULL
        # Each input replaces a match's talk.
        elif self._is_stale("game", referee.game.match.talk, timing := referee.timing()):
            shown = show.game(referee.game.match, referee.game.current.number, timing)
            self._game, self._status = encoded(shown), shown.status

    def _lobby_part(self, referee: Referee | None) -> parts.Table:
        state, people, dealt_in = self._state, self._presence.people, self._lobby.seating.dealt_in()
        winner = referee and referee.game.match.winner
        members = [
            parts.Member(
                name=member.name,
                bot=member.bot,
                seated=member.seated,
                here=bool(member.bot) or people[member.name].here,
                stand_in=not member.bot and people[member.name].stand_in,
                coach=state.coaching(member.name),
                wins=wins_of(state.scores, member.name),
                temperament=state.temperament(member.name).name,
                dealt_in=member.name in dealt_in,
            )
            for member in state.members
        ]
        return parts.Table(
            host=state.host,
            locked=state.locked,
            settings=state.settings,
            members=members,
            watchers=self._presence.watchers(),
            televisions=sum(each.is_television for each in self._presence.connections),
            listening=any(person.has_spoken for person in self._presence.people.values()),
            games=state.games,
            prepared=state.prepared,
            own_rules=sentences(state.settings.own),
            other_games=state.other_games,
            rule_maker=state.rule_maker if state.may_make_rule() else None,
            amendment=state.amendment,
            title=state.title,
            rung=state.rung,
            owner=state.owner,
            evening=state.scores.evening,
            series=state.scores.series if state.settings.series else None,
            is_tonight=is_same_evening(state.scores, self._world.date()),
            summary=[state.club.last_word(winner)]
            if state.club and winner
            else summary(state.scores),
            stand_ins=[*filter(referee.bots.has_stand_in, state.players)] if referee else [],
        )

    def _you(self, name: str, referee: Referee | None) -> parts.You:
        state = self._state
        coach, is_host = state.coaching(name), name == state.host
        if referee is None:
            you = parts.You(name, coach, 0, None, None, [], [])
        else:
            game, may_pause = referee.game, name not in referee.pauses.overruled
            match, picks = game.match, game.drafts.get(name, ())
            you = show.you(match, name, coach, game.decision, picks, is_host, may_pause)
            you.status = show.status(match, name, self._status)
            if name in match.names:
                if coach == "show":
                    you.tip = referee.coach.tip(name)
                    owes = [] if referee.prompter.is_past(name) else you.owes
                    you.owes = referee.coach.say_first(name) + owes
                    you.slips = referee.slips_for(name) or None
                if held := referee.bot_talk.kept_from(name):
                    you.actions = [each for each in you.actions if each.kind not in held]
                if state.is_simplified:
                    you.actions = [each for each in you.actions if each.line != "votes unfit"]
                if match.over:
                    you.recalled = recalled(match, match.person(name)) or None
                if self._world.tells_debts:
                    you.due = show.owed(match, name)
            elif state.players:
                is_seated = state.by_name[name].seated
                plan = "You play from the next deal." if is_seated else "You are watching."
                you.status = f"{plan} {you.status}"
        if is_host:
            you.watch_key, you.claims = state.watch_key, self._lobby.claims.waiting() or None
        return you
