"""What the terminal reads of the messages in docs/protocol.md."""

from msgspec import Struct, field
from msgspec.json import Decoder

from hatstand.table import Settings


class Phrase(Struct):
    text: str
    label: str
    group: str
    when: str


class HouseRule(Struct):
    name: str
    about: str
    values: list[str]


class Charge(Struct):
    name: str
    title: str


class About(Struct):
    name: str
    title: str
    about: str
    phrases: list[Phrase]
    house_rules: list[HouseRule]
    charges: list[Charge]


class Member(Struct):
    name: str
    wins: int


class Company(Struct):
    settings: Settings
    members: list[Member]


class Seat(Struct):
    name: str
    cards: int
    absent: int


class Window(Struct):
    kind: str
    who: str
    seconds: float | None
    continued: list[str]


class Hearing(Struct):
    stage: str
    text: str
    accused: str | None
    moderator: str | None
    votes: dict[str, str]
    evidence: list[str]
    seconds: float | None


class Escape(Struct):
    name: str
    what: str


class Game(Struct):
    title: str
    number: int
    rules: dict[str, str]
    seats: list[Seat]
    dealer: str
    turn: str | None
    winner: str | None
    status: str
    pile: list[str]
    stock: int
    window: Window | None
    hearing: Hearing | None
    paused_by: str | None
    decrees: list[str]
    clocks: bool
    call: str | None
    got_away: list[Escape]
    direction: str | None = None
    suit: str | None = None
    attack: int = 0
    fish: int = 0
    bin: list[str] | None = None


class Button(Struct):
    pick: str
    label: str
    final: bool


class Choice(Struct):
    kind: str
    prompt: str
    picks: list[str]
    cards: list[str]
    people: list[str]
    buttons: list[Button]
    will_owe: list[str]

    @property
    def closers(self) -> list[str]:
        return [button.pick for button in self.buttons if button.final]


class Action(Struct):
    line: str
    label: str
    kind: str


class You(Struct):
    name: str
    coach: str
    decision: int
    hand: list[str] | None
    choice: Choice | None
    actions: list[Action]
    owes: list[str]


class Event(Struct):
    kind: str
    text: str
    who: str = ""
    whom: str = ""
    word: str = ""
    phrases: list[str] = field(default_factory=list)
    faded: bool = False


class Message(Struct, tag=str.lower):
    pass


class Update(Message):
    events: list[Event]
    game: Game
    you: You
    about: About | None = None
    table: Company | None = None


class Hint(Message):
    text: str
    picks: list[str]
    phrases: list[str]


class Refused(Message):
    code: str
    message: str


class Welcome(Message):
    pass


class Probe(Message):
    pass


class Pong(Message):
    pass


Incoming = Update | Hint | Refused | Welcome | Probe | Pong
DECODER: Decoder[Incoming] = Decoder(Incoming)
