"""`ListGrants`, which serves access reviews."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from controlplane.projects.v1 import grants_pb2 as pb
from projects_config.authn.tokens import forbidden
from projects_config.authority import admin_claim, group_store, history, memberships, oversight, reviews, visibility
from projects_config.authority.call import Call
from projects_config.authority.evaluation import blocks_on
from projects_config.authority.oversight import Oversight
from projects_config.authority.reviews import Review, ReviewedGrant
from projects_config.contract.paging import Page
from projects_config.contract.text import NIL
from projects_config.errors import ErrorReason, invalid
from projects_config.features.access import grant_records
from projects_config.features.projects import store as projects

MAX_UNUSED_DAYS = 36_500


class _Position(NamedTuple):
    """Where each of the two lists goes on. None for one that is complete."""

    # The same on every page, so that changes during a long review neither hide nor repeat a role.
    at: datetime
    of_people: tuple[UUID, str, UUID] | None
    of_groups: UUID | None


class ReviewsServicer:
    service = "Grants"

    async def ListGrants(self, request: pb.ListGrantsRequest, call: Call) -> pb.ListGrantsResponse:
        if request.HasField("project_id") and not call.project_id:
            raise invalid(ErrorReason.INVALID_REQUEST, "projectId", "is empty; leave it out to list every project's")
        seen = await _oversight(request, call)
        page = Page(request, call.token.subject, _Position)
        after = page.after or _start(request, history.asked_at(request, await history.now(call.db)))
        review = await _review(request, call, seen, after.at)

        held = await reviews.of_people(call.db, review, after.of_people, page.limit) if after.of_people else []
        of_groups = await reviews.of_groups(call.db, review, after.of_groups, page.limit) if after.of_groups else []
        size = page.limit - 1
        following = _Position(
            after.at,
            held[size - 1].position if len(held) > size else None,
            UUID(of_groups[size - 1].id) if len(of_groups) > size else None,
        )
        reply = pb.ListGrantsResponse(
            grants=await _described(call, held[:size], after.at),
            group_grants=map(grant_records.group_grant, of_groups[:size]),
            next_page_token=page.token(following) if following.of_people or following.of_groups else None,
            as_of=after.at,
            whole_tenant=seen.covers(review.tenant_id),
        )
        in_projects = [grant for grant in (*reply.grants, *reply.group_grants) if grant.project_id]
        keys = await projects.keys(call.db, list({grant.project_id for grant in in_projects}))
        for grant in in_projects:
            grant.project_key = keys[grant.project_id]
        return reply


def _start(request: pb.ListGrantsRequest, at: datetime) -> _Position:
    nil = UUID(NIL)
    return _Position(at, None if request.groups_only else (nil, "", nil), nil)


async def _oversight(request: pb.ListGrantsRequest, call: Call) -> Oversight:
    """What the caller oversees. Refuses a question to which its own grants would be a misleading answer."""
    # The admin claim finds a project's grants, as `GetProject` shows them, but reviews no tenant.
    seen = oversight.of(call.member if call.project_id else admin_claim.removed(call.member))
    if request.HasField("subject_id"):
        memberships.check_subject("subjectId", request.subject_id)
    about_self = request.subject_id == call.token.subject
    if call.project_id:
        is_own = about_self and call.access.rights.project_roles
        if not (is_own or seen.covers(call.project.tenant_id, call.project.uuid)):
            raise visibility.refusal(
                call.access,
                "Only an Auditor, TenantAdmin, Owner or WorkspaceAdmin lists a project's grants. With another role in"
                " it, give your subjectId to list your own.",
            )
    elif not (seen.whole_tenant or seen.everywhere or about_self):
        await call.check(everywhere=True)
        seen = oversight.of(admin_claim.removed(call.member))
        if not seen.project_ids and (request.HasField("subject_id") or request.HasField("group_id")):
            raise forbidden("Only an overseer lists the grants of a group, or of another subject.")
    return seen


async def _review(request: pb.ListGrantsRequest, call: Call, seen: Oversight, at: datetime) -> Review:
    tenant_id = oversight.tenant_asked_about(call, request.tenant_id)
    project_id = call.project.uuid if call.project_id else None
    group = None
    if request.HasField("group_id") and not (group := await group_store.find(call.db, tenant_id, request.group_id)):
        raise group_store.missing_group(request.group_id)
    return Review(
        issuer=call.backend.issuer,
        tenant_id=tenant_id,
        at=at,
        project_id=project_id,
        subject=request.subject_id or None,
        group_id=group.id if group else None,
        unused_since=_unused_since(request, at),
        overseen=None if seen.covers(tenant_id, project_id) else seen.project_ids,
        reader=call.token.subject,
    )


def _unused_since(request: pb.ListGrantsRequest, now: datetime) -> date | None:
    if not request.HasField("unused_for_days"):
        return None
    if request.HasField("at"):
        raise invalid(
            ErrorReason.INVALID_REQUEST, "unusedForDays", "cannot be given with at: only the last use is kept"
        )
    if not 1 <= request.unused_for_days <= MAX_UNUSED_DAYS:
        raise invalid(ErrorReason.INVALID_REQUEST, "unusedForDays", f"must be 1 to {MAX_UNUSED_DAYS:,}")
    # Whole days: the day of the last use does not count, nor does today.
    return now.astimezone(UTC).date() - timedelta(days=request.unused_for_days + 1)


async def _described(call: Call, held: list[ReviewedGrant], at: datetime) -> list[pb.RoleGrant]:
    concerned = {grant.subject for grant in held} | {grant.granted_by for grant in held if grant.delegated}
    blocks = await history.blocks_at(call.db, list(concerned), at)
    described = [grant_records.role_grant(grant) for grant in held]
    for grant, message in zip(held, described, strict=True):
        message.blocked = bool(blocks and blocks_on(grant, blocks))
        if grant.last_used_on:
            message.last_used_on = grant.last_used_on.isoformat()
    return described
