"""The `Skills` service."""

from functools import partial

from controlplane.projects.v1 import skills_pb2 as pb
from controlplane.projects.v1.configuration_pb2 import ConfigurationRevision
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from projects_config.authority import block_checks
from projects_config.authority.call import Call
from projects_config.contract.fields import Malformed
from projects_config.contract.text import is_sha256, length, trim
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.features.configuration import revisions
from projects_config.features.skills import assignments, imports, inventory, packaging, store
from projects_config.features.skills.library import Library

MAX_REASON_LENGTH = 2000


class SkillsServicer:
    service = "Skills"

    def __init__(self, skills: Library) -> None:
        self._skills = skills

    async def PreviewSkill(self, request: pb.PreviewSkillRequest, call: Call) -> pb.SkillPreview:
        return await self._skills.preview(request.candidate)

    async def PackageSkills(self, request: pb.PackageSkillsRequest, call: Call) -> pb.PackageSkillsResponse:
        return await self._skills.process_pool.run(packaging.package, request, self._skills.limits)

    async def ImportSkill(self, request: pb.ImportSkillRequest, call: Call) -> pb.SkillReceipt:
        imports.check_request(request)
        stored = await imports.upload(self._skills, request, call)
        async with call.write_project() as (tx, _):
            return await imports.commit(tx, request, call, stored)

    async def AssignSkill(self, request: pb.AssignSkillRequest, call: Call) -> ConfigurationRevision:
        entry = assignments.entry_for(request)
        async with call.write_project() as (tx, project):
            revisions.require_current(project, request.expected_project_configuration_revision)
            current = await revisions.read(tx, project)
            draft = ProjectConfiguration()
            draft.CopyFrom(current.configuration)
            await assignments.assign(tx, project, draft, entry)
            if entry in current.configuration.skills:
                return current
            configuration = await revisions.prepare(tx, project, draft, self._skills.limits)
            return await revisions.append(tx, project, configuration, by=call.actor)

    async def RevokeSkillRevision(
        self, request: pb.RevokeSkillRevisionRequest, call: Call
    ) -> pb.RevokeSkillRevisionResponse:
        reason = _reason(request.reason)
        async with call.write_project(revokes=True) as (tx, project):
            digest = await store.revoke(tx, call.actor, project, request.skill_id, request.revision, reason)
        if not digest:
            raise ServiceError(
                ErrorReason.NOT_FOUND, f"The skill {quoted(request.skill_id)} has no revision {request.revision}."
            )
        entries = (await revisions.read(call.db, project)).configuration.skills
        return pb.RevokeSkillRevisionResponse(
            pins=[entry for entry in entries if entry.enabled and entry.content_digest == digest]
        )

    async def ReinstateSkillDigest(
        self, request: pb.ReinstateSkillDigestRequest, call: Call
    ) -> pb.ReinstateSkillDigestResponse:
        if not is_sha256(request.content_digest):
            raise Malformed("must be 64 lower-case hex digits", "contentDigest")
        reason = _reason(request.reason)
        async with call.write_project() as (tx, project):
            if not await store.reinstate(tx, call.actor, project, request.content_digest, reason):
                raise ServiceError(ErrorReason.NOT_FOUND, "The project has not revoked that digest.")
        return pb.ReinstateSkillDigestResponse()

    async def ListSkills(self, request: pb.ListSkillsRequest, call: Call) -> pb.SkillInventory:
        reply = await inventory.page(call.db, call.project, request)
        reply.configuration_revision = call.project.configuration_revision
        reply.assignments.extend((await revisions.read(call.db, call.project)).configuration.skills)
        return reply

    async def GetAgentSkills(self, request: pb.GetAgentSkillsRequest, call: Call) -> pb.GetAgentSkillsResponse:
        stored = await store.configuration_of_run(call.db, call.project, request.run_id)
        if stored is None:
            raise ServiceError(ErrorReason.NOT_FOUND, f"The project has accepted no run {quoted(request.run_id)}.")
        await block_checks.require_unblocked(call.db, call.project, run_id=request.run_id)
        pins = assignments.pins_of(ProjectConfiguration.FromString(stored), request.agent_id)
        if not pins:
            return pb.GetAgentSkillsResponse()
        limits = self._skills.limits
        readable = partial(assignments.readable_revisions, call.db, call.project, request.agent_id, pins, limits)
        skills = await self._skills.read(call.project, pins, await readable())
        # The caller's role or a revision may have been revoked, or the run blocked, while the store was read.
        await call.check()
        await block_checks.require_unblocked(call.db, call.project, run_id=request.run_id)
        await readable()
        return pb.GetAgentSkillsResponse(skills=skills)


def _reason(given: str) -> str:
    reason = trim(given)
    if not 1 <= length(reason) <= MAX_REASON_LENGTH:
        raise Malformed(f"must be 1 to {MAX_REASON_LENGTH:,} characters", "reason")
    return reason
