import asyncio
import gc
import sys
import weakref

import pytest

from hatstand.server import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("empty", "growth", "freed"), [(False, 0.2, False), (True, 0.2, True), (False, 1.5, True)]
)
def test_old_cycles_go_once_nobody_is_here_or_memory_has_doubled(monkeypatch, empty, growth, freed):
    async def steps():
        for _ in range(4):
            await asyncio.sleep(0)

    async def run():
        collecting = asyncio.create_task(garbage.collect(lambda: empty))
        await steps()
        young, knot = weakref.ref(Knot()), Knot()
        old = weakref.ref(knot)
        await steps()
        del knot
        monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000 * (1 + growth))
        await steps()
        collecting.cancel()
        return young() is None, old() is None

    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    for name, value in {"STEP_SECONDS": 0, "STEPS_A_CHECK": 1, "SLACK": 0}.items():
        monkeypatch.setattr(garbage, name, value)
    try:
        assert asyncio.run(run()) == (True, freed)
        assert gc.isenabled()
    finally:
        gc.unfreeze()
