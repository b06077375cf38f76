"""Rate limits."""

from time import monotonic


class Allowance:
    """A token bucket: `burst` at once, topped up by `rate` a second."""

    __slots__ = ("_burst", "_checked", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._checked = monotonic()

    def spend(self, amount: float = 1) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        if self._left < amount:
            return False
        self._left -= amount
        return True
