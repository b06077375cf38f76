"""The parts of an update. Their docstrings are the reference, in types/lib/protocol.d.ts."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from hatstand.engine import registry
from hatstand.protocol.description import About, OwnRule
from hatstand.protocol.settings import Coaching, Settings

Count = Annotated[int, Meta(ge=0, le=10**9)]
Date = Annotated[int, Meta(ge=0, le=10**11)]
Trait = Literal["people", "unordered", "shares", "pairs", "seats"]


class Member(Struct):
    name: str
    bot: str | None
    """A bot's level."""
    seated: bool
    here: bool
    stand_in: bool
    """Whether a bot is playing for someone who has gone."""
    coach: Coaching
    wins: int
    """In every game and on every evening."""
    temperament: str = ""
    """A named bot's: `stickler`, `scatterbrain` or `chancer`."""
    dealt_in: bool = False
    """Whether a deal just now would include them."""


class Standing(Struct):
    """How one name has done at one game."""

    name: str
    game: str
    played: Count = 0
    wins: Count = 0
    expected: Annotated[float, Meta(ge=0, le=10**9)] = 0
    """The wins that chance would give, at those sizes of table."""
    forgotten: Count = 0
    """Phrases, whether or not anybody noticed."""
    catches: Count = 0
    """Catches and Barfs that stuck."""
    got_away: Count = 0
    """Slips that nobody called."""
    series: Count = 0
    """How many they have won."""
    variant: Annotated[str, Meta(max_length=60)] = ""
    """The title of a rule set that made it another game, such as Crazy Eights."""


class Ranked(Standing):
    """A `Standing`, among the others at its game."""

    place: int = 0
    """Most wins come first, and then the fewest that chance would give. Equals share a place."""
    over_chance: float = 0
    """`wins` less `expected`, to one decimal place."""


class Result(Struct):
    """A finished game."""

    number: Annotated[int, Meta(ge=1, le=10**9)]
    game: str
    at: Date
    """When it ended, in Unix time."""
    players: list[str]
    winner: str
    variant: str = ""


class Series(Struct):
    wins: dict[str, Count] = {}
    winner: str | None = None


class Amendment(Struct):
    name: str
    """The winner who made it."""
    text: str
    repeal: bool


class Table(Struct):
    host: str
    locked: bool
    settings: Settings
    members: list[Member]
    watchers: int
    """How many devices only watch."""
    games: int
    """How many deals there have been."""
    prepared: dict[str, str] | None
    """Until the second deal of a table that opened from a record, that record's house rules."""
    own_rules: list[OwnRule] = []
    """Those of the `settings`."""
    other_games: list[Settings] = []
    """The settings with which each other game was last left here."""
    rule_maker: str | None = None
    """The winner who may send `rule`, until the next deal."""
    amendment: Amendment | None = None
    """What the last winner made of it."""
    title: str = ""
    """The table's name."""
    owner: str = ""
    """Who is the `host` whenever they are here."""
    evening: list[Standing] = []
    """The standings of the latest evening."""
    series: Series | None = None
    is_tonight: bool = False
    """Whether that evening is still going on."""
    stand_ins: list[str] = []
    """The seats that a bot plays in place of a person who has gone, or of a bot that has failed."""
    summary: list[str] = []
    """A few sentences on the latest evening, or in the club what the opponent says of a result."""
    televisions: int = 0
    """How many of the devices are screens for a whole room."""
    listening: bool = False
    """Whether anybody has been speaking into a microphone."""
    rung: int = 0
    """Which of the `club` the game is against, from 1, or 0. The host may then only deal again or
    send `solo`.
    """


class Seat(Struct, omit_defaults=True, gc=False):
    name: str
    cards: int
    absent: int
    """How many goes they will miss."""
    hand: list[str] | None = None
    """Only in a replay."""
    charges: tuple[str, ...] = ()
    """Which of the game's `charges` could apply to them just now, besides the usual `call`. In a
    hearing, only its `moderator` may bring one.
    """


class Window(Struct):
    kind: str
    """`out`, or one of the game's own, such as `wurlitzer` or `cucamonga`."""
    who: str
    """Who opened it."""
    seconds: float | None
    """Its whole length, or null with clocks stopped."""
    continued: list[str]
    """Who has sent `done`."""


class Hearing(Struct):
    """A Barf, a disputed catch or a Point of Order."""

    stage: str
    """`barf` or `debate`."""
    text: str
    caller: str
    accused: str | None
    charge: str | None
    moderator: str | None
    unfit: list[str]
    voters: list[str]
    votes: dict[str, str]
    """Maps names to `just` or `unjust`."""
    unfit_votes: list[str]
    majority: str | None
    """`just` or `unjust`, while more than half of the voters say so."""
    evidence: list[str]
    """Sentences from the record."""
    seconds: float | None
    phrases: list[str] = []
    """For a call about a phrase, those in question, whether or not they were said."""


class Escape(Struct):
    name: str
    what: str


class Place(Struct):
    name: str
    place: int
    cards: int
    """How many they were left with."""


class Award(Struct):
    name: str
    title: str
    text: str


class Unsaid(Struct):
    """Phrases that it is too late to say."""

    name: str
    phrases: list[str]
    moment: int = 0
    """In `was_due`, it grows with each move."""


class Staged(Struct, frozen=True):
    """Every clock and every bot waits for this. What people do meanwhile still counts."""

    seconds: float
    """Its whole length."""
    slide: int | None
    """Which of the teaching deal's `slides` is on show. Null for the latest events' `beat`."""


class Sign(Struct, omit_defaults=True, gc=False):
    """A fact that is on show in the middle of the table."""

    mark: str
    """A symbol or a number."""
    text: str
    """A word or two to go beside it."""
    remark: str = ""
    """The fact in words alone, if it is worth a place in a line of text."""
    look: str = ""
    """`danger`, `warning` or the name of a suit."""


