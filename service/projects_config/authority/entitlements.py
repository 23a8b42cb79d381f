"""Who may make and end an entitlement: the use cases of the API, templates and manifests.

Each takes any number, in any of the tenant's projects. `entitlement_store.page` reads them. After a refusal, roll
the transaction back.
"""

from collections.abc import Sequence

from controlplane.projects.v1 import roles_pb2 as pb
from controlplane.projects.v1.options_pb2 import STATE_NEED_CONFIGURABLE
from projects_config.authn.tokens import forbidden
from projects_config.authority import entitlement_store, granting, grants, group_store, request_store, roles, states
from projects_config.authority.entitlement_store import Entitlement, NewEntitlement
from projects_config.authority.granting import Grantor
from projects_config.authority.group_store import GroupMember
from projects_config.authority.model import ProjectRef
from projects_config.authority.request_store import OpenRequest
from projects_config.errors import ErrorReason, ServiceError, invalid
from projects_config.infra.database.connection import Connection

MAX_APPROVALS = 10
MAX_IN_PROJECT = 100
SECONDS_IN_A_DAY = 86_400


def check(new: NewEntitlement, max_days: int, path: str = "") -> None:
    """Checks the terms, but reads no id in them. `max_days` is MaxDelegationDays; `path` leads each field's name."""

    def refuse(field: str, fault: str) -> ServiceError:
        return invalid(ErrorReason.INVALID_REQUEST, path + field, fault)

    if new.role not in roles.ASSIGNABLE_ROLES | roles.WORKSPACE_ROLES:
        raise invalid(ErrorReason.INVALID_PROJECT_ROLE, f"{path}role", "must be one of the ten roles in a project")
    if not 0 <= new.approvals <= MAX_APPROVALS:
        raise refuse("approvals", f"must be 1 to {MAX_APPROVALS}, or 0 for emergency access")
    if not new.approvals and new.eligible_group_id is None:
        raise refuse("approvals", "is 0, which is emergency access and needs an eligible group; name one")
    most = max_days * SECONDS_IN_A_DAY
    if not 1 <= new.max_seconds <= most:
        raise refuse("maxSeconds", f"must be 1 to {most} seconds, which is {max_days} days")


def state_allows(project: ProjectRef) -> bool:
    """Whether the project's state lets an entitlement be made."""
    return states.meets(project, STATE_NEED_CONFIGURABLE)


async def create(tx: Connection, by: Grantor, wanted: Sequence[NewEntitlement], max_days: int) -> list[Entitlement]:
    """Returns the new entitlements: terms that exist already get none. Hold each project's lock, or the tenant's."""
    if not wanted:
        return []
    projects = await granting.projects_of(tx, by.tenant_id, wanted)
    access = granting.access_in(by.member)
    for new in wanted:
        check(new, max_days)
        project = projects[new.project_id]
        if by.member:
            granting.require_may_give(access(project), new.role)
            if not new.approvals and not access(None).holds(pb.PERMISSION_ASSIGN_PROJECT_ROLES):
                raise forbidden("Only a TenantAdmin may set up emergency access, which needs no approval.")
        if not state_allows(project):
            raise states.conflict(project, by.state_refusal, "takes no new entitlement")
    named = {each for new in wanted for each in (new.eligible_group_id, new.approver_group_id) if each is not None}
    if named:
        await group_store.by_id(tx, by.tenant_id, named)
    created = await entitlement_store.insert(tx, by.actor, by.tenant_id, wanted)
    if full := await entitlement_store.project_with_more_than(tx, MAX_IN_PROJECT, list(projects)):
        key = next(each.project_key for each in created if each.project_id == full)
        raise ServiceError(
            ErrorReason.TOO_MANY_ENTITLEMENTS, f"The project {key} may have {MAX_IN_PROJECT} entitlements. End some."
        )
    return created


async def end(
    tx: Connection, by: Grantor, held: Sequence[Entitlement], why: str = "the entitlement was ended"
) -> list[Entitlement]:
    """Ends entitlements with their grants and pending requests, in any state. Hold `Lock.TENANT`.

    Returns those that had not ended.
    """
    if by.member:
        projects, access = await granting.projects_of(tx, by.tenant_id, held), granting.access_in(by.member)
        for old in held:
            granting.require_may_give(access(projects[old.project_id]), old.role)
    if ended := await entitlement_store.end(tx, by.actor, [old.id for old in held], why):
        await _end_requests(tx, by, await request_store.open_under(tx, [old.id for old in ended]), why)
    return ended


async def end_what_rests_on_groups(
    tx: Connection, by: Grantor, left: Sequence[GroupMember], deleted_ids: Sequence[str], why: str
) -> None:
    """Ends the entitlements that name deleted groups, and the requests of those who left an eligible group."""
    if deleted_ids:
        await end(tx, by.as_service(), await entitlement_store.naming(tx, deleted_ids), why)
    deleted = set(deleted_ids)
    if places := [(place.group_id, place.membership_id) for place in left if place.group_id not in deleted]:
        await _end_requests(tx, by, await request_store.open_through(tx, places), why)


async def _end_requests(tx: Connection, by: Grantor, requests: Sequence[OpenRequest], why: str) -> None:
    await request_store.cancel(tx, by.actor, [each.id for each in requests if not each.granted], why)
    if granted := [each.id for each in requests if each.granted]:
        await granting.withdraw(tx, by, await grants.from_sources(tx, granted), why)
