"""The projects table. Each change records its event."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import LiteralString, NamedTuple

from psycopg.types.json import Jsonb

from controlplane.projects.v1.event_payloads_pb2 import ProjectCreated, ProjectStateChanged, ProjectUpdated
from controlplane.projects.v1.workspace_pb2 import SourceScopeChanged
from projects_config.authority.model import ProjectRef, State
from projects_config.features.projects.source_scope import Stored
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.outbox import Actor, Change


class StoredProject(NamedTuple):
    # Hyphenated.
    id: str
    tenant_id: str
    key: str
    name: str
    state: State
    suspended: bool
    revision: int
    configuration_revision: int
    region: str
    retention_days: int
    budget_id: str | None
    policy_override_revision: str | None
    source_scope_digest: str | None
    source_scope_bytes: int
    environments: list[str]
    created_at: datetime
    updated_at: datetime

    @property
    def ref(self) -> ProjectRef:
        return ProjectRef(self.id, self.tenant_id, self.state, self.suspended)


_COLUMNS: LiteralString = """
    id, tenant_id, key, name, state, suspended, revision, configuration_revision, region, retention_days, budget_id,
    policy_override_revision, source_scope_digest, source_scope_bytes, environments, created_at, updated_at
"""
_SELECT: LiteralString = f"SELECT {_COLUMNS} FROM projects_config.projects"
_CHANGEABLE: LiteralString = "name, state, suspended, retention_days, policy_override_revision, budget_id"
# The columns that ProjectUpdated names, and its names for them.
_ANNOUNCED = {
    "name": "name",
    "retention_days": "retentionDays",
    "policy_override_revision": "policyOverrideRevision",
    "budget_id": "budgetId",
}


class NewProject(NamedTuple):
    key: str
    name: str
    retention_days: int
    environments: Sequence[str] = ()


async def create(
    tx: Connection, by: Actor, tenant_id: str, wanted: Sequence[NewProject], default_region: str
) -> list[StoredProject]:
    """Creates projects, each with an empty configuration as revision 1. One whose key is taken is left out."""
    created = await tx.fetch_all(
        StoredProject,
        f"""
        WITH project AS (
            INSERT INTO projects_config.projects
                (tenant_id, key, name, region, retention_days, environments, created_at, updated_at)
            SELECT %(tenant)s, key, name,
                coalesce((SELECT region FROM projects_config.tenants WHERE id = %(tenant)s), %(region)s),
                retention_days, environments, now, now
            FROM jsonb_populate_recordset(NULL::projects_config.projects, %(wanted)s), clock_timestamp() now
            ON CONFLICT (tenant_id, key) DO NOTHING
            RETURNING {_COLUMNS}
        ), first_revision AS (
            INSERT INTO projects_config.configuration_revisions
                (project_id, revision, configuration, created_by, created_at, message)
            SELECT id, 1, '', %(by)s, created_at, %(message)s FROM project
        )
        SELECT {_COLUMNS} FROM project ORDER BY key
        """,
        {
            "tenant": tenant_id,
            "wanted": Jsonb([new._asdict() for new in wanted]),
            "region": default_region,
            "by": by.id,
            "message": by.message,
        },
    )
    await outbox.record(tx, by, *(Change("project_created", created_event(project)) for project in created))
    return created


async def get(db: Queries, project: ProjectRef) -> StoredProject:
    return await db.fetch_one(StoredProject, f"{_SELECT} WHERE id = %s", [project.uuid])


async def keys(db: Queries, project_ids: Sequence[str]) -> dict[str, str]:
    """The projects' keys, by hyphenated id."""
    query = "SELECT ARRAY[id::text, key] FROM projects_config.projects WHERE id = ANY (%s::uuid[])"
    return dict(await db.fetch_values(list, query, [list(project_ids)]))


async def by_id(db: Queries, project_ids: Sequence[str]) -> list[StoredProject]:
    """Those that exist, by key."""
    return await db.fetch_all(StoredProject, f"{_SELECT} WHERE id = ANY (%s::uuid[]) ORDER BY key", [list(project_ids)])


async def by_key_or_id(db: Queries, tenant_id: str, keys: Sequence[str], ids: Sequence[str]) -> list[StoredProject]:
    """The tenant's projects that have one of the keys or ids, by key."""
    query = f"""
        {_SELECT} WHERE tenant_id = %(tenant)s AND key IN (SELECT unnest(%(keys)s::text[]))
        UNION {_SELECT} WHERE tenant_id = %(tenant)s AND id IN (SELECT unnest(%(ids)s::uuid[]))
        ORDER BY key
    """
    return await db.fetch_all(StoredProject, query, {"tenant": tenant_id, "keys": list(keys), "ids": list(ids)})


async def page(db: Queries, tenant_id: str, after_key: str, limit: int) -> list[StoredProject]:
    """The tenant's projects, by key."""
    query = f"{_SELECT} WHERE tenant_id = %s AND key > %s ORDER BY key LIMIT %s"
    return await db.fetch_all(StoredProject, query, [tenant_id, after_key, limit])


