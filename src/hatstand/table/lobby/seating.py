"""Who plays the next game, and its deal."""

from collections.abc import Sequence

from hatstand.bots.temperaments import TEMPERAMENTS
from hatstand.engine.errors import IllegalMove, unknown
from hatstand.engine.prose import listed
from hatstand.engine.text import isolate, lookalike
from hatstand.match import Match, RecordError
from hatstand.match.header import Header
from hatstand.match.shuffles import RandomShuffler
from hatstand.protocol.requests import MOST_MEMBERS, Refusal
from hatstand.table import teaching
from hatstand.table.journal import Journal
from hatstand.table.lobby.presence import Presence
from hatstand.table.state.entries import Joined, NewGame, Noted
from hatstand.table.world import World

PREPARED = "These cards were prepared, not shuffled: whoever opened the table may know them all."


def bot_names(taken: Sequence[str], first: str = "") -> list[str]:
    """Those that are free, starting with one that somebody has asked for."""
    alike = {*map(lookalike, taken)}
    free = [name for name in TEMPERAMENTS if lookalike(name) not in alike]
    if first and first not in TEMPERAMENTS:
        raise unknown("named bot", first, TEMPERAMENTS)
    if first and first not in free:
        raise IllegalMove(f"There is a {first} at this table already.")
    return sorted(free, key=lambda name: name != first)


class Seating:
    def __init__(self, journal: Journal, presence: Presence, world: World) -> None:
        self._journal, self._state = journal, journal.state
        self._presence, self._world = presence, world

    def dealt_in(self) -> list[str]:
        """Those who would be, if the deal were now."""
        people, expected_for = self._presence.people, self._presence.expected_for
        return [
            each.name
            for each in self._state.members
            if each.seated and (each.bot or people[each.name].here or expected_for(each.name) > 0)
        ]

    def has_free_seat(self) -> bool:
        return len(self.dealt_in()) < self._state.settings.book.most

    def require_free_seat(self) -> None:
        if not self.has_free_seat():
            book = self._state.settings.book
            raise IllegalMove(f"{book.title} is for up to {book.most}, and every seat is taken.")

    def add_bot(self, level: str, name: str = "", players: int = 0) -> Joined:
        """It must be able to play at some size that the table can still reach from `players`."""
        state, book = self._state, self._state.settings.book
        if level not in self._world.levels:
            raise unknown("bot", level, self._world.levels)
        name = name or next(iter(bot_names([*state.by_name])), "")
        if not name or len(state.members) >= MOST_MEMBERS:
            raise Refusal("limit", "There is no room for another bot.")
        self.require_free_seat()
        sizes = range(max(len(self.dealt_in()) + 1, book.fewest, players), book.most + 1)
        reasons = [self._why_not(level, book.name, size) for size in sizes]
        if reasons and all(reasons):
            raise IllegalMove(reasons[0])
        return Joined(name, bot=level)

    def deal(self, rung: int = 0) -> None:
        journal, state = self._journal, self._state
        if state.players:
            raise IllegalMove("This game is not over yet.")
        record = self._seat_bots(journal.start) if journal.start else self._next_record()
        is_taught = not journal.start and teaching.deals(state.settings.game)
        number = state.settings.teaching if is_taught else 0
        journal.record(NewGame(record, int(self._world.date()), number, rung))
        if away := [isolate(name) for name in self._left_out() if name not in state.players]:
            journal.record(Noted(f"Away, and so not in this game: {listed(away)}."))
        if state.prepared and len(state.people()) > 1:
            journal.record(Noted(PREPARED))

    def _left_out(self) -> list[str]:
        """Those who would be dealt in if they were here."""
        dealt_in = self.dealt_in()
        return [m.name for m in self._state.people() if m.seated and m.name not in dealt_in]

    def _why_not(self, level: str | None, game: str, players: int) -> str:
        abilities = self._world.own_bots.get(level or "")
        reason = abilities and abilities.refusals.get((game, players))
        return f"{level}: {reason}" if reason else ""

    def _bots_among(self, names: Sequence[str], game: str) -> tuple[str, ...]:
        bots = [member for name in names if (member := self._state.by_name[name]).bot]
        for member in bots:
            if reason := self._why_not(member.bot, game, len(names)):
                raise IllegalMove(reason)
        return tuple(member.name for member in bots)

    def _seat_bots(self, start: Match) -> str:
        """Bots take a record's empty seats, and the record that it gives says so.

        T12 keeps bots out of votes, so this must not change under any that the record has held.
        """
        for name in start.names:
            if name not in self._state.by_name:
                self._journal.record(Joined(name, bot="medium", seated=self.has_free_seat()))
        bots = self._bots_among(start.names, start.book.name)
        if not start.talk.hearings:
            start.bots, start.talk.bots = bots, tuple(map(start.names.index, bots))
        return start.record()

    def _next_record(self) -> str:
        """The deal passes left, and the speech and the song carry on."""
        settings, names = self._state.settings, self.dealt_in()
        book = settings.book
        if (away := self._left_out()) and len(names) < book.fewest:
            awaited = listed([*map(isolate, away)])
            raise IllegalMove(f"Too few are here. Wait for {awaited}, or add a bot.")
        book.check_players(len(names))
        header = Header(book, tuple(names), rules=settings.house_rules(len(names)))
        header.own, header.bots = settings.own, self._bots_among(names, book.name)
        teaching.simplify(header, settings.teaching)
        if self._journal.game:
            last = self._journal.game.match
            dealer = last.game.dealer
            leftwards = last.names[dealer + 1 :] + last.names[: dealer + 1]
            if last.names[dealer] in names:
                header.dealer = names[(names.index(last.names[dealer]) + 1) % len(names)]
            else:
                header.dealer = next((name for name in leftwards if name in names), "")
            if last.book is book:
                header.carried = book.carry_on(last.game)
        rng, is_first = self._world.rng, settings.teaching == 1
        shuffler = teaching.FirstDealShuffler(header, rng) if is_first else RandomShuffler(rng)
        try:
            return Match(header, shuffler).record()
        except RecordError as error:
            raise IllegalMove(error.message) from None
