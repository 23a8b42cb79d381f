"""The `ProjectDirectory` service."""

from collections import deque
from collections.abc import Iterable

from controlplane.projects.v1 import project_directory_pb2 as pb
from projects_config.authority import grants, idempotency
from projects_config.authority.call import Call, validate_before_authorizing
from projects_config.authority.holdings import Holdings
from projects_config.authority.locks import Lock
from projects_config.authority.model import Grant
from projects_config.authority.roles import LISTING, PROJECT_ROLES
from projects_config.authority.wide_lookups import MANY_GRANTS
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, ServiceError, invalid
from projects_config.features.projects import lifecycle, names, store
from projects_config.features.projects.creation import Creator, TemplateCopy
from projects_config.features.projects.lifecycle import Stage
from projects_config.features.projects.store import StoredProject
from projects_config.infra.database.connection import Connection
from projects_config.infra.pacer import Pacer
from projects_config.infra.slices import slices


def _check_update(request: pb.UpdateProjectEntryRequest) -> None:
    names.clean_name(request.name)
    if not request.state:
        raise invalid(ErrorReason.INVALID_PROJECT_STATE, "state", "is required: active or archived")


class ProjectDirectoryServicer:
    service = "ProjectDirectory"

    def __init__(self, creator: Creator) -> None:
        self._creator = creator

    async def CreateProjectEntry(self, request: pb.CreateProjectEntryRequest, call: Call) -> pb.ProjectSummary:
        name = names.clean_name(request.name)
        keys = names.keys_for(name)
        template: TemplateCopy | None = None

        async def prepare() -> None:
            nonlocal template
            if request.HasField("template"):
                template = await self._creator.prepare_template(call, request.template)

        async def write(tx: Connection) -> pb.ProjectSummary:
            project = None
            while not project:
                project = await self._creator.create(tx, call, next(keys), name, template=template)
            given = await grants.of_subject_in(tx, call.token.subject, project.id) if template else []
            return _summary(project, [*call.access.grants, *given])

        lock = Lock.TENANT if request.HasField("template") else Lock.SHARED
        return await idempotency.write_once(call, request, pb.ProjectSummary, lock, prepare=prepare, write=write)

    async def ListProjectEntries(
        self, request: pb.ListProjectEntriesRequest, call: Call
    ) -> pb.ListProjectEntriesResponse:
        reply, pacer = pb.ListProjectEntriesResponse(), Pacer()
        await call.check(everywhere=True)
        member, only = call.member, None
        held = Holdings(())
        for some in slices(member.grants, MANY_GRANTS):
            held.add(some)
            await pacer.step()
        if call.access.rights.held.isdisjoint(LISTING):
            only = list({grant.project_id for grant in member.grants if grant.project_id})
        projects = deque(await store.in_tenant(call.db, member.tenant_id, only))
        # Each is let go of in its turn, since freeing thousands at the end would hold up other calls.
        while projects:
            project = projects.popleft()
            access = held.evaluate(member.subject, project.ref)
            if not access.rights.held.isdisjoint(LISTING):
                reply.projects.append(_summary(project, access.grants))
            await pacer.step()
        return reply

    async def GetProjectEntry(self, request: pb.GetProjectEntryRequest, call: Call) -> pb.ProjectSummary:
        return _summary(await store.get(call.db, call.project), call.access.grants)

    @validate_before_authorizing(_check_update)
    async def UpdateProjectEntry(self, request: pb.UpdateProjectEntryRequest, call: Call) -> pb.ProjectSummary:
        async with call.write_project(Lock.TENANT) as (tx, project):
            if project.revision != request.expected_revision:
                raise ServiceError(
                    ErrorReason.REVISION_CONFLICT,
                    f"The project is at revision {project.revision}, not {request.expected_revision}. Read it again.",
                )
            if request.state != pb.LIFECYCLE_ACTIVE:
                stage = Stage.ARCHIVED if project.active else lifecycle.stage_of(project)
            else:
                if project.suspended:
                    call.require_access_of(
                        "Projects/ResumeProject", "The project is suspended, and this would resume it."
                    )
                stage = Stage.ACTIVE
            updated = await lifecycle.move(tx, call.actor, project, stage, name=names.clean_name(request.name))
            return _summary(updated, call.access.grants)


def _summary(project: StoredProject, held: Iterable[Grant]) -> pb.ProjectSummary:
    roles = sorted({(*grant.resource, grant.role) for grant in held if grant.role in PROJECT_ROLES})
    return pb.ProjectSummary(
        project_id=compact(project.id),
        key=project.key,
        name=project.name,
        state=pb.LIFECYCLE_ACTIVE if project.ref.active else pb.LIFECYCLE_ARCHIVED,
        revision=project.revision,
        configuration_revision=project.configuration_revision,
        created_at=project.created_at,
        updated_at=project.updated_at,
        effective_roles=[
            pb.EffectiveRole(resource_type=kind, resource_id=held_on, role=role) for kind, held_on, role in roles
        ],
    )
