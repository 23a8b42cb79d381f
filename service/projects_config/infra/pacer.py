"""Lets other calls run during long work."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from projects_config.infra.scheduling import SCHEDULING

SLICE_SECONDS = 0.0005
# A gRPC call needs about twenty turns of the event loop. An empty one takes a few microseconds.
TURNS = 10


async def pause() -> None:
    """Lets other calls run, between two pieces of work that each take a millisecond or more."""
    for _ in range(TURNS):
        if SCHEDULING.is_on:
            # gRPC's thread may be waiting for this processor, with another call.
            os.sched_yield()
        await asyncio.sleep(0)


class Pacer:
    """Await `step()` in each round of a loop whose length grows with stored data. A short loop never pauses."""

    __slots__ = ("_pause_at",)

    def __init__(self) -> None:
        self._pause_at = perf_counter() + SLICE_SECONDS

    async def step(self) -> None:
        if perf_counter() > self._pause_at:
            await pause()
            self._pause_at = perf_counter() + SLICE_SECONDS


@asynccontextmanager
async def resting(factor: float) -> AsyncIterator[None]:
    """Around a batch of bulk work. Rests afterwards, so many times as long as the batch took."""
    began = perf_counter()
    yield
    await asyncio.sleep(factor * (perf_counter() - began))
