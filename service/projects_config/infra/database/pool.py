"""The server's connections to the primary, shared fairly and within time limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, LiteralString, Self, TypeVar
from weakref import WeakSet

import psycopg
import structlog
from psycopg.rows import AsyncRowFactory
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from projects_config.infra.database import migrate
from projects_config.infra.database.connection import (
    COMMIT_DURABLY,
    Connection,
    Parameters,
    Queries,
    connection_arguments,
)
from projects_config.infra.deadline_sweeper import DeadlineSweeper
from projects_config.infra.fair_semaphore import CURRENT_CALLER, FairSemaphore
from projects_config.infra.slow_lane import SLOW_LANE
from projects_config.infra.telemetry import tracing
from projects_config.infra.telemetry.metrics import POOL_WAIT
from projects_config.settings import serving
from projects_config.settings.serving import Login

T = TypeVar("T")

POOL_WAIT_SECONDS = 5
# How long the pool tries to connect before it leaves the next try to the next call. Left to
# itself it backs off for 1, 2, 4… seconds, and so is late to notice that the database is back.
RECONNECT_SECONDS = 0.1
CANCEL_SECONDS = 0.5
FOLLOW_SECONDS = 2
# Then the lookups' connection goes through the pool, which retires old ones.
KEEP_SECONDS = 60


class Database(Queries):
    """One role's pool. Nobody keeps a connection past a time limit, or takes those that others need."""

    def __init__(self, login: Login, settings: serving.Database) -> None:
        self._settings = settings
        self.timeout_seconds = settings.timeout_seconds
        self.pool = AsyncConnectionPool(
            connection_class=Connection,
            kwargs=partial(connection_arguments, login),
            configure=self._configure,
            min_size=1,
            max_size=settings.pool_size,
            reconnect_timeout=RECONNECT_SECONDS,
            reconnect_failed=self._note_outage,
            open=False,
        )
        # Transactions may wait long for a lock. They leave one connection for other reads, and
        # those leave one for the authority lookups. A third are kept for tenants that have none, so
        # that two tenants whose writes wait for a lock cannot hold up a third's revocation.
        writers = max(settings.pool_size - 2, 1)
        shared = min(writers + 1, settings.pool_size)
        writers_per_tenant = max(writers * 2 // 3, 1)
        self._shared = FairSemaphore(shared, per_group=writers_per_tenant + 1)
        self._writers = FairSemaphore(writers, per_group=writers_per_tenant, reserved=writers - writers_per_tenant)
        self.lookups = _Lookups(self, settings.lookup_timeout_seconds, may_keep=shared < settings.pool_size)
        self._sweeper = DeadlineSweeper(self._take_back)
        self._detached: set[asyncio.Task[Any]] = set()
        self._connections = WeakSet[Connection]()
        self._unreachable = False
        # A recheck after a lock must see what committed meanwhile, whatever the server's default.
        # The server keeps the time too, so that a worker that is cut off does not keep its locks.
        limit = round(settings.timeout_seconds * 1000)
        self._begin = (
            f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = {limit};"
            f" SET LOCAL idle_in_transaction_session_timeout = {limit};"
            # On a large write's guessed row counts, it spends half a second compiling, under the tenant's lock.
            " SET LOCAL jit = off;"
            # Again, because a pooler may give each transaction another session.
            f" {COMMIT_DURABLY}"
        ).encode()

    async def __aenter__(self) -> Self:
        await self.pool.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._close()

    async def query(
        self, rows: AsyncRowFactory[T], query: LiteralString, parameters: Parameters, binary: bool
    ) -> list[T]:
        asked = time.monotonic()
        async with _turn(self._shared), self.borrowed(self.timeout_seconds, asked) as connection:
            return await connection.query(rows, query, parameters, binary)

    @asynccontextmanager
    async def transaction(self, tenant_id: str = "", *, patient: bool = False) -> AsyncIterator[Connection]:
        """Background work, which names no tenant, counts as one. A patient one waits for its turn without limit."""
        asked = time.monotonic()
        async with (
            _turn(self._writers, tenant_id, patient),
            _turn(self._shared, tenant_id, patient),
            self.borrowed(self.timeout_seconds, asked) as connection,
        ):
            try:
                await connection.execute(self._begin, prepare=False)
                yield connection
                with tracing.statement_span("COMMIT"):
                    await connection.commit()
            except BaseException:
                with suppress(psycopg.Error):
                    await connection.rollback()
                raise

    async def reaches_primary(self) -> bool:
        """Whether a primary answers, with a schema that this release may serve under.

        On a standby, drops the connections, so that new ones look for the primary. Under a schema that is too new,
        closes the pool for good, so that calls on open channels fail too.
        """
        query = f"SELECT {migrate.compatibility_condition()} AND NOT current_setting('transaction_read_only')::boolean"
        try:
            if not await self.lookups.fetch_value(bool, query):
                await self._drain()
                return False
        except psycopg.OperationalError as error:
            if error.sqlstate == migrate.RELEASE_TOO_OLD:
                structlog.get_logger().error("stopped answering", cause=error.diag.message_primary)
                await self._close()
            return False
        return True

    def discard_plans(self) -> None:
        """Has every connection plan its prepared statements again."""
        for connection in self._connections:
            connection.has_stale_plans = True

    async def follow_primary(self) -> None:
        """A job for a pool on which the server's readiness does not depend."""
        while not self.pool.closed:
            await asyncio.sleep(FOLLOW_SECONDS)
            await self.reaches_primary()

    @asynccontextmanager
    async def borrowed(self, seconds: float, asked: float = 0) -> AsyncIterator[Connection]:
        """A connection, without waiting for a turn. It is taken back after `seconds`.

        The pool loses a connection for good if a task is cancelled while taking or returning it, so both are shielded.
        """
        connection = await self._live_connection(self._take_shielded, asked)
        self._sweeper.watch(connection, seconds)
        try:
            yield connection
        except psycopg.Error as error:
            _raise_if_lost(connection, error)
            raise
        finally:
            # If it is overdue, the cancellation that is on its way must not hit the next user.
            returning = self._give_back(connection, reusable=self._sweeper.release(connection))
            await asyncio.shield(self._detach(returning))

    async def _drain(self) -> None:
        await self.pool.drain()
        await self.lookups.let_go()

    async def _close(self) -> None:
        await self.pool.close()
        await self.lookups.let_go()

    async def _give_back(self, connection: Connection, *, reusable: bool) -> None:
        if not reusable or connection.bloated:
            await connection.close()
        await self.pool.putconn(connection)

    async def _live_connection(self, take: Callable[[], Awaitable[Connection]], asked: float = 0) -> Connection:
        asked = asked or time.monotonic()
        try:
            # Waits in short spells, each of which makes the pool try to connect again.
            for _ in range(round(POOL_WAIT_SECONDS / (2 * RECONNECT_SECONDS))):
                try:
                    return await take()
                except PoolTimeout:
                    if self._unreachable:
                        break
            raise PoolTimeout("no connection to the primary could be made")
        finally:
            POOL_WAIT.observe(time.monotonic() - asked)

    async def _take(self) -> Connection:
        while (connection := await self.pool.getconn(2 * RECONNECT_SECONDS)).was_hung_up_on():
            await self._give_back(connection, reusable=False)
        connection.taken_at = time.monotonic()
        return connection

    async def _take_shielded(self) -> Connection:
        async def give_back_unused() -> None:
            with suppress(psycopg.OperationalError):
                await self._give_back(await taking, reusable=True)

        taking = self._detach(self._take())
        try:
            return await asyncio.shield(taking)
        except asyncio.CancelledError:
            self._detach(give_back_unused())
            raise

    def _detach(self, work: Coroutine[None, None, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._detached.add(task)
        task.add_done_callback(self._detached.discard)
        return task

    async def _configure(self, connection: Connection) -> None:
        self._unreachable = False
        self._connections.add(connection)
        prepares = self._settings.prepared_statements
        connection.prepare_threshold = None
        async with asyncio.timeout(POOL_WAIT_SECONDS):
            await connection.execute(COMMIT_DURABLY)
            if prepares is None:
                # A pooler makes up the process id that it announces.
                prepares = await connection.fetch_value(int, "SELECT pg_backend_pid()") == connection.info.backend_pid
        if prepares:
            connection.prepare_threshold = 0

    async def _note_outage(self, pool: object) -> None:
        self._unreachable = True
        # The server may only be out of connections, and then the lookups' may be the only one.
        await self.lookups.let_go()

    def _take_back(self, connection: Connection) -> None:
        async def take_back() -> None:
            try:
                await connection.cancel_safe(timeout=CANCEL_SECONDS)
            except psycopg.Error:
                pass
            else:
                await asyncio.sleep(CANCEL_SECONDS)
            if not connection.closed:
                # The connection timed out. The idle ones share its network path, so replace the pool.
                await self._drain()
                connection.cut()

        self._detach(take_back())


class _Lookups(Queries):
    """For the reads that every call waits on. They have a connection kept for them, and are tried twice.

    They must run in a task of their own, which no call can cancel. Staying on one connection spares them the pool's
    work, and keeps one PostgreSQL process's caches warm.
    """

    def __init__(self, db: Database, seconds: float, *, may_keep: bool) -> None:
        self._db = db
        self._seconds = seconds
        self._may_keep = may_keep
        self._kept: Connection | None = None
        self._let_go_at = 0.0
        self._waiting_for_pool = 0

    async def query(
        self, rows: AsyncRowFactory[T], query: LiteralString, parameters: Parameters, binary: bool
    ) -> list[T]:
        try:
            return await self._try(self._seconds, rows, query, parameters, binary)
        except PoolTimeout:
            raise
        except psycopg.OperationalError:
            return await self._try(2 * self._seconds, rows, query, parameters, binary)

    async def let_go(self) -> None:
        """Returns the kept connection to the pool, and any that is in use as soon as its statement ends."""
        self._let_go_at = time.monotonic()
        connection, self._kept = self._kept, None
        if connection:
            await self._db._give_back(connection, reusable=True)

    async def _try(
        self, seconds: float, rows: AsyncRowFactory[T], query: LiteralString, parameters: Parameters, binary: bool
    ) -> list[T]:
        db, answered = self._db, False
        kept, self._kept = self._kept, None
        if kept:
            POOL_WAIT.observe(0)
        connection = kept or await self._from_pool()
        db._sweeper.watch(connection, seconds)
        try:
            found = await connection.query(rows, query, parameters, binary, connection.lookup_cursor)
            answered = True
            return found
        except psycopg.Error as error:
            _raise_if_lost(connection, error)
            raise
        finally:
            in_time = db._sweeper.release(connection)
            is_recent = connection.taken_at > max(self._let_go_at, time.monotonic() - KEEP_SECONDS)
            is_spare = self._may_keep and not (self._waiting_for_pool or db._unreachable)
            if answered and in_time and is_recent and is_spare and not self._kept:
                self._kept = connection
            else:
                await db._give_back(connection, reusable=in_time)

    async def _from_pool(self) -> Connection:
        self._waiting_for_pool += 1
        try:
            return await self._db._live_connection(self._db._take)
        finally:
            self._waiting_for_pool -= 1


def _raise_if_lost(connection: Connection, error: psycopg.Error) -> None:
    """The server's last words may be of any class."""
    if connection.closed and not isinstance(error, psycopg.OperationalError):
        raise psycopg.OperationalError(str(error)) from error


@asynccontextmanager
async def _turn(slots: FairSemaphore, tenant_id: str = "", patient: bool = False) -> AsyncIterator[None]:
    """Waits for as long as the tenant's queue moves, so that a burst is served in full."""
    callers_tenant, caller = CURRENT_CALLER.get()
    holder = (tenant_id or callers_tenant, caller)
    # From before the wait, since the slot is the call's as soon as that ends.
    with SLOW_LANE.exempt():
        try:
            await slots.acquire(holder, None if patient else POOL_WAIT_SECONDS)
        except TimeoutError:
            POOL_WAIT.observe(POOL_WAIT_SECONDS)
            raise PoolTimeout("every connection that this call may use is busy") from None
        try:
            yield
        finally:
            slots.release(holder)