class Heap(Struct, omit_defaults=True):
    """Face-up cards besides the pile."""

    name: str
    title: str
    cards: list[str]
    """From bottom to top."""
    action: str = ""
    """The `kind` of the `Action` that is done to it."""
    action_label: str = ""
    """One word for that."""


class Ground(Struct):
    """Something that one can call somebody for, besides the `charges`."""

    words: str
    """What follows "for" in the call's line."""
    title: str


class Game(Struct):
    """What everyone sees. A game with facts of its own adds them."""

    choices: ClassVar[dict[str, tuple[str, tuple[Trait, ...]]]] = {"swap": ("swaps", ("people",))}
    """The verb and the traits of each kind of choice that has any."""

    name: str
    title: str
    """The game's name, as it is spelt just now."""
    number: int
    """Which deal this is."""
    rules: dict[str, str]
    """Every house rule in force."""
    seats: list[Seat]
    """From the first seat on, clockwise."""
    dealer: str
    turn: str | None
    winner: str | None
    waiting: str
    """As in [`replay --json`](records.md), like `turn` and `winner`."""
    status: str
    """One sentence on what the table is waiting for."""
    pile: list[str]
    """From bottom to top: the top 20 cards, or all of a pile that players may look through."""
    stock: int
    window: Window | None
    hearing: Hearing | None
    paused_by: str | None
    """Who called the Gamebreak."""
    decrees: list[str]
    """The notices in force, from own rules and from Points of Order."""
    clocks: bool
    """False when they are stopped, so that players need a Done button."""
    call: str | None
    """How one calls a slip here: `catch` or `barf`."""
    got_away: list[Escape]
    """Once the game is over, each slip that nobody called."""
    grounds: list[Ground] = []
    """The notices and the like, which can be called even where there is no `call`."""
    signs: list[Sign] = []
    heaps: list[Heap] = []
    backwards: bool = False
    """Whether play runs against the order of the `seats`."""
    teaching: int = 0
    """Which of the game's `teaching` deals this is, from 1, or 0 for none."""
    staged: Staged | None = None
    was_due: tuple[Unsaid, ...] = ()
    """Played aloud, each player's latest phrases, once their moment has passed."""
    last_orders: list[str] | None = None
    """Once those are called, who has a go to come after this one."""
    places: list[Place] = []
    awards: list[Award] = []
    """Like `places`, once the game is over."""

    def add_facts(self, game: Any) -> None:
        """Fills in signs, heaps and a game's own fields from its state. Everyone will see them."""

    @staticmethod
    def describe(about: About, rules: Mapping[str, str]) -> None:
        """Adds a game's own cues and the like to its description."""


def game_type(name: str) -> type[Game]:
    found: type[Game] = registry.parts("FACTS").get(name, Game)
    return found


class Button(Struct, omit_defaults=True):
    pick: str
    label: str
    final: bool
    """Whether it makes the move."""
    cards: list[str] | None = None
    """Only on `counter`: those in your hand that it could use. To choose, pick one before it."""


class Choice(Struct):
    """`cards`, `people` and `buttons` are what may be picked next."""

    kind: str
    """`go`, `counter` in a window, `swap`, or one of the game's own."""
    prompt: str
    picks: list[str]
    cards: list[str]
    people: list[str]
    buttons: list[Button]
    counts: dict[str, int]
    """If the picks move cards between hands, how many each person would have."""
    will_owe: list[str]
    """With coaching `show`, what this move will make you say."""
    verb: str = ""
    """That of the line that it will make, except in a `go` or a `counter`."""
    traits: tuple[Trait, ...] = ()

    @property
    def closers(self) -> list[str]:
        return [button.pick for button in self.buttons if button.final]


class Action(Struct):
    line: str
    label: str
    kind: str
    """`hearing` (accept, challenge, votes, conclude), `pause`, `resume`, or one of the game's own,
    such as `wrongful` or `recycle`.
    """


class You(Struct, omit_defaults=True):
    name: str
    coach: Coaching
    decision: int
    """Names the decision now open. Talk does not change it."""
    hand: list[str] | None
    """Sorted. Null if you are not in this game, or may not look (your own Total Hatstand)."""
    choice: Choice | None
    """[What you may pick](#choosing-a-move)."""
    actions: list[Action]
    """What else you may `play`."""
    owes: list[str]
    """With coaching `show`, what you owe, after anything to be said before the lay in hand."""
    status: str | None = None
    """The game's `status`, with "you" for your name."""
    tip: str | None = None
    """With coaching `show`, a sentence on the cards being picked, or on what last happened."""
    watch_key: str | None = None
    """Only for the host: see [joining](#joining)."""
    due: list[str] | None = None
    """What you owe, whatever your coaching. Only the terminal's own table sends it."""
    claims: list[str] | None = None
    """Only for the host: the names that somebody on a new device is asking for."""
    slips: list[Unsaid] | None = None
    """With coaching `show`, what others should have said, while you can still `call` it."""
    evidence: list[str] | None = None
    """If you are the accused, the hearing's `evidence` with "you" for your name."""
    recalled: list[str] | None = None
    """Once the game is over, the phrases that you said every time that you owed them."""


class TableEvent(Struct, omit_defaults=True):
    n: int
    """Counts from 1 for the life of the table."""
    kind: str
    text: str
    """A sentence for a log or a live region."""
    count: int | None = None
    """Every event of a game has one."""
    who: str = ""
    whom: str = ""
    cards: tuple[str, ...] = ()
    """Left out unless you may see them."""
    word: str = ""
    people: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    faded: bool = False
    yours: str = ""
    """If it concerns you, the same sentence with "you" for your name."""
