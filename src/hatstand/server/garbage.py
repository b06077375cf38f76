"""Collects garbage in steps too short to hold up a move.

Left alone, Python scans every table's state again and again, and with a thousand tables stops for
50 ms each second. Here an object is scanned once, while it is new, and then frozen. Cycles that
die later, as closed sockets and tables do, wait for a full collection, which is rare.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

STEP_SECONDS = 0.1
STEPS_A_CHECK = 50
SLACK = 2_500_000  # Blocks of memory: about 200 MB.


async def collect(nobody_is_here: Callable[[], bool]) -> None:
    """Takes over from the process's own collector, until it is cancelled."""
    gc.disable()
    gc.freeze()
    alive = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(STEPS_A_CHECK):
                await asyncio.sleep(STEP_SECONDS)
                gc.collect(0)
                gc.freeze()
            allowed = alive // 10 if nobody_is_here() else max(alive, SLACK)
            if sys.getallocatedblocks() > alive + allowed:
                gc.unfreeze()
                gc.collect()
                gc.freeze()
                alive = sys.getallocatedblocks()
    finally:
        gc.enable()
