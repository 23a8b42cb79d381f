"""The `Events` service."""

import asyncio
import math
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager

from controlplane.projects.v1 import events_pb2 as pb
from controlplane.projects.v1.roles_pb2 import RESOURCE_TYPE_PLATFORM
from projects_config.authn.tokens import forbidden
from projects_config.authority.call import Call
from projects_config.contract.descriptors import payload_names
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.features.events import current_state, cursors, store
from projects_config.features.events.cursors import Cursor
from projects_config.features.events.feed import Feed
from projects_config.features.events.store import EVERYTHING, View

HEARTBEAT_SECONDS = 15


class EventsServicer:
    service = "Events"

    def __init__(self, feed: Feed, max_watches_per_caller: int) -> None:
        self._feed = feed
        self._max_watches = max_watches_per_caller
        self._watches = Counter[str]()

    async def WatchEvents(self, request: pb.WatchEventsRequest, call: Call) -> AsyncIterator[pb.WatchEventsResponse]:
        watch = _Watch(self._feed, request, call)
        with self._counted(call.member.id):
            async with self._feed.reading():
                head = await self._feed.end()
                cursor = await _starting_point(request, call, head)
                if not request.cursor and request.start in (pb.WATCH_START_UNSPECIFIED, pb.WATCH_START_CURRENT_STATE):
                    async for events in current_state.pages(call.db, watch.view):
                        await watch.recheck()
                        yield pb.WatchEventsResponse(events=watch.wanted(events))
                async for reply in watch.follow(cursor, head.position):
                    yield reply

    @contextmanager
    def _counted(self, membership_id: str) -> Iterator[None]:
        if self._watches[membership_id] >= self._max_watches:
            raise ServiceError(ErrorReason.OVERLOADED, f"You have {self._max_watches} watches open. Close some.")
        self._watches[membership_id] += 1
        try:
            yield
        finally:
            self._watches[membership_id] -= 1
            if not self._watches[membership_id]:
                del self._watches[membership_id]


class _Watch:
    """One stream. It reads a page only when the last has been taken, so an unread stream holds one page."""

    def __init__(self, feed: Feed, request: pb.WatchEventsRequest, call: Call) -> None:
        for index, name in enumerate(request.types):
            if name not in payload_names():
                fault = f"is {quoted(name)}; use one of {', '.join(sorted(payload_names()))}"
                raise invalid(ErrorReason.INVALID_REQUEST, f"types[{index}]", fault)
        self.view = _view(call)
        self._feed, self._call, self._types = feed, call, frozenset(request.types)

    async def follow(self, cursor: Cursor, began: int) -> AsyncIterator[pb.WatchEventsResponse]:
        """Yields replies from the cursor on. None says `caught_up` before `began`, the log's end at the call."""
        now = asyncio.get_running_loop().time
        heartbeat_at = recheck_at = 0.0
        said_caught_up = False
        while True:
            (events, cursor), at_end = await self._feed.read(self.view, cursor)
            events, caught_up = self.wanted(events), at_end and cursor.position >= began
            is_due = bool(events) or now() >= heartbeat_at or (caught_up and not said_caught_up)
            if is_due or now() >= recheck_at or self._feed.stopped:
                # After the read, so that nothing that follows a revocation is sent.
                await self.recheck()
                # On the whole second, so that all idle watches share one statement.
                recheck_at = math.floor(now()) + 1
            if is_due:
                yield pb.WatchEventsResponse(events=events, cursor=str(cursor), caught_up=caught_up)
                heartbeat_at, said_caught_up = now() + HEARTBEAT_SECONDS, caught_up
            if at_end:
                await self._feed.wait(self.view if caught_up else EVERYTHING, cursor, recheck_at)

    def wanted(self, events: Sequence[pb.Event]) -> list[pb.Event]:
        return [event for event in events if not self._types or event.type in self._types]

    async def recheck(self) -> None:
        if self._feed.stopped:
            raise ServiceError(ErrorReason.UNAVAILABLE, "The server is stopping. Watch again with the last cursor.")
        self._call.require_live_token()
        await self._call.check()
        if _view(self._call) not in (self.view, EVERYTHING):
            raise forbidden("You may no longer see all that this watch covers.")


async def _starting_point(request: pb.WatchEventsRequest, call: Call, head: Cursor) -> Cursor:
    if request.cursor:
        return cursors.parse(request.cursor)
    return await store.oldest(call.db) if request.start == pb.WATCH_START_OLDEST else head


def _view(call: Call) -> View:
    if call.project_id:
        return View(call.project.tenant_id, call.project.uuid)
    grants = call.access.giving(call.rule.permissions)
    if any(grant.resource_type == RESOURCE_TYPE_PLATFORM for grant in grants):
        return EVERYTHING
    return View(call.member.tenant_id)
