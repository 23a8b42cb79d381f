"""The `Previews` service."""

import asyncio
from typing import Any
from uuid import UUID

from google.protobuf.message import Message

from controlplane.projects.v1 import previews_pb2 as pb
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.options_pb2 import STATE_NEED_CONFIGURABLE
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from controlplane.projects.v1.runs_pb2 import AcceptRunSelectionRequest, RunContext
from projects_config.authn.tokens import forbidden
from projects_config.authority import oversight, selection_blocks, states
from projects_config.authority.call import Call
from projects_config.authority.lookup import Lookup
from projects_config.contract.paging import MAX_SIZE, Page
from projects_config.contract.text import NIL, is_subject
from projects_config.features.configuration import bindings, diff, platform, problems, revisions, skill_pins
from projects_config.features.configuration.faults import Faults
from projects_config.features.configuration.large_reads import LargeReadLimiter
from projects_config.features.projects import usable_sources
from projects_config.features.providers.catalog import Catalog
from projects_config.features.runs import context, impact, origins, preconditions
from projects_config.features.runs import store as runs
from projects_config.features.runs.deciding import Inputs
from projects_config.infra.process_pool import ProcessPool
from projects_config.settings.agent_host import AgentHost


class PreviewsServicer:
    service = "Previews"

    def __init__(
        self, catalog: Catalog, process_pool: ProcessPool, limiter: LargeReadLimiter, agent_host: AgentHost
    ) -> None:
        self._limiter = limiter
        self._agent_host = agent_host
        self._catalog = catalog
        self._process_pool = process_pool

    async def PreviewConfiguration(
        self, request: pb.PreviewConfigurationRequest, call: Call
    ) -> pb.ConfigurationPreview:
        project = call.project
        await self._limiter.wait(project, platform_revision=call.authority.platform_revision)
        conflicts, faults = Faults(), Faults("configuration")
        with problems.noting(conflicts.found):
            states.require(project, STATE_NEED_CONFIGURABLE)
            revisions.require_current(project, _given(request, "expected_revision", project.configuration_revision))
        draft = await revisions.review(call.db, project, request.configuration, call.backend.skill_limits, faults)
        current = await revisions.read(call.db, project)
        runnable = not faults.found and call.authority.platform_revision
        traced = await self._trace(call, draft, None) if runnable else None
        return pb.ConfigurationPreview(
            current_revision=current.revision,
            problems=conflicts.found + faults.found,
            run_problems=traced.faults if traced else (),
            run_warnings=self._warnings(traced) if traced else (),
            **await self._changes(current.configuration, draft),
        )

    async def PreviewRun(self, request: pb.PreviewRunRequest, call: Call) -> pb.RunPreview:
        project, platform_revision = call.project, call.authority.platform_revision
        oversees = oversight.of(call.member).covers(project.tenant_id, project.uuid)
        if not (oversees or "projects.orchestrator" in call.token.scopes):
            raise forbidden("The token needs the scope projects.orchestrator.")
        real = AcceptRunSelectionRequest(
            project_id=project.id,
            run_id=request.run_id,
            expected_project_config_revision=_given(
                request, "expected_project_config_revision", project.configuration_revision
            ),
            expected_platform_runtime_revision=_given(request, "expected_platform_runtime_revision", platform_revision),
            context=request.context,
            requested_by=request.requested_by if request.HasField("requested_by") else None,
        )
        faults, normal = Faults(), None
        found = faults.found
        if request.HasField("run_id"):
            with problems.noting(found):
                context.require_run_id(real)
        with problems.noting(found):
            context.require_requester_id(real)
        if request.HasField("context"):
            with problems.noting(found):
                context.require_revision(real.context)
            normal = context.review(real.context, faults)
        accepted = await runs.accepted_request(call.db, request.run_id) if request.run_id else None
        # Any member can create a project and preview in it, so another project's run must look like none.
        if accepted and accepted.project_id == project.id:
            with problems.noting(found):
                preconditions.require_replay(real, project, (normal or RunContext()).SerializeToString(), accepted)
            if not found:
                return pb.RunPreview(replay=True)
        found += map(problems.of, preconditions.unmet(real, project, platform_revision))
        if not platform_revision:
            return pb.RunPreview(problems=found)
        await self._limiter.wait(project, platform_revision=platform_revision)
        traced = await self._trace(call, (await revisions.read(call.db, project)).configuration, normal)
        found += traced.faults
        if is_subject(real.requested_by):
            (requester,) = await call.backend.lookups.get((Lookup(real.requested_by, project.id),))
            with problems.noting(found):
                preconditions.require_requester(real.requested_by, requester)
        return pb.RunPreview(
            problems=found,
            decisions=None if found else traced.decisions,
            warnings=self._warnings(traced),
        )

    async def PreviewPlatformDefaults(
        self, request: pb.PreviewPlatformDefaultsRequest, call: Call
    ) -> pb.PlatformDefaultsPreview:
        page = Page(request, call.token.subject, UUID)
        current = await platform.read(call.db)
        faults = Faults("defaults")
        draft = await asyncio.to_thread(platform.review, request.defaults, faults)
        reply = pb.PlatformDefaultsPreview(
            current_revision=current.revision,
            problems=faults.found,
            **{} if page.after else await self._changes(current.defaults, draft),
        )
        if (expected := _given(request, "expected_revision", current.revision)) != current.revision:
            reply.problems.append(problems.of(platform.conflict(current.revision, expected)))
        if not faults.found and (projects := await impact.projects_after(call.db, str(page.after or NIL))):
            found = await self._process_pool.run(impact.assess, projects, current, draft, self._catalog, page.limit - 1)
            reply.affected.extend(found.affected)
            reply.examined = found.examined
            if found.examined < len(projects):
                reply.next_page_token = page.token(UUID(projects[found.examined - 1].project_id))
        return reply

    async def _trace(self, call: Call, configuration: ProjectConfiguration, run: RunContext | None) -> origins.Traced:
        used = origins.Revisions(call.project.configuration_revision, call.authority.platform_revision)
        defaults = (await platform.read(call.db, used.platform)).defaults
        sources = await usable_sources.entries(call.db, call.project)
        blocks = await selection_blocks.read(call.db, call.project)
        inputs = Inputs(configuration, defaults, self._catalog, run, sources, blocks)
        traced = await origins.trace(self._process_pool, inputs, used)
        faults = Faults("configuration", traced.faults)
        await skill_pins.check_runnable(call.db, call.project, configuration, call.backend.skill_limits, faults)
        return traced

    def _warnings(self, traced: origins.Traced) -> list[Problem]:
        return bindings.unusable(traced.models, self._agent_host)

    async def _changes(self, before: Message, after: Message) -> dict[str, Any]:
        changes, total, _ = await diff.window(self._process_pool, before, after, 0, MAX_SIZE)
        return {"changes": changes, "omitted_changes": total - len(changes)}


def _given(request: Message, field: str, otherwise: int) -> int:
    return getattr(request, field) if request.HasField(field) else otherwise
