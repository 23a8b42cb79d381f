"""The `History` service."""

from datetime import datetime
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from controlplane.projects.v1 import history_pb2 as pb
from controlplane.projects.v1.scope_pb2 import Scope
from projects_config.authn.tokens import forbidden
from projects_config.authority import history, memberships, oversight, roles
from projects_config.authority.call import Call
from projects_config.authority.evaluation import Evaluation
from projects_config.contract.paging import Page
from projects_config.contract.text import ID_RULE, is_id
from projects_config.errors import ErrorReason, invalid
from projects_config.features.access import audit, grant_records
from projects_config.features.access.scope_replies import Resolved, describe
from projects_config.features.projects import listing, source_share_store
from projects_config.features.projects.usable_sources import SourceScopeCache

_IDS = {name: f"of_{name}" for name in ("project_id", "tenant_id", "subject_id")}


class HistoryServicer:
    service = "History"

    def __init__(self, sources: SourceScopeCache) -> None:
        self._sources = sources

    async def GetPastScope(self, request: pb.GetPastScopeRequest, call: Call) -> pb.PastScope:
        subject = oversight.subject_asked_about(call, request.subject_id)
        instant, project, platform_revision = await history.asked_for(call.db, request, call.project)
        project = replace(project, shares=await source_share_store.held_at(call.db, project, instant))
        held = await history.holdings(call.backend, [project.tenant_id], [subject], [project.uuid], instant)
        resolved = Resolved(subject, project, platform_revision, held.evaluate(subject, project))
        describe(scope := Scope(), resolved, call.backend, await self._sources.get([project]))
        renamed = {_IDS.get(field.name, f"{field.name}_then"): value for field, value in scope.ListFields()}
        return pb.PastScope(as_of=instant, records=grant_records.in_project(resolved.access), **renamed)

    async def ListPastAccess(self, request: pb.ListPastAccessRequest, call: Call) -> pb.ListPastAccessResponse:
        if not request.WhichOneof("moment"):
            raise invalid(ErrorReason.INVALID_REQUEST, "at", "is required, unless atRunId is given")
        then = await history.asked_for(call.db, request, call.project)
        held, token = await _holders(request, call, then)
        state = then.project.state
        reply = pb.ListPastAccessResponse(as_of=then.instant, state_then=state, next_page_token=token)
        for subject, access in held.items():
            reply.subjects_then.add(
                of_subject_id=subject,
                permissions_then=sorted(access.rights.in_effect),
                grants_then=grant_records.in_project(access),
            )
        return reply

    async def ListProjectAccess(self, request: pb.ListProjectAccessRequest, call: Call) -> pb.ListProjectAccessResponse:
        now = history.ProjectSnapshot(await history.now(call.db), call.project, call.authority.platform_revision)
        held, token = await _holders(request, call, now)
        reply = pb.ListProjectAccessResponse(state=call.project.state, next_page_token=token)
        for subject, access in held.items():
            reply.subjects.add(subject_id=subject, **_shown(access))
        return reply

    async def ListSubjectAccess(self, request: pb.ListSubjectAccessRequest, call: Call) -> pb.ListSubjectAccessResponse:
        subject = oversight.subject_asked_about(call, request.subject_id)
        tenant_id = oversight.tenant_asked_about(call, request.tenant_id)
        oversight.require_self_or_tenant_overseer(call, tenant_id, subject)
        if not is_id(tenant_id):
            raise invalid(ErrorReason.INVALID_REQUEST, "tenantId", f"must be {ID_RULE}")
        page = Page(request, call.token.subject, str)
        member = await _membership_asked_about(call, request, tenant_id, subject)
        if not member:
            return pb.ListSubjectAccessResponse()
        found = await listing.reached_by(call.backend, member, roles.PROJECT_ROLES, page.after or "", page.limit)
        listed, token = page.cut(found.projects, attrgetter("key"))
        above = [grant for grant in found.held.evaluate(subject, None).grants if grant.tenant_id == member.tenant_id]
        reply = pb.ListSubjectAccessResponse(
            next_page_token=token, member=True, tenant_id=member.tenant_id, grants=grant_records.records(above)
        )
        for project in listed:
            if (access := found.held.evaluate(subject, project.ref)).rights.project_roles:
                reply.projects.add(
                    project_id=project.id, key=project.key, name=project.name, state=project.state, **_shown(access)
                )
        return reply

    async def ListAuditRecords(self, request: pb.ListAuditRecordsRequest, call: Call) -> pb.ListAuditRecordsResponse:
        tenant_id = oversight.tenant_asked_about(call, request.tenant_id)
        if request.platform and not oversight.of(call.member).everywhere:
            raise forbidden("Only a platform Auditor may read the platform's records.")
        if request.platform and (request.tenant_id or call.project_id):
            raise invalid(ErrorReason.INVALID_REQUEST, "platform", "cannot be given with a tenant or a project")
        page = Page(request, call.token.subject, tuple[datetime, int])
        whose = None if request.platform else tenant_id
        found = await audit.newest(call.db, whose, call.project_id, request, page.after, page.limit)
        fitting = sum(record.detail_json is not None for record in found)
        records, token = page.cut(found, attrgetter("occurred_at", "id"), fitting)
        shown = [pb.AuditRecord(**record._asdict()) for record in records]
        return pb.ListAuditRecordsResponse(records=shown, next_page_token=token)


async def _holders(
    request: pb.ListPastAccessRequest | pb.ListProjectAccessRequest, call: Call, then: history.ProjectSnapshot
) -> tuple[dict[str, Evaluation], str | None]:
    """A page of subjects with their access, and the next page's token."""
    instant, project, _ = then
    page = Page(request, call.token.subject, str)
    subjects, token = page.cut(
        await history.subjects_in(call.backend, project, instant, page.after or "", page.limit), str
    )
    held = await history.holdings(call.backend, [project.tenant_id], subjects, [project.uuid], instant)
    evaluated = {subject: held.evaluate(subject, project) for subject in subjects}
    return {subject: access for subject, access in evaluated.items() if access.rights.project_roles}, token


async def _membership_asked_about(
    call: Call, request: pb.ListSubjectAccessRequest, tenant_id: str, subject: str
) -> memberships.StoredMembership | None:
    """The subject's in the tenant. A platform Auditor who names no tenant also finds a member of just one other."""
    found = await memberships.of_subjects(call.db, call.backend.issuer, [subject])
    if len(found) == 1 and not request.tenant_id and oversight.of(call.member).everywhere:
        return found[0]
    return next((member for member in found if member.tenant_id == tenant_id), None)


def _shown(access: Evaluation) -> dict[str, Any]:
    return {"permissions": sorted(access.rights.in_effect), "grants": grant_records.in_project(access)}
