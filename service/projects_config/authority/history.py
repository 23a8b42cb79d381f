"""Reads projects, grants and blocks as they stood at an instant, which may be now."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, LiteralString, NamedTuple

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority import grants, roles
from projects_config.authority.call import Backend
from projects_config.authority.evaluation import Blocks, blocks_by_subject
from projects_config.authority.holdings import Holdings
from projects_config.authority.model import Project, StoredGrant, SubjectBlock
from projects_config.contract.text import NIL
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.infra.database.connection import Queries

MAX_LAPSED = 20


class PastGrant(StoredGrant):
    # It is a delegation that ended because its grantor's role did.
    ended_with_parent: bool


_GRANT: LiteralString = f"""
    SELECT {grants.COLUMNS}, EXISTS (
        SELECT FROM projects_config.grants parent WHERE parent.id = g.parent_id AND parent.ended_at = g.ended_at
    ) AS ended_with_parent
"""


class ProjectSnapshot(NamedTuple):
    instant: datetime
    project: Project
    platform_revision: int


def written(instant: datetime) -> str:
    return instant.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


async def now(db: Queries) -> datetime:
    """The time by the database's clock, which is the one that expiries follow."""
    (instant,) = await db.fetch_values(datetime, "SELECT statement_timestamp()")
    return instant


async def instant_of(db: Queries, request: Any, project: Project | None) -> datetime:
    """The instant that a request's `at` or `at_run_id` names, or else now."""
    if request.HasField("at_run_id"):
        if not project:
            raise invalid(ErrorReason.INVALID_REQUEST, "atRunId", "needs the run's projectId")
        query = "SELECT accepted_at FROM projects_config.run_selections WHERE run_id = %s AND project_id = %s"
        if not (accepted_at := await db.fetch_value(datetime, query, [request.at_run_id, project.uuid])):
            raise ServiceError(
                ErrorReason.NOT_FOUND, f"No run {quoted(request.at_run_id)} was accepted in this project."
            )
        return accepted_at
    return asked_at(request, await now(db))


def asked_at(request: Any, latest: datetime) -> datetime:
    """A request's `at`, which may not be in the future, or else `latest`."""
    instant: datetime = request.at.ToDatetime(UTC) if request.HasField("at") else latest
    if instant > latest:
        raise invalid(ErrorReason.INVALID_REQUEST, "at", f"is in the future; give {written(latest)} or earlier")
    return instant


async def project_at(db: Queries, tenant_id: str, project_id: str, instant: datetime) -> ProjectSnapshot | None:
    """The project as it stood. None if the tenant had no such project."""
    project = await db.fetch_first(
        Project,
        """
        SELECT p.id AS uuid, replace(p.id::text, '-', '') AS id, p.tenant_id, v.state, v.suspended, v.revision,
            v.region, v.retention_days, v.budget_id, v.policy_override_revision, v.source_scope_digest,
            (
                SELECT revision FROM projects_config.configuration_revisions
                WHERE project_id = p.id AND created_at <= %(at)s ORDER BY created_at DESC, revision DESC LIMIT 1
            ) AS configuration_revision
        FROM projects_config.projects p, LATERAL (
            SELECT state, suspended, revision, region, retention_days, budget_id, policy_override_revision,
                source_scope_digest
            FROM projects_config.project_versions
            WHERE project_id = p.id AND since <= %(at)s ORDER BY since DESC, id DESC LIMIT 1
        ) v
        WHERE p.id = %(project)s AND p.tenant_id = %(tenant)s
        """,
        {"tenant": tenant_id, "project": project_id, "at": instant},
    )
    if not project:
        return None
    query = "SELECT max(revision) FROM projects_config.platform_revisions WHERE created_at <= %s"
    return ProjectSnapshot(instant, project, await db.fetch_value(int, query, [instant]) or 0)


async def asked_for(db: Queries, request: Any, project: Project) -> ProjectSnapshot:
    """The project at the request's moment."""
    instant = await instant_of(db, request, project)
    if not (then := await project_at(db, project.tenant_id, project.uuid, instant)):
        raise ServiceError(ErrorReason.NOT_FOUND, f"The project's history begins after {written(instant)}.")
    return then


