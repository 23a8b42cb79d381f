"""AuthorizationContext: the caller's permissions in contract 1."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heapify, heappop

from controlplane.projects.v1 import roles_pb2 as pb
from controlplane.projects.v1.authorization_pb2 import AuthorizationContextResponse, HeldPermission, ResourceAuthority
from projects_config.authn.tokens import Token
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.model import LIVE_REVISION, Authority, Grant, Member, ProjectRef, Resource
from projects_config.authority.roles import Permission
from projects_config.infra.pacer import Pacer

# Contract 1's readers reject any other permission.
CONTRACT_1 = frozenset(permission for permission in pb.Permission.values() if permission <= pb.PERMISSION_CANCEL_RUN)
_ACTIVE = pb.PROJECT_STATE_ACTIVE
_PACED_GRANTS = 100
# Through a bound token, the rest of a TenantAdmin's permissions are held on the bound project.
_STAYS_ON_THE_TENANT = frozenset({pb.PERMISSION_CANCEL_RUN})

_Held = dict[Resource, list[Grant]]
_Allowed = tuple[Resource, frozenset[Permission]]


async def build(issuer: str, token: Token, member: Member, authority: Authority) -> AuthorizationContextResponse:
    """`authority` is about the token's bound project, or else about every project."""
    context = AuthorizationContextResponse()
    context.contract_version = 1
    context.issuer = issuer
    context.actor_id = token.subject
    context.tenant_id = member.tenant_id
    context.membership_revision = member.revision
    if token.project_id:
        context.bound_project_id = token.project_id
    if token.run_id:
        context.bound_run_id = token.run_id
    add_resource = context.effective_authority.add
    # Nearly every caller has a few grants, and pacing would take a fifth of their time.
    pacer = Pacer() if len(member.grants) > _PACED_GRANTS else None
    held: dict[Resource, list[Grant]] = {}
    for grant in member.grants:
        held.setdefault(grant.resource, []).append(grant)
        if pacer:
            await pacer.step()
    allowed_on = _through_bound_token if token.project_id else _everywhere
    for (resource_type, resource_id), allowed in allowed_on(token, member.tenant_id, authority, held):
        if permissions := _serialized(resource_type, allowed):
            resource = add_resource()
            resource.resource_id = resource_id
            resource.MergeFromString(permissions)
        if pacer:
            await pacer.step()
    return context


def _everywhere(token: Token, tenant_id: str, authority: Authority, held: _Held) -> Iterable[_Allowed]:
    inactive = authority.inactive_projects or {}
    # A heap sorts as the caller's loop goes, and so in its pace.
    heapify(resources := list(held))
    while resources:
        grants, project = held[resource := heappop(resources)], None
        if project_id := grants[0].project_id:
            project = inactive.get(project_id) or ProjectRef(project_id, tenant_id, _ACTIVE, False)
        yield resource, _allowed(grants, project, token)


def _through_bound_token(token: Token, tenant_id: str, authority: Authority, held: _Held) -> Iterable[_Allowed]:
    bound = authority.project
    allowed = {on: _allowed(grants, bound if grants[0].project_id else None, token) for on, grants in held.items()}
    if (tenant := (pb.RESOURCE_TYPE_TENANT, tenant_id)) in held:
        on_project = _allowed(held[tenant], bound, token) if bound else frozenset()
        allowed[tenant] = on_project & _STAYS_ON_THE_TENANT
        if bound:
            resource = (pb.RESOURCE_TYPE_PROJECT, bound.id)
            allowed[resource] = allowed.get(resource, frozenset()) | (on_project - _STAYS_ON_THE_TENANT)
    return sorted(allowed.items())


def _allowed(grants: list[Grant], project: ProjectRef | None, token: Token) -> frozenset[Permission]:
    rights = evaluate(grants, NO_BLOCKS, project, token).rights
    # Contract 1 drops nothing from an archived project, whose Owner may make it active again.
    return rights.usable if project and project.archived else rights.in_effect


@lru_cache(1024)
def _serialized(resource_type: pb.ResourceType.ValueType, allowed: frozenset[Permission]) -> bytes:
    """A ResourceAuthority without its id, or nothing if it would have no permission."""
    held = [HeldPermission(permission=each, role_revision=LIVE_REVISION) for each in sorted(allowed & CONTRACT_1)]
    return ResourceAuthority(resource_type=resource_type, permissions=held).SerializeToString() if held else b""
