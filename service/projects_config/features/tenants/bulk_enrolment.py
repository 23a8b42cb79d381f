"""Enrols many members and gives many roles in one transaction, without holding up the tenant's other writes.

A revocation waits for whoever holds the tenant's lock, and every later write waits for the revocation. So the rows are
inserted without that lock. It is taken just before the commit, to check that nothing on which they rest has ended.
"""

from collections.abc import Collection, Sequence, Set
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from psycopg.errors import DeadlockDetected

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority import granting, history, locks, memberships, roles
from projects_config.authority.granting import NewGrant
from projects_config.authority.locks import Lock
from projects_config.contract.spelling import spell
from projects_config.errors import ServiceError, SetupError
from projects_config.features.tenants.provisioning import Roster
from projects_config.infra.database import statistics
from projects_config.infra.pacer import resting
from projects_config.infra.slices import slices

ATTEMPTS = 6
# A write that needs one of the new rows waits for at most one batch.
BATCH = 200
# Leaves the database a third of the core that it works on, for other tenants' lookups.
REST_FACTOR = 0.5


class Added(NamedTuple):
    members: int
    roles: int


class _Ending(NamedTuple):
    """The audit row of a membership or a grant that ended, or of a project whose state changed."""

    action: str
    subject: str | None
    project_id: str | None
    role: str | None
    resource_type: str | None
    is_direct_and_lasting: bool

    @property
    def held(self) -> tuple[str | None, ...]:
        return self.subject, self.project_id, self.role, self.resource_type or "Project"


class _Collision(Exception):
    pass


async def add(roster: Roster, subjects: Set[str], wanted: Collection[NewGrant] = ()) -> Added:
    """All or nothing. A member or a role that is taken away meanwhile stays away, as if that had come afterwards."""
    began = await _between_revocations(roster)
    for _ in range(ATTEMPTS):
        with suppress(_Collision, DeadlockDetected):
            return await _attempt(roster, subjects, wanted, began)
        earlier, began = began, await _between_revocations(roster)
        subjects, wanted = _without(await _endings(roster, earlier), subjects, wanted)
    raise SetupError(f"Nothing was added, because these members kept changing for {ATTEMPTS} tries. Run it again.")


async def _attempt(roster: Roster, subjects: Set[str], wanted: Collection[NewGrant], began: datetime) -> Added:
    tx, members, given = roster.owner, 0, 0
    async with tx.transaction():
        # Two of these would keep giving way to each other.
        await tx.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 15))", [roster.tenant_id])
        for names in slices(sorted(subjects), BATCH):
            async with resting(REST_FACTOR):
                members += len(await memberships.enrol(tx, roster.by, roster.issuer, roster.tenant_id, names))
            await _give_way(roster)
        for grants in slices(sorted(wanted, key=str), BATCH):
            await statistics.analyze_grown(tx)
            try:
                async with resting(REST_FACTOR):
                    given += len(await granting.grant(tx, roster.grantor, grants))
            except ServiceError as error:
                if any(each.subject in subjects for each in await _endings(roster, began)):
                    raise _Collision from None
                raise SetupError(f"Nothing was added. {error}") from None
            await _give_way(roster)
        projects, held = {grant.project_id for grant in wanted}, set(map(_held, wanted))
        await locks.acquire(tx, Lock.SHARED, roster.tenant_id)
        for ending in await _endings(roster, began):
            if (
                (ending.action == "membership_revoked" and ending.subject in subjects)
                or (ending.action == "role_revoked" and ending.held in held)
                or (ending.action == "project_state_changed" and ending.project_id in projects)
            ):
                raise _Collision
    return Added(members, given)


async def _between_revocations(roster: Roster) -> datetime:
    """Returns an instant at which none was under way."""
    async with roster.owner.transaction():
        await locks.acquire(roster.owner, Lock.SHARED, roster.tenant_id)
        return await history.now(roster.owner)


async def _give_way(roster: Roster) -> None:
    """Starts again if a write waits for one of the new rows: it holds the tenant's lock while it waits."""
    query = "SELECT true FROM pg_locks WHERE NOT granted AND transactionid = pg_current_xact_id()::xid LIMIT 1"
    if await roster.owner.fetch_value(bool, query):
        raise _Collision


async def _endings(roster: Roster, since: datetime) -> list[_Ending]:
    return await roster.owner.fetch_all(
        _Ending,
        """
        SELECT action, subject, project_id, detail ->> 'role' AS role, detail ->> 'resourceType' AS resource_type,
            detail ->> 'source' = 'direct' AND NOT detail ? 'expiresAt' AS is_direct_and_lasting
        FROM projects_config.audit
        WHERE tenant_id = %s AND action IN ('membership_revoked', 'role_revoked', 'project_state_changed')
            AND occurred_at >= %s AND detail ->> 'reason' IS DISTINCT FROM 'expired'
        """,
        [roster.tenant_id, since],
    )


def _without(
    endings: Sequence[_Ending], subjects: Set[str], wanted: Collection[NewGrant]
) -> tuple[set[str], list[NewGrant]]:
    removed = {each.subject for each in endings if each.action == "membership_revoked"}
    revoked = {each.held for each in endings if each.action == "role_revoked" and each.is_direct_and_lasting}
    staying = {subject for subject in subjects if subject not in removed}
    return staying, [grant for grant in wanted if grant.subject in staying and _held(grant) not in revoked]


def _held(grant: NewGrant) -> tuple[str | None, ...]:
    level = spell(pb.ResourceType, grant.resource_type, pascal_case=True)
    return grant.subject, grant.project_id, roles.name(grant.role), level
