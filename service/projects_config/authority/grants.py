"""The SQL that reads grants. `granting.py` changes them, and `history.py` reads them as they stood."""

from collections.abc import Iterable, Sequence
from typing import LiteralString, NamedTuple

from psycopg.types.json import Json

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority.model import ProjectRef, StoredGrant
from projects_config.authority.roles import Role
from projects_config.contract.text import NIL
from projects_config.infra.database.connection import Queries

COLUMNS: LiteralString = """
    g.id, g.subject, g.tenant_id, g.project_id, g.role, g.resource_type, g.source, g.granted_by, g.expires_at,
    g.membership_id, g.issuer, g.parent_id, g.source_id, g.group_id, g.reason, g.revision, g.granted_at,
    g.ended_by, g.ended_at, g.end_reason,
    (SELECT name FROM projects_config.groups WHERE id = g.group_id) AS group_name
"""
_LIVE: LiteralString = f"SELECT {COLUMNS} FROM projects_config.current_grants g"


async def find(db: Queries, project_id: str, grant_id: str) -> StoredGrant | None:
    """A grant of the project, live or ended."""
    query = f"SELECT {COLUMNS} FROM projects_config.grants g WHERE id = %s AND project_id = %s"
    return await db.fetch_first(StoredGrant, query, [grant_id, project_id])


async def by_id(db: Queries, grant_ids: Sequence[str]) -> list[StoredGrant]:
    """Those that are live."""
    return await db.fetch_all(StoredGrant, f"{_LIVE} WHERE id = ANY (%s::uuid[])", [list(grant_ids)])


async def in_project(db: Queries, project_id: str) -> list[StoredGrant]:
    """The project's live grants, by role and then subject."""
    query = f"{_LIVE} WHERE project_id = %s ORDER BY role, subject, granted_at"
    return await db.fetch_all(StoredGrant, query, [project_id])


async def of_subject_in(db: Queries, subject: str, project_id: str) -> list[StoredGrant]:
    """A subject's live grants in a project, under any issuer. Oldest first."""
    query = f"{_LIVE} WHERE project_id = %s AND subject = %s ORDER BY granted_at"
    return await db.fetch_all(StoredGrant, query, [project_id, subject])


async def of_members(db: Queries, membership_ids: Sequence[str]) -> list[StoredGrant]:
    """The members' live grants."""
    return await db.fetch_all(StoredGrant, f"{_LIVE} WHERE membership_id = ANY (%s::uuid[])", [list(membership_ids)])


async def from_sources(db: Queries, source_ids: Sequence[str]) -> list[StoredGrant]:
    """The live grants that were written out of these groups' grants, or that these requests led to."""
    return await db.fetch_all(StoredGrant, f"{_LIVE} WHERE source_id = ANY (%s::uuid[])", [list(source_ids)])


async def through_groups(db: Queries, places: Sequence[tuple[str, str]]) -> list[StoredGrant]:
    """The live grants that members hold through groups. Each place is a group's id and a membership's."""
    return await db.fetch_all(
        StoredGrant,
        f"""
        SELECT {COLUMNS} FROM json_array_elements(%s) place, LATERAL (
            SELECT id FROM projects_config.group_grants
            WHERE group_id = (place ->> 0)::uuid AND ended_at IS NULL OFFSET 0
        ) held, LATERAL (
            {_LIVE} WHERE source_id = held.id AND membership_id = (place ->> 1)::uuid OFFSET 0
        ) g
        """,
        [Json(places)],
    )


async def lasting_holders(
    db: Queries, issuer: str, project: ProjectRef, roles: Iterable[Role], limit: int
) -> list[str]:
    """Some subjects who hold one of the roles for good: on the project first, and then on its tenant."""
    return await db.fetch_values(
        str,
        """
        SELECT subject FROM projects_config.current_grants
        WHERE role = ANY (%(roles)s) AND expires_at IS NULL AND issuer = %(issuer)s
            AND (project_id = %(project)s OR (project_id IS NULL AND tenant_id = %(tenant)s))
        GROUP BY subject ORDER BY bool_and(project_id IS NULL), subject LIMIT %(limit)s
        """,
        {"roles": list(roles), "issuer": issuer, "project": project.uuid, "tenant": project.tenant_id, "limit": limit},
    )


