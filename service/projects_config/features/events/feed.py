"""One worker's end of the log, read once for all of its watchers and its relay."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from controlplane.projects.v1.events_pb2 import Event
from projects_config.errors import ErrorReason, ServiceError
from projects_config.features.events import store
from projects_config.features.events.cursors import Cursor
from projects_config.features.events.store import EVERYTHING, Page, View
from projects_config.infra.batcher import Batcher
from projects_config.infra.database.pool import Database

# A reader that falls further behind than this reads from the database.
RECENT_PAGES = 256
RECENT_BYTES = 8 << 20


class _Recent(NamedTuple):
    by_view: dict[View, list[Event]]
    until: Cursor
    size: int
    # The tenants in which a block above the projects changed. The empty string is the platform.
    blocked: set[str]

    def lacks(self, view: View) -> bool:
        """Whether the view may have events of wider blocks here, which only the database picks out."""
        return view != EVERYTHING and ("" in self.blocked or (bool(view.project_id) and view.tenant_id in self.blocked))


class Feed:
    """Caches the log's newest pages.

    It polls, since LISTEN does not pass a transaction pooler and NOTIFY makes commits queue.
    """

    def __init__(self, db: Database, poll_seconds: float) -> None:
        self.stopped = False
        self._db = db
        self._poll_seconds = poll_seconds
        self._readers = 0
        self._wanted = asyncio.Event()
        self._head: Cursor | None = None
        # By the cursor that each starts from, oldest first.
        self._recent: dict[Cursor, _Recent] = {}
        self._recent_bytes = 0
        self._news = WeakValueDictionary[View, asyncio.Event]()
        self._ends = Batcher[None, Cursor](self._read_end)

    async def end(self) -> Cursor:
        """Returns the end of the log, as of some instant after this call. Readers that ask together share it."""
        (end,) = await self._ends.get((None,))
        return end

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        """Registers a reader. The feed polls only while it has one."""
        self._readers += 1
        self._wanted.set()
        try:
            yield
        finally:
            self._readers -= 1
            if not self._readers:
                self._wanted.clear()

    async def read(self, view: View, after: Cursor) -> tuple[Page, bool]:
        """Returns the next page, and whether it reaches the end of the log."""
        until = after
        # Passes over what is not for this view, so that a quiet reader stays among the recent pages.
        while (recent := self._recent.get(until)) and not recent.lacks(view):
            until = recent.until
            if events := recent.by_view.get(view):
                return Page(events, until), until == self._head
        if until == self._head:
            return Page([], until), True
        head = self._head or await self.end()
        page = await store.read(self._db, view, until, head)
        return page, page.until.position >= head.position

    async def wait(self, view: View, after: Cursor, deadline: float) -> None:
        """Waits until there may be more for the view, or the loop's clock reaches the deadline."""
        if self.stopped or (self._head and self._head.position > after.position):
            return
        news = self._news.setdefault(view, asyncio.Event())
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                await news.wait()

    async def run(self) -> None:
        try:
            while True:
                if not self._readers:
                    self._forget()
                    await self._wanted.wait()
                await self._poll()
                await asyncio.sleep(self._poll_seconds)
        except asyncio.CancelledError:
            self.stopped = True
            raise
        finally:
            self._forget()

    async def _read_end(self, _: object) -> list[Cursor]:
        return [await store.sequence(self._db)]

    async def _poll(self) -> None:
        head = await store.sequence(self._db)
        # After a bulk change, each reader reads its own part, which for most is nothing.
        if not self._head or not 0 <= head.position - self._head.position <= 2 * store.PAGE_EVENTS:
            return self._forget(head)
        while self._head != head:
            try:
                page = await store.read(self._db, EVERYTHING, self._head, head)
            except ServiceError as error:
                if error.reason != ErrorReason.INVALID_CURSOR:
                    raise
                return self._forget(head)
            self._remember(self._head, page)

    def _remember(self, after: Cursor, page: Page) -> None:
        by_view = defaultdict(list, {EVERYTHING: page.events})
        for event in page.events:
            if event.tenant_id:
                by_view[View(event.tenant_id)].append(event)
            if event.project_id:
                by_view[View(event.tenant_id, event.project_id)].append(event)
        blocked = {each.tenant_id for each in page.events if each.type == store.BLOCK_CHANGED and not each.project_id}
        size = sum(event.ByteSize() for event in page.events)
        recent = self._recent[after] = _Recent(by_view, page.until, size, blocked)
        self._head = page.until
        self._recent_bytes += recent.size
        while len(self._recent) > RECENT_PAGES or self._recent_bytes > RECENT_BYTES:
            self._recent_bytes -= self._recent.pop(next(iter(self._recent))).size
        self._wake(list(by_view))
        if blocked:
            self._wake(list(filter(recent.lacks, self._news)))

    def _forget(self, head: Cursor | None = None) -> None:
        self._head, self._recent, self._recent_bytes = head, {}, 0
        self._wake(list(self._news))

    def _wake(self, views: list[View]) -> None:
        for view in views:
            if news := self._news.pop(view, None):
                news.set()
