"""Each person's entries in order of age, kept so that no operation scans a long backlog."""

from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Entry = TypeVar("Entry")


class Queues(Generic[Entry]):
    """A queue for each person and label. There are few labels, however many entries."""

    def __init__(self) -> None:
        self._queues: dict[int, dict[str, deque[tuple[int, Entry]]]] = {}
        self._added = 0

    def copy(self) -> "Queues[Entry]":
        twin: Queues[Entry] = Queues()
        twin._added = self._added
        for person, queues in self._queues.items():
            if queues:
                twin._queues[person] = {label: queue.copy() for label, queue in queues.items()}
        return twin

    def add(self, person: int, label: str, entry: Entry) -> None:
        self._added += 1
        self._queues.setdefault(person, {}).setdefault(label, deque()).append((self._added, entry))

    def count(self, person: int, label: str) -> int:
        return len(self._queues.get(person, {}).get(label, ()))

    def take(self, person: int, wanted: Callable[[Entry], bool]) -> Entry | None:
        """Remove and return the oldest wanted entry among those at the front of their queues."""
        queues = self._queues.get(person, {})
        fronts = [(queue[0][0], label) for label, queue in queues.items() if wanted(queue[0][1])]
        if not fronts:
            return None
        label = min(fronts)[1]
        entry = queues[label].popleft()[1]
        if not queues[label]:
            del queues[label]
        return entry

    def listed(self, person: int | None = None) -> list[Entry]:
        """One person's entries, or everyone's, oldest first."""
        if not self._added:
            return []
        chosen = self._queues.values() if person is None else [self._queues.get(person, {})]
        aged = [each for queues in chosen for queue in queues.values() for each in queue]
        return [entry for _, entry in sorted(aged)]
