"""Putting together the `update` that each device is due."""

from hatstand.table import coaching, deadlines, show
from hatstand.table.describe import describe_game
from hatstand.table.evening import Evening
from hatstand.table.members import Member, Parts
from hatstand.table.outbox import encode


class Updates:
    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self._about: tuple[object, bytes] = (None, b"")

    def send(self) -> None:
        """What everyone sees is encoded once."""
        evening, sitting = self.evening, self.evening.sitting
        game = sitting and show.game(sitting.match, sitting.number, deadlines.timing(sitting))
        lobby = evening.lobby
        lobby.shown = lobby.shown or encode(lobby.show(sitting.number if sitting else 0))
        shared = self._description(), lobby.shown, encode(game)
        for connection in evening.connections:
            you = connection.member and self._you(connection.member)
            evening.outbox.update(connection, Parts(*shared, encode(you)))

    def send_own(self, member: Member) -> None:
        """When only one person's own part has changed."""
        you = encode(self._you(member))
        for connection in member.connections:
            self.evening.outbox.update(connection, connection.sent._replace(you=you))

    def _description(self) -> bytes:
        """Of the game on the table, which stays there until the next deal."""
        sitting, opening = self.evening.sitting, self.evening.opening
        match = sitting.match if sitting else opening[1] if opening else None
        name = match.book.name if match else self.evening.settings.game
        rules = match.game.rules if match else None
        if (name, rules) != self._about[0]:
            about = {**describe_game(name, rules), "levels": self.evening.lobby.levels}
            self._about = (name, rules), encode(about)
        return self._about[1]

    def _you(self, member: Member) -> object:
        lobby, sitting = self.evening.lobby, self.evening.sitting
        name, coach = member.name, lobby.coaching(member)
        if sitting is None:
            you = show.outside(name, coach)
        else:
            picks = sitting.drafts.get(name, ())
            powers = name == lobby.host, name not in sitting.overruled
            you = show.you(sitting.match, name, coach, sitting.decision, picks, *powers)
            if coach == "show" and name in sitting.match.names:
                you["tip"] = coaching.tip(sitting, name)
                you["owes"] = coaching.say_first(sitting, name) + show.owed(sitting.match, name)
        if name == lobby.host:
            you["watch_key"] = lobby.watch_key
        return you
