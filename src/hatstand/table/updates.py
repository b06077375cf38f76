"""Putting together the `update` that each device is due."""

from hatstand.protocol.replies import encode
from hatstand.table import show
from hatstand.table.describe import describe_game
from hatstand.table.members import Member, Parts
from hatstand.table.state import TableState


class Updates:
    def __init__(self, state: TableState) -> None:
        self.state = state
        self._about: tuple[object, bytes] = (None, b"")

    def send(self) -> None:
        """What everyone sees is encoded once."""
        state, referee = self.state, self.state.referee
        game = referee and show.game(
            referee.game.match, referee.game.number, referee.deadlines.timing()
        )
        lobby = state.lobby
        lobby.shown = lobby.shown or encode(lobby.show(referee.game.number if referee else 0))
        shared = self._description(), lobby.shown, encode(game)
        for connection in state.presence.connections:
            you = connection.member and self._you(connection.member)
            state.outbox.update(connection, Parts(*shared, encode(you)))

    def send_own(self, member: Member) -> None:
        """When only one person's own part has changed."""
        you = encode(self._you(member))
        for connection in member.connections:
            self.state.outbox.update(connection, connection.sent._replace(you=you))

    def _description(self) -> bytes:
        """Of the game on the table, which stays there until the next deal."""
        referee, opening = self.state.referee, self.state.opening
        match = referee.game.match if referee else opening[1] if opening else None
        name = match.book.name if match else self.state.lobby.settings.game
        rules = match.game.rules if match else None
        if (name, rules) != self._about[0]:
            about = {**describe_game(name, rules), "levels": self.state.lobby.levels}
            self._about = (name, rules), encode(about)
        return self._about[1]

    def _you(self, member: Member) -> object:
        lobby, referee = self.state.lobby, self.state.referee
        name, coach = member.name, lobby.coaching(member)
        if referee is None:
            you = show.outside(name, coach)
        else:
            picks = referee.game.drafts.get(name, ())
            powers = name == lobby.host, name not in referee.pauses.overruled
            you = show.you(referee.game.match, name, coach, referee.game.decision, picks, *powers)
            if coach == "show" and name in referee.game.match.names:
                you["tip"] = referee.coach.tip(name)
                you["owes"] = referee.coach.say_first(name) + show.owed(referee.game.match, name)
        if name == lobby.host:
            you["watch_key"] = lobby.watch_key
        return you
