"""Asking for a role, and approving, denying and cancelling the request. `approvers.py` says who may answer.

Each use case that writes needs the tenant's lock, shared at least, and takes the other locks itself.
"""

from dataclasses import replace
from datetime import timedelta

from controlplane.projects.v1 import roles_pb2 as pb
from controlplane.projects.v1.options_pb2 import STATE_NEED_ACTIVE
from projects_config.authn.tokens import forbidden
from projects_config.authority import (
    approvers,
    entitlement_store,
    granting,
    grants,
    history,
    locks,
    request_model,
    request_store,
    states,
)
from projects_config.authority.approvers import Standing
from projects_config.authority.entitlement_store import Entitlement
from projects_config.authority.entitlements import SECONDS_IN_A_DAY
from projects_config.authority.granting import Grantor, NewGrant
from projects_config.authority.locks import Lock
from projects_config.authority.model import Member
from projects_config.authority.request_model import CANCELLED, DENIED, GRANTED, PENDING, AccessRequest
from projects_config.contract.text import has_control, length, trim
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection, Queries

MAX_REASON = 500
MAX_A_DAY = 100
# Of one member under one entitlement. More than one, so that a role can be renewed before it expires.
MAX_IN_FORCE = 3


def check_reason(given: str, *, required: bool = False) -> str | None:
    reason = trim(given)
    if length(reason) > MAX_REASON or (required and not reason):
        fault = f"must have {'1 to' if required else 'at most'} {MAX_REASON} characters"
        raise invalid(ErrorReason.INVALID_REQUEST, "reason", fault)
    if has_control(reason):
        raise invalid(ErrorReason.INVALID_REQUEST, "reason", "holds a line break or other control character; remove it")
    return reason or None


async def eligible_for(db: Queries, member: Member, entitlement_id: str) -> Entitlement:
    """The entitlement, if the member may ask for it. Any other looks missing."""
    if entitlement := await entitlement_store.find_eligible(db, member.tenant_id, member.id, entitlement_id):
        return entitlement
    raise ServiceError(ErrorReason.NOT_FOUND, "There is no such entitlement, or you may not ask for it.")


async def seen_by(db: Queries, issuer: str, member: Member, request_id: str) -> tuple[AccessRequest, Standing]:
    """A request, and the member's standing towards it. One that the member may not see looks missing."""
    if request := await request_store.find(db, request_id):
        found = await approvers.standings(db, issuer, member.tenant_id, request, [member.subject])
        if (standing := found.get(member.subject)) and standing.sees(request):
            return request, standing
    raise ServiceError(ErrorReason.NOT_FOUND, "There is no such access request, or you may not see it.")


async def ask(
    tx: Connection, by: Grantor, member: Member, entitlement_id: str, seconds: int, reason: str, max_days: int
) -> AccessRequest:
    """Stores the member's request. Emergency access is granted at once, so vet the member for it first."""
    entitlement = await eligible_for(tx, member, entitlement_id)
    # The setting may have been lowered since the entitlement was made.
    most = min(entitlement.max_seconds, max_days * SECONDS_IN_A_DAY)
    if not 1 <= seconds <= most:
        raise invalid(ErrorReason.INVALID_REQUEST, "seconds", f"must be 1 to {most} for this entitlement")
    why = check_reason(reason, required=True) or ""
    if not entitlement.approvals:
        await locks.acquire(tx, Lock.PROJECT, by.tenant_id, entitlement.project_id)
    await _require_room(tx, member, entitlement)
    request = await request_store.insert(tx, member, entitlement.id, seconds, why)
    states.require(request.project, STATE_NEED_ACTIVE, by.state_refusal)
    notified = await approvers.to_notify(tx, by.issuer, request)
    if entitlement.approvals:
        await outbox.record(tx, by.actor, request_model.change_of(request, notified))
    else:
        request = await _grant(tx, by, request, None)
        await outbox.record(tx, by.actor, request_model.emergency(request, notified))
    return request


def require_approver(standing: Standing, request: AccessRequest) -> None:
    if standing.member.subject == request.subject:
        raise forbidden("Nobody approves or denies their own request. Ask an approver, or cancel it.")
    if standing.is_approver(request):
        return
    if not request.approver_group_id:
        granting.require_may_give(standing.access_in(request.project), request.role)
    raise forbidden(f"Only the group {quoted(request.approver_group_name or '')} may answer this request.")


