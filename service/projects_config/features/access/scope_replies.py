"""Writes an evaluation as a `Scope`, and knows its size beforehand."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache

from msgspec import Struct

from controlplane.projects.v1.scope_pb2 import Scope, SourceScope
from projects_config.authority import roles
from projects_config.authority.call import Backend
from projects_config.authority.evaluation import Evaluation, Rights
from projects_config.authority.model import Grant, Project, State

# Generous sizes of a scope's own fields, and of one of its grants.
SCOPE_BYTES, GRANT_BYTES = 1024, 320
_EPOCH = datetime.fromtimestamp(0, UTC)
_NO_SOURCES = Scope(source_scope=SourceScope()).SerializeToString()


class Resolved(Struct, gc=False):
    subject: str
    project: Project
    platform_revision: int
    access: Evaluation
    # The caller asks about itself with a token that is bound to a run, which is shown no roles.
    run_bound: bool = False
    # Whether its scope lists the project's sources, and at least the bytes that those and its grants take.
    shows_sources: bool = False
    size: int = 0

    def __post_init__(self) -> None:
        if self.access.rights.project_roles and self.project.active:
            self.shows_sources = True
            self.size = GRANT_BYTES * len(self.access.grants) + self.project.source_scope_bytes
            if self.project.shares:
                self.size += sum([ref.size for ref in self.project.shares])


def describe(scope: Scope, resolved: Resolved, backend: Backend, sources: Mapping[str | None, bytes]) -> None:
    """Fills in a scope, each field of which is safe to act on alone. `sources` is from the `SourceScopeCache`."""
    # Assignment, and merging what is already serialized, are far quicker than keywords.
    project, rights = resolved.project, resolved.access.rights
    scope.project_id = project.uuid
    scope.tenant_id = project.tenant_id
    scope.subject_id = resolved.subject
    if not rights.project_roles:
        return
    active = resolved.shows_sources
    shows_roles = active and not resolved.run_bound
    scope.MergeFromString(
        _shared_fields(
            rights, shows_roles, project.state, project.region, project.retention_days, resolved.platform_revision
        )
        + (sources[project.source_scope_digest] if active else _NO_SOURCES)
    )
    if project.shares and active:
        scope.MergeFromString(b"".join([sources[ref.id] for ref in project.shares]))
    scope.configuration_revision = project.configuration_revision
    if project.budget_id:
        scope.budget_id = project.budget_id
    if override := backend.policy_override(project.policy_override_revision, project.configuration_revision):
        scope.policy_override_revision = override
    if not shows_roles:
        return
    grants = resolved.access.grants
    if len(grants) > 1:
        grants = sorted((grant for grant in grants if grant.role in roles.PROJECT_ROLES), key=_shown_order)
    for grant in grants:
        shown = scope.grants.add()
        shown.grant_id = grant.id
        shown.role = grant.role
        shown.grantor_id = grant.granted_by
        shown.source = grant.source
        if grant.expires_at:
            shown.delegated = grant.delegated
            expiry, since_epoch = shown.expires_at, grant.expires_at - _EPOCH
            # As `FromDatetime` would, in a quarter of its time.
            expiry.seconds = since_epoch.days * 86_400 + since_epoch.seconds
            expiry.nanos = since_epoch.microseconds * 1000


def _shown_order(grant: Grant) -> tuple[roles.Role, bool, str]:
    return grant.role, grant.delegated, grant.id


@lru_cache(4096)
def _shared_fields(
    rights: Rights, shows_roles: bool, state: State, region: str, retention_days: int, platform_revision: int
) -> bytes:
    """The fields that many scopes have in common, serialized. They are all in the key, so it cannot go stale."""
    return Scope(
        roles=rights.project_roles if shows_roles else (),
        permissions=sorted(rights.in_effect),
        state=state,
        region=region,
        retention_days=retention_days,
        platform_runtime_revision=platform_revision,
    ).SerializeToString()
