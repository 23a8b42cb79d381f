"""`grant` and `revoke`: who may give and take which role, in which state. Every RPC and command calls them."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Protocol

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authn.tokens import forbidden
from projects_config.authority import (
    admin_claim,
    administrators,
    grant_writes,
    grants,
    group_store,
    group_writes,
    memberships,
    request_store,
    roles,
    states,
)
from projects_config.authority.administrators import Vacancy
from projects_config.authority.evaluation import NO_BLOCKS, Evaluation, evaluate
from projects_config.authority.grant_writes import NewGrant as NewGrant
from projects_config.authority.group_store import GroupGrant
from projects_config.authority.group_writes import NewGroupGrant
from projects_config.authority.holdings import Holdings
from projects_config.authority.model import (
    Grant,
    Member,
    ProjectRef,
    Source,
    StoredGrant,
    expiring_role,
    missing_project,
)
from projects_config.authority.roles import Role
from projects_config.errors import ErrorReason, Reason, ServiceError, quoted
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.outbox import Actor


@dataclass(frozen=True, slots=True)
class Grantor:
    """Who gives or takes roles in a tenant: `call.grantor`, or an operator's command."""

    actor: Actor
    issuer: str
    tenant_id: str
    # The caller, as checked under the write's lock. None for an operator, or the service itself, who need no role.
    member: Member | None = None
    # Those whom `Call.vet` found in the directory. None where no directory has a say.
    vetted: Set[str] | None = None
    # The reason with which a project's state refuses a grant.
    state_refusal: Reason = ErrorReason.PROJECT_STATE_CONFLICT

    def as_service(self, name: str | None = None) -> "Grantor":
        """For grants that follow from a rule, and not from the caller's right to give them."""
        actor = replace(self.actor, id=name) if name else self.actor
        return replace(self, actor=actor, member=None, vetted=None)


async def grant(tx: Connection, by: Grantor, wanted: Sequence[NewGrant]) -> list[StoredGrant]:
    """Gives the roles, or raises for the first that breaks a rule. Returns the new grants: one already held gets none.

    Hold the tenant's lock, shared at least. A group's grants are written out even in a project that is not active,
    but skipped in one that is closing or closed.
    """
    projects = await projects_of(tx, by.tenant_id, wanted)
    access = access_in(by.member)
    allowed = []
    for new in wanted:
        project = projects[new.project_id] if new.project_id else None
        if new.source == pb.GRANT_SOURCE_GROUP and project and project.closed:
            continue
        if by.member:
            _require_may_grant(by.member, access(project), new)
        if project:
            _require_state(by, project, access(project), new.role, new.source)
        if by.vetted is not None and new.source != pb.GRANT_SOURCE_GROUP and new.subject not in by.vetted:
            raise AssertionError("the directory was not asked about a grantee")
        allowed.append(new)
    given = await grant_writes.insert(tx, by.actor, by.issuer, by.tenant_id, allowed) if allowed else []
    if passed_over := sorted({new.subject for new in allowed} - {new.subject for new in given}):
        await memberships.require_all_active(tx, by.issuer, by.tenant_id, passed_over)
    return given


async def revoke(tx: Connection, by: Grantor, held: Sequence[StoredGrant]) -> list[StoredGrant]:
    """Takes roles away by hand, in any state, with the delegations that rest on them. Hold `Lock.TENANT`.

    It refuses to take a project's last Owner or WorkspaceAdmin, so give the successor's role first.
    """
    projects = await projects_of(tx, by.tenant_id, held)
    access = access_in(by.member)
    for old in held:
        if by.member:
            require_may_revoke(by.member, access(projects[old.project_id] if old.project_id else None), old)
        if old.source == pb.GRANT_SOURCE_GROUP:
            raise ServiceError(
                ErrorReason.GRANT_COMES_FROM_GROUP,
                f"This role comes from the group {quoted(old.group_name or '')}. Take the member out of the group, or"
                f" end the group's grant {old.source_id}.",
            )
    return await _end_sparing_administrators(tx, by, held)


async def require_may_grant_to_groups(db: Queries, by: Grantor, wanted: Sequence[NewGroupGrant]) -> None:
    """Applies the rules of a direct grant to groups' roles. `groups.grant` has the others."""
    projects = await projects_of(db, by.tenant_id, wanted)
    access = access_in(by.member)
    for new in wanted:
        project = projects[new.project_id]
        if by.member:
            require_may_give(access(project), new.role)
        _require_state(by, project, access(project), new.role, pb.GRANT_SOURCE_DIRECT)


async def revoke_from_groups(tx: Connection, by: Grantor, held: Sequence[GroupGrant]) -> None:
    """Ends what was written out of groups' grants, under the rules of `revoke`. Call it through `groups.revoke`."""
    projects = await projects_of(tx, by.tenant_id, held)
    access = access_in(by.member)
    for old in held if by.member else ():
        require_may_give(access(projects[old.project_id]), old.role)
    await _end_sparing_administrators(tx, by, await grants.from_sources(tx, [old.id for old in held]))