async def holdings(
    backend: Backend, tenant_ids: Sequence[str], subjects: Sequence[str], project_ids: Sequence[str], instant: datetime
) -> Holdings:
    """The subjects' grants on these projects and tenants, and on the platform from whichever tenant. By role."""
    held = await backend.db.fetch_all(
        PastGrant,
        f"""
        {_GRANT} FROM unnest(%(tenants)s::text[]) t, unnest(%(resources)s::uuid[]) r, unnest(%(subjects)s::text[]) s,
        LATERAL (
            SELECT {grants.COLUMNS} FROM projects_config.grants_at(%(at)s) g
            WHERE tenant_id = t AND resource = r AND subject = s AND issuer = %(issuer)s OFFSET 0
        ) g
        UNION ALL
        {_GRANT} FROM projects_config.grants_at(%(at)s) g
        WHERE resource_type = {_PLATFORM} AND subject = ANY (%(subjects)s) AND issuer = %(issuer)s
            AND tenant_id <> ALL (%(tenants)s)
        ORDER BY role, granted_at
        """,
        {
            "tenants": list(tenant_ids),
            "resources": [NIL, *project_ids],
            "subjects": list(subjects),
            "at": instant,
            "issuer": backend.issuer,
        },
    )
    concerned = {*subjects, *(grant.granted_by for grant in held if grant.delegated)}
    return Holdings(held, await blocks_at(backend.db, list(concerned), instant))


# RESOURCE_TYPE_PLATFORM, spelt out so that its partial index serves.
_PLATFORM: LiteralString = "1"


async def blocks_at(db: Queries, subjects: Sequence[str], instant: datetime) -> Blocks:
    standing = await db.fetch_all(
        SubjectBlock,
        """
        SELECT id, target AS subject, tenant_id FROM projects_config.blocks_at(%(at)s)
        WHERE kind = 'subject' AND target = ANY (%(subjects)s)
        """,
        {"subjects": list(subjects), "at": instant},
    )
    return blocks_by_subject(standing)


async def lapsed(
    backend: Backend,
    tenant_id: str,
    subject: str,
    project_id: str | None,
    permission: roles.Permission,
    instant: datetime,
) -> list[PastGrant]:
    """The subject's latest grants that carried the permission and were over by then, in any of its memberships."""
    over = await backend.db.fetch_all(
        PastGrant,
        f"""
        {_GRANT} FROM projects_config.grants g
        WHERE tenant_id = %(tenant)s AND resource IN (%(nil)s::uuid, %(project)s::uuid) AND subject = %(subject)s
            AND role = ANY (%(roles)s) AND least(ended_at, expires_at) <= %(at)s AND issuer = %(issuer)s
        ORDER BY least(ended_at, expires_at) DESC LIMIT %(limit)s
        """,
        {
            "tenant": tenant_id,
            "subject": subject,
            "nil": NIL,
            "project": project_id,
            "roles": roles.giving({permission}),
            # Some, such as delegations, will turn out not to have carried it.
            "limit": 10 * MAX_LAPSED,
            "at": instant,
            "issuer": backend.issuer,
        },
    )
    return [grant for grant in over if permission in grant.permissions][:MAX_LAPSED]


async def subjects_in(backend: Backend, project: Project, instant: datetime, after: str, limit: int) -> list[str]:
    """Those who had a role in the project, in order. Each branch stops at the limit."""
    branch = """
        SELECT DISTINCT subject FROM projects_config.grants_at(%(at)s)
        WHERE tenant_id = %(tenant)s AND {} AND subject > %(after)s AND issuer = %(issuer)s
        ORDER BY subject LIMIT %(limit)s
    """
    return await backend.db.fetch_values(
        str,
        f"""
        ({branch.format("resource = %(project)s")})
        UNION ({branch.format("resource = %(nil)s AND role = %(admin)s")})
        ORDER BY subject LIMIT %(limit)s
        """,
        {
            "tenant": project.tenant_id,
            "project": project.uuid,
            "nil": NIL,
            "admin": pb.ROLE_TENANT_ADMIN,
            "at": instant,
            "after": after,
            "limit": limit,
            "issuer": backend.issuer,
        },
    )
