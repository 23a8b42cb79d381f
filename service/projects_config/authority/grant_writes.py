"""The SQL that inserts and ends grants, with their audit rows and events. `granting.py` has the rules."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple, TypeVar

from psycopg.types.json import Json

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority import grant_events, memberships
from projects_config.authority.grants import COLUMNS
from projects_config.authority.model import Source, StoredGrant
from projects_config.authority.roles import Role
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection
from projects_config.infra.outbox import Actor
from projects_config.infra.slices import slices

T = TypeVar("T")

# Rows written by one statement. Other calls get their turn between batches, however large a change is.
BATCH = 250


class NewGrant(NamedTuple):
    subject: str
    role: Role
    # Hyphenated. None for a role on the tenant or the platform.
    project_id: str | None = None
    resource_type: pb.ResourceType.ValueType = pb.RESOURCE_TYPE_PROJECT
    source: Source = pb.GRANT_SOURCE_DIRECT
    expires_at: datetime | None = None
    reason: str | None = None
    # As in `StoredGrant`.
    parent_id: str | None = None
    source_id: str | None = None
    group_id: str | None = None


def in_batches(rows: Sequence[T]) -> Iterator[Sequence[T]]:
    return slices(rows, BATCH)


async def insert(
    tx: Connection, by: Actor, issuer: str, tenant_id: str, wanted: Sequence[NewGrant]
) -> list[StoredGrant]:
    """Returns the new grants. One that is held already, or whose subject is no member, is left out."""
    # An expired grant that has not been swept yet would stand in the way of its successor.
    expired = await tx.fetch_values(
        str,
        """
        SELECT id FROM projects_config.grants
        WHERE ended_at IS NULL AND expires_at <= statement_timestamp() AND source <> %s
            AND tenant_id = %s AND project_id = ANY (%s::uuid[])
        """,
        [pb.GRANT_SOURCE_DELEGATION, tenant_id, list({grant.project_id for grant in wanted if grant.project_id})],
    )
    await end(tx, grant_events.expiry_actor(), expired, "expired")
    return [grant for batch in in_batches(wanted) for grant in await _insert(tx, by, issuer, tenant_id, batch)]


async def _insert(
    tx: Connection, by: Actor, issuer: str, tenant_id: str, wanted: Sequence[NewGrant]
) -> list[StoredGrant]:
    given = await tx.fetch_all(
        StoredGrant,
        f"""
        INSERT INTO projects_config.grants AS g (
            membership_id, issuer, tenant_id, subject, role, resource_type, project_id, source, expires_at, reason,
            parent_id, source_id, group_id, granted_by
        )
        SELECT m.id, m.issuer, m.tenant_id, m.subject, new.role, new.resource_type, new.project_id, new.source,
            new.expires_at, new.reason, new.parent_id, new.source_id, new.group_id, %(by)s
        FROM json_populate_recordset(NULL::projects_config.grants, %(wanted)s) WITH ORDINALITY new,
            LATERAL {memberships.of_subject_sql("new.subject")} m
        WHERE m.tenant_id = %(tenant)s AND m.issuer = %(issuer)s
        ORDER BY new.ordinality
        ON CONFLICT DO NOTHING
        RETURNING {COLUMNS}
        """,
        {"by": by.id, "issuer": issuer, "tenant": tenant_id, "wanted": Json([grant._asdict() for grant in wanted])},
    )
    await _record(tx, by, given)
    return given


async def end(tx: Connection, by: Actor, grant_ids: Sequence[str], why: str) -> list[StoredGrant]:
    """Ends the grants and the delegations that rest on them, and returns all those that had not ended."""
    return [grant for batch in in_batches(grant_ids) for grant in await _end(tx, by, batch, why)]


async def _end(tx: Connection, by: Actor, grant_ids: Sequence[str], why: str) -> list[StoredGrant]:
    ended = await tx.fetch_all(
        StoredGrant,
        f"""
        -- Read once, so that in history no delegation outlasts the grant that it rests on.
        WITH now AS MATERIALIZED (SELECT clock_timestamp() AS time), ending AS MATERIALIZED (
            SELECT unnest(%(ids)s::uuid[]) AS id
            UNION SELECT id FROM projects_config.grants WHERE parent_id = ANY (%(ids)s::uuid[]) AND ended_at IS NULL
        )
        UPDATE projects_config.grants g
        SET ended_by = %(by)s, ended_at = least(now.time, expires_at), revision = revision + 1,
            end_reason = CASE WHEN expires_at <= now.time THEN 'expired' ELSE %(why)s END
        FROM now
        WHERE g.id = ANY (ARRAY(SELECT id FROM ending)) AND ended_at IS NULL
        RETURNING {COLUMNS}
        """,
        {"by": by.id, "why": why, "ids": list(grant_ids)},
    )
    # Otherwise the query plan would decide the order of the events.
    ended.sort(key=attrgetter("granted_at", "role", "subject"))
    await _record(tx, by, ended)
    return ended


async def _record(tx: Connection, by: Actor, changed: Sequence[StoredGrant]) -> None:
    if not changed:
        return
    held_otherwise = await tx.fetch_values(
        str,
        """
        WITH changed AS MATERIALIZED (
            SELECT id, membership_id, resource, role, resource_type FROM projects_config.grants
            WHERE id = ANY (%(ids)s::uuid[])
        )
        SELECT c.id FROM changed c, LATERAL (
            SELECT FROM projects_config.grants
            WHERE membership_id = c.membership_id AND resource = c.resource AND role = c.role
                AND resource_type = c.resource_type AND source <> %(delegation)s AND ended_at IS NULL
                AND id <> c.id AND id NOT IN (SELECT id FROM changed)
            LIMIT 1
        ) other
        """,
        {"ids": [grant.id for grant in changed], "delegation": pb.GRANT_SOURCE_DELEGATION},
    )
    await outbox.record(tx, by, *grant_events.changes(changed, set(held_otherwise)))
