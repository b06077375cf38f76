"""All that a table's log comes to, but for the cards. It is stored as it is, as the snapshot."""

from typing import get_args

from msgspec import Struct, field

from hatstand.bots.temperaments import PLAIN, TEMPERAMENTS, Temperament
from hatstand.engine.errors import unknown
from hatstand.engine.text import lookalike
from hatstand.protocol.parts import Amendment, Count, Date, Series, Standing
from hatstand.protocol.settings import PRESETS, TEACHING_DEALS, Coaching, RungNumber, Settings
from hatstand.table.club import LADDER, Rung
from hatstand.table.state.keys import keys_for

GENTLE = 0.6
"""The most keenness that a named bot has against learners."""


def less_coaching(asked: Coaching | None, most: Coaching) -> Coaching:
    return max(asked or most, most, key=get_args(Coaching).index)


class Member(Struct):
    name: str
    key: str = ""
    """The digest of a person's secret."""
    bot: str | None = None
    seated: bool = True
    coach: Coaching | None = None
    """None takes the preset's."""


class FormerOwner(Struct):
    name: str
    key: str
    until: int
    """The date up to which their secret takes the table back."""


class Scores(Struct):
    all_time: list[Standing] = []
    evening: list[Standing] = []
    began: Date = 0
    latest: Date = 0
    """When the evening's first game ended, and its last."""
    series: Series = field(default_factory=Series)


class State(Struct, tag="recap", omit_defaults=True, dict=True):
    """Anything may read it. Only `reducer.py` changes it."""

    settings: Settings
    members: list[Member]
    host: str
    owner: str
    games: Count
    """How many have been dealt."""
    scores: Scores
    title: str = ""
    other_games: list[Settings] = []
    locked: bool = False
    watch_key: str = ""
    """Lets a watcher back in, or a television in, while the table is locked."""
    events: int = 0
    """How many have been numbered."""
    requests: list[str] = []
    """The latest that were carried out, so that a resend applies once."""
    former_owners: list[FormerOwner] = []
    players: tuple[str, ...] = ()
    """Those of the game in progress."""
    teaching: int = 0
    """Which teaching deal is on the table."""
    skipped: int = 0
    """How many the host has jumped over, to reach the last."""
    last_players: tuple[str, ...] = ()
    prepared: dict[str, str] | None = None
    """Until the second deal of a table that opened from a record, the rules of that record."""
    rule_maker: str = ""
    amendment: Amendment | None = None
    rung: RungNumber = 0
    """Which of the club's was dealt last, unless the settings have changed since."""

    def __post_init__(self) -> None:
        self.set_members(self.members)

    def set_members(self, members: list[Member]) -> None:
        self.members, self.by_name = members, {member.name: member for member in members}

    @property
    def stretch(self) -> int:
        return self.settings.stretch

    @property
    def haste(self) -> float:
        """What bots' reactions are multiplied by: only a very fast table shortens them."""
        return min(self.settings.pace, 1.0)

    @property
    def is_simplified(self) -> bool:
        return 0 < self.teaching < TEACHING_DEALS

    @property
    def club(self) -> Rung | None:
        return LADDER[self.rung - 1] if self.rung else None

    def people(self) -> list[Member]:
        return [member for member in self.members if not member.bot]

    def find(self, name: str) -> Member | None:
        """A stored table may hold two names that look alike, so the exact one comes first."""
        alike = (member for member in self.members if lookalike(member.name) == lookalike(name))
        return self.by_name.get(name) or next(alike, None)

    def named(self, name: str) -> Member:
        if (member := self.find(name)) is None:
            raise unknown("player", name, self.by_name)
        return member

    def holder_of(self, secret: str) -> Member | None:
        keys = keys_for(secret)
        return next((member for member in self.people() if member.key in keys), None)

    def awaited_owners(self, date: float) -> list[FormerOwner]:
        """Those who may still take the table back."""
        return [each for each in self.former_owners if date < each.until]

    def is_trusted(self, host: str, name: str) -> bool:
        """Anybody can come to act as host, so only a known player may give a place away."""
        known = self.players if name in self.players else [row.name for row in self.scores.all_time]
        return host == self.owner or host in known

    def may_make_rule(self) -> Member | None:
        member = self.by_name.get(self.rule_maker)
        return member if member and (self.settings.winner_rules or not member.bot) else None

    def coaching(self, name: str) -> Coaching:
        member = self.by_name.get(name)
        if member is None or member.bot:
            return "none"
        if self.club:
            return less_coaching(member.coach, self.club.coach)
        is_taught = self.teaching if self.players else self.settings.teaching
        return member.coach or ("show" if is_taught else PRESETS[self.settings.preset].coach)

    def temperament(self, name: str) -> Temperament:
        """For learners the bots keep their voices, but go easy on everybody."""
        member = self.by_name.get(name)
        found = TEMPERAMENTS.get(name, PLAIN) if member and member.bot else PLAIN
        if self.club:
            found = found._replace(keenness=self.club.ears)
        if not (found.name and (self.teaching or self.settings.preset == "learn")):
            return found
        return found._replace(keenness=min(found.keenness, GENTLE), hunches=0, is_brazen=False)

    def has_something_to_lose(self) -> bool:
        """A finished game, one between friends, a name, or rules that somebody chose."""
        is_shared = self.games > 0 and len(self.people()) > 1
        every = [self.settings, *self.other_games]
        has_rules = any(each.own_rules or each.rules or each.song for each in every)
        return bool(self.scores.all_time or is_shared or self.title or has_rules)
