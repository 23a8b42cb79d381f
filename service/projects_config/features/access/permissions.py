"""Why a subject had or lacked a permission. `evaluate` decides; this adds who and when."""

from datetime import UTC, datetime
from typing import TypeAlias

from google.protobuf.timestamp_pb2 import Timestamp

from controlplane.projects.v1 import explanations_pb2 as pb
from controlplane.projects.v1 import roles_pb2
from controlplane.projects.v1.findings_pb2 import Ending, GrantRecord
from controlplane.projects.v1.roles_pb2 import Permission, ResourceType, Role
from projects_config.authn.tokens import Token
from projects_config.authority import history, memberships, roles, states
from projects_config.authority.call import Backend
from projects_config.authority.evaluation import Evaluation, blocks_on, is_blocked
from projects_config.authority.model import Project
from projects_config.contract.spelling import spell
from projects_config.errors import quoted
from projects_config.features.access import grant_records
from projects_config.features.tenants import creation_policy

Verdict: TypeAlias = pb.Verdict.ValueType


async def explain(
    backend: Backend,
    tenant_id: str,
    project: Project | None,
    subject: str,
    permission: roles.Permission,
    instant: datetime,
    token: Token | None = None,
) -> pb.PermissionExplanation:
    """Explains a permission at an instant. `project` is as it stood then, and given for one `IN_A_SCOPE` alone."""
    project_id = project.uuid if project else None
    member = await memberships.at(backend.db, backend.issuer, tenant_id, subject, instant)
    held = await history.holdings(backend, [tenant_id], [subject], [project_id] if project_id else [], instant)
    access = held.evaluate(subject, project, token)
    giving = access.giving({permission})
    stopped = [grant for grant in access.blocked if permission in grant.permissions]
    found = pb.PermissionExplanation(
        as_of=instant,
        tenant_id=tenant_id,
        project_id=project_id,
        subject_id=subject,
        permission=permission,
        project_state=project.state if project else None,
        giving=grant_records.records(giving),
        # What it holds in another tenant is shown only where that gives the permission here.
        other=grant_records.records(g for g in access.grants if g not in giving and g.tenant_id == tenant_id),
        blocked=grant_records.records(stopped),
        block_ids=sorted(
            {block.id for grant in stopped for block in blocks_on(grant, held.blocks)}
            | {block.id for block in held.blocks.get(subject, ()) if block.stops(subject, tenant_id)}
        ),
        sufficient_roles=roles.giving({permission}),
    )
    if member:
        lapsed = await history.lapsed(backend, tenant_id, subject, project_id, permission, instant)
        found.lapsed.extend(map(grant_records.record, lapsed))
        if member.ended_at and member.ended_at <= instant:
            found.membership_ending.MergeFrom(grant_records.ending(member) or Ending())
    blocked = is_blocked(subject, tenant_id, held.blocks)
    creation = None
    if permission == roles_pb2.PERMISSION_CREATE_PROJECTS:
        creation = await creation_policy.for_members(backend.db, tenant_id, instant)
    found.verdict, because = _verdict(found, access, creation, was_enrolled=member is not None, blocked=blocked)
    granted = found.verdict == pb.VERDICT_GRANTED
    found.summary = f"{subject!r} {'has' if granted else 'lacks'} {spell(Permission, permission)}: {because}."
    if granted and project:
        found.summary += _limits(project, permission, lasts=permission in access.rights.lasting)
    if (
        not granted
        and permission == roles_pb2.PERMISSION_READ_PROJECTS
        and access.holds(roles_pb2.PERMISSION_READ_AUDIT)
    ):
        found.summary += " As an Auditor they can still read its records and configuration here."
    if granted and project and permission not in access.rights.usable:
        found.withheld_by_token = True
        found.summary += " This token lacks the scopes to use it."
    return found


