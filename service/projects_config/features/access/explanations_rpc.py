"""The RPCs of the `Explanations` service that are about a subject."""

from controlplane.projects.v1 import explanations_pb2 as pb
from controlplane.projects.v1.roles_pb2 import Permission
from projects_config.authn.tokens import forbidden
from projects_config.authority import grants, history, memberships, oversight, roles, visibility
from projects_config.authority.call import Call
from projects_config.authority.evaluation import is_blocked
from projects_config.contract.spelling import spell
from projects_config.errors import ErrorReason, invalid
from projects_config.features.access import grant_records, permissions

_END_OF_9999 = 253_402_300_799


class ExplanationsServicer:
    service = "Explanations"

    async def WhoAmI(self, request: pb.WhoAmIRequest, call: Call) -> pb.WhoAmIResponse:
        token = call.token
        reply = pb.WhoAmIResponse(issuer=call.backend.issuer, subject_id=token.subject, scopes=sorted(token.scopes))
        reply.token_expires_at.FromSeconds(int(min(token.expires_at, _END_OF_9999)))
        members = await memberships.of_subjects(call.db, call.backend.issuer, [token.subject])
        members = [member for member in members if token.tenant_id in (None, member.tenant_id)]
        tenant_ids = [member.tenant_id for member in members]
        held = await history.holdings(call.backend, tenant_ids, [token.subject], [], await history.now(call.db))
        in_force = held.evaluate(token.subject, None).grants
        for member in members:
            reply.tenants.add(
                tenant_id=member.tenant_id,
                service_account=member.service_account,
                grants=grant_records.records(grant for grant in in_force if grant.tenant_id == member.tenant_id),
                blocked=is_blocked(token.subject, member.tenant_id, held.blocks),
            )
        return reply

    async def ExplainPermission(self, request: pb.ExplainPermissionRequest, call: Call) -> pb.PermissionExplanation:
        subject = oversight.subject_asked_about(call, request.subject_id)
        if call.project_id:
            await _require_overseer_or_self(call, subject)
        tenant_id = oversight.tenant_asked_about(call, request.tenant_id)
        if not call.project_id:
            oversight.require_self_or_tenant_overseer(call, tenant_id, subject)
        _check_permission(request.permission, about_project=bool(call.project_id))
        if call.project_id:
            instant, project, _ = await history.asked_for(call.db, request, call.project)
        else:
            instant, project = await history.instant_of(call.db, request, None), None
        own_and_now = subject == call.token.subject and not request.WhichOneof("moment")
        token = call.token if own_and_now else None
        return await permissions.explain(call.backend, tenant_id, project, subject, request.permission, instant, token)


async def _require_overseer_or_self(call: Call, subject: str) -> None:
    project, member = call.project, call.member
    if oversight.of(member).covers(project.tenant_id, project.uuid):
        return
    if not await grants.ever_in(call.db, member.id, project.uuid):
        raise visibility.refusal(call.access, "Only an Auditor, or someone who has had a role here, may ask this.")
    if subject != call.token.subject:
        raise forbidden("Only an Auditor, TenantAdmin, Owner or WorkspaceAdmin may ask about another subject.")


def _check_permission(permission: roles.Permission, *, about_project: bool) -> None:
    if not permission:
        raise invalid(ErrorReason.INVALID_REQUEST, "permission", "is required, such as requestRuns")
    name = spell(Permission, permission)
    if about_project and permission not in roles.IN_A_SCOPE:
        fault = f"must be left out, because {name} is held on a tenant or the platform"
        raise invalid(ErrorReason.INVALID_REQUEST, "projectId", fault)
    if not about_project and permission in roles.IN_A_SCOPE:
        raise invalid(ErrorReason.INVALID_REQUEST, "projectId", f"is required, because {name} is held in a project")
