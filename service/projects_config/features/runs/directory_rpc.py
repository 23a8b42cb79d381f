"""The `RunDirectory` service."""

from datetime import UTC, datetime
from operator import attrgetter

from controlplane.projects.v1 import run_directory_pb2 as pb
from projects_config.authn.tokens import forbidden
from projects_config.authority import memberships, oversight, visibility
from projects_config.authority.call import Call, validate_before_authorizing
from projects_config.contract.paging import Page
from projects_config.contract.text import ID_RULE, is_id
from projects_config.errors import ErrorReason, ServiceError, invalid
from projects_config.features.configuration import platform
from projects_config.features.runs import context, directory, filters, uses
from projects_config.features.runs.directory import Within
from projects_config.features.runs.stored import missing_run
from projects_config.infra.process_pool import ProcessPool

_FOR_OVERSEERS = "Only an Auditor, a TenantAdmin, or a project's Owner or WorkspaceAdmin may list this."


class RunDirectoryServicer:
    service = "RunDirectory"

    def __init__(self, process_pool: ProcessPool) -> None:
        self._process_pool = process_pool

    async def ListRuns(self, request: pb.ListRunsRequest, call: Call) -> pb.ListRunsResponse:
        within = await _overseen(call, request.tenant_id)
        if request.HasField("requested_by"):
            memberships.check_subject("requestedBy", request.requested_by)
        query = directory.Query(
            within,
            filters.of_request(request).values(),
            request.requested_by or None,
            request.open if request.HasField("open") else None,
            request.since.ToDatetime(UTC) if request.HasField("since") else None,
            request.until.ToDatetime(UTC) if request.HasField("until") else None,
        )
        page = Page(request, call.token.subject, tuple[datetime, str])
        found = await directory.newest(call.db, query, page.after, page.limit)
        runs, token = page.cut(found, attrgetter("accepted_at", "run_id"))
        return pb.ListRunsResponse(runs=[pb.RunEntry(**run._asdict()) for run in runs], next_page_token=token)

    async def ListUses(self, request: pb.ListUsesRequest, call: Call) -> pb.ListUsesResponse:
        within = await _overseen(call, request.tenant_id)
        if len(wanted := filters.of_request(request)) != 1:
            raise ServiceError(ErrorReason.INVALID_REQUEST, "Give exactly one of model, host and skillDigest.")
        page = Page(request, call.token.subject, tuple[str, str])
        search = uses.Search(*wanted.popitem(), (await platform.read(call.db)).defaults)
        found = await uses.find(call.db, self._process_pool, search, within, page.after or ("", ""), page.limit - 1)
        reply = pb.ListUsesResponse(next_page_token=page.token(found.resume_after) if found.resume_after else None)
        for project_id, tenant_id, key, name, state, _ in found.projects:
            reply.projects.add(project_id=project_id, tenant_id=tenant_id, key=key, name=name, state=state)
        return reply

    @validate_before_authorizing(context.require_run_id)
    async def EndRun(self, request: pb.EndRunRequest, call: Call) -> pb.RunEntry:
        async with call.write(revokes=True) as tx:
            await directory.end(tx, call.actor, call.project, [request.run_id])
            run = await directory.find(tx, call.project, request.run_id)
        if not run:
            raise missing_run(request.run_id)
        return pb.RunEntry(**run._asdict())


async def _overseen(call: Call, named_tenant: str) -> Within:
    """What the caller oversees of the project or tenant that it names, or else of all."""
    if named_tenant and not is_id(named_tenant):
        raise invalid(ErrorReason.INVALID_REQUEST, "tenantId", f"must be {ID_RULE}")
    reach = oversight.of(call.member)
    if call.project_id:
        project = call.authority.project
        if project and reach.covers(project.tenant_id, project.uuid):
            return Within(oversight.tenant_asked_about(call, named_tenant), [project.uuid])
        raise visibility.refusal(call.access, _FOR_OVERSEERS)
    if reach.everywhere:
        return Within(named_tenant or None)
    tenant_id = oversight.tenant_asked_about(call, named_tenant)
    if reach.whole_tenant:
        return Within(tenant_id)
    await call.check(everywhere=True)
    if not (project_ids := oversight.of(call.member).project_ids):
        raise forbidden(_FOR_OVERSEERS)
    return Within(tenant_id, project_ids)
