"""The `AccessRequests` service."""

from datetime import datetime
from uuid import UUID

from controlplane.projects.v1 import access_requests_pb2 as pb
from controlplane.projects.v1.findings_pb2 import Ending
from projects_config.authority import access_requests, group_store, idempotency, memberships, oversight, request_store
from projects_config.authority.approvers import Standing
from projects_config.authority.call import Call
from projects_config.authority.locks import Lock
from projects_config.authority.request_model import PENDING, AccessRequest
from projects_config.authority.request_store import Audience, Filter
from projects_config.contract.paging import MAX_SIZE, Page
from projects_config.infra.database.connection import Connection, Queries
from projects_config.settings.reloading import ReloadingSettings


class AccessRequestsServicer:
    service = "AccessRequests"

    def __init__(self, settings: ReloadingSettings) -> None:
        self._settings = settings

    async def RequestAccess(self, request: pb.RequestAccessRequest, call: Call) -> pb.AccessRequest:
        async def prepare() -> None:
            access_requests.check_reason(request.reason, required=True)
            if not (await access_requests.eligible_for(call.db, call.member, request.entitlement_id)).approvals:
                await call.vet(call.member.subject)

        async def write(tx: Connection) -> pb.AccessRequest:
            terms = request.entitlement_id, request.seconds, request.reason, self._settings.max_delegation_days
            return _message(await access_requests.ask(tx, call.grantor, call.member, *terms))

        return await idempotency.write_once(call, request, pb.AccessRequest, Lock.SHARED, prepare=prepare, write=write)

    async def GetAccessRequest(self, request: pb.GetAccessRequestRequest, call: Call) -> pb.AccessRequest:
        return _message(*await _seen(call.db, call, request.request_id))

    async def ListAccessRequests(
        self, request: pb.ListAccessRequestsRequest, call: Call
    ) -> pb.ListAccessRequestsResponse:
        page = Page(request, call.token.subject, tuple[datetime, UUID])
        if request.subject_id:
            memberships.check_subject("subjectId", request.subject_id)
        await call.check(everywhere=True)
        places = await group_store.places_of(call.db, [call.member.id])
        standing = Standing(call.member, {place.group_id for place in places})
        state = request.state or (PENDING if request.awaiting_me else None)
        only = Filter(call.project_id, request.subject_id, state, request.in_force)
        audience, before = _audience(call, standing), page.after
        batch_size = MAX_SIZE + 1 if request.awaiting_me else page.limit
        found: list[AccessRequest] = []
        while len(found) < page.limit:
            batch = await request_store.newest(call.db, audience, only, before, batch_size)
            found += [each for each in batch if not request.awaiting_me or standing.is_awaited(each)]
            if len(batch) < batch_size:
                break
            before = _position(batch[-1])
        listed, token = page.cut(found, _position)
        return pb.ListAccessRequestsResponse(
            requests=[_message(each, standing) for each in listed], next_page_token=token
        )

    async def ApproveAccessRequest(self, request: pb.ApproveAccessRequestRequest, call: Call) -> pb.AccessRequest:
        note = access_requests.check_reason(request.reason)
        asked, standing = await _seen(call.db, call, request.request_id)
        access_requests.require_approver(standing, asked)
        if asked.state == PENDING:
            await call.vet(asked.subject)
        async with call.write() as tx:
            asked, standing = await _seen(tx, call, asked.id)
            return _message(await access_requests.approve(tx, call.grantor, standing, asked, note))

    async def DenyAccessRequest(self, request: pb.DenyAccessRequestRequest, call: Call) -> pb.AccessRequest:
        why = access_requests.check_reason(request.reason)
        async with call.write() as tx:
            asked, standing = await _seen(tx, call, request.request_id)
            return _message(await access_requests.deny(tx, call.grantor, standing, asked, why))

    async def CancelAccessRequest(self, request: pb.CancelAccessRequestRequest, call: Call) -> pb.AccessRequest:
        why = access_requests.check_reason(request.reason)
        # Only ending a role needs the tenant's lock, and only someone who may end it gets that far.
        lock = Lock.SHARED
        while True:
            async with call.write(lock, revokes=True) as tx:
                asked, standing = await _seen(tx, call, request.request_id)
                access_requests.require_may_cancel(standing, asked)
                asked = await request_store.lock(tx, asked.id)
                if lock == Lock.TENANT or not asked.in_force:
                    return _message(await access_requests.cancel(tx, call.grantor, asked, why))
            lock = Lock.TENANT


async def _seen(db: Queries, call: Call, request_id: str) -> tuple[AccessRequest, Standing]:
    return await access_requests.seen_by(db, call.backend.issuer, call.member, request_id)


def _audience(call: Call, standing: Standing) -> Audience:
    overseen = oversight.of(call.member)
    project = call.authority.project
    tenant_id = project.tenant_id if project else call.member.tenant_id
    whole = tenant_id if overseen.covers(tenant_id) else None
    return Audience(whole, call.member.id, overseen.project_ids, list(standing.group_ids))


def _position(request: AccessRequest) -> tuple[datetime, UUID]:
    return request.created_at, UUID(request.id)


def _message(request: AccessRequest, reader: Standing | None = None) -> pb.AccessRequest:
    ending = Ending(ended_at=request.ended_at, ended_by=request.ended_by, reason=request.end_reason)
    return pb.AccessRequest(
        request_id=request.id,
        state=request.state,
        entitlement_id=request.entitlement_id,
        project_id=request.project_id,
        project_key=request.project_key,
        project_name=request.project_name,
        subject_id=request.subject,
        role=request.role,
        seconds=request.seconds,
        reason=request.reason,
        created_at=request.created_at,
        lapses_at=request.lapses_at,
        approvals_needed=request.approvals_needed,
        approved_by=request.approved_by,
        approver_group_id=request.approver_group_id,
        approver_group_name=request.approver_group_name,
        awaiting_me=bool(reader and reader.is_awaited(request)),
        decided_by=request.decided_by,
        decided_at=request.decided_at,
        decision_reason=request.decision_reason,
        grant_id=request.grant_id,
        expires_at=request.expires_at,
        in_force=request.in_force,
        ending=ending if request.ended_at else None,
    )
