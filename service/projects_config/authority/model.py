"""The facts that authority rests on: grants, blocks, memberships and projects.

A lookup decodes them from JSON arrays, so the order of their fields is that of the schema's `…_json` functions.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypeAlias

from msgspec import Struct, json, structs

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority import roles
from projects_config.authority.roles import Permission, Role
from projects_config.contract.text import is_uuid
from projects_config.errors import ErrorReason, ServiceError

Source: TypeAlias = pb.GrantSource.ValueType
State: TypeAlias = pb.ProjectState.ValueType
# What a role is held on, with its id as the `/api` routes spell it.
Resource: TypeAlias = tuple[pb.ResourceType.ValueType, str]


class Grant(Struct, array_like=True, gc=False):
    """One role that one member holds."""

    id: str
    subject: str
    tenant_id: str
    # Hyphenated. None for a role on the tenant or the platform.
    project_id: str | None
    role: Role
    resource_type: pb.ResourceType.ValueType
    source: Source
    granted_by: str
    expires_at: datetime | None

    @property
    def delegated(self) -> bool:
        return self.source == pb.GRANT_SOURCE_DELEGATION

    @property
    def resource(self) -> Resource:
        if self.project_id:
            return self.resource_type, self.project_id.replace("-", "")
        return self.resource_type, "default" if self.resource_type == pb.RESOURCE_TYPE_PLATFORM else self.tenant_id

    @property
    def terms(self) -> roles.Terms:
        return self.role, self.resource_type, self.source, self.expires_at is None

    @property
    def permissions(self) -> frozenset[Permission]:
        """What it gives while it is in force."""
        return roles.given(self.terms)


# A grant changes only by ending, so every live one is at this revision.
LIVE_REVISION = 1


class StoredGrant(Grant):
    """A grant with all that is recorded of it, live or ended."""

    membership_id: str
    issuer: str
    # The grant on which a delegation rests.
    parent_id: str | None
    # The group's own grant that this one writes out, or the request that led to it.
    source_id: str | None
    group_id: str | None
    # As the group is named now.
    group_name: str | None
    reason: str | None
    revision: int
    granted_at: datetime
    ended_by: str | None
    ended_at: datetime | None
    end_reason: str | None

    @property
    def group_grant_id(self) -> str | None:
        return self.source_id if self.source == pb.GRANT_SOURCE_GROUP else None

    @property
    def request_id(self) -> str | None:
        return self.source_id if self.source == pb.GRANT_SOURCE_REQUEST else None


class SubjectBlock(Struct, array_like=True, gc=False):
    """Stops a subject's calls, its grants and the delegations that it made."""

    id: str
    subject: str
    # None for a block in every tenant.
    tenant_id: str | None

    def stops(self, subject: str, tenant_id: str) -> bool:
        return self.subject == subject and self.tenant_id in (None, tenant_id)


class Membership(Struct, array_like=True, gc=False):
    """A subject's active membership of a tenant."""

    id: str
    subject: str
    tenant_id: str
    revision: int


class Member(Membership):
    """The membership in which a caller acts, with those of its grants that were looked up and are in force."""

    grants: Sequence[Grant]


class ProjectRef(Struct, array_like=True, gc=False, frozen=True):
    """As much of a project as decides what a role allows in it."""

    # Hyphenated.
    uuid: str
    tenant_id: str
    state: State
    # Tells a suspension from an archive. Both are PROJECT_STATE_SUSPENDED.
    suspended: bool

    @property
    def active(self) -> bool:
        return self.state == pb.PROJECT_STATE_ACTIVE

    @property
    def archived(self) -> bool:
        return self.state == pb.PROJECT_STATE_SUSPENDED and not self.suspended

    @property
    def closed(self) -> bool:
        """Whether it is Closing or Closed."""
        return self.state >= pb.PROJECT_STATE_CLOSING


class ShareRef(Struct, array_like=True, gc=False, frozen=True):
    """Names a source that another project shares."""

    id: str
    # At least the bytes that it takes in a reply.
    size: int
    # Unix time.
    expires_at: float | None


class Project(ProjectRef, frozen=True):
    """The part of a project that is read along with authority."""

    # Without hyphens.
    id: str
    revision: int
    configuration_revision: int
    region: str
    retention_days: int
    budget_id: str | None
    policy_override_revision: str | None
    # None if no source scope was ever set.
    source_scope_digest: str | None
    source_scope_bytes: int = 0
    # Unix time. Only `Authority.version` needs it.
    updated_at: float = 0
    # As stored, so some may have expired. Only `as_of` reads them.
    accepted_shares: tuple[ShareRef, ...] = ()
    # Those that the project may use.
    shares: tuple[ShareRef, ...] = ()

    def as_of(self, now: float) -> "Project":
        """The project with its `shares`. `now` is the Unix time of the statement that read it."""
        live = tuple([ref for ref in self.accepted_shares if ref.expires_at is None or ref.expires_at > now])
        return structs.replace(self, accepted_shares=(), shares=live)


class Authority(Struct, gc=False):
    """What the database says about one subject and one project at one instant: the answer to a `Lookup`."""

    project: Project | None
    # 0 until platform defaults are written.
    platform_revision: int
    platform_updated_at: float
    # Changes whenever the database may have lost what it had committed: with a restore or a failover.
    incarnation: str
    # The live ones. Only `evaluate` says what they give.
    grants: Sequence[Grant]
    # Those on the subject and on whoever delegated to it, by subject. It may hold others too.
    blocks: Mapping[str, Sequence[SubjectBlock]]
    memberships: Sequence[Membership] = ()
    # For a lookup of grants everywhere: those of their projects that are not active, by hyphenated id.
    inactive_projects: Mapping[str, Project] | None = None

    @property
    def version(self) -> bytes:
        """Changes with the project, its shares, its configuration, the platform defaults and the database.

        The times are part of it because a restore or failover can lose a revision, whose number is then used again.
        """
        return json.encode((self.project, self.platform_revision, self.platform_updated_at, self.incarnation))


def missing_project(cause: str) -> ServiceError:
    """The refusal for a project that is missing or hidden, in the same words for both."""
    return ServiceError(ErrorReason.NOT_FOUND, "The project does not exist, or you have no access to it.", cause=cause)


def with_key_hint(error: ServiceError, project_id: str) -> ServiceError:
    """Tells a refused caller that what they gave as a project's id is no UUID. Such text names no project."""
    if is_uuid(project_id) or error.reason not in (ErrorReason.NOT_FOUND, ErrorReason.FORBIDDEN):
        return error
    return error.with_hint(
        "Name the project by its id, a UUID. FindProject (GET /factory/project-keys/{key}) gives the id for a key."
    )


def expiring_role(refused: str) -> ServiceError:
    """The refusal to pass on a role that expires. `refused` follows "you cannot"."""
    return ServiceError(ErrorReason.FORBIDDEN, f"Your role here expires, so you cannot {refused} through it.")
