"""`place` and `lift`: who may place and lift which block. Every RPC and command calls them."""

from collections.abc import Sequence
from datetime import MAXYEAR, datetime
from typing import NamedTuple

from controlplane.projects.v1 import block_pb2 as pb
from controlplane.projects.v1 import roles_pb2
from projects_config.authn.tokens import forbidden
from projects_config.authority import (
    administrators,
    block_store,
    granting,
    grants,
    history,
    locks,
    memberships,
    roles,
    visibility,
)
from projects_config.authority.administrators import Vacancy
from projects_config.authority.block_model import Block, Placer, Target
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.granting import Grantor
from projects_config.authority.model import Member, ProjectRef, expiring_role, missing_project
from projects_config.contract.text import length, trim
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.infra.database.connection import Connection, Queries

MAX_REASON_LENGTH = 2000
# How many blocks on hosts, models and skills may stand in one project, and in one tenant or on the platform. Each
# limit counts one capacity's, so that a project's administrators cannot use up a TenantAdmin's room.
MAX_IN_PROJECT, MAX_ABOVE_PROJECTS = 2_000, 10_000
MAX_ON_ONE_TARGET = 20
# Rows are never deleted, and any member can found a project. Blocks that still stand do not count.
MAX_ENDED_A_DAY = 2_000

_LIFTERS: dict[Placer, str] = {
    pb.BLOCK_PLACER_PROJECT_ADMIN: "an Owner, WorkspaceAdmin or TenantAdmin",
    pb.BLOCK_PLACER_TENANT_ADMIN: "a TenantAdmin",
    pb.BLOCK_PLACER_PLATFORM_ADMIN: "a PlatformAdmin",
    pb.BLOCK_PLACER_DIRECTORY: "the directory, by enabling the person again, or an operator",
    pb.BLOCK_PLACER_OPERATOR: "an operator",
}


class NewBlock(NamedTuple):
    target: Target
    reason: str
    # None for a block in every tenant.
    tenant_id: str | None
    # Hyphenated. Set for a block in one project.
    project_id: str | None = None
    expires_at: datetime | None = None
    # Set for one that is placed again after a restore.
    id: str | None = None


class Placed(NamedTuple):
    block: Block
    # The projects that it leaves without an Owner or a WorkspaceAdmin.
    vacancies: list[Vacancy]


async def tenants_to_lock(db: Queries, issuer: str, target: Target, tenant_id: str | None) -> list[str]:
    """The tenants whose writes a block must wait for: its own, or for a subject's in every tenant, the subject's."""
    if tenant_id:
        return [tenant_id]
    if target.kind != "subject":
        return []
    return [member.tenant_id for member in await memberships.of_subjects(db, issuer, [target.name])]


async def place(tx: Connection, by: Grantor, new: NewBlock, placed_as: Placer = pb.BLOCK_PLACER_OPERATOR) -> Placed:
    """Places a block, in any state of the project. Hold `Lock.TENANT` on each of `tenants_to_lock`.

    A member places it in the capacity that its roles give, so `placed_as` counts only where `by` has no member.
    """
    reason = check_reason(new.reason)
    if new.project_id and new.target.kind == "subject":
        fault = "must be left out, because a subject is blocked in a whole tenant; take its role in the project instead"
        raise invalid(ErrorReason.INVALID_REQUEST, "projectId", fault)
    project = await _project(tx, new)
    if by.member:
        placed_as = require_may_place(by.member, new.tenant_id, project)
    if not new.tenant_id:
        await locks.exclude_acceptances(tx)
    if new.expires_at:
        _check_expiry(new.expires_at, await history.now(tx))
    if by.member:
        await _require_may_block(tx, by.issuer, by.member, new)
        await _require_room(tx, new, placed_as)
        if placed_as == pb.BLOCK_PLACER_PROJECT_ADMIN:
            await _require_no_churn(tx, by.member)
    counted: list[str] = []
    held = []
    if new.target.kind == "subject":
        members = await memberships.of_subjects(tx, by.issuer, [new.target.name])
        held = await grants.of_members(tx, [each.id for each in members if new.tenant_id in (None, each.tenant_id)])
        counted = await administrators.counting(tx, by.issuer, held)
    block = await block_store.insert(
        tx, by.actor, new.target, new.tenant_id, new.project_id, reason, new.expires_at, placed_as, new.id
    )
    return Placed(block, await administrators.vacancies_after(tx, by.issuer, [g for g in held if g.id in counted]))


async def lift(tx: Connection, by: Grantor, block: Block, why: str = "lifted") -> bool:
    """Lifts a block, and says whether it still stood. Hold `Lock.TENANT` on its tenant, if it has one."""
    if by.member:
        await require_may_lift(tx, by.member, block)
    if not block.tenant_id:
        await locks.exclude_acceptances(tx)
    return bool(await block_store.end(tx, by.actor, [block.id], why))


async def by_directory(db: Queries, tenant_id: str, subjects: Sequence[str]) -> dict[str, Block]:
    """The directory's standing blocks on these subjects, by subject. It has at most one on each."""
    return {block.target: block for block in await block_store.by_directory(db, tenant_id, subjects)}


def check_reason(given: str) -> str:
    if not 1 <= length(reason := trim(given)) <= MAX_REASON_LENGTH:
        raise invalid(ErrorReason.INVALID_REQUEST, "reason", f"must be 1 to {MAX_REASON_LENGTH:,} characters")
    return reason


