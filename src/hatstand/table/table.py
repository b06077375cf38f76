"""The authority: it takes one input at a time, and knows nothing of sockets or storage."""

import random
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from math import inf

from msgspec import structs

from hatstand.engine.errors import HatstandError, IllegalMove
from hatstand.match import Match
from hatstand.protocol import requests
from hatstand.protocol.requests import MOST_DEVICES, Opening, Refusal, Request
from hatstand.table import bot_players, deadlines, graces, inputs, log, pauses, show
from hatstand.table.evening import Evening
from hatstand.table.lobby import key_for
from hatstand.table.members import Connection, Member
from hatstand.table.outbox import Flush
from hatstand.table.search import Answer, Search
from hatstand.table.timers import Clock, Timers
from hatstand.table.updates import Updates

TIMERS_A_TICK = 25
MOST_CLIPS = 4


class Table(Evening):
    """Call `flush` after each input or batch of them, and `tick` once `deadline` has passed.

    `own_bots` are bots like `my_module:MyBot` that the host may seat. They run code, so they come
    from whoever started the program and never from a client.
    """

    def __init__(
        self,
        opened: log.Opened,
        clock: Clock,
        rng: random.Random,
        own_bots: Sequence[str],
        start: Match | None = None,
    ) -> None:
        super().__init__(opened, clock, rng, own_bots, start)
        self._held: dict[Member, list[tuple[Connection, Request]]] = {}
        """Moves that wait for their player's voice clip."""
        self._hinting: set[str] = set()
        self._changed = True
        self._drafting: set[Member] = set()
        """Whose picks have changed. That is nobody else's business."""
        self._updates = Updates(self)

    @classmethod
    def open(
        cls, opening: Opening, *, clock: Clock, rng: random.Random, own_bots: Sequence[str] = ()
    ) -> tuple["Table", str]:
        """A new table, and its host's secret."""
        try:
            settings, start = (
                opening.settings,
                Match.read(opening.record) if opening.record else None,
            )
            if start:
                settings = structs.replace(settings, game=start.book.name)
            opened = log.Opened(settings.checked(), start.record() if start else None)
            table = cls(opened, clock, rng, own_bots, start)
            table._store(opened)
            secret = table._new_secret()
            host = log.Joined(start.names[0], key_for(secret)) if start else None
            table._record(host or table.lobby.admit(opening.name, secret))
            names = start.names[1:] if start else repeat("")
            for level, name in zip(opening.bots, names, strict=False):
                table._record(table.lobby.add_bot(level, name))
            if opening.deal:
                table._deal()
        except HatstandError as error:
            raise _as_refusal(error) from None
        return table, secret

    @classmethod
    def restore(
        cls,
        entries: Iterable[bytes],
        *,
        clock: Clock,
        rng: random.Random,
        own_bots: Sequence[str] = (),
    ) -> "Table":
        decoded = map(log.decode, entries)
        opened = next(decoded)
        assert isinstance(opened, log.Opened)
        table = cls(opened, clock, rng, own_bots)
        for entry in decoded:
            table._apply(entry)
            table._remember(entry.request)
        return table

    # Inputs

    def connect(
        self, hello: requests.Hello, *, invite: str = "", voice: bool = False
    ) -> Connection:
        try:
            member, secret = self._admit(hello)
        except HatstandError as error:
            raise _as_refusal(error) from None
        if member and len(member.connections) >= MOST_DEVICES:
            oldest = min(member.connections, key=lambda each: each.heard)
            self.presence.drop(
                oldest, "limit", f"This seat is open on {MOST_DEVICES} other devices."
            )
        connection = Connection(member, self.timers.clock(), hello.since)
        self.presence.add(connection)
        welcome = {"name": member and member.name, "invite": invite, "voice": voice}
        keys = (
            {"secret": secret} if secret else {} if member else {"watch_key": self.lobby.watch_key}
        )
        self.outbox.send(connection, {"type": "welcome", **welcome, **keys})
        while member and member.clips:  # One that was cut off with its socket is never heard.
            self._end_clip(member)
        if member and self.playing:
            graces.come_back(self.playing, member, hello.since)
        self._plan()
        return connection

    def disconnect(self, connection: Connection) -> None:
        self.presence.remove(connection)
        self._plan()

    def handle(self, connection: Connection, request: Request) -> None:
        if not connection.open:
            return
        self.presence.heard_from(connection)
        if member := connection.member:
            member.unheard = False
        if isinstance(request, requests.Ping):
            if member and request.seen is not None:
                self.presence.receipt(member, request.seen)
                if self.playing:
                    graces.delivered(self.playing, member.name, request.seen)
            self.outbox.reply(connection, {"type": "pong"})
        elif (
            member
            and member.clips
            and len(self._held.get(member, ())) < MOST_CLIPS
            and self.playing
            and inputs.ends_go(self.playing, request)
        ):
            self._held.setdefault(member, []).append((connection, request))
        else:
            self._answer(connection, request)

    def tick(self) -> None:
        for _ in range(TIMERS_A_TICK):
            if not min(self.timers, self.presence.play_timers, key=Timers.deadline).fire():
                break
            self._plan()

    def deadline(self) -> float | None:
        soonest = min(self.timers.deadline(), self.presence.play_timers.deadline())
        return None if soonest == inf else soonest

    def decided(self, thought: Search, answer: Answer) -> None:
        sitting = self.playing
        current = sitting is not None and sitting.decision == thought.decision
        if thought.level is None:
            self._hinting.discard(thought.name)
            if sitting and (member := sitting.person_called(thought.name)):
                usable = current and not sitting.match.talk.interruption()
                with suppress(IllegalMove):
                    self.outbox.tell(
                        member, inputs.hint(sitting, member, answer if usable else None)
                    )
        elif sitting and current and sitting.level(thought.name):
            with suppress(IllegalMove):
                bot_players.move(sitting, thought.name, answer[0])
            if sitting.decision == thought.decision:  # A pause or a penalty came in between.
                sitting.timers.hurry(thought.name)
            self._plan()

    def clip_heard(self, connection: Connection, phrases: list[str]) -> None:
        """What the recogniser made of a clip. Moves made meanwhile are made after it."""
        member, sitting = connection.member, self.playing
        if member is None or self.lobby.members.get(member.name) is not member:
            return
        if sitting and member.name in sitting.match.names:
            sitting.say(
                member.name, [(each, 0) for each in phrases if each in sitting.match.talk.phrases]
            )
            if phrases:
                member.types = False
            else:
                graces.extend(sitting, member.name)
        elif phrases:
            self._record(log.Chatted(member.name, " ".join(phrases)))
        self._end_clip(member)

    def flush(self) -> Flush:
        if self._changed and self.connections:
            self._updates.send()
            self.presence.await_receipts()
            self._changed = False
        else:
            for member in self._drafting:
                self._updates.send_own(member)
        self._drafting.clear()
        return self.outbox.flush()

    # Requests

    def _admit(self, hello: requests.Hello) -> tuple[Member | None, str | None]:
        """Who this is, and their secret if they may not have it yet."""
        lobby = self.lobby
        if hello.secret is not None:
            if member := lobby.holder_of(hello.secret):
                member.unheard = False
                return member, None
            raise Refusal("unknown", "That seat is no longer at this table.")
        if hello.name is None:
            lobby.admit_watcher(hello.watch_key)
            return None, None
        spare = self._new_secret()
        secret = hello.ticket or spare
        if (member := lobby.holder_of(secret)) is None:
            holding = self.playing.match.names if self.playing else ()
            self._record(joined := lobby.admit(self._as_dealt(hello.name), secret, holding))
            member = lobby.members[joined.name]
            member.unheard = True
        return member, secret

    def _answer(self, connection: Connection, request: Request) -> None:
        member = connection.member
        self._request = f"{member.key[:12]} {request.id}" if member and request.id else ""
        logged = len(self.outbox.out.entries)
        try:
            if self._request not in self._applied:
                self._carry_out(member, request)
            if request.id is not None:
                self.outbox.reply(connection, {"type": "ack", "id": request.id})
        except HatstandError as error:
            refusal = _as_refusal(error)
            message = {"id": request.id, "code": refusal.code, "message": refusal.message}
            self.outbox.reply(connection, {"type": "refused", **message})
        finally:
            self._request = ""
        if member and isinstance(request, requests.Pick) and len(self.outbox.out.entries) == logged:
            self._drafting.add(member)
        else:
            self._plan()

    def _carry_out(self, member: Member | None, request: Request) -> None:
        if isinstance(request, requests.Hello | requests.Ping):
            raise IllegalMove("You have said hello already.")
        if member is None:
            raise IllegalMove("Watchers only watch. Join with a name to take part.")
        if isinstance(request, requests.Deal):
            self.lobby.require_host(member)
            self._deal()
        elif isinstance(request, requests.LobbyRequest):
            self._record(self.lobby.check(member, request, self.playing is not None))
        elif isinstance(request, requests.Speaking):
            if len(member.clips) < MOST_CLIPS:
                member.clips.append(self.timers.clock())
        else:
            self._in_game(member, request)

    def _in_game(self, member: Member, request: requests.GameRequest) -> None:
        sitting, name = self.playing, member.name
        resumes = isinstance(request, requests.Play) and request.line.strip().lower() == "resumes"
        if sitting and resumes and name == self.lobby.host:
            pauses.resume(sitting, name)
        elif sitting is None or name not in sitting.match.names:
            if not isinstance(request, requests.Say):
                raise Refusal("illegal" if sitting else "stale", "You are not in a game just now.")
            self._record(log.Chatted(name, inputs.checked_text(request.text)))
        elif isinstance(request, requests.Pick):
            inputs.pick(sitting, name, request)
        elif isinstance(request, requests.Play):
            inputs.play(sitting, name, request, inputs.past(sitting, member, request))
        elif isinstance(request, requests.Say):
            inputs.say(sitting, member, request, inputs.past(sitting, member, request))
        elif isinstance(request, requests.Done):
            inputs.done(sitting, name, inputs.past(sitting, member, request))
        elif show.choosable(sitting.match, sitting.match.person(name)):
            if name not in self._hinting:
                self._hinting.add(name)
                self.outbox.out.searches.append(sitting.thought(name, None))
        else:
            self.outbox.tell(member, inputs.hint(sitting, member, None))

    def _end_clip(self, member: Member) -> None:
        del member.clips[:1]
        self.presence.hurry(member.name)
        for connection, request in [] if member.clips else self._held.pop(member, []):
            self._answer(connection, request)
        self._plan()

    def _new_secret(self) -> str:
        return urlsafe_b64encode(self.rng.randbytes(18)).decode()

    # Clocks

    def _plan(self) -> None:
        """With nobody here, nothing runs: a game waits for its people."""
        self._changed = True
        self.timers.replan()
        self.presence.plan()
        for member in self.lobby.members.values():
            if member.clips:
                ending: Callable[[], None] = partial(self._end_clip, member)
                self.timers.want(("clip", member, member.clips[0]), graces.LONGEST_CLIP, ending)
        sitting = self.playing if self.presence.anyone_here() else None
        if sitting and sitting.match.talk.interruption():
            self.presence.play_timers.stop()
        else:
            self.presence.play_timers.replan()
        if sitting:
            bot_players.plan(sitting)
            graces.plan(sitting)
            deadlines.plan(sitting)
            pauses.plan(sitting)


def _as_refusal(error: HatstandError) -> Refusal:
    return error if isinstance(error, Refusal) else Refusal("illegal", str(error))
