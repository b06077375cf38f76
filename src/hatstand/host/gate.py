"""What one device may send to a host: a hello in good time, and then requests at a limited rate."""

from functools import partial

import msgspec

from hatstand.host.host import Host, refuse
from hatstand.host.limits import Limits
from hatstand.host.ports import Clock, Transport
from hatstand.host.rates import TokenBucket
from hatstand.protocol.requests import Hello, Refusal, decode_request

NAMING_SECONDS = 600  # For a person to think of another name, after one was refused.
FLOOD = 4  # This many times the limit on requests is no mistake.
CHARACTERS_A_REQUEST = 4_000  # A long request counts as one more for each of these.
CROWDED = "This table has all the connections that it can hold."


class Gate:
    def __init__(self, host: Host, transport: Transport, limits: Limits, clock: Clock) -> None:
        self._host, self._transport, self._clock = host, transport, clock
        rate, burst = limits.requests_a_second, limits.request_burst
        self._requests = TokenBucket(rate, burst)
        self._flood = TokenBucket(FLOOD * rate, FLOOD * burst)
        self._said_hello = False
        """Whether it has sent one, taken or not."""
        self._wait_for_hello(limits.hello_seconds, last_chance=False)

    def admits(self) -> bool:
        """Counts a message of any kind, and cuts the device off if it is flooding."""
        if not (has_room := self._flood.spend()):
            self._transport.close("limit")
        return has_room

    def take(self, text: str) -> None:
        """Gives the request to the host, or else refuses it."""
        try:
            if not self._requests.spend(1 + len(text) // CHARACTERS_A_REQUEST):
                raise Refusal("limit", "That is too much at once. Slow down.")
            request = decode_request(text)
            self._host.receive(self._transport, request)
        except Refusal as refusal:
            refuse(self._transport, refusal, _id_in(text))
        else:
            self._said_hello |= isinstance(request, Hello)

    def close(self) -> None:
        self._stop_waiting()

    def _wait_for_hello(self, seconds: float, last_chance: bool) -> None:
        check = partial(self._check_hello, last_chance)
        self._stop_waiting = self._clock.alarm(self._clock.now() + seconds, check)

    def _check_hello(self, last_chance: bool) -> None:
        if self._transport in self._host.connections:
            return
        if self._said_hello and not last_chance:
            self._wait_for_hello(NAMING_SECONDS, last_chance=True)
        else:
            refuse(self._transport, Refusal("limit", "No hello arrived in time."))
            self._transport.close("limit")


class _Identified(msgspec.Struct):
    id: str | None = None


def _id_in(text: str) -> str | None:
    """So that even a request that makes no sense gets its own answer."""
    try:
        return msgspec.json.decode(text, type=_Identified).id
    except (ValueError, RecursionError):
        return None