async def _end_sparing_administrators(tx: Connection, by: Grantor, held: Sequence[StoredGrant]) -> list[StoredGrant]:
    counted = set(await administrators.counting(tx, by.issuer, held))
    ended = await grant_writes.end(tx, by.actor, [old.id for old in held], "revoked")
    if vacant := await administrators.vacancies_after(tx, by.issuer, [old for old in held if old.id in counted]):
        raise vacant[0].refusal()
    return ended


async def withdraw(tx: Connection, by: Grantor, held: Sequence[Grant], why: str) -> list[Vacancy]:
    """Ends grants whose ground has gone, such as a membership or a group. Nothing refuses it. Hold `Lock.TENANT`.

    Returns the projects that it leaves without an administrator.
    """
    ended = await grant_writes.end(tx, by.actor, [old.id for old in held], why)
    return await administrators.vacancies_after(tx, by.issuer, ended)


async def remove_members(tx: Connection, by: Grantor, membership_ids: Sequence[str], why: str) -> list[Vacancy]:
    """Ends memberships, their places in groups, pending requests and grants, as `withdraw` does."""
    vacant = await withdraw(tx, by, await grants.of_members(tx, membership_ids), "left the tenant")
    places = await group_store.places_of(tx, membership_ids)
    await group_writes.end_members(tx, by.actor, [place.id for place in places], "left the tenant")
    await request_store.cancel_of_members(tx, by.actor, membership_ids, "left the tenant")
    await memberships.end(tx, by.actor, membership_ids, why)
    return vacant


def may_give(access: Evaluation, role: Role) -> bool:
    """Whether the holder of this access to a project may give the role there, and end another's."""
    return roles.needed_to_give(role) in access.rights.lasting


def require_may_give(access: Evaluation, role: Role) -> None:
    if may_give(access, role):
        return
    needed = roles.needed_to_give(role)
    if access.holds(needed):
        raise expiring_role("give or take roles")
    givers = " or ".join(map(roles.name, roles.giving({needed})))
    raise forbidden(f"Only a {givers} may give or take the role {roles.name(role)}.")


def require_may_revoke(member: Member, access: Evaluation, old: Grant) -> None:
    if old.delegated:
        if member.subject not in (old.granted_by, old.subject) and not may_give(access, old.role):
            raise forbidden("Only its grantor, its grantee or an administrator may revoke a delegation.")
    elif not (old.subject == member.subject and old.expires_at):  # Anyone may give up a role before it expires.
        _require_may_change(access, old.role, old.resource_type)


def _require_may_grant(member: Member, access: Evaluation, new: NewGrant) -> None:
    if new.source == pb.GRANT_SOURCE_DELEGATION:
        if new.parent_id not in {held.id for held in access.giving({pb.PERMISSION_DELEGATE_ROLES})}:
            raise forbidden("A delegation must rest on a role of yours that does not expire.")
        return
    _require_may_change(access, new.role, new.resource_type)
    if new.subject == member.subject:
        own = [held for held in access.grants if not admin_claim.made(held)]
        if not may_give(evaluate(own, NO_BLOCKS, access.project), new.role):
            raise forbidden("The platform admin claim cannot give its own holder a role. Ask another administrator.")


def _require_may_change(access: Evaluation, role: Role, resource_type: pb.ResourceType.ValueType) -> None:
    if resource_type == pb.RESOURCE_TYPE_PLATFORM:
        raise forbidden("Only an operator gives or takes a platform role.")
    require_may_give(access, role)


def state_allows(
    project: ProjectRef,
    role: Role,
    source: Source = pb.GRANT_SOURCE_DIRECT,
    *,
    operator: bool = False,
    tenant_admin: bool = False,
) -> bool:
    """Whether the project's state lets the role be given. The keywords say who gives it."""
    if project.active or source == pb.GRANT_SOURCE_GROUP:
        return True
    # So that a project can be mended before it resumes.
    mends = not project.closed and role in roles.ADMINISTRATOR_ROLES and source == pb.GRANT_SOURCE_DIRECT
    return mends and (operator or (tenant_admin and project.suspended))


def _require_state(by: Grantor, project: ProjectRef, access: Evaluation, role: Role, source: Source) -> None:
    tenant_admin = access.holds(pb.PERMISSION_ASSIGN_PROJECT_ROLES)
    if not state_allows(project, role, source, operator=not by.member, tenant_admin=tenant_admin):
        raise states.conflict(project, by.state_refusal, "takes no new role")


def access_in(member: Member | None) -> Callable[[ProjectRef | None], Evaluation]:
    """Evaluates the member once for each project, however many grants there are."""
    held, subject = (member.grants, member.subject) if member else ((), "")
    return cache(partial(Holdings(held).evaluate, subject))


class _InProject(Protocol):
    @property
    def project_id(self) -> str | None: ...


async def projects_of(db: Queries, tenant_id: str, about: Iterable[_InProject]) -> dict[str, ProjectRef]:
    """The projects that these name, by id. Raises if the tenant lacks one."""
    if not (ids := {each.project_id for each in about if each.project_id}):
        return {}
    found = await db.fetch_all(
        ProjectRef,
        """
        SELECT id AS uuid, tenant_id, state, suspended FROM projects_config.projects
        WHERE id = ANY (%s::uuid[]) AND tenant_id = %s
        """,
        [list(ids), tenant_id],
    )
    if len(found) != len(ids):
        raise missing_project("no such project in the tenant")
    return {project.uuid: project for project in found}
