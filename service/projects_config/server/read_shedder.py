"""Bounds the memory of gRPC messages that are still arriving.

gRPC tells a message's size only once all of it is in memory, and a read cannot be paused. A limit on the number of
reads would let senders who stall, and so cost nothing, hold up everyone else. So no read waits: the worker watches its
own memory, and refuses the reads during which that has grown.
"""

import asyncio
import contextvars
from collections import Counter
from contextlib import suppress
from typing import Any

import grpc
from cachetools import TTLCache

from projects_config.authority.call import Call
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra import memory
from projects_config.server.statuses import grpc_status

Context = grpc.aio.ServicerContext[Any, Any]

# So many reads are never refused, so that uploads go on whatever else fills the memory.
SPARED = 2
HIGH_BYTES = 200_000_000
# Above that mark, a read is refused once the worker has grown by so much while it was under way.
GROWTH_BYTES = 48 << 20
# Long enough, and with enough turns of the event loop, for a small message to be read.
CHECK_SECONDS, CHECK_TURNS = 0.01, 2
# For so long after a refusal, the subject's calls of that RPC are refused unread: they are probably as large.
PAUSE_SECONDS = 1


class ReadShedder:
    def __init__(self) -> None:
        # Each call's tenant and context. Oldest first.
        self._reading: dict[Call, tuple[str, Context]] = {}
        self._watching: asyncio.Task[None] | None = None
        self._aborting: set[asyncio.Task[None]] = set()
        self._paused: TTLCache[tuple[str, str], None] = TTLCache(10_000, PAUSE_SECONDS)
        # Quicker to ask than the cache.
        self._is_shedding = False

    async def read(self, call: Call, tenant_id: str, context: Context) -> object:
        """Reads a unary call's message."""
        self._watch(call, tenant_id, context)
        try:
            data = await context.read()
        finally:
            was_shed = not self._reading.pop(call, None)
        if was_shed:
            raise _overloaded()
        return data

    def watch_stream(self, call: Call, tenant_id: str, context: Context) -> None:
        """For a client's stream, on which a message may be arriving at any time until the running task ends."""
        self._watch(call, tenant_id, context)
        if task := asyncio.current_task():
            task.add_done_callback(lambda _: self._reading.pop(call, None))

    def _watch(self, call: Call, tenant_id: str, context: Context) -> None:
        if self._is_shedding and _kind(call) in self._paused:
            raise _overloaded()
        self._reading[call] = (tenant_id, context)
        if len(self._reading) > SPARED and not self._watching:
            self._watching = asyncio.create_task(self._watch_memory(), context=contextvars.Context())

    async def _watch_memory(self) -> None:
        # The least memory in use since each read was first seen.
        lowest: dict[Call, int] = {}
        try:
            while len(self._reading) > SPARED:
                self._is_shedding = bool(self._paused)
                if self._is_shedding:
                    # Otherwise the next reads could fill what the last have freed, unseen.
                    memory.trim()
                resident = memory.resident_bytes()
                lowest = {call: min(lowest.get(call, resident), resident) for call in self._reading}
                for _ in range(CHECK_TURNS):
                    await asyncio.sleep(CHECK_SECONDS / CHECK_TURNS)
                # An idle stream looks like a slow read, and a ScopeResolver's serve everyone.
                for call in [call for call in self._reading if call.is_scope_resolver]:
                    del self._reading[call]
                if (resident := memory.resident_bytes()) > HIGH_BYTES:
                    self._shed([call for call, before in lowest.items() if resident - before > GROWTH_BYTES])
        finally:
            self._watching = None

    def _shed(self, calls: list[Call]) -> None:
        """Refuses all but a few of those that are still being read. It spares the tenants that have fewest."""
        slow = {call: self._reading[call][0] for call in calls if call in self._reading}
        counts = Counter(slow.values())
        for call in sorted(slow, key=lambda each: counts[slow[each]])[SPARED:]:
            _, context = self._reading.pop(call)
            self._paused[_kind(call)], self._is_shedding = None, True
            self._aborting.add(task := asyncio.create_task(_abort(call, context)))
            task.add_done_callback(self._aborting.discard)


async def _abort(call: Call, context: Context) -> None:
    """Ends the call, and so its read. Were the read cancelled, grpcio would never free a message that had arrived."""
    if not context.done():
        call.failure = _overloaded()
        # `abort` always raises, and so it does if the client has left.
        with suppress(grpc.aio.BaseError):
            await context.abort(*grpc_status(call.failure, call.request_id))


def _kind(call: Call) -> tuple[str, str]:
    return call.token.subject if hasattr(call, "token") else "", call.rule.rpc


def _overloaded() -> ServiceError:
    return ServiceError(ErrorReason.OVERLOADED, "Too many large messages are arriving. Retry after a pause.")
