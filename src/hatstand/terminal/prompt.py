"""The foot of the screen. Completions go under the line being typed, so they never hide a card."""

from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import Condition, completion_is_selected
from prompt_toolkit.formatted_text import AnyFormattedText, StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth

OPTIONS_SHOWN = 12


def prompt(
    buffer: Buffer, status: Callable[[], AnyFormattedText], *, colour: bool
) -> Application[None]:
    line = BufferControl(buffer, input_processors=[BeforeInput("> ")])
    parts = [
        Window(FormattedTextControl(status), dont_extend_height=True, wrap_lines=True),
        Window(line, dont_extend_height=True, wrap_lines=True),
        Window(FormattedTextControl(lambda: options(buffer)), height=1),
    ]
    return Application(
        Layout(HSplit(parts), focused_element=line),
        key_bindings=_keys(buffer),
        color_depth=ColorDepth.DEPTH_8_BIT if colour else ColorDepth.MONOCHROME,
        erase_when_done=True,
    )


def options(buffer: Buffer) -> StyleAndTextTuples:
    """The one that Tab has put in, or will put in, comes first."""
    state = buffer.complete_state
    if state is None:
        return []
    first = state.complete_index or 0
    shown = [each.display_text.strip() for each in state.completions[first:][:OPTIONS_SHOWN]]
    others = "".join(f"  |  {text}" for text in shown[1:])
    return [("", "  Tab: "), ("reverse", "".join(shown[:1])), ("", others)]


def _keys(buffer: Buffer) -> KeyBindings:
    keys = KeyBindings()

    @keys.add("c-c")
    @keys.add("<sigint>")
    @keys.add("c-d", filter=Condition(lambda: not buffer.text))
    def _leave(event: KeyPressEvent) -> None:
        event.app.exit()

    @keys.add("c-z")
    def _suspend(event: KeyPressEvent) -> None:
        event.app.suspend_to_background()

    @keys.add("escape", eager=True)
    def _clear(event: KeyPressEvent) -> None:
        buffer.text = ""

    @keys.add("tab", filter=~completion_is_selected)
    def _complete(event: KeyPressEvent) -> None:
        """At once, so that a quick Tab and Enter never says half a phrase."""
        asked = CompleteEvent(completion_requested=True)
        found = list(buffer.completer.get_completions(buffer.document, asked))
        if len(found) == 1:
            buffer.apply_completion(found[0])
        elif found:
            buffer.complete_state = CompletionState(buffer.document, found)
            buffer.go_to_completion(0)

    return keys
