"""The `Entitlements` service."""

from uuid import UUID

from controlplane.projects.v1 import entitlements_pb2 as pb
from projects_config.authority import entitlement_store, entitlements, idempotency
from projects_config.authority.call import Call
from projects_config.authority.entitlement_store import Entitlement, NewEntitlement
from projects_config.authority.locks import Lock
from projects_config.contract.paging import Page
from projects_config.contract.text import NIL
from projects_config.errors import ErrorReason, ServiceError
from projects_config.infra.database.connection import Connection
from projects_config.settings.reloading import ReloadingSettings


class EntitlementsServicer:
    service = "Entitlements"

    def __init__(self, settings: ReloadingSettings) -> None:
        self._settings = settings

    async def CreateEntitlement(self, request: pb.CreateEntitlementRequest, call: Call) -> pb.Entitlement:
        max_days = self._settings.max_delegation_days
        wanted = NewEntitlement(
            call.project.uuid,
            request.role,
            request.approvals,
            request.max_seconds,
            request.eligible_group_id if request.HasField("eligible_group_id") else None,
            request.approver_group_id if request.HasField("approver_group_id") else None,
        )

        async def prepare() -> None:
            entitlements.check(wanted, max_days)
            call.require_scope_to_give(request.role)

        async def write(tx: Connection) -> pb.Entitlement:
            if not (created := await entitlements.create(tx, call.grantor, [wanted], max_days)):
                raise ServiceError(ErrorReason.ENTITLEMENT_EXISTS, "The project has an entitlement on these terms.")
            return _for_overseer(created[0])

        return await idempotency.write_once(call, request, pb.Entitlement, Lock.PROJECT, prepare=prepare, write=write)

    async def ListEntitlements(self, request: pb.ListEntitlementsRequest, call: Call) -> pb.ListEntitlementsResponse:
        page, project = Page(request, call.token.subject, UUID), call.project
        found = await entitlement_store.page(call.db, None, project.uuid, str(page.after or NIL), page.limit)
        listed, token = page.cut(found, lambda last: UUID(last.id))
        return pb.ListEntitlementsResponse(entitlements=map(_for_overseer, listed), next_page_token=token)

    async def DeleteEntitlement(self, request: pb.DeleteEntitlementRequest, call: Call) -> pb.DeleteEntitlementResponse:
        async with call.write_project(Lock.TENANT) as (tx, project):
            found = await entitlement_store.find(tx, project.tenant_id, request.entitlement_id)
            if not found or found.project_id != project.uuid:
                raise ServiceError(ErrorReason.NOT_FOUND, "The project has no such entitlement.")
            call.require_scope_to_give(found.role)
            await entitlements.end(tx, call.grantor, [found])
        return pb.DeleteEntitlementResponse()

    async def ListEligibleEntitlements(
        self, request: pb.ListEligibleEntitlementsRequest, call: Call
    ) -> pb.ListEntitlementsResponse:
        page, member = Page(request, call.token.subject, tuple[str, str]), call.member
        found = await entitlement_store.eligible_page(
            call.db, member.tenant_id, member.id, request.project_key, page.after or ("", NIL), page.limit
        )
        listed, token = page.cut(found, lambda last: (last.project_key, last.id))
        return pb.ListEntitlementsResponse(entitlements=map(_message, listed), next_page_token=token)


def _message(entitlement: Entitlement) -> pb.Entitlement:
    return pb.Entitlement(
        entitlement_id=entitlement.id,
        project_key=entitlement.project_key,
        project_name=entitlement.project_name,
        eligible_group_name=entitlement.eligible_group_name,
        approver_group_name=entitlement.approver_group_name,
        **entitlement.terms._asdict(),
    )


def _for_overseer(entitlement: Entitlement) -> pb.Entitlement:
    message = _message(entitlement)
    message.created_by = entitlement.created_by
    message.created_at.FromDatetime(entitlement.created_at)
    return message
