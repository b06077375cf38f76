"""The one way in which a table changes: an entry is logged, applied, and told as events."""

from msgspec import structs

from hatstand.engine.events import Event
from hatstand.engine.text import isolate
from hatstand.match import Line, Match
from hatstand.match.shuffles import RandomShuffler
from hatstand.table.history.archive import ACCESS, TITLE, Archive, finished, merged
from hatstand.table.outbox import Outbox
from hatstand.table.state import entries, reducer
from hatstand.table.state.current_game import CurrentGame
from hatstand.table.state.entries import Entry, encode
from hatstand.table.state.state import State
from hatstand.table.views.feed import EventFeed
from hatstand.table.world import World

REQUESTS_IN_A_SNAPSHOT = 50


class Journal:
    def __init__(
        self, first: entries.First, world: World, outbox: Outbox, start: Match | None = None
    ) -> None:
        """`start` saves reading the record in `first` again."""
        if isinstance(first, entries.Opened) and first.record:
            start = start or Match.read(first.record)
        self.state = first if isinstance(first, State) else reducer.begin(first, start)
        self.start = start
        """Until it is dealt, the position that the first game starts from."""
        self.game: CurrentGame | None = None
        """The latest, which stays on the table until the next deal."""
        self.feed = EventFeed(self.state.events)
        self.archive = Archive(outbox, self.state.games)
        self.request = ""
        """The one being carried out, which each entry names."""
        self.revision = 0
        """Goes up whenever the state may have changed, which a move in a game does not do."""
        self._world, self._outbox = world, outbox
        self._dealt: entries.NewGame | None = None

    def record(self, entry: Entry) -> None:
        entry.request = self.request
        self.apply(entry)
        self._outbox.out.entries.append(encode(entry))
        if isinstance(entry, entries.Titled):
            self.archive.put(TITLE, entry.title.encode())
        elif isinstance(entry, entries.AccessEntry):
            self.archive.put(ACCESS, encode(entries.access_to(self.state)))

    def play(self, *lines: Line) -> list[Event]:
        """A move is made before it is logged, since its entry holds any shuffle that it needed."""
        assert self.game
        match, written = self.game.match, len(self.game.match.lines)
        events = match.play(*lines)
        at = int(self._world.date()) if match.over else 0
        entry = entries.Played([*map(str, match.lines[written:])], at, request=self.request)
        self._outbox.out.entries.append(encode(entry))
        self._follow(self.game, events, at)
        reducer.close_entry(self.state, entry, self.feed.count)
        return events

    def apply(self, entry: Entry) -> None:
        match entry:
            case entries.Played():
                assert self.game
                self._follow(self.game, self.game.match.play(*entry.lines), entry.at)
            case entries.NewGame():
                self._deal(entry)
            case entries.Merged():
                match = Match.read(entry.record)
                text = reducer.merge_game(self.state, match, entry.at)
                self.archive.add_merged(merged(self.state.games, match, entry))
                self.feed.add("notice", text, "")
                self.revision += 1
            case entries.Chatted():
                text = f"{isolate(entry.name)}: “{isolate(entry.text)}”"
                self.feed.add("said", text, entry.name, who=entry.name, word=entry.text)
            case entries.Noted():
                self.feed.add("notice", entry.text, entry.about)
            case _:
                self.revision += 1
                if isinstance(entry, entries.Abandoned):
                    self.game = None
                if text := reducer.apply(self.state, entry):
                    self.feed.add("notice", text, getattr(entry, "name", ""))
        reducer.close_entry(self.state, entry, self.feed.count)

    def _deal(self, entry: entries.NewGame) -> None:
        state, start = self.state, self.start
        if self._dealt:
            latest = state.requests[-REQUESTS_IN_A_SNAPSHOT:]
            self.archive.add_snapshot(encode(structs.replace(state, requests=latest)), state.games)
        match = start if start and start.record() == entry.record else Match.read(entry.record)
        match.shuffler.source = RandomShuffler(self._world.rng)
        match.shuffler.queued.clear()  # One that a record left unused might fit nothing to come.
        match.talk.speech.song = state.settings.song
        reducer.begin_game(state, match, entry)
        self.start, self._dealt, self.game = None, entry, CurrentGame(match, state.games)
        self.revision += 1
        self._follow(self.game, match.events, 0)

    def _follow(self, game: CurrentGame, events: list[Event], at: int) -> None:
        match = game.match
        self.feed.publish(match, events, self.state)
        game.note([] if events is match.events else events, self.feed.count, self._world.clock())
        if self.state.players and match.over:
            assert self._dealt
            self.archive.add_latest(ended := finished(game.number, match, at or self._dealt.at))
            self.revision += 1
            if text := reducer.end_game(self.state, match, ended.result.at):
                self.feed.add("notice", text, ended.result.winner)
