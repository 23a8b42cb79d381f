"""Asks Linux for batch scheduling while a worker is busy.

gRPC's threads then stop preempting the event loop for each message, which saves a fifth of a unary call's processor
time. Nor do they preempt any other process, which lengthens the slowest calls, so a worker with time to spare keeps
the usual policy.
"""

import asyncio
import os
import time
from contextlib import suppress

CALM_SECONDS = 0.1


class BatchScheduling:
    def __init__(self) -> None:
        self._busy_at: float | None = None

    @property
    def is_on(self) -> bool:
        return self._busy_at is not None

    def note_busy(self) -> None:
        """Keeps batch scheduling on for a moment longer."""
        if self._busy_at is None:
            _change_policy(os.SCHED_OTHER, os.SCHED_BATCH)
            asyncio.get_running_loop().call_later(CALM_SECONDS, self._end_if_calm)
        self._busy_at = time.monotonic()

    def _end_if_calm(self) -> None:
        if self._busy_at is not None and time.monotonic() - self._busy_at < CALM_SECONDS:
            asyncio.get_running_loop().call_later(CALM_SECONDS, self._end_if_calm)
        else:
            self._busy_at = None
            _change_policy(os.SCHED_BATCH, os.SCHED_OTHER)


def _change_policy(before: int, after: int) -> None:
    """The policy is each thread's own. One that an operator chose is left alone."""
    for thread in map(int, os.listdir("/proc/self/task")):
        # The thread may have ended, or a sandbox may forbid this.
        with suppress(OSError):
            if os.sched_getscheduler(thread) == before:
                os.sched_setscheduler(thread, after, os.sched_param(0))


SCHEDULING = BatchScheduling()
