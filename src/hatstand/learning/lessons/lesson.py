"""Reading a commented record as steps: something to read, something to do, and the replies."""

from dataclasses import dataclass, field
from functools import cache
from itertools import groupby

from hatstand.engine import registry
from hatstand.engine.moves import Move
from hatstand.match import Line, Match, RecordError
from hatstand.match.header import read_header
from hatstand.match.text import numbered_lines
from hatstand.talk.lines import Act, Nobody, Says

FREE_CHOICE = "# any"


@dataclass
class Step:
    text: str
    moves: list[Move] = field(default_factory=list)
    """The learner's card move, which in a Total Hatstand is several lines."""
    act: Act | Nobody | None = None
    """Or their call, vote or Continue."""
    phrases: list[tuple[str, str]] = field(default_factory=list)
    """What they must be heard to say, each with words that say it."""
    free: bool = False
    """Whether any legal move will do."""
    replies: list[list[Line]] = field(default_factory=list)
    """What the others then do, a line of the record at a time."""

    @property
    def is_watched(self) -> bool:
        return not (self.moves or self.act or self.phrases)


@dataclass
class Lesson:
    game: str
    name: str
    title: str
    about: str
    record: str
    header: str
    learner: str
    """The record's first player."""
    steps: list[Step]
    moral: str
    seed: int = 0


@cache
def course(game: str) -> dict[str, Lesson]:
    """A game's lessons in order, by name. `2-attack.hat` is the second, and is called `attack`."""
    folder = registry.folder(game) / "lessons"
    lessons = {}
    found = [file.name for file in folder.iterdir()] if folder.is_dir() else []
    for file in sorted(found, key=lambda file: (len(file.partition("-")[0]), file)):
        if file.endswith(".hat"):
            name = file.removesuffix(".hat").partition("-")[2]
            lessons[name] = read_lesson(name, (folder / file).read_text(encoding="utf-8"))
    return lessons


def read_lesson(name: str, record: str) -> Lesson:
    """Raises `RecordError` for a bad record, or for a good one that is no lesson."""
    lines = numbered_lines(record)
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line[1].startswith("#"))]
    if len(runs) < 5 or len(runs) % 2 == 0 or len(runs[0]) != 2 or record.lstrip()[0] != "#":
        raise RecordError(
            1, "A lesson has two comment lines, a header, commented steps and a closing comment."
        )
    Match.read(record)
    header = "\n".join(text for _, text in runs[1])
    match = Match.read(header)
    steps = [
        _read_step(match, _prose(comment), play)
        for comment, play in zip(runs[2:-1:2], runs[3::2], strict=True)
    ]
    title, about = (_prose([line]) for line in runs[0])
    learner, moral = match.names[0], _prose(runs[-1])
    seed = read_header(lines)[0].seed
    return Lesson(match.book.name, name, title, about, record, header, learner, steps, moral, seed)


def _prose(comment: list[tuple[int, str]]) -> str:
    return " ".join(text.removeprefix("#").strip() for _, text in comment)


def _read_step(match: Match, text: str, play: list[tuple[int, str]]) -> Step:
    step = Step(text)
    for number, written in play:
        lines = match.parse(written)
        last = lines[-1]
        is_learners = isinstance(last, Move | Act) and last.player == match.names[0]
        before = len(match.lines)
        match.play(*lines)
        taken = match.lines[before:]
        if isinstance(last, Nobody) and step.is_watched and not step.replies:
            step.act = last
        elif not is_learners:
            step.replies.append([_as_heard(line, taken) for line in lines])
        elif step.replies or (step.act and not isinstance(last, Says)):
            raise RecordError(number, f"Put a comment before this line of {match.names[0]}'s.")
        else:
            step.free |= written.rstrip().endswith(FREE_CHOICE)
            for line in lines:
                _set_task(step, _as_heard(line, taken))
    return step


def _as_heard(line: Line, taken: list[Line]) -> Line:
    """Speech with what was recognised in it, so that it need never be matched again."""
    said = (each for each in taken if isinstance(each, Says))
    return next(said) if isinstance(line, Says) else line


def _set_task(step: Step, line: Line) -> None:
    if isinstance(line, Says):
        heard = line.heard or ()
        step.phrases += [(each, line.text if len(heard) == 1 else each) for each in heard]
    elif isinstance(line, Move):
        step.moves.append(line)
    elif isinstance(line, Act):
        step.act = line
