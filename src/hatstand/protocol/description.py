"""What a client needs to know of a game before any card is dealt."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from hatstand.engine.card_roles import CardRole, Overlap, PowerOption
from hatstand.engine.card_roles import Edit as Edit
from hatstand.match.presets import Where
from hatstand.protocol.cues import Cue
from hatstand.protocol.settings import Coaching


class Phrase(Struct):
    text: str
    label: str
    group: str
    when: str
    sung: bool
    """Marks the one that a song's line may replace."""


class HouseRule(Struct, omit_defaults=True):
    name: str
    values: tuple[str, ...]
    """The first is the default."""
    title: str
    about: str
    """Its `summary` and its `meanings`, as one text."""
    midgame: bool
    summary: str = ""
    meanings: dict[str, str] = {}
    """What some of its values mean."""
    labels: tuple[str, ...] = ()
    """Each of its `values` in a few plain words."""
    group: str = ""
    """Its heading among the settings. One with none need be shown only once it is changed."""


class Preset(Struct):
    name: str
    title: str
    about: str
    rules: dict[str, str]
    patience: int
    coach: Coaching


class Style(Struct):
    """The settings for one pair of answers to a host's two questions."""

    where: Where
    """In one room or on a call, apart, or against bots."""
    experience: Literal["first", "known", "merciless"]
    preset: str
    teaching: int
    time_limit: int


class Slide(Struct, omit_defaults=True):
    text: str
    cards: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    """Those that it introduces."""
    seconds: float = 3


class TeachingDeal(Struct):
    title: str
    slides: list[Slide]
    """Its introduction."""


class Opponent(Struct):
    """One rung of the club."""

    name: str
    news: str
    """How it differs from the rung before."""
    hint: str
    """At the phrases that this opponent always forgets."""
    rules: list[str]
    """The opponent's own, in sentences."""
    teaching: int


class Charge(Struct):
    name: str
    title: str
    cards: int
    factual: bool
    typed: bool = False
    """Whether the call's line may go on with `about` and the offence, in double quotes."""


class Calling(Struct):
    """The words for calling somebody's slip."""

    label: str
    verb: str
    """The line to `play` is this, their name, and then `for` and a charge if there are any."""
    cry: str
    """The title of the hearing that follows."""
    advice: str


class Face(Struct):
    letter: str
    one_eyed: bool


class OwnRule(Struct, omit_defaults=True):
    line: str
    text: str
    """The same in a plain sentence."""
    renames: list[str] = []
    """For a `rename`, the old wording and the new."""
    midgame: bool = False
    """Whether a Point of Order can repeal it."""


class Filling(Struct, omit_defaults=True):
    line: str
    """Its part of a rule's line."""
    text: str
    effects: list[str] = []
    """The effects that it goes with. Left out, it goes with all."""
    words: bool = False
    """Whether the rule then needs some words."""


class Blank(Struct, omit_defaults=True):
    name: str
    label: str
    fillings: list[Filling]
    before: str = ""
    """What the sentence says just before it."""
    usual: str = ""
    """The `line` of the filling to start with, if that is not the first."""
    follows: str = ""
    """Another blank, with whose filling this one's must share an effect."""


class RuleForm(Struct, omit_defaults=True):
    """One kind of own rule, as a sentence with blanks."""

    kind: str
    title: str
    keyword: str
    """A rule's line is this, each blank's filling, and then any words in double quotes."""
    blanks: list[Blank]
    after: str = ""
    """What the sentence says after its blanks."""
    words: bool = False
    """Whether it always needs some words."""
    example: str = ""
    """Of such words."""
    midgame: list[str] = []
    """The effects that a Point of Order can add with it."""


class ReadyMadeSet(Struct):
    """A game that people already know, as a rule set."""

    name: str
    title: str
    about: str
    """How it goes, and where ours differs."""
    text: str


class Reading(Struct):
    """What a rule set holds."""

    text: str
    """All of it, as a file would have it."""
    game: str
    title: str
    preset: str
    """Empty if it names none."""
    rules: dict[str, str]
    winner_rules: bool
    own_rules: str
    """As `settings` takes them."""
    sentences: list[OwnRule]
    song: list[str]
    series: int
    patience: int | None
    pace: float
    turn_clock: float
    time_limit: int
    """This and the five before it are as in `settings`, and have its defaults if left out."""
    forecast: str = ""
    """What the own rules do to a game's length. It starts "Warning" if games may not end."""
    card_roles: list[CardRole] = []
    """What each card does and says under this set."""
    overlaps: list[Overlap] = []


class About(Struct):
    name: str
    title: str
    about: str
    emblem: list[str]
    """A few cards that stand for the game."""
    fewest: int
    most: int
    phrases: list[Phrase]
    """In the phrase board's fixed order."""
    spellings: dict[str, str]
    """For a [recogniser](phrases.md): each way that a phrase may sound, with the phrase. What only
    sounds like one has `""`."""
    house_rules: list[HouseRule]
    presets: list[Preset]
    charges: list[Charge]
    """What one can call somebody for, in a game where the caller must say."""
    levels: tuple[str, ...]
    """The bots: `random`, `easy`, `medium`, `hard`, and any from the server's `--bot`."""
    limits: dict[str, int] = {}
    """The most characters in a `name`, a table's `title`, a `text` that is said, a `phrase`, a
    `notice`, a `song_line` and a `rule_set`, and the most `song_lines`.
    """
    own_rules: list[OwnRule] = []
    """Those in force in the game on the table."""
    card_roles: list[CardRole] = []
    """What each card does and says at this table, in a game whose cards have powers."""
    verbs: list[str] = []
    """Those of its lines in a record."""
    calling: Calling | None = None
    open_pile: bool = False
    """Whether the whole pile is in play, and not just its top card."""
    dealer_acts: bool = False
    """Whether the dealer has anything to do after the deal."""
    faces: dict[str, Face] = {}
    """The cards that this table's pack draws in an unusual way."""
    cues: dict[str, Cue] = {}
    """By kind of [event](#events)."""
    styles: list[Style] = []
    teaching: list[TeachingDeal] = []
    """The deals that bring the game in a little at a time. The last is the whole game."""
    reactions: tuple[str, ...] = ()
    """What `react` may send."""
    absent_phrase: str = ""
    """What somebody who does not exist may still say."""
    rule_forms: list[RuleForm] | UnsetType = UNSET
    """What an editor of own rules offers. Only in `/api/games`, like the next three."""
    powers: list[PowerOption] | UnsetType = UNSET
    ready_made_sets: list[ReadyMadeSet] | UnsetType = UNSET
    club: list[Opponent] | UnsetType = UNSET
    """From the first rung up."""
