"""The prompt: keys, completion, colour, and what it must not give away."""

from itertools import count

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from hatstand.terminal.completion import Completions
from hatstand.terminal.live import Live
from hatstand.terminal.status import status


def shown(session):
    return session.screen.render(status(session.client, session.screen))


def completions(session, text):
    found = Completions(session.client).get_completions(
        Document(text), CompleteEvent(completion_requested=True)
    )
    return [text[: len(text) + each.start_position] + each.text for each in found]


def type_live(session, keys, then=lambda printed: ""):
    """Types `keys`, and more when `then` sees what it waits for. Each step takes half a second."""

    class Output(DummyOutput):
        printed = ""

        def write_raw(self, text):
            self.printed += text
            pipe.send_text(then(text))

    steps = count()

    def clock():
        step = next(steps)
        assert step < 500, output.printed
        return step / 2

    with create_pipe_input() as pipe, create_app_session(pipe, output := Output()):
        pipe.send_text(keys)
        Live(session, clock, heartbeat=0).run()
    return output.printed + session.screen.take()


@pytest.mark.parametrize("leave", ["\x03", "\x04", "quit\r"])
def test_tab_completes_a_phrase_and_leaving_is_clean(seated, leave):
    session = seated("bibble", "4H 9D 9H")
    printed = type_live(session, f"4h nibl\t\r{leave}")
    assert "Ann lays 4H.\n  Ann: “Mashie-Niblick”  [heard]" in printed


def test_the_game_goes_on_above_a_half_typed_line(seated):
    session = seated("bibble", "4H 9D 9H", bob="5H 7C 9C")
    printed = type_live(session, "4h\rmashie ", lambda new: "niblick\r\x03" * ("Bob lays" in new))
    assert printed.index("Bob lays 5H") < printed.index("“mashie niblick”  [heard]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dra", ["draw ", "Bibble DRATSAB "]),
        ("10h 4", ["10h 4h "]),
        ("catch b", ["catch Bob "]),
        ("10h blimp", ["10h Look!! The Goodyear Blimp!! "]),
        ("Jawohl bibble tre", ["Jawohl Bibble Trevor Austin "]),
        ("Bibble Trevor Austin frog", ["Bibble Trevor Austin Frogspawn "]),
        ('4h "you wont', ["4h \"You won't get it. "]),
        ("coach n", ["coach none "]),
    ],
)
def test_completion(seated, text, expected):
    assert completions(seated("bibble", "10H 4H 9D"), text) == expected


def test_a_debt_changes_nothing_on_screen_unless_coached(seated):
    owing, paid = (seated("bibble", "4H 9D 9H") for _ in range(2))
    owing.enter("4h")
    paid.enter("4h mashie niblick")
    assert shown(owing) == shown(paid)
    for text in ("", "m", "4h "):
        assert completions(owing, text) == completions(paid, text)
    assert {f"{each.text} " for each in owing.client.about.phrases} < {*completions(owing, "")}
    owing.enter("coach show")
    assert "Say: Mashie-Niblick" in shown(owing)


def test_a_coach_says_what_the_cards_being_typed_will_cost(seated):
    session = seated("bibble", "4H 9D 9H", preset="learn")
    session.typing("4h")
    assert "With that, say: Mashie-Niblick" in shown(session)
    session.typing("")
    assert "Mashie" not in shown(session)


def test_enter_does_not_throw_away_a_coached_players_win(seated):
    session = seated("bibble", "4H", preset="learn")
    session.enter("4h")
    session.enter("")
    assert session.table.match.owes == {"Ann": ["Mashie-Niblick"]}


def test_no_color_leaves_no_escapes_and_marks_what_fits(seated, monkeypatch):
    assert "\x1b[" in shown(seated("bibble", "4H 9D", is_terminal=True))
    monkeypatch.setenv("NO_COLOR", "1")
    plain = shown(seated("bibble", "4H 9D", is_terminal=True))
    assert "\x1b" not in plain
    assert "9♦ [4♥]" in plain


def test_a_huge_hand_fits_a_narrow_terminal(seated, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("NO_COLOR", "1")
    hand = [f"{number}{suit}" for number in "A2348JQK" for suit in "CDHS"]
    plain = shown(seated("bibble", " ".join(hand), is_terminal=True))
    assert max(map(len, plain.splitlines())) <= 30
    assert sum(map(plain.count, "♣♦♥♠")) == len(hand) + 1
