"""Who is at the table and on what terms: checking changes to that, and applying them."""

from collections.abc import Sequence
from hashlib import sha256

from hatstand.bots import LEVELS
from hatstand.games.errors import IllegalMove, Malformed, unknown
from hatstand.games.words import fold
from hatstand.table import log, requests
from hatstand.table.members import Member
from hatstand.table.requests import LONGEST_NAME, MOST_MEMBERS, Refusal
from hatstand.table.settings import PRESETS, Coaching, Settings
from hatstand.talk.lines import one_line

BOT_NAMES = (
    *("Biggles", "Dotty", "Fenwick", "Gertie", "Horace", "Mabel"),
    *("Nobby", "Ottoline", "Percy", "Queenie", "Rupert", "Winnie"),
)


def key_for(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


class Lobby:
    def __init__(self, settings: Settings, own_bots: Sequence[str]) -> None:
        self.settings = settings
        self.levels = (*LEVELS, *own_bots)
        self.members: dict[str, Member] = {}
        self.host = ""
        self.locked = False
        self.shown: bytes | None = None
        """`show`, encoded. Whatever changes what it would say clears this."""

    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.bot]

    def seated(self) -> list[str]:
        return [member.name for member in self.members.values() if member.seated]

    def find(self, name: str) -> Member | None:
        return next((m for m in self.members.values() if fold(m.name) == fold(name)), None)

    def named(self, name: str) -> Member:
        member = self.find(name)
        if member is None:
            raise unknown("player", name, self.members)
        return member

    def holder_of(self, secret: str) -> Member:
        key = key_for(secret)
        for member in self.people():
            if member.key == key:
                return member
        raise Refusal("unknown", "That seat is no longer at this table.")

    def coaching(self, member: Member) -> Coaching:
        return member.coach or PRESETS[self.settings.preset].coach

    def has_coached(self) -> bool:
        return any(not each.bot and self.coaching(each) == "show" for each in self.members.values())

    def has_free_seat(self) -> bool:
        return len(self.seated()) < self.settings.book.most

    # Checking. Each returns the entry that would make the change.

    def admit(self, name: str, secret: str) -> log.Joined:
        if self.locked:
            raise Refusal("locked", "The host has locked this table.")
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("limit", f"A table has room for {MOST_MEMBERS} people and bots.")
        name = " ".join(one_line(name).split())
        if not name.strip("\u200c\u200d") or len(name) > LONGEST_NAME:
            raise Malformed(f"A name has 1 to {LONGEST_NAME} characters.")
        if self.find(name):
            raise IllegalMove(f"There is a {name} here already. Pick another name.")
        return log.Joined(name, key_for(secret), seated=self.has_free_seat())

    def add_bot(self, level: str, name: str = "") -> log.Joined:
        if level not in self.levels:
            raise unknown("bot", level, self.levels)
        name = name or next((name for name in BOT_NAMES if not self.find(name)), "")
        if not name or len(self.members) >= MOST_MEMBERS:
            raise Refusal("limit", "There is no room for another bot.")
        self.require_free_seat()
        return log.Joined(name, bot=level)

    def require_free_seat(self) -> None:
        if not self.has_free_seat():
            book = self.settings.book
            raise IllegalMove(f"{book.title} is for up to {book.most}, and every seat is taken.")

    def require_host(self, member: Member) -> None:
        if member.name != self.host:
            raise IllegalMove(f"Only the host, {self.host}, can do that.")

    def check(self, asker: Member, request: requests.LobbyRequest, playing: bool) -> log.LobbyEntry:
        if isinstance(request, requests.Coach):
            return log.Coached(asker.name, request.level)
        if isinstance(request, requests.Seat | requests.Remove):
            member = self.named(request.name or asker.name)
            if member is not asker:
                self.require_host(asker)
            if isinstance(request, requests.Remove):
                return log.Removed(member.name)
            if request.seated and not member.seated:
                self.require_free_seat()
            return log.Seated(member.name, request.seated)
        self.require_host(asker)
        if isinstance(request, requests.Bot):
            return self.add_bot(request.level)
        if isinstance(request, requests.Lock):
            return log.Locked(request.locked)
        if isinstance(request, requests.Host):
            if self.named(request.name).bot:
                raise IllegalMove("A bot can't be the host.")
            return log.Hosted(self.named(request.name).name)
        assert isinstance(request, requests.Configure)
        settings = request.settings.checked()
        if playing and not settings.same_game_as(self.settings):
            raise IllegalMove("During a game, only the pace and the clocks can change.")
        return log.Configured(settings)

    # Applying

    def apply(self, entry: log.LobbyEntry) -> str:
        """Make the change, and return a sentence about it."""
        match entry:
            case log.Joined():
                self.members[entry.name] = Member(entry.name, entry.key, entry.bot, entry.seated)
                if not self.host and not entry.bot:
                    self.host = entry.name
                return f"{entry.name}{', a bot,' if entry.bot else ''} joins the table."
            case log.Seated():
                self.members[entry.name].seated = entry.seated
                return f"{entry.name} will {'play' if entry.seated else 'watch'} the next game."
            case log.Coached():
                self.members[entry.name].coach = entry.level
                how = {"show": "is shown what to say", "hint": "may ask for hints"}
                return f"{entry.name} {how.get(entry.level, 'has no coaching')}."
            case log.Removed():
                del self.members[entry.name]
                if entry.name == self.host:
                    self.host = next((member.name for member in self.people()), "")
                return f"{entry.name} leaves the table."
            case log.Hosted():
                self.host = entry.name
                return f"{entry.name} is now the host."
            case log.Locked():
                self.locked = entry.locked
                return f"The table is {'locked' if entry.locked else 'open to newcomers'}."
            case log.Configured():
                self.settings = entry.settings
                return "The host changes the settings."
        return ""

    def show(self, games: int) -> dict[str, object]:
        members = [
            {
                "name": member.name,
                "bot": member.bot,
                "seated": member.seated,
                "here": member.here or bool(member.bot),
                "stand_in": member.stand_in,
                "coach": "none" if member.bot else self.coaching(member),
                "wins": member.wins,
            }
            for member in self.members.values()
        ]
        shown = {"host": self.host, "locked": self.locked, "settings": self.settings}
        return {**shown, "games": games, "members": members}
