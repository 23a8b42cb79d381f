"""Lets other callers overtake one who has many calls under way.

Such a caller's calls take one step in each turn of the event loop, however many start, wake or are cancelled at once.
gRPC hands over calls in the order of their arrival, so the quickest way to the call behind a burst is to set the
burst's calls aside as they come, and to start them once it is in.
"""

import asyncio
import contextvars
import time
import types
from collections import deque
from collections.abc import Coroutine, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from cachetools import TTLCache

from projects_config.infra.fair_semaphore import CURRENT_CALLER, Holder

T = TypeVar("T")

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
# It works for this long, and then rests for half as long, so that other threads and processes get the processor.
WORK_SECONDS = 0.002
# With more waiting, each new call starts an earlier one. Lasting overload must queue in gRPC, which sheds it.
MAX_WAITING = 1024

_EXEMPT = contextvars.ContextVar("exempt", default=False)


class SlowLane:
    """The running call's caller is `CURRENT_CALLER`."""

    def __init__(self) -> None:
        self._under_way: dict[Holder, int] = {}
        self._steady: TTLCache[Holder, int] = TTLCache(MAX_WAITING, STEADY_SECONDS)
        # By caller, and by whether the calls are new, so that those under way never wait behind a whole burst.
        self._queues: dict[tuple[Holder, bool], deque[asyncio.Future[None]]] = {}
        self._waiting = self._arrivals = 0
        self._mover: asyncio.Task[None] | None = None

    @types.coroutine
    def run(self, work: Coroutine[Any, Any, T]) -> Generator[Any, None, T]:
        """Awaits a call's work, which takes each step in its turn."""
        caller, is_new = CURRENT_CALLER.get(), True
        self._under_way[caller] = self._under_way.get(caller, 0) + 1
        # What the task woke the work with, such as its cancellation.
        thrown: BaseException | None = None
        try:
            while True:
                if self._is_one_of_many(caller) and not _EXEMPT.get():
                    # Cancellations come from gRPC in bursts too, ahead of other calls.
                    self._arrivals += is_new or isinstance(thrown, asyncio.CancelledError)
                    try:
                        yield from self._queue(caller, is_new)
                    except asyncio.CancelledError as cancelled:
                        thrown = cancelled
                awaited = work.throw(thrown) if thrown else work.send(None)
                thrown, is_new = None, False
                try:
                    yield awaited
                except (Exception, asyncio.CancelledError) as error:
                    thrown = error
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            # An error's traceback holds this frame.
            thrown = awaited = None
            work.close()
            if count := self._under_way.pop(caller) - 1:
                self._under_way[caller] = count

    @contextmanager
    def exempt(self) -> Iterator[None]:
        """For work that holds what others may wait for, such as a lock."""
        token = _EXEMPT.set(True)
        try:
            yield
        finally:
            _EXEMPT.reset(token)

    def _is_one_of_many(self, caller: Holder) -> bool:
        count = self._under_way[caller]
        return count > FEW_CALLS and count > self._steady.get(caller, 0)

    def _queue(self, caller: Holder, is_new: bool) -> asyncio.Future[None]:
        if is_new and self._waiting >= MAX_WAITING:
            self._release()
        loop = asyncio.get_running_loop()
        self._queues.setdefault((caller, is_new), deque()).append(turn := loop.create_future())
        self._waiting += 1
        if not self._mover:
            self._mover = loop.create_task(self._move(), context=contextvars.Context())
        return turn

    async def _move(self) -> None:
        moves_until, rest_at = 0.0, time.monotonic() + WORK_SECONDS
        try:
            while self._waiting:
                if self._arrivals and time.monotonic() > moves_until:
                    await self._take_in()
                    self._arrivals, moves_until = 0, time.monotonic() + MOVING_SECONDS
                self._release()
                if time.monotonic() < rest_at:
                    await asyncio.sleep(0)
                else:
                    await asyncio.sleep(WORK_SECONDS / 2)
                    rest_at = time.monotonic() + WORK_SECONDS
        finally:
            self._mover = None
            # Some are left only if the loop is ending, and has cancelled this task.
            while self._waiting:
                self._release()

    async def _take_in(self) -> None:
        """Waits until a burst is in. It sleeps, since gRPC hands calls to an idle loop ten times as fast."""
        counted_from, before, self._arrivals = time.monotonic() + RUN_UP_SECONDS, -1, 0
        while self._arrivals > max(before, (time.monotonic() - counted_from) * BACKLOG_CALLS_A_SECOND):
            before = self._arrivals
            await asyncio.sleep(GAP_SECONDS)
            if self._waiting >= MAX_WAITING:
                break
        for caller, _ in self._queues:
            count = self._under_way.get(caller, 0)
            self._steady[caller] = count if count <= STEADY_CALLS else 0

    def _release(self) -> None:
        """Lets one call take a step. Callers take turns."""
        key = next(iter(self._queues))
        queue = self._queues.pop(key)
        if not (turn := queue.popleft()).cancelled():
            turn.set_result(None)
        self._waiting -= 1
        if queue:
            self._queues[key] = queue


SLOW_LANE = SlowLane()