def _check_expiry(expires_at: datetime, now: datetime) -> None:
    if expires_at <= now:
        fault = f"has passed; give a time after {history.written(now)}, or none"
        raise invalid(ErrorReason.INVALID_REQUEST, "expiresAt", fault)
    # In the database's time zone it could fall in the year 10000, which cannot be read back.
    if expires_at.year == MAXYEAR:
        raise invalid(ErrorReason.INVALID_REQUEST, "expiresAt", "is too far away; leave it out to block for good")


def require_may_place(member: Member, tenant_id: str | None, project: ProjectRef | None) -> Placer:
    """Returns the strongest capacity in which the member may place a block there."""
    access = evaluate(member.grants, NO_BLOCKS, project)
    if tenant_id in (None, member.tenant_id) and (capacities := _capacities(access.rights.held, tenant_id, project)):
        return capacities[0]
    if not project:
        if tenant_id:
            raise forbidden("Only a TenantAdmin may block in the whole tenant. Name a project that you administer.")
        raise forbidden("Only a PlatformAdmin may block in every tenant.")
    if not visibility.sees_project(access):
        raise missing_project("the caller has no role in it")
    raise forbidden("Only an Owner, WorkspaceAdmin or TenantAdmin may block in a project.")


async def require_may_lift(db: Queries, member: Member, block: Block) -> None:
    project = await _project(db, block)
    rights = evaluate(member.grants, NO_BLOCKS, project).rights
    if block.tenant_id not in (None, member.tenant_id) or block.placed_as not in _capacities(
        rights.held, block.tenant_id, project
    ):
        raise forbidden(f"This block can be lifted only by {_LIFTERS[block.placed_as]}.")
    own = block.created_by == member.subject
    if not own and block.placed_as not in _capacities(rights.lasting, block.tenant_id, project):
        raise expiring_role("lift another's block")


def _capacities(held: frozenset[roles.Permission], tenant_id: str | None, project: ProjectRef | None) -> list[Placer]:
    """The capacities that these permissions give in a scope, the strongest first."""
    if not tenant_id:
        return [pb.BLOCK_PLACER_PLATFORM_ADMIN] if roles_pb2.PERMISSION_WRITE_PLATFORM_RUNTIME_DEFAULTS in held else []
    found = [pb.BLOCK_PLACER_TENANT_ADMIN] if roles_pb2.PERMISSION_ASSIGN_PROJECT_ROLES in held else []
    if project and not held.isdisjoint(
        {roles_pb2.PERMISSION_WRITE_PROJECTS, roles_pb2.PERMISSION_ADMINISTER_WORKSPACE}
    ):
        found.append(pb.BLOCK_PLACER_PROJECT_ADMIN)
    return found


async def _project(db: Queries, block: NewBlock | Block) -> ProjectRef | None:
    if not block.project_id:
        return None
    (project,) = (await granting.projects_of(db, block.tenant_id or "", [block])).values()
    return project


async def _require_may_block(db: Queries, issuer: str, member: Member, new: NewBlock) -> None:
    if new.target.kind == "subject":
        await _require_may_block_subject(db, issuer, member, new)
    elif new.target.kind == "run":
        await _require_run(db, new)


async def _require_may_block_subject(db: Queries, issuer: str, member: Member, new: NewBlock) -> None:
    subject = new.target.name
    if subject == member.subject:
        raise forbidden("Nobody blocks themselves. Ask another administrator.")
    members = await memberships.of_subjects(db, issuer, [subject])
    # A block on a mistyped subject would look like a success, and stop nobody.
    if not (
        await memberships.at(db, issuer, new.tenant_id, subject, await history.now(db)) if new.tenant_id else members
    ):
        raise memberships.not_a_member(subject)
    if new.tenant_id and await block_store.holds_platform_role(db, issuer, subject):
        raise forbidden(f"{quoted(subject)} holds a platform role, so only a PlatformAdmin may block them.")


async def _require_run(db: Queries, new: NewBlock) -> None:
    if not await block_store.run_exists(db, new.target.name, new.tenant_id, new.project_id):
        where = " in this project" if new.project_id else " in this tenant" if new.tenant_id else ""
        raise ServiceError(ErrorReason.NOT_FOUND, f"No run {quoted(new.target.name)} was accepted{where}.")


async def _require_room(db: Queries, new: NewBlock, placed_as: Placer) -> None:
    standing = await block_store.count(db, new.target, new.tenant_id, new.project_id, placed_as)
    if standing.on_target >= MAX_ON_ONE_TARGET:
        message = f"{MAX_ON_ONE_TARGET} blocks on {quoted(new.target.name)} already stand here. Lift one first."
        raise ServiceError(ErrorReason.TOO_MANY_BLOCKS, message)
    most = MAX_IN_PROJECT if new.project_id else MAX_ABOVE_PROJECTS
    if new.target.kind not in ("subject", "run") and standing.on_hosts_models_and_skills >= most:
        raise ServiceError(
            ErrorReason.TOO_MANY_BLOCKS,
            f"{most:,} blocks on hosts, models and skills already stand here. Lift some, or put one `*.suffix` or"
            " network in the place of several hosts.",
        )


async def _require_no_churn(db: Queries, member: Member) -> None:
    if await block_store.count_ended_of_last_day(db, member.tenant_id, member.subject) >= MAX_ENDED_A_DAY:
        raise ServiceError(
            ErrorReason.TOO_MANY_BLOCKS,
            f"{MAX_ENDED_A_DAY:,} of the blocks that you placed in the last 24 hours have already ended. Wait, or ask"
            " another administrator to place this one.",
        )