async def approve(
    tx: Connection, by: Grantor, standing: Standing, request: AccessRequest, note: str | None
) -> AccessRequest:
    """Adds an approval, and with the last one gives the role. Vet the requester first. A repeat adds nothing."""
    require_approver(standing, request)
    await locks.acquire(tx, Lock.PROJECT, by.tenant_id, request.project_id)
    request, approver = await request_store.lock(tx, request.id), standing.member.subject
    if request.state == GRANTED and approver in request.approved_by:
        return request
    _require_pending(request)
    states.require(request.project, STATE_NEED_ACTIVE, by.state_refusal)
    approvals = list(dict.fromkeys([*request.approved_by, approver]))
    now = await approvers.standings(tx, by.issuer, by.tenant_id, request, [request.subject, *approvals])
    if request.subject not in now or not await entitlement_store.find_eligible(
        tx, by.tenant_id, request.membership_id, request.entitlement_id
    ):
        raise ServiceError(
            ErrorReason.REQUESTER_NOT_ELIGIBLE,
            f"{quoted(request.subject)} is blocked or no longer eligible, so the request cannot be approved.",
        )
    approvals = [subject for subject in approvals if subject in now and now[subject].is_approver(request)]
    if approvals == request.approved_by:
        return request
    request = await request_store.set_approvals(tx, request, approvals)
    if len(approvals) >= request.approvals_needed:
        return await _grant(tx, by, request, note)
    notified = await approvers.to_notify(tx, by.issuer, request)
    await outbox.record(tx, by.actor, request_model.change_of(request, notified, note))
    return request


async def deny(
    tx: Connection, by: Grantor, standing: Standing, request: AccessRequest, why: str | None
) -> AccessRequest:
    """Denies a pending request, in any state of the project. A repeat changes nothing."""
    require_approver(standing, request)
    request = await request_store.lock(tx, request.id)
    if request.state == DENIED:
        return request
    _require_pending(request)
    (denied,) = await request_store.decide(tx, by.actor, [request.id], DENIED, why)
    return denied


def require_may_cancel(standing: Standing, request: AccessRequest) -> None:
    if not standing.may_cancel(request):
        granting.require_may_give(standing.access_in(request.project), request.role)


async def cancel(tx: Connection, by: Grantor, request: AccessRequest, why: str | None) -> AccessRequest:
    """Withdraws a pending request, or ends a granted one's role, in any state of the project. A repeat changes nothing.

    Get the request from `request_store.lock`, and hold `Lock.TENANT` if it is in force. For a member's call, check
    `require_may_cancel` first.
    """
    if request.state == CANCELLED:
        return request
    if request.in_force:
        cause = f"the request was cancelled: {why}" if why else "the request was cancelled"
        await granting.withdraw(tx, by, await grants.from_sources(tx, [request.id]), cause)
        return await request_store.lock(tx, request.id)
    _require_pending(request)
    (cancelled,) = await request_store.cancel(tx, by.actor, [request.id], why)
    return cancelled


async def _grant(tx: Connection, by: Grantor, request: AccessRequest, note: str | None) -> AccessRequest:
    wanted = NewGrant(
        request.subject,
        request.role,
        request.project_id,
        source=pb.GRANT_SOURCE_REQUEST,
        # The time starts now, however long the request waited.
        expires_at=await history.now(tx) + timedelta(seconds=request.seconds),
        reason=request.reason,
        source_id=request.id,
    )
    # The entitlement gives the role, and not the approver's own right to. The directory still has its say.
    (grant,) = await granting.grant(tx, replace(by, member=None), [wanted])
    (granted,) = await request_store.decide(tx, by.actor, [request.id], GRANTED, note, grant)
    return granted


async def _require_room(tx: Connection, member: Member, entitlement: Entitlement) -> None:
    if await request_store.count_last_day(tx, member.id) >= MAX_A_DAY:
        raise ServiceError(
            ErrorReason.TOO_MANY_ACCESS_REQUESTS,
            f"You have made {MAX_A_DAY} access requests in 24 hours. Wait, or ask an administrator for the role.",
        )
    earlier = await request_store.open_of(tx, member.id, entitlement.id)
    if pending := next((each for each in earlier if each.state == PENDING), None):
        raise ServiceError(
            ErrorReason.ACCESS_REQUEST_EXISTS,
            f"Your request {pending.id} for this role is still pending. Wait for its answer, or cancel it first.",
        )
    if sum(each.in_force for each in earlier) >= MAX_IN_FORCE:
        raise ServiceError(
            ErrorReason.TOO_MANY_ACCESS_REQUESTS,
            f"You already hold this role through {MAX_IN_FORCE} requests. Cancel one first.",
        )


def _require_pending(request: AccessRequest) -> None:
    if request.state == PENDING:
        return
    outcome = f"is already {request_model.state_name(request.state)}"
    if request.state == GRANTED:
        outcome += ". Cancel it to end the role" if request.in_force else ", and its role has expired"
    raise ServiceError(ErrorReason.ACCESS_REQUEST_DECIDED, f"The request {outcome}.")
