"""The RPCs of the `Projects` service that create, read, change and close a project."""

from controlplane.projects.v1 import roles_pb2
from controlplane.projects.v1 import workspace_pb2 as pb
from projects_config.authority import granting, idempotency, roles, visibility
from projects_config.authority.call import Call, validate_before_authorizing
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.granting import NewGrant
from projects_config.authority.locks import Lock
from projects_config.authority.model import expiring_role, missing_project
from projects_config.contract.paging import Page
from projects_config.contract.text import SUBJECT_RULE, compact, is_subject
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.features.projects import (
    lifecycle,
    listing,
    names,
    offboarding,
    source_scope,
    source_scope_changes,
    source_scope_store,
    store,
    views,
)
from projects_config.features.projects.creation import Creator, TemplateCopy
from projects_config.features.projects.lifecycle import Stage
from projects_config.infra.database.connection import Connection
from projects_config.infra.failures import log_failure
from projects_config.integrations import Neighbours
from projects_config.settings.workspaces import MAX_RETENTION_DAYS


def _check_retention(request: pb.SetRetentionRequest | pb.CreateProjectRequest) -> None:
    if not 1 <= request.retention_days <= MAX_RETENTION_DAYS:
        raise invalid(ErrorReason.INVALID_REQUEST, "retentionDays", f"must be from 1 to {MAX_RETENTION_DAYS}")


def _check_creation(request: pb.CreateProjectRequest) -> None:
    names.check_key(request.key)
    names.clean_name(request.name)
    if request.HasField("retention_days"):
        _check_retention(request)


def _check_override(request: pb.SetPolicyOverrideRequest) -> None:
    if not is_subject(request.revision):
        raise invalid(ErrorReason.INVALID_REQUEST, "revision", f"must be {SUBJECT_RULE}")


