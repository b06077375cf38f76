"""Playing in real time: the game scrolls past above a prompt that keeps what you are typing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.filters import completion_is_selected
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from rich.text import Text

from hatstand.table import Thought
from hatstand.table.thought import Answer
from hatstand.terminal.completion import Completions
from hatstand.terminal.screen import QUIET, harmless
from hatstand.terminal.session import Session
from hatstand.terminal.status import status

HEARTBEAT = 0.25
LONGEST_STEP = 1.0
"""More than this between heartbeats means a suspended program, and the table does not count it."""
MENU_LINES = 5


class Live:
    def __init__(
        self,
        session: Session,
        clock: Callable[[], float] = time.monotonic,
        heartbeat: float = HEARTBEAT,
    ) -> None:
        self.session = session
        self.client = session.client
        self.clock = clock
        self.heartbeat = heartbeat
        self.reading = False
        """The table waits while its player reads `help`."""
        self._last = clock()
        self._opened: tuple[object, float] = (None, 0.0)
        self._status: tuple[object, ANSI] = (None, ANSI(""))
        self._woken = asyncio.Event()
        self.prompt: PromptSession[str] = PromptSession(
            lambda: self._status[1],
            completer=Completions(self.client),
            reserve_space_for_menu=MENU_LINES,
            key_bindings=self._keys(),
            color_depth=None if session.screen.colour else ColorDepth.MONOCHROME,
            erase_when_done=True,
            enable_suspend=True,
        )
        self.prompt.default_buffer.accept_handler = self._accept
        self.prompt.default_buffer.on_text_changed += self._typed

    def run(self) -> None:
        with suppress(EOFError):
            asyncio.run(self._play())

    async def _play(self) -> None:
        asking = asyncio.ensure_future(self._ask())
        ticking = asyncio.ensure_future(self._keep_time())
        await asyncio.wait([asking, ticking], return_when=asyncio.FIRST_COMPLETED)
        if self.prompt.app.is_running and not self.prompt.app.is_done:
            self.prompt.app.exit(result="")
        await asking
        if ticking.done():
            ticking.result()

    async def _ask(self) -> None:
        with suppress(KeyboardInterrupt):
            await self.prompt.prompt_async()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("escape", eager=True)
        def _clear(event: KeyPressEvent) -> None:
            event.current_buffer.reset()
            self._typed(event.current_buffer)

        @keys.add("tab", filter=~completion_is_selected)
        def _complete(event: KeyPressEvent) -> None:
            """At once, so that a quick Tab and Enter never says half a phrase."""
            buffer = event.current_buffer
            asked = CompleteEvent(completion_requested=True)
            options = list(buffer.completer.get_completions(buffer.document, asked))
            if len(options) == 1:
                buffer.apply_completion(options[0])
            elif options:
                buffer.complete_state = CompletionState(buffer.document, options)
                buffer.go_to_completion(0)

        return keys

    def _accept(self, buffer: Buffer) -> bool:
        session, was_reading = self.session, self.reading
        self.reading = False
        for line in buffer.text.splitlines() or ([] if was_reading else [""]):
            if session.left:
                break
            mark = session.screen.mark()
            order = session.enter(line)
            if line and not (order and (order.is_move or order.word in ("say", "sing"))):
                session.screen.insert(mark, Text(f"> {harmless(line)}", QUIET))
            self.reading = order is not None and order.word in ("help", "rules")
        self._woken.set()
        return False

    def _typed(self, buffer: Buffer) -> None:
        self.session.typing(buffer.text)
        self._woken.set()

    async def _keep_time(self) -> None:
        client, session = self.client, self.session
        while not session.left:
            self._woken.clear()
            self._step()
            if text := session.screen.take():
                async with in_terminal():
                    self.prompt.output.write_raw(text)
                    self.prompt.output.flush()
            due = None if self.reading else client.deadline()
            pause = min(self.heartbeat, inf if due is None else max(due - client.now, 0.01))
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._woken.wait()

    def _step(self) -> None:
        client, session = self.client, self.session
        before, self._last = self._last, self.clock()
        decision = client.you.decision
        if not self.reading:
            client.advance(client.now + min(self._last - before, LONGEST_STEP))
        if client.you.decision != decision:
            session.typing(self.prompt.default_buffer.text)
        while client.thoughts:
            self._send_away(client.thoughts.pop(0))
        session.catch_up()
        session.save()
        self._redraw()

    def _send_away(self, thought: Thought) -> None:
        def done(search: asyncio.Future[Answer]) -> None:
            self.session.decide(thought, search.result)
            self._woken.set()

        search = asyncio.get_running_loop().run_in_executor(None, thought)
        search.add_done_callback(done)

    def _redraw(self) -> None:
        client, screen = self.client, self.session.screen
        game, hearing = client.game, client.game.hearing
        matter = (client.you.decision, game.paused_by, hearing and (hearing.text, hearing.stage))
        if matter != self._opened[0]:
            self._opened = matter, client.now
        waited = int(client.now - self._opened[1]) if hearing or game.window else 0
        state = (client.updates, waited, self.reading, screen.width)
        if state == self._status[0]:
            return
        lines = [Text(screen.symbol("─", "-") * (screen.width - 1), QUIET)]
        lines += status(client, screen, waited)
        if self.reading:
            lines.append(Text("The table waits while you read. Press Enter.", "bold"))
        self._status = state, ANSI(screen.render(lines) + "> ")
        self.prompt.app.invalidate()
