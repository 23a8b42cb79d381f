"""The SQL that changes groups, their members and grants, with audit rows and events. `groups.py` has the rules."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from psycopg.types.json import Json

from projects_config.authority import grant_events, group_events, memberships
from projects_config.authority.grant_writes import in_batches
from projects_config.authority.group_store import (
    GRANT_COLUMNS,
    GROUP_COLUMNS,
    MEMBER_COLUMNS,
    Group,
    GroupGrant,
    GroupMember,
    Owner,
    name_key,
)
from projects_config.authority.roles import Role
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection
from projects_config.infra.outbox import Actor


class NewGroup(NamedTuple):
    name: str
    # Only the directory gives one.
    external_id: str | None = None


class Place(NamedTuple):
    """A subject in a group."""

    group_id: str
    subject: str


class NewGroupGrant(NamedTuple):
    group_id: str
    role: Role
    # Hyphenated.
    project_id: str
    expires_at: datetime | None = None
    reason: str | None = None


async def insert(tx: Connection, by: Actor, tenant_id: str, owner: Owner, wanted: Sequence[NewGroup]) -> list[Group]:
    created = await tx.fetch_all(
        Group,
        f"""
        INSERT INTO projects_config.groups AS g (
            tenant_id, name, name_key, external_id, owner_kind, manifest_set, created_by
        )
        SELECT %s, name, name_key, external_id, %s, %s, %s
        FROM json_populate_recordset(NULL::projects_config.groups, %s) WITH ORDINALITY new ORDER BY ordinality
        RETURNING {GROUP_COLUMNS}
        """,
        [tenant_id, *owner, by.id, Json([new._asdict() | {"name_key": name_key(new.name)} for new in wanted])],
    )
    await outbox.record(tx, by, *map(group_events.of_group, created))
    return created


async def update(tx: Connection, by: Actor, was: Group, new: NewGroup, owner: Owner) -> Group:
    group = await tx.fetch_one(
        Group,
        f"""
        UPDATE projects_config.groups g
        SET name = %s, external_id = %s, name_key = %s, owner_kind = %s, manifest_set = %s,
            updated_at = clock_timestamp()
        WHERE id = %s RETURNING {GROUP_COLUMNS}
        """,
        [*new, name_key(new.name), *owner, was.id],
    )
    await outbox.record(tx, by, group_events.of_group(group, "updated", was))
    return group


async def end(tx: Connection, by: Actor, group_ids: Sequence[str]) -> None:
    """Ends groups whose members and grants have ended."""
    ended = await tx.fetch_all(
        Group,
        f"""
        UPDATE projects_config.groups g SET ended_by = %s, ended_at = clock_timestamp()
        WHERE id = ANY (%s::uuid[]) RETURNING {GROUP_COLUMNS}
        """,
        [by.id, list(group_ids)],
    )
    await outbox.record(tx, by, *(group_events.of_group(group, "deleted") for group in ended))


async def add_members(
    tx: Connection, by: Actor, issuer: str, tenant_id: str, places: Sequence[Place]
) -> list[GroupMember]:
    """Returns the new places. One that is taken already, or whose subject is no member, is left out."""
    added = []
    for batch in in_batches(places):
        rows = await tx.fetch_all(
            GroupMember,
            f"""
            INSERT INTO projects_config.group_members AS m (
                group_id, membership_id, tenant_id, subject, issuer, added_by
            )
            SELECT (place ->> 0)::uuid, ms.id, ms.tenant_id, ms.subject, ms.issuer, %(by)s
            FROM json_array_elements(%(places)s) place, LATERAL {memberships.of_subject_sql("place ->> 1")} ms
            WHERE ms.tenant_id = %(tenant)s AND ms.issuer = %(issuer)s
            ON CONFLICT DO NOTHING
            RETURNING {MEMBER_COLUMNS}
            """,
            {"by": by.id, "issuer": issuer, "tenant": tenant_id, "places": Json(batch)},
        )
        await _record_members(tx, by, rows, +1)
        added += rows
    return added


async def find_places(tx: Connection, places: Sequence[Place]) -> list[str]:
    """The ids of those that are taken, under any issuer."""
    return await tx.fetch_values(
        str,
        """
        SELECT m.id FROM json_array_elements(%s) place, LATERAL (
            SELECT id FROM projects_config.group_members
            WHERE group_id = (place ->> 0)::uuid AND subject = place ->> 1 AND ended_at IS NULL OFFSET 0
        ) m
        """,
        [Json(places)],
    )


async def places_in(tx: Connection, group_ids: Sequence[str]) -> list[str]:
    """The ids of all places in the groups, under any issuer."""
    query = "SELECT id FROM projects_config.group_members WHERE group_id = ANY (%s::uuid[]) AND ended_at IS NULL"
    return await tx.fetch_values(str, query, [list(group_ids)])


async def differences(
    tx: Connection, issuer: str, group_ids: Sequence[str], wanted: Sequence[Place]
) -> tuple[list[Place], list[Place]]:
    """The places to add and to remove, so that the groups have exactly these."""
    rows = await tx.fetch_all(
        _Difference,
        """
        SELECT group_id, subject, bool_or(is_wanted) AS is_wanted FROM (
            SELECT (place ->> 0)::uuid AS group_id, (place ->> 1) COLLATE "C" AS subject, true AS is_wanted
            FROM json_array_elements(%s) place
            UNION ALL
            SELECT group_id, subject, false FROM projects_config.group_members
            WHERE group_id = ANY (%s::uuid[]) AND issuer = %s AND ended_at IS NULL
        ) places
        GROUP BY group_id, subject HAVING bool_or(is_wanted) = bool_and(is_wanted) ORDER BY group_id, subject
        """,
        [Json(wanted), list(group_ids), issuer],
    )
    return (
        [Place(row.group_id, row.subject) for row in rows if row.is_wanted],
        [Place(row.group_id, row.subject) for row in rows if not row.is_wanted],
    )


class _Difference(NamedTuple):
    group_id: str
    subject: str
    is_wanted: bool


async def end_members(tx: Connection, by: Actor, place_ids: Sequence[str], why: str) -> list[GroupMember]:
    """Ends places, but not the grants that came with them."""
    ended = []
    for batch in in_batches(place_ids):
        rows = await tx.fetch_all(
            GroupMember,
            f"""
            UPDATE projects_config.group_members m SET ended_by = %s, ended_at = clock_timestamp(), end_reason = %s
            WHERE id = ANY (%s::uuid[]) AND ended_at IS NULL RETURNING {MEMBER_COLUMNS}
            """,
            [by.id, why, list(batch)],
        )
        rows.sort(key=attrgetter("group_name", "subject"))
        await _record_members(tx, by, rows, -1)
        ended += rows
    return ended


async def _record_members(tx: Connection, by: Actor, changed: Sequence[GroupMember], sign: int) -> None:
    if not changed:
        return
    counts = Counter(member.group_id for member in changed)
    await tx.execute(
        """
        UPDATE projects_config.groups g SET member_count = member_count + change, updated_at = clock_timestamp()
        FROM unnest(%s::uuid[], %s::integer[]) changes (id, change) WHERE g.id = changes.id
        """,
        [list(counts), [sign * count for count in counts.values()]],
    )
    await outbox.record(tx, by, *map(group_events.of_member, changed))


async def insert_grants(tx: Connection, by: Actor, tenant_id: str, wanted: Sequence[NewGroupGrant]) -> list[GroupGrant]:
    """Returns the new grants, not yet written out. One that the group holds already is left out."""
    # An expired grant that has not been swept yet would stand in the way of its successor.
    await end_expired_grants(tx, tenant_id)
    given = await tx.fetch_all(
        GroupGrant,
        f"""
        INSERT INTO projects_config.group_grants AS r (
            group_id, tenant_id, project_id, role, expires_at, reason, granted_by
        )
        SELECT group_id, %s, project_id, role, expires_at, reason, %s
        FROM json_populate_recordset(NULL::projects_config.group_grants, %s) WITH ORDINALITY new ORDER BY ordinality
        ON CONFLICT DO NOTHING
        RETURNING {GRANT_COLUMNS}
        """,
        [tenant_id, by.id, Json([new._asdict() for new in wanted])],
    )
    await outbox.record(tx, by, *map(group_events.of_grant, given))
    return given


async def end_grants(tx: Connection, by: Actor, grant_ids: Sequence[str], why: str) -> list[GroupGrant]:
    """Ends groups' grants, but not what was written out of them. Returns those that had not ended."""
    if not grant_ids:
        return []
    ended = await tx.fetch_all(
        GroupGrant,
        f"""
        UPDATE projects_config.group_grants r
        SET ended_by = %s, ended_at = least(clock_timestamp(), expires_at),
            end_reason = CASE WHEN expires_at <= clock_timestamp() THEN 'expired' ELSE %s END
        WHERE id = ANY (%s::uuid[]) AND ended_at IS NULL RETURNING {GRANT_COLUMNS}
        """,
        [by.id, why, list(grant_ids)],
    )
    ended.sort(key=attrgetter("granted_at"))
    await outbox.record(tx, by, *map(group_events.of_grant, ended))
    return ended


async def end_expired_grants(tx: Connection, tenant_id: str) -> None:
    """What was written out of them expires by itself."""
    expired = await tx.fetch_values(
        str,
        """
        SELECT id FROM projects_config.group_grants
        WHERE ended_at IS NULL AND expires_at <= statement_timestamp() AND tenant_id = %s
        """,
        [tenant_id],
    )
    await end_grants(tx, grant_events.expiry_actor(), expired, "expired")