def _limits(project: Project, permission: roles.Permission, *, lasts: bool) -> str:
    """Says what the project's state, and a role's expiry, keep the holder of a permission from doing with it."""
    said = ""
    if not project.active and permission not in roles.OUTSIDE_ACTIVE:
        use = "take access away" if lasts else "take away access other than roles"
        if project.suspended and permission == roles_pb2.PERMISSION_WRITE_PROJECTS:
            use = f"mend it, or to {use}"
        elif not project.closed:
            use = f"mend or reopen it, or to {use}"
        said = f" The project is {states.name(project)}, so it serves only to {use}; no scope lists it."
    if not lasts and (refused := roles.NOT_WHILE_EXPIRING.get(permission)):
        said += f" The role expires, so through it they cannot {refused}."
    return said


def _verdict(
    found: pb.PermissionExplanation,
    access: Evaluation,
    creation: tuple[bool, str] | None,
    *,
    was_enrolled: bool,
    blocked: bool,
) -> tuple[Verdict, str]:
    verdict = access.verdict(found.permission)
    if verdict == pb.VERDICT_GRANTED:
        return verdict, f"it comes from {_given(found.giving[0])}"
    if not was_enrolled:
        return pb.VERDICT_NOT_A_MEMBER, f"they are not a member of the tenant {found.tenant_id}"
    if found.HasField("membership_ending"):
        return pb.VERDICT_MEMBERSHIP_ENDED, f"their membership of {found.tenant_id} {_ended(found.membership_ending)}"
    if blocked:
        return pb.VERDICT_BLOCKED, "they are blocked"
    if verdict == pb.VERDICT_BLOCKED:
        return verdict, f"{_given(found.blocked[0])}, would give it, but a block stops that grant"
    if creation:
        allowed, because = creation
        return pb.VERDICT_GRANTED if allowed else pb.VERDICT_NO_ROLE, because
    if verdict == pb.VERDICT_PROJECT_NOT_ACTIVE and access.project:
        return verdict, f"{_given(found.giving[0])}, gives it, but the project is {states.name(access.project)}"
    if verdict == pb.VERDICT_NOT_DELEGABLE:
        passing = next(grant for grant in found.other if grant.role in found.sufficient_roles)
        how = "delegated" if passing.delegated else "given by a role that expires"
        return verdict, f"they hold {_given(passing)}, and this permission is never {how}"
    if not found.lapsed:
        needed = " or ".join(spell(Role, role) for role in found.sufficient_roles)
        return pb.VERDICT_NO_ROLE, f"it needs the role {needed}, and they have held none"
    last = found.lapsed[0]
    if last.HasField("expires_at") and (not last.HasField("ending") or last.ending.ended_at == last.expires_at):
        return pb.VERDICT_EXPIRED, f"{_given(last)}, has expired"
    return pb.VERDICT_REVOKED, f"{_given(last)}, {_ended(last.ending)}"


def _given(grant: GrantRecord) -> str:
    role = f"the role {spell(Role, grant.role)} on the {spell(ResourceType, grant.resource_type)}"
    by = f"by {grant.granted_by!r} at {_time(grant.granted_at)}"
    until = f" until {_time(grant.expires_at)}" if grant.HasField("expires_at") else ""
    match grant.source:
        case roles_pb2.GRANT_SOURCE_DELEGATION:
            return f"{role}, delegated {by}{until}"
        case roles_pb2.GRANT_SOURCE_GROUP:
            return f"{role}, granted through the group {quoted(grant.group_name or '')} {by}{until}"
        case roles_pb2.GRANT_SOURCE_REQUEST:
            return f"{role}, granted on the request {grant.request_id} {by}{until}"
    return f"{role}, granted {by}{until}"


def _ended(ending: Ending) -> str:
    return f"was ended by {ending.ended_by!r} at {_time(ending.ended_at)} ({ending.reason})"


def _time(stamp: Timestamp) -> str:
    return history.written(stamp.ToDatetime(UTC))
