"""Members who ask for their names back from a new device."""

from dataclasses import dataclass

from hatstand.engine.errors import IllegalMove
from hatstand.engine.text import isolate
from hatstand.protocol.requests import Refusal
from hatstand.table.members import Member

LASTS = 120.0
"""Seconds, from when it was last asked."""


@dataclass
class Claim:
    key: str
    asked: float
    is_declined: bool = False


class Claims:
    """They are not logged. A device that is waiting keeps asking."""

    def __init__(self) -> None:
        self._by_name: dict[str, Claim] = {}

    def waiting(self, now: float) -> list[str]:
        if not self._by_name:
            return []
        self._by_name = {n: each for n, each in self._by_name.items() if now < each.asked + LASTS}
        return [name for name, each in self._by_name.items() if not each.is_declined]

    def ask(self, member: Member, key: str, owner: str, host: Member, now: float) -> Refusal:
        """Notes the claim if it can stand. Either way, it is no welcome yet."""
        who, is_sought = isolate(member.name), member.name in self.waiting(now)
        earlier = self._by_name.get(member.name)
        if member.bot:
            return Refusal("declined", f"{who} is a bot.")
        if member.name == owner:
            return Refusal("declined", f"{who} owns this table, and returns by the recovery link.")
        if member.here:
            advice = "On that one, “Play on another device” gives a link to the seat."
            return Refusal("declined", f"{who} is here on another device. {advice}")
        if earlier and earlier.key == key and earlier.is_declined:
            return Refusal("declined", "The host has said no.")
        if earlier and earlier.key != key and is_sought:
            return Refusal("declined", f"Another device is asking to be {who}. Try again shortly.")
        self._by_name = {name: each for name, each in self._by_name.items() if each.key != key}
        self._by_name[member.name] = Claim(key, now)
        waited_for = isolate(host.name) if host.here else "a member to arrive, and"
        return Refusal("waiting", f"Waiting for {waited_for} to let you in as {who}.")

    def forget(self, name: str) -> None:
        self._by_name.pop(name, None)

    def answer(self, name: str, now: float) -> str:
        """Closes a claim, and gives its key."""
        if name not in self.waiting(now):
            raise IllegalMove(f"Nobody is asking to be {isolate(name)} any more.")
        self._by_name[name].is_declined = True
        return self._by_name[name].key
