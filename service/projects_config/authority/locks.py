"""The locks that order writes against revocations.

They are taken in this order: tenants (sorted), the project, and the platform's lock on acceptances.
"""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from enum import Enum
from typing import LiteralString

from projects_config.authority.model import ProjectRef
from projects_config.infra.database.connection import Connection
from projects_config.infra.database.pool import Database

# New platform defaults take it too, in a trigger.
_ACCEPTANCES: LiteralString = "hashtextextended('run acceptances', 0)"


class Lock(Enum):
    """Whom a write excludes: (everyone in the tenant, everyone in the project)."""

    # Only changes to the project and revocations, not others of its kind.
    SHARED = (False, False)
    # Every other write to the project.
    PROJECT = (False, True)
    # Every other write in the tenant. For revocations and changes of state.
    TENANT = (True, True)


@asynccontextmanager
async def transaction(
    db: Database,
    lock: Lock,
    tenant_id: str,
    project_id: str | None = None,
    other_tenants: Collection[str] = (),
    *,
    revokes: bool = False,
) -> AsyncIterator[Connection]:
    """A call's transaction, which holds the lock, and `Lock.TENANT` on `other_tenants`.

    With `Lock.TENANT` or `revokes` it waits as long as the call lasts, so that no revocation fails for having waited.
    It begins anew whenever waiting has taken half of a transaction's time limit, which leaves the rest for the write.
    """
    patient = revokes or lock == Lock.TENANT
    while True:
        async with db.transaction(tenant_id, patient=patient) as tx:
            try:
                async with asyncio.timeout(db.timeout_seconds / 2 if patient else None):
                    if set(other_tenants) - {tenant_id}:
                        await acquire_tenants(tx, [tenant_id, *other_tenants])
                    await acquire(tx, lock, tenant_id, project_id)
            except TimeoutError:
                await tx.rollback()
                continue
            yield tx
            return


async def acquire(tx: Connection, lock: Lock, tenant_id: str, project_id: str | None = None) -> None:
    """The first statement of every write. Read what the write depends on after it."""
    tenant_exclusive, project_exclusive = lock.value
    await tx.execute(
        "SELECT projects_config.lock_authority(%s, %s, %s, %s)",
        [tenant_id, tenant_exclusive, project_id, project_exclusive],
    )


async def acquire_tenants(tx: Connection, tenant_ids: Iterable[str]) -> None:
    """Takes `Lock.TENANT` on each, as the first statements of a write that concerns several tenants."""
    for tenant_id in sorted(set(tenant_ids)):
        await acquire(tx, Lock.TENANT, tenant_id)


async def acquire_for_acceptance(tx: Connection, tenant_id: str, project_id: str) -> None:
    """Takes `Lock.SHARED`, and then makes new platform defaults and platform blocks wait until the commit."""
    await tx.execute(
        f"""
        SELECT pg_advisory_xact_lock_shared({_ACCEPTANCES}) FROM projects_config.lock_authority(%s, false, %s, false)
        """,
        [tenant_id, project_id],
    )


async def try_acquire_for_acceptance(tx: Connection, projects: Collection[ProjectRef]) -> set[str]:
    """`acquire_for_acceptance` for each project that it need not wait for. Returns their hyphenated ids.

    It passes no write that waits, and since it never waits itself, its order does not matter.
    """
    # The keys are those of `lock_authority`.
    query = f"""
        SELECT ARRAY(
            SELECT project FROM unnest((SELECT string_to_array(%s, ' ')), (SELECT string_to_array(%s, ' ')))
                AS wanted (tenant, project)
            WHERE pg_try_advisory_xact_lock_shared(hashtextextended(tenant, 1))
                AND pg_try_advisory_xact_lock_shared(hashtextextended(project, 2))
                AND pg_try_advisory_xact_lock_shared({_ACCEPTANCES})
        )
    """
    tenants, ids = " ".join([each.tenant_id for each in projects]), " ".join([each.uuid for each in projects])
    (locked,) = await tx.fetch_values(list[str], query, [tenants, ids])
    return set(locked)


async def exclude_acceptances(tx: Connection) -> None:
    """Waits for the acceptances in progress, in every tenant, and holds up new ones until the commit."""
    await tx.execute(f"SELECT pg_advisory_xact_lock({_ACCEPTANCES})")


async def acquire_subject(tx: Connection, subject: str) -> None:
    """Orders one subject's enrolments in different tenants. Take it after the tenant's lock, for one subject only."""
    await tx.execute("SELECT pg_advisory_xact_lock(hashtextextended('projects_config.subject ' || %s, 0))", [subject])
