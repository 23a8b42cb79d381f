"""Lets other callers overtake one who sends a burst of calls.

gRPC hands over calls in the order of their arrival, one in a turn of the event loop. So the quickest way to the call
behind a burst is to set the burst's calls aside as they come, and to start them, one in each turn, once it is in.
"""

import asyncio
import contextvars
import time
from collections import deque

from cachetools import TTLCache

from projects_config.infra.fair_semaphore import CURRENT_CALLER, Holder

# A caller with more calls under way may be sending a burst.
FEW_CALLS = 4
# If no more than this come, it only works on several things at once, and for a while may do so unhindered.
STEADY_CALLS, STEADY_SECONDS = 100, 1
# A burst is in once none of its calls has come for this long.
GAP_SECONDS = 0.003
# Or once they come more slowly than from a backlog, after a time in which the work under way may slow them.
BACKLOG_CALLS_A_SECOND, RUN_UP_SECONDS = 3000, 0.008
# However many bursts come, the lane moves for this long between them.
MOVING_SECONDS = 0.008
# With more waiting, each new call starts an earlier one. Lasting overload must queue in gRPC, which sheds it.
MAX_WAITING = 1024


class SlowLane:
    """The running call's caller is `CURRENT_CALLER`."""

    def __init__(self) -> None:
        self._under_way: dict[Holder, int] = {}
        self._steady: TTLCache[Holder, int] = TTLCache(MAX_WAITING, STEADY_SECONDS)
        self._queues: dict[Holder, deque[asyncio.Future[None]]] = {}
        self._waiting = self._arrivals = 0
        self._mover: asyncio.Task[None] | None = None
        self._intake: asyncio.Task[None] | None = None

    def enter(self, caller: Holder) -> None:
        """Counts a call as under way, until `leave`."""
        self._under_way[caller] = self._under_way.get(caller, 0) + 1

    def leave(self, caller: Holder) -> None:
        if count := self._under_way.pop(caller) - 1:
            self._under_way[caller] = count

    async def wait_to_start(self) -> None:
        """For a new call, which may be one of a burst."""
        if self._is_one_of_many():
            self._arrivals += 1
            if self._waiting >= MAX_WAITING:
                self._release()
            await self._queue()

    async def wait_to_resume(self) -> None:
        """For a call that may have woken together with many others."""
        if self._is_one_of_many():
            await self._queue()

    async def wait_for_intake(self) -> None:
        """For a call that is about to do more work, which can wait until a burst is in."""
        if self._intake and self._is_one_of_many():
            await asyncio.wait([self._intake])

    def _is_one_of_many(self) -> bool:
        count = self._under_way.get(caller := CURRENT_CALLER.get(), 0)
        return count > FEW_CALLS and count > self._steady.get(caller, 0)

    def _queue(self) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        self._queues.setdefault(CURRENT_CALLER.get(), deque()).append(turn := loop.create_future())
        self._waiting += 1
        if not self._mover:
            self._mover = loop.create_task(self._move(), context=contextvars.Context())
        return turn

    async def _move(self) -> None:
        moves_until = 0.0
        try:
            while self._waiting:
                if self._arrivals and time.monotonic() > moves_until:
                    self._intake = asyncio.create_task(self._take_in())
                    await self._intake
                    self._intake, self._arrivals, moves_until = None, 0, time.monotonic() + MOVING_SECONDS
                self._release()
                await asyncio.sleep(0)
        finally:
            self._mover = self._intake = None

    async def _take_in(self) -> None:
        """Waits until a burst is in. It sleeps, since gRPC hands calls to an idle loop ten times as fast."""
        counted_from, before, self._arrivals = time.monotonic() + RUN_UP_SECONDS, -1, 0
        while self._arrivals > max(before, (time.monotonic() - counted_from) * BACKLOG_CALLS_A_SECOND):
            before = self._arrivals
            await asyncio.sleep(GAP_SECONDS)
            if self._waiting >= MAX_WAITING:
                break
        for caller in self._queues:
            count = self._under_way.get(caller, 0)
            self._steady[caller] = count if count <= STEADY_CALLS else 0

    def _release(self) -> None:
        """Starts one call. Callers take turns."""
        caller = next(iter(self._queues))
        queue = self._queues.pop(caller)
        if not (turn := queue.popleft()).cancelled():
            turn.set_result(None)
        self._waiting -= 1
        if queue:
            self._queues[caller] = queue


SLOW_LANE = SlowLane()
