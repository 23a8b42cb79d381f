"""One connection to PostgreSQL. A uuid column is read as hyphenated text."""

import asyncio
import os
import select
import socket
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cached_property
from typing import Any, LiteralString, TypeVar

import msgspec
import psycopg
from psycopg.adapt import AdaptersMap, Buffer, Loader
from psycopg.pq import Format
from psycopg.rows import AsyncRowFactory, TupleRow, class_row, scalar_row
from psycopg.types.json import set_json_dumps, set_json_loads
from psycopg.types.string import TextLoader
from pydantic import SecretStr

from projects_config.contract.text import hyphenated
from projects_config.errors import SetupError
from projects_config.infra.database.login import parameters as login_parameters
from projects_config.infra.pacer import Pacer
from projects_config.infra.telemetry import tracing
from projects_config.settings.serving import Login

R = TypeVar("R")
Parameters = Sequence[Any] | Mapping[str, Any]


class _BinaryUuidAsText(Loader):
    format = Format.BINARY

    def load(self, data: Buffer) -> str:
        return hyphenated(data.hex())


_adapters = AdaptersMap(psycopg.adapters)
_adapters.register_loader("uuid", TextLoader)
_adapters.register_loader("uuid", _BinaryUuidAsText)
set_json_dumps(msgspec.json.encode, _adapters)
set_json_loads(msgspec.json.decode, _adapters)

BLOATING_BYTES = 4 << 20
# Other calls get their turn while a longer result is turned into objects.
ROWS_AT_ONCE = 200
_OPTIONS: dict[str, Any] = {"autocommit": True, "context": _adapters}
# With `off`, a crash undoes acknowledged writes, revocations among them. With `local`, a failover does.
COMMIT_DURABLY = (
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') IN ('off', 'local')"
)


class Queries(ABC):
    """What a store function needs, whether or not it runs in a transaction.

    A statement names its columns, which are the row type's fields: it is prepared, so one that returned `*` would
    fail once a later release added a column. `binary` is for a large bytea column, which otherwise travels as hex.
    """

    @abstractmethod
    async def query(
        self, rows: AsyncRowFactory[R], query: LiteralString, parameters: Parameters, binary: bool
    ) -> list[R]: ...

    async def fetch_all(
        self, row_type: type[R], query: LiteralString, parameters: Parameters = (), /, *, binary: bool = False
    ) -> list[R]:
        return await self.query(class_row(row_type), query, parameters, binary)

    async def fetch_first(
        self, row_type: type[R], query: LiteralString, parameters: Parameters = (), /, *, binary: bool = False
    ) -> R | None:
        return next(iter(await self.query(class_row(row_type), query, parameters, binary)), None)

    async def fetch_one(
        self, row_type: type[R], query: LiteralString, parameters: Parameters = (), /, *, binary: bool = False
    ) -> R:
        (row,) = await self.query(class_row(row_type), query, parameters, binary)
        return row

    async def fetch_values(
        self, value_type: type[R], query: LiteralString, parameters: Parameters = (), /, *, binary: bool = False
    ) -> list[R]:
        """Returns the first column of each row."""
        return await self.query(scalar_row, query, parameters, binary)

    async def fetch_value(
        self, value_type: type[R], query: LiteralString, parameters: Parameters = (), /, *, binary: bool = False
    ) -> R | None:
        """Returns the first column of the first row, if there is one."""
        return next(iter(await self.query(scalar_row, query, parameters, binary)), None)


class Connection(psycopg.AsyncConnection[TupleRow], Queries):
    # Once it has carried many megabytes, the pool replaces the connection: libpq never shrinks its buffers.
    bloated = False
    has_stale_plans = False
    # When it last left the pool, by the monotonic clock.
    taken_at = 0.0

    @cached_property
    def lookup_cursor(self) -> psycopg.AsyncCursor[Any]:
        """Spares a short statement the making of a cursor. It keeps its last result in memory."""
        return self.cursor()

    async def execute(
        self, query: Any, params: Any = None, *, cursor: psycopg.AsyncCursor[Any] | None = None, **options: Any
    ) -> psycopg.AsyncCursor[Any]:
        self.note_sizes(params.values() if isinstance(params, dict) else params or ())
        execute = cursor.execute if cursor else super().execute
        if not tracing.recording():
            return await execute(query, params, **options)
        with tracing.statement_span(query):
            return await execute(query, params, **options)

    async def query(
        self,
        rows: AsyncRowFactory[R],
        query: LiteralString,
        parameters: Parameters,
        binary: bool,
        cursor: psycopg.AsyncCursor[Any] | None = None,
    ) -> list[R]:
        if self.has_stale_plans:
            self.has_stale_plans = False
            await super().execute("DISCARD PLANS", prepare=False)
        cursor = await self.execute(query, parameters, cursor=cursor, prepare=True, binary=binary)
        if binary and (result := cursor.pgresult) and result.ntuples:
            self.note_sizes(result.get_value(0, column) for column in range(result.nfields))
        cursor.row_factory = rows
        if cursor.rowcount <= ROWS_AT_ONCE:
            return await cursor.fetchall()
        found, pacer = [], Pacer()
        while part := await cursor.fetchmany(ROWS_AT_ONCE):
            found += part
            await pacer.step()
        return found

    async def cancel_safe(self, *, timeout: float = 30.0) -> None:  # noqa: ASYNC109
        """Outlasts a call's second cancellation, on which the driver would hang up and leave the statement running."""
        sending = asyncio.create_task(super().cancel_safe(timeout=timeout))
        try:
            await asyncio.shield(sending)
        except asyncio.CancelledError:
            await asyncio.wait([sending])
            raise

    def note_sizes(self, values: Iterable[object]) -> None:
        for value in values:
            if type(value) is bytes and len(value) > BLOATING_BYTES:
                self.bloated = True

    def was_hung_up_on(self) -> bool:
        """Needs no round trip: the server sends an idle connection nothing but its goodbye."""
        poll = select.poll()
        poll.register(self.pgconn.socket, select.POLLIN)
        return bool(poll.poll(0))

    def cut(self) -> None:
        """Fails whatever waits on the connection, which `close` would leave waiting."""
        with suppress(OSError, psycopg.OperationalError), socket.socket(fileno=os.dup(self.fileno())) as twin:
            twin.shutdown(socket.SHUT_RDWR)


async def connection_arguments(login: Login) -> dict[str, Any]:
    return await asyncio.to_thread(login_parameters, login) | _OPTIONS


@contextmanager
def explained() -> Iterator[None]:
    """Turns the driver's errors into messages for an operator."""
    try:
        yield
    except psycopg.errors.InsufficientPrivilege as error:
        raise SetupError(
            f"The database refused: {error.diag.message_primary}. ProjectsConfig__Database__OwnerUrl must name the"
            " schema owner, and __Url the runtime role."
        ) from None
    except psycopg.Error as error:
        raise SetupError(f"The database failed: {error.diag.message_primary or error}") from None


@asynccontextmanager
async def connect(login: Login | str) -> AsyncIterator[Connection]:
    """One connection, for a command. It prepares nothing, and so passes any pooler."""
    arguments = await connection_arguments(Login(SecretStr(login)) if isinstance(login, str) else login)
    try:
        connection = await Connection.connect(prepare_threshold=None, **arguments)
    except psycopg.Error as error:
        raise SetupError(f"Cannot connect to the database: {error}") from None
    async with connection:
        await connection.execute(COMMIT_DURABLY)
        await connection.set_isolation_level(psycopg.IsolationLevel.READ_COMMITTED)
        yield connection
