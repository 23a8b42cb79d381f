"""The `Blocks` service."""

from datetime import UTC, datetime
from uuid import UUID

from controlplane.projects.v1 import blocks_pb2 as pb
from controlplane.projects.v1.egress_pb2 import EgressRule
from projects_config.authn.tokens import forbidden
from projects_config.authority import block_listing, block_store, blocks, history, idempotency, oversight, visibility
from projects_config.authority.block_listing import ListedBlock
from projects_config.authority.block_model import Block, read_target
from projects_config.authority.blocks import NewBlock
from projects_config.authority.call import Call, validate_before_authorizing
from projects_config.authority.locks import Lock
from projects_config.contract.paging import Page
from projects_config.contract.text import ID_RULE, compact, is_id
from projects_config.errors import ErrorReason, ServiceError, invalid
from projects_config.features.blocks import wider_rules
from projects_config.infra.database.connection import Connection
from projects_config.infra.process_pool import ProcessPool

# With the longest reasons, a page stays under a stock client's limit of 4 MiB.
PAGE_REASON_BYTES = 2 << 20


def _check_request(request: pb.PlaceBlockRequest) -> None:
    read_target(request.target)
    blocks.check_reason(request.reason)
    if request.HasField("project_id") and request.platform:
        raise invalid(ErrorReason.INVALID_REQUEST, "platform", "cannot be given with a projectId")
    # A script's unset variable must not widen the block.
    if request.HasField("project_id") and not request.project_id:
        raise invalid(ErrorReason.INVALID_REQUEST, "projectId", "is empty; leave it out to block in the whole tenant")


_FOR_OVERSEERS = "Only an Auditor, TenantAdmin, PlatformAdmin, Owner or WorkspaceAdmin may list blocks."


class BlocksServicer:
    service = "Blocks"

    def __init__(self, process_pool: ProcessPool) -> None:
        self._process_pool = process_pool

    @validate_before_authorizing(_check_request)
    async def PlaceBlock(self, request: pb.PlaceBlockRequest, call: Call) -> pb.Block:
        project = call.project if call.project_id else None
        new = NewBlock(
            read_target(request.target),
            request.reason,
            None if request.platform else project.tenant_id if project else call.member.tenant_id,
            project.uuid if project else None,
            request.expires_at.ToDatetime(UTC) if request.HasField("expires_at") else None,
        )
        # Also here, so that nobody without the right makes the tenant wait for the lock.
        blocks.require_may_place(call.member, new.tenant_id, project)
        tenants = await blocks.tenants_to_lock(call.db, call.backend.issuer, new.target, new.tenant_id)
        wider: list[EgressRule] = []

        async def prepare() -> None:
            if new.target.kind == "host":
                wider.extend(await wider_rules.find(call.db, self._process_pool, project, new.target.name))

        async def write(tx: Connection) -> pb.Block:
            block, vacancies = await blocks.place(tx, call.grantor, new)
            reply = _message(block, await block_store.project_key(tx, block), block.created_at, overseen=True)
            reply.wider_rules.extend(wider)
            reply.vacancies.extend(vacancy.as_message() for vacancy in vacancies)
            return reply

        if not request.validate_only:
            return await idempotency.write_once(
                call, request, pb.Block, Lock.TENANT, prepare=prepare, write=write, other_tenants=tenants
            )
        await prepare()
        async with call.write() as tx, tx.transaction(force_rollback=True):
            reply = await write(tx)
        reply.ClearField("block_id")
        return reply

    async def ListBlocks(self, request: pb.ListBlocksRequest, call: Call) -> pb.ListBlocksResponse:
        await call.check(everywhere=True)
        if call.project_id and not oversight.of(call.member).covers(call.project.tenant_id, call.project.uuid):
            raise visibility.refusal(call.access, _FOR_OVERSEERS)
        tenant_id = oversight.tenant_asked_about(call, request.tenant_id)
        if not is_id(tenant_id):
            raise invalid(ErrorReason.INVALID_REQUEST, "tenantId", f"must be {ID_RULE}")
        if not (viewer := block_listing.viewer(call.member, tenant_id)).oversees_any:
            raise forbidden(_FOR_OVERSEERS)
        page = Page(request, call.token.subject, tuple[datetime, UUID])
        now = await history.now(call.db)
        found = await block_listing.newest(
            call.db,
            viewer,
            call.project.uuid if call.project_id else None,
            history.asked_at(request, now),
            page.after,
            page.limit,
            include_ended=request.include_ended,
        )
        listed, token = page.cut(found, lambda block: (block.created_at, UUID(block.id)), _fitting(found))
        shown = [_message(block, block.project_key, now, overseen=block.overseen) for block in listed]
        return pb.ListBlocksResponse(blocks=shown, next_page_token=token)

    async def LiftBlock(self, request: pb.LiftBlockRequest, call: Call) -> pb.LiftBlockResponse:
        await call.check(everywhere=True)
        viewer = block_listing.viewer(call.member, call.member.tenant_id)
        if not (block := await block_listing.find(call.db, viewer, compact(request.block_id))):
            raise ServiceError(ErrorReason.NOT_FOUND, "The block does not exist, or you do not oversee it.")
        await blocks.require_may_lift(call.db, call.member, block)
        # So that the write reads the caller's roles in the block's project.
        call.project_id = block.project_id and compact(block.project_id)
        async with call.write(Lock.TENANT) as tx:
            await blocks.lift(tx, call.grantor, block)
        return pb.LiftBlockResponse()


def _fitting(found: list[ListedBlock]) -> int:
    size = 0
    for number, block in enumerate(found):
        if (size := size + len(block.reason.encode())) > PAGE_REASON_BYTES:
            return number
    return len(found)


def _message(block: Block, project_key: str | None, now: datetime, *, overseen: bool) -> pb.Block:
    expired = block.expires_at if block.expires_at and block.expires_at <= now else None
    return pb.Block(
        block_id=block.id,
        target=block.target_message(),
        tenant_id=block.tenant_id,
        project_id=block.project_id,
        project_key=project_key,
        platform=not block.tenant_id,
        placed_as=block.placed_as,
        placed_at=block.created_at,
        expires_at=block.expires_at,
        ended_at=block.ended_at or expired,
        reason=block.reason if overseen else None,
        placed_by=block.created_by if overseen else None,
        ended_by=block.ended_by if overseen else None,
    )
