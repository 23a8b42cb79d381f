"""Which projects new platform defaults would stop: each is put through the rules of an acceptance, twice."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.platform_pb2 import PlatformDefaults, PlatformRevision
from controlplane.projects.v1.previews_pb2 import AffectedProject
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from controlplane.projects.v1.roles_pb2 import PROJECT_STATE_SUSPENDED, ProjectState
from controlplane.projects.v1.runs_pb2 import RunContext
from projects_config.features.configuration.egress import Allowlist
from projects_config.features.configuration.faults import Faults
from projects_config.features.providers.catalog import Catalog
from projects_config.features.runs import interactive
from projects_config.features.runs.deciding import Inputs, check
from projects_config.infra.database.connection import Queries

# What one page reads at most, and about what it may say.
PAGE_PROJECTS = 1000
PAGE_READ_BYTES = 16 << 20
PAGE_REPLY_BYTES = 1 << 20


class Candidate(NamedTuple):
    """A project to examine."""

    project_id: str
    tenant_id: str
    key: str
    state: ProjectState.ValueType
    configuration_revision: int
    # None if the project lies beyond the page.
    configuration: bytes | None
    # That of its latest run, unless that was a chat run, whose context follows the defaults.
    context: bytes | None


class Impact(NamedTuple):
    affected: list[AffectedProject]
    # How many of the projects, from the first on.
    examined: int


async def projects_after(db: Queries, project_id: str) -> list[Candidate]:
    """Lists the next projects that are active or can be resumed, by id."""
    return await db.fetch_all(
        Candidate,
        """
        WITH listed AS (
            SELECT p.id, p.tenant_id, p.key, p.state, p.configuration_revision, c.configuration, latest.context,
                row_number() OVER earlier AS n,
                -- octet_length does not read the value.
                coalesce(sum(octet_length(c.configuration) + coalesce(octet_length(latest.context), 0)) OVER earlier, 0)
                    AS bytes_before
            FROM (
                SELECT id, tenant_id, key, state, configuration_revision FROM projects_config.projects
                WHERE id > %(after)s AND state <= %(suspended)s ORDER BY id LIMIT %(most)s + 1
            ) p
            CROSS JOIN LATERAL (
                SELECT configuration FROM projects_config.configuration_revisions
                WHERE project_id = p.id AND revision = p.configuration_revision OFFSET 0
            ) c
            LEFT JOIN LATERAL (
                SELECT CASE WHEN context_revision <> %(interactive)s THEN context END AS context
                FROM projects_config.run_selections WHERE project_id = p.id ORDER BY accepted_at DESC LIMIT 1
            ) latest ON true
            WINDOW earlier AS (ORDER BY p.id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        )
        SELECT id AS project_id, tenant_id, key, state, configuration_revision,
            CASE WHEN fits THEN configuration END AS configuration, CASE WHEN fits THEN context END AS context
        FROM listed, LATERAL (SELECT n <= %(most)s AND bytes_before < %(bytes)s AS fits) f
        ORDER BY id
        """,
        {
            "after": project_id,
            "suspended": PROJECT_STATE_SUSPENDED,
            "most": PAGE_PROJECTS,
            "bytes": PAGE_READ_BYTES,
            "interactive": interactive.CONTEXT_REVISION,
        },
        binary=True,
    )


def assess(
    projects: Sequence[Candidate], current: PlatformRevision, draft: PlatformDefaults, catalog: Catalog, most: int
) -> Impact:
    """Finds the projects that the draft would stop. Ends at the `most`-th affected project, or where the page ends."""
    before, after = ((defaults, Allowlist(defaults.egress_baseline)) for defaults in (current.defaults, draft))

    @cache
    def faults_of(configuration: bytes, context: bytes | None, *, drafted: bool) -> list[Problem]:
        if not (drafted or current.revision):
            return []
        faults = Faults()
        run = None if context is None else RunContext.FromString(context)
        defaults, baseline = after if drafted else before
        # The source scope is left out, since no default bears on it.
        check(Inputs(ProjectConfiguration.FromString(configuration), defaults, catalog, run, None), baseline, faults)
        return faults.found

    def new_faults(configuration: bytes, context: bytes | None) -> list[Problem]:
        found = faults_of(configuration, context, drafted=True)
        return found and [fault for fault in found if fault not in faults_of(configuration, context, drafted=False)]

    affected: list[AffectedProject] = []
    size = 0
    for examined, row in enumerate(projects):
        configuration, context = row.configuration, row.context
        if configuration is None or len(affected) == most or size > PAGE_REPLY_BYTES:
            return Impact(affected, examined)
        always = new_faults(configuration, None)
        latest = [] if context is None else [f for f in new_faults(configuration, context) if f not in always]
        if always or latest:
            project = AffectedProject(
                project_id=row.project_id,
                tenant_id=row.tenant_id,
                key=row.key,
                state=row.state,
                configuration_revision=row.configuration_revision,
                problems=always,
                latest_run_problems=latest,
                already_stopped=not current.revision or bool(faults_of(configuration, None, drafted=False)),
            )
            affected.append(project)
            size += project.ByteSize()
    return Impact(affected, len(projects))