async def of_members_above_projects(db: Queries, membership_ids: Sequence[str]) -> list[StoredGrant]:
    """The members' live tenant and platform roles, by role."""
    query = f"{_LIVE} WHERE membership_id = ANY (%s::uuid[]) AND project_id IS NULL ORDER BY role"
    return await db.fetch_all(StoredGrant, query, [list(membership_ids)])


async def above_projects(db: Queries, roles: Iterable[Role]) -> list[StoredGrant]:
    """Every live grant of these tenant and platform roles, under any issuer."""
    return await db.fetch_all(StoredGrant, f"{_LIVE} WHERE project_id IS NULL AND role = ANY (%s)", [list(roles)])


async def ever_above_projects(db: Queries, subject: str, role: Role) -> list[StoredGrant]:
    """A subject's grants of a tenant or platform role, live or ended, under any issuer."""
    query = f"SELECT {COLUMNS} FROM projects_config.grants g WHERE project_id IS NULL AND subject = %s AND role = %s"
    return await db.fetch_all(StoredGrant, query, [subject, role])


async def page(
    db: Queries, tenant_id: str | None, project_id: str | None, after_id: str, limit: int
) -> list[StoredGrant]:
    """The live grants of a project, or else of a tenant, or else of all tenants. By id."""
    within: LiteralString = (
        "project_id = %(project)s" if project_id else "tenant_id = %(tenant)s" if tenant_id else "true"
    )
    return await db.fetch_all(
        StoredGrant,
        f"{_LIVE} WHERE id > %(after)s AND {within} ORDER BY id LIMIT %(limit)s",
        {"tenant": tenant_id, "project": project_id, "after": after_id, "limit": limit},
    )


async def projects_of(db: Queries, membership_id: str, roles: Iterable[Role], after_key: str, limit: int) -> list[str]:
    """The ids of the projects in which a member has a live grant of one of the roles, by key."""
    return await db.fetch_values(
        str,
        """
        SELECT id FROM projects_config.projects
        WHERE key > %(after)s AND tenant_id = (SELECT tenant_id FROM projects_config.memberships WHERE id = %(member)s)
            AND id IN (
                SELECT resource FROM projects_config.current_grants
                WHERE membership_id = %(member)s AND role = ANY (%(roles)s)
            )
        ORDER BY key LIMIT %(limit)s
        """,
        {"member": membership_id, "roles": list(roles), "after": after_key, "limit": limit},
    )


async def has_tenant_role(db: Queries, membership_id: str, roles: Iterable[Role]) -> bool:
    """Whether a member has a live grant of one of the roles on its whole tenant."""
    query = """
        SELECT true FROM projects_config.current_grants
        WHERE membership_id = %s AND resource = %s AND role = ANY (%s) LIMIT 1
    """
    return bool(await db.fetch_value(bool, query, [membership_id, NIL, list(roles)]))


async def ever_in(db: Queries, membership_id: str, project_id: str) -> bool:
    query = "SELECT true FROM projects_config.grants WHERE membership_id = %s AND resource = %s LIMIT 1"
    return bool(await db.fetch_value(bool, query, [membership_id, project_id]))


async def count_resting_on(db: Queries, grant_ids: Sequence[str]) -> int:
    """How many live delegations rest on the grants."""
    query = "SELECT count(*) FROM projects_config.current_grants WHERE parent_id = ANY (%s::uuid[])"
    return await db.fetch_value(int, query, [list(grant_ids)]) or 0


class _Count(NamedTuple):
    tenant_id: str
    grants: int


async def count_delegations(db: Queries) -> dict[str, int]:
    """How many are live, by tenant."""
    counts = await db.fetch_all(
        _Count,
        """
        SELECT tenant_id, count(*) AS grants FROM projects_config.current_grants
        WHERE expires_at IS NOT NULL AND source = %s GROUP BY tenant_id
        """,
        [pb.GRANT_SOURCE_DELEGATION],
    )
    return dict(counts)
