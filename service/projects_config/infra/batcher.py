"""Lets concurrent calls share one statement, without any of them getting an old answer."""

import asyncio
import contextvars
import os
import time
from collections import deque
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Generic, TypeVar

from opentelemetry.trace import Span

from projects_config.infra.scheduling import SCHEDULING
from projects_config.infra.telemetry import tracing

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

# grpc.aio admits one call per turn of the loop, so batches stay near 1 unless the sender lingers.
# It lingers only while calls have lately overlapped, so that a lone call is sent at once.
OVERLAP_SECONDS = 0.020
LINGER_SECONDS = 0.006
# It stops after so many turns without a call. A busy worker waits longer, which brings its streams into step.
LINGER_IDLE_TURNS, BUSY_IDLE_TURNS = 24, 40
# Few enough that a busy worker has other calls to work on while a statement is under way.
MAX_CALLS = 48
# A worker is busy while its statements have this many calls, or keys, on average.
BUSY_CALLS, BUSY_KEYS = 16, 64
# A busy worker yields its processor as it lingers. On one core, batches grow only then, so any tries it now and then.
TRIAL_SECONDS = 0.1
# More would save next to nothing, and a reply of some hundred KiB can stall TCP for 40 ms or longer.
MAX_KEYS = 256


class Batcher(Generic[K, V]):
    """A call only ever joins a batch that is not yet sent, so its answer is younger than the call."""

    def __init__(self, fetch: Callable[[list[K]], Awaitable[Sequence[V]]]) -> None:
        """`fetch` returns one value for each key, and must not fail because of any one key."""
        self._fetch = fetch
        self._waiting: deque[tuple[Sequence[K], asyncio.Future[list[V]], Sequence[Span]]] = deque()
        self._sender: asyncio.Task[None] | None = None
        self._overlapped_at = self._tried_at = 0.0
        # A moving average of the statements' sizes, in which 1 is busy.
        self._load = 0.0

    def get(self, keys: Sequence[K]) -> Awaitable[list[V]]:
        """The keys' values, all read by one statement."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[list[V]] = loop.create_future()
        self._waiting.append((keys, answer, tracing.recording()))
        if self._sender:
            self._overlapped_at = time.monotonic()
        else:
            self._sender = loop.create_task(self._send_all(), context=contextvars.Context())
        return answer

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                if (now := time.monotonic()) - self._overlapped_at < OVERLAP_SECONDS:
                    if is_trial := not SCHEDULING.is_on and now - self._tried_at > TRIAL_SECONDS:
                        self._tried_at = now
                    await self._linger(now + LINGER_SECONDS, yields=is_trial or SCHEDULING.is_on)
                    self._note_load(weight=1 if is_trial else 1 / 8)
                await self._send()
        finally:
            self._sender = None

    async def _linger(self, deadline: float, *, yields: bool) -> None:
        """Lets the event loop turn for as long as calls keep arriving. A sleep would idle a worker with few callers."""
        idle_turns, most_idle_turns = 0, BUSY_IDLE_TURNS if yields else LINGER_IDLE_TURNS
        while idle_turns < most_idle_turns and len(self._waiting) < MAX_CALLS and time.monotonic() < deadline:
            before = len(self._waiting)
            if idle_turns and yields:
                # gRPC's thread may be waiting for this processor, with the next call.
                os.sched_yield()
            await asyncio.sleep(0)
            idle_turns = idle_turns + 1 if len(self._waiting) == before else 0

    def _note_load(self, weight: float) -> None:
        keys = sum([len(keys) for keys, _, _ in self._waiting])
        load = max(len(self._waiting) / BUSY_CALLS, keys / BUSY_KEYS)
        # Capped, so that one large call does not make a busy worker.
        self._load += weight * (min(load, 2) - self._load)
        if self._load >= 1:
            SCHEDULING.note_busy()

    async def _send(self) -> None:
        batch = []
        sampled: list[Span] = []
        # Where each distinct key stands in the statement.
        places: dict[K, int] = {}
        while self._waiting and len(places) < MAX_KEYS:
            keys, answer, spans = self._waiting.popleft()
            if not answer.cancelled():
                batch.append(([places.setdefault(key, len(places)) for key in keys], answer))
                sampled += spans
        if not batch:
            return
        tracing.work_for(sampled)
        try:
            values = await self._fetch(list(places))
            results = [[values[place] for place in wanted] for wanted, _ in batch]
        except Exception as error:
            for _, answer in batch:
                if not answer.cancelled():
                    answer.set_exception(error)
        else:
            for (_, answer), result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)