class WorkspaceServicer:
    service = "Projects"

    def __init__(self, creator: Creator, neighbours: Neighbours) -> None:
        self._creator = creator
        self._policy = neighbours.policy
        self._environments = neighbours.environments

    @validate_before_authorizing(_check_creation)
    async def CreateProject(self, request: pb.CreateProjectRequest, call: Call) -> pb.Project:
        template: TemplateCopy | None = None

        async def prepare() -> None:
            nonlocal template
            await call.vet(call.token.subject)
            if request.HasField("template"):
                template = await self._creator.prepare_template(call, request.template)

        async def write(tx: Connection) -> pb.Project:
            name, days = names.clean_name(request.name), request.retention_days
            if not (project := await self._creator.create(tx, call, request.key, name, days, template)):
                raise ServiceError(
                    ErrorReason.PROJECT_KEY_TAKEN, f"The tenant already has a project {request.key}. Pick another key."
                )
            creator = NewGrant(call.token.subject, roles_pb2.ROLE_WORKSPACE_ADMIN, project.id)
            await granting.grant(tx, call.grantor.as_service(), [creator])
            return await views.project(tx, call, project)

        lock = Lock.TENANT if request.HasField("template") else Lock.SHARED
        return await idempotency.write_once(call, request, pb.Project, lock, prepare=prepare, write=write)

    async def ListProjects(self, request: pb.ListProjectsRequest, call: Call) -> pb.ListProjectsResponse:
        member = call.member
        page = Page(request, member.id, str)
        whole_tenant = not call.access.rights.held.isdisjoint(roles.LISTING)
        found = await listing.reached_by(
            call.backend, member, roles.READING_ROLES, page.after or "", page.limit, whole_tenant=whole_tenant
        )
        listed, token = page.cut(found.projects, lambda project: project.key)
        reply = pb.ListProjectsResponse(next_page_token=token)
        for project in listed:
            # The call's own grants on the tenant may include one from the admin claim.
            held = [*call.access.grants, *found.held.evaluate(member.subject, project.ref).grants]
            rights = evaluate(held, NO_BLOCKS, project.ref).rights
            if not rights.held.isdisjoint(roles.LISTING):
                reply.projects.add(**views.own_fields(call, project), roles=rights.project_roles)
        return reply

    @validate_before_authorizing(lambda request: names.check_key(request.key))
    async def FindProject(self, request: pb.FindProjectRequest, call: Call) -> pb.FindProjectResponse:
        project_id = await store.id_of(call.db, request.tenant_id or call.member.tenant_id, request.key)
        (authority,) = await call.backend.lookups.get((call.own_lookup(compact(project_id or "")),))
        member, project = call.admit(authority), authority.project
        if not (project and visibility.sees_project(evaluate(member.grants, NO_BLOCKS, project))):
            raise missing_project("the caller has no role in it" if project else "no such project")
        return pb.FindProjectResponse(project_id=project.uuid)

    async def GetProject(self, request: pb.GetProjectRequest, call: Call) -> pb.Project:
        extra = pb.Project(environments=pb.ProjectEnvironments())
        if self._environments:
            try:
                found = await self._environments.of_project(call.project.tenant_id, call.project.uuid)
                extra.environments.items.extend(found)
            except ServiceError as error:
                log_failure(error, call.rule.rpc, call.request_id, call.token.subject)
                extra = pb.Project(environments_error=error.message)
            await call.check()
        project = await _current(call)
        project.MergeFrom(extra)
        return project

    async def SetSourceScope(self, request: pb.SetSourceScopeRequest, call: Call) -> pb.Project:
        entries = source_scope.clean(request.entries)
        async with call.write_project(Lock.TENANT) as (tx, project):
            narrowing = source_scope.narrows(await source_scope_store.entries(tx, project.source_scope_digest), entries)
            changed = await source_scope_changes.set_scopes(
                tx, call.actor, {project.uuid: entries}, narrowing=narrowing
            )
            if changed and not narrowing:
                call.require_state()
        return await _current(call)

    @validate_before_authorizing(_check_retention)
    async def SetRetention(self, request: pb.SetRetentionRequest, call: Call) -> pb.Project:
        async with call.write_project() as (tx, project):
            if request.retention_days < project.retention_days and call.rule.permissions.isdisjoint(
                call.access.rights.lasting
            ):
                raise expiring_role("lower the retention")
            await _change(tx, call, "retention_days", request.retention_days)
        return await _current(call)

    @validate_before_authorizing(_check_override)
    async def SetPolicyOverride(self, request: pb.SetPolicyOverrideRequest, call: Call) -> pb.Project:
        project = call.project
        in_force = call.backend.policy_override(project.policy_override_revision, project.configuration_revision)
        if request.revision == in_force:
            return await _current(call)
        call.require_state()
        if not self._policy:
            raise ServiceError(
                ErrorReason.POLICY_OVERRIDE_REJECTED,
                f"No policy service is configured to confirm {quoted(request.revision)}. Narrow egress and limits in"
                " the project's configuration, whose revision is then its override.",
            )
        await self._policy.require_tightening(project.tenant_id, project.uuid, request.revision)
        return await _set_override(call, request.revision)

    async def ClearPolicyOverride(self, request: pb.ClearPolicyOverrideRequest, call: Call) -> pb.Project:
        return await _set_override(call, None)

    async def SuspendProject(self, request: pb.SuspendProjectRequest, call: Call) -> pb.Project:
        return await _move(call, Stage.SUSPENDED)

    async def ResumeProject(self, request: pb.ResumeProjectRequest, call: Call) -> pb.Project:
        return await _move(call, Stage.ACTIVE)

    async def CloseProject(self, request: pb.CloseProjectRequest, call: Call) -> pb.Project:
        async with call.write_project(Lock.TENANT) as (tx, project):
            if not project.closed:
                await offboarding.begin(tx, call.grantor, project)
            # Read before the worker can see it, so that the first reply always says Closing.
            return await views.project(tx, call, await store.get(tx, project))


async def _current(call: Call) -> pb.Project:
    """Reads the project for a reply. Call it outside any write, since a large project takes a while."""
    return await views.project(call.db, call, await store.get(call.db, call.project))


async def _set_override(call: Call, revision: str | None) -> pb.Project:
    async with call.write(Lock.PROJECT) as tx:
        await _change(tx, call, "policy_override_revision", revision)
    return await _current(call)


async def _change(tx: Connection, call: Call, column: str, value: object) -> None:
    """Sets a column. The value that is already there may be set again in any state, and changes nothing."""
    if getattr(call.project, column) != value:
        call.require_state()
        await store.update(tx, call.actor, call.project.uuid, **{column: value})


async def _move(call: Call, stage: Stage) -> pb.Project:
    async with call.write_project(Lock.TENANT) as (tx, project):
        await lifecycle.move(tx, call.actor, project, stage)
    return await _current(call)
