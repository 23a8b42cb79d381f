"""The `IssueSync` service."""

from controlplane.projects.v1 import issue_sync_pb2 as pb
from controlplane.projects.v1.casting_pb2 import TeamSyncAuthority
from controlplane.projects.v1.roles_pb2 import PERMISSION_SYNC_TEAM, ROLE_TENANT_ADMIN
from projects_config.authority import states
from projects_config.authority.call import Call
from projects_config.authority.evaluation import evaluate
from projects_config.authority.lookup import Lookup
from projects_config.authority.model import Project
from projects_config.contract.text import compact, is_subject
from projects_config.errors import ErrorReason, ServiceError
from projects_config.features.configuration import issue_sync, revisions
from projects_config.features.configuration.large_reads import LargeReadLimiter


class IssueSyncServicer:
    service = "IssueSync"

    def __init__(self, limiter: LargeReadLimiter) -> None:
        self._limiter = limiter

    async def GetIssueSyncAuthority(self, request: pb.GetIssueSyncAuthorityRequest, call: Call) -> TeamSyncAuthority:
        return await self._authority(call, call.project, call.token.subject)

    async def GetIssueSyncOwner(self, request: pb.GetIssueSyncOwnerRequest, call: Call) -> pb.IssueSyncOwner:
        project = call.project
        return pb.IssueSyncOwner(project_id=project.id, tenant_id=project.tenant_id, creator_id=call.token.subject)

    async def GetIssueSyncGrantRevocation(
        self, request: pb.GetIssueSyncGrantRevocationRequest, call: Call
    ) -> pb.IssueSyncGrantRevocation:
        return pb.IssueSyncGrantRevocation(
            project_id=call.project.id,
            tenant_id=call.project.tenant_id,
            actor_id=call.token.subject,
            is_administrator=ROLE_TENANT_ADMIN in call.access.rights.project_roles,
        )

    async def ProveIssueSyncAuthority(
        self, request: pb.ProveIssueSyncAuthorityRequest, call: Call
    ) -> TeamSyncAuthority:
        if is_subject(request.creator_id):
            (found,) = await call.backend.lookups.get((Lookup(request.creator_id, compact(request.project_id)),))
            project = found.project
            is_owner = evaluate(found.grants, found.blocks, project).holds(PERMISSION_SYNC_TEAM)
            if project and project.tenant_id == request.tenant_id and is_owner:
                states.require(project, call.rule.state, call.rule.state_refusal)
                return await self._authority(call, project, request.creator_id)
        raise ServiceError(
            ErrorReason.ISSUE_SYNC_CREATOR_NOT_OWNER, "The creator is not an Owner of that project in that tenant."
        )

    async def _authority(self, call: Call, project: Project, owner: str) -> TeamSyncAuthority:
        await self._limiter.wait(project)
        return issue_sync.authority(project, (await revisions.read(call.db, project)).configuration, owner)