async def page_by_id(db: Queries, tenant_id: str | None, after_id: str, limit: int) -> list[StoredProject]:
    """The projects of a tenant, or of all tenants."""
    within: LiteralString = "tenant_id = %(tenant)s" if tenant_id else "true"
    query = f"{_SELECT} WHERE id > %(after)s AND {within} ORDER BY id LIMIT %(limit)s"
    return await db.fetch_all(StoredProject, query, {"tenant": tenant_id, "after": after_id, "limit": limit})


async def in_tenant(db: Queries, tenant_id: str, only: list[str] | None = None) -> list[StoredProject]:
    """The tenant's projects, oldest first. `only` limits the list to these ids."""
    among: LiteralString = "true" if only is None else "id = ANY (string_to_array(%(only)s, ' ')::uuid[])"
    return await db.fetch_all(
        StoredProject,
        f"{_SELECT} WHERE tenant_id = %(tenant)s AND {among} ORDER BY created_at, id",
        # As joined text, because the driver adapts a list item by item, in Python.
        {"tenant": tenant_id, "only": " ".join(only or ())},
    )


async def id_of(db: Queries, tenant_id: str, key: str) -> str | None:
    query = "SELECT id FROM projects_config.projects WHERE tenant_id = %s AND key = %s"
    return await db.fetch_value(str, query, [tenant_id, key])


async def update(tx: Connection, by: Actor, project_id: str, **columns: object) -> StoredProject:
    """Sets columns, and records what changed. Hold `Lock.PROJECT`.

    `lifecycle.move` changes the state, and `source_scope_changes.set_scopes` the source scope.
    """
    (after,) = await update_each(tx, by, {project_id: columns})
    return after


async def update_each(tx: Connection, by: Actor, columns: Mapping[str, Mapping[str, object]]) -> list[StoredProject]:
    """Does what `update` does for any number of projects, by id."""
    before = {project.id: project for project in await by_id(tx, list(columns))}
    # A budget arrives unasked, and must not make stale the revision that the project's creator holds.
    rows = [
        {"project_id": project_id, "columns": given, "step": 0 if given.keys() == {"budget_id"} else 1}
        for project_id, given in columns.items()
    ]
    updated = await tx.fetch_all(
        StoredProject,
        f"""
        UPDATE projects_config.projects p
        SET ({_CHANGEABLE}) = (SELECT {_CHANGEABLE} FROM jsonb_populate_record(p, new.columns)),
            revision = revision + step,
            updated_at = CASE step WHEN 0 THEN updated_at ELSE clock_timestamp() END
        FROM jsonb_to_recordset(%s) new (project_id uuid, columns jsonb, step integer)
        WHERE id = ANY (%s::uuid[]) AND id = new.project_id
        RETURNING {_COLUMNS}
        """,
        [Jsonb(rows), list(columns)],
    )
    updated.sort(key=attrgetter("key"))
    await outbox.record(tx, by, *(change for after in updated for change in _changes(before[after.id], after)))
    return updated


def _changes(before: StoredProject, after: StoredProject) -> list[Change]:
    changes = []
    changed = {
        name: value
        for column, name in _ANNOUNCED.items()
        if (value := getattr(after, column)) != getattr(before, column)
    }
    if after.state != before.state:
        event, detail = state_event(before, after), {"suspended": after.suspended}
        changes.append(Change("project_state_changed", event, detail=detail, restricts=not after.ref.active))
    elif after.suspended != before.suspended:
        changed["suspended"] = after.suspended
    if changed or not changes:
        updated = _updated_event(after, list(changed))
        changes.insert(0, Change("project_updated", updated, detail=changed, restricts=list(changed) == ["suspended"]))
    if after.suspended and after.state != before.state:
        # The state's own event does not tell a suspension from an archive.
        changes.append(Change(None, _updated_event(after, ["suspended"])))
    return changes


def _updated_event(project: StoredProject, changed: list[str]) -> ProjectUpdated:
    return ProjectUpdated(project_id=project.id, tenant_id=project.tenant_id, version=project.revision, changed=changed)


def created_event(project: StoredProject) -> ProjectCreated:
    return ProjectCreated(
        project_id=project.id,
        tenant_id=project.tenant_id,
        key=project.key,
        region=project.region,
        environments=project.environments,
    )


def state_event(before: StoredProject, after: StoredProject) -> ProjectStateChanged:
    return ProjectStateChanged(
        project_id=after.id, tenant_id=after.tenant_id, from_state=before.state, to_state=after.state
    )


def source_scope_event(project: StoredProject, entries: list[Stored]) -> SourceScopeChanged:
    named = [f"{entry['kind']}:{entry['reference']}" for entry in entries]
    return SourceScopeChanged(project_id=project.id, tenant_id=project.tenant_id, entries=named)
