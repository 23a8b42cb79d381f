"""The SQL of tenant memberships. The runtime role only reads them; the provisioner enrols and ends them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import LiteralString, NamedTuple

from psycopg.types.json import Json

from controlplane.projects.v1.event_payloads_pb2 import TenantMembershipChanged
from projects_config.authority import locks
from projects_config.contract.text import SUBJECT_RULE, is_subject
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.outbox import Actor, Change


class StoredMembership(NamedTuple):
    """A membership with all that is recorded of it, active or ended."""

    id: str
    issuer: str
    subject: str
    tenant_id: str
    service_account: bool
    granted_by: str
    granted_at: datetime
    ended_by: str | None
    ended_at: datetime | None
    end_reason: str | None


_COLUMNS: LiteralString = """
    id, issuer, subject, tenant_id, service_account, granted_by, granted_at, ended_by, ended_at, end_reason
"""
_SELECT: LiteralString = f"SELECT {_COLUMNS} FROM projects_config.memberships"


def of_subject_sql(subject: LiteralString) -> LiteralString:
    """Returns a subquery for the subject's active memberships. Narrow them to a tenant outside it.

    A planner that saw the tenant would read all of it, if its statistics say that it is small.
    """
    return f"({_SELECT} WHERE subject = {subject} AND ended_at IS NULL OFFSET 0)"


def check_subject(field: str, subject: str) -> None:
    if not is_subject(subject):
        raise invalid(ErrorReason.INVALID_PRINCIPAL_ID, field, f"must be {SUBJECT_RULE}")


def not_a_member(subject: str) -> ServiceError:
    # Some issuers do use addresses as subjects, so this is said only of one that is no member.
    if "@" in subject:
        return ServiceError(
            ErrorReason.EMAIL_PRINCIPAL_NOT_SUPPORTED,
            f"{quoted(subject)} looks like an email address. Give the member's OIDC subject (`sub`).",
        )
    return ServiceError(
        ErrorReason.PRINCIPAL_NOT_FOUND,
        f"{quoted(subject)} is not an active member of the tenant. A TenantAdmin adds members with `people add`.",
    )


async def active(db: Queries, issuer: str, tenant_id: str, subjects: Sequence[str]) -> dict[str, StoredMembership]:
    """The subjects' active memberships of the tenant, by subject."""
    found = await under_any_issuer(db, tenant_id, subjects)
    return {membership.subject: membership for membership in found if membership.issuer == issuer}


async def active_subjects(db: Queries, issuer: str, tenant_id: str, subjects: Iterable[str]) -> set[str]:
    """Those of the subjects that are active members. Much quicker than `active` for many."""
    query = f"""
        SELECT json_agg(subject) FROM json_array_elements_text(%s) wanted, LATERAL {of_subject_sql("wanted")} m
        WHERE tenant_id = %s AND issuer = %s
    """
    return set(await db.fetch_value(list, query, [Json(list(subjects)), tenant_id, issuer]) or ())


async def under_any_issuer(db: Queries, tenant_id: str, subjects: Sequence[str]) -> list[StoredMembership]:
    """The subjects' active memberships, with those from before a change of issuer, which can only be ended."""
    query = (
        f"SELECT {_COLUMNS} FROM unnest(%s::text[]) wanted, LATERAL {of_subject_sql('wanted')} m WHERE tenant_id = %s"
    )
    return await db.fetch_all(StoredMembership, query, [sorted(set(subjects)), tenant_id])


async def require_active(db: Queries, issuer: str, tenant_id: str, subject: str) -> StoredMembership:
    if membership := (await active(db, issuer, tenant_id, [subject])).get(subject):
        return membership
    raise not_a_member(subject)


async def require_all_active(db: Queries, issuer: str, tenant_id: str, subjects: Sequence[str]) -> None:
    members = await active(db, issuer, tenant_id, subjects)
    if strangers := [subject for subject in subjects if subject not in members]:
        raise not_a_member(strangers[0])


async def active_by_id(db: Queries, membership_ids: Sequence[str]) -> list[StoredMembership]:
    """Those that are still active, by subject."""
    query = f"{_SELECT} WHERE id = ANY (%s::uuid[]) AND ended_at IS NULL ORDER BY subject"
    return await db.fetch_all(StoredMembership, query, [list(membership_ids)])


async def is_service_account(db: Queries, membership_id: str) -> bool:
    query = "SELECT service_account FROM projects_config.memberships WHERE id = %s"
    return bool(await db.fetch_value(bool, query, [membership_id]))


async def of_subjects(db: Queries, issuer: str, subjects: Sequence[str]) -> list[StoredMembership]:
    """The subjects' active memberships of any tenant, by tenant."""
    query = f"{_SELECT} WHERE subject = ANY (%s) AND issuer = %s AND ended_at IS NULL ORDER BY tenant_id"
    return await db.fetch_all(StoredMembership, query, [list(subjects), issuer])


async def latest_in_tenant(db: Queries, issuer: str, tenant_id: str) -> list[StoredMembership]:
    """The active membership, or else the last to end, of everyone who was ever a member. By subject."""
    return await db.fetch_all(
        StoredMembership,
        f"""
        SELECT DISTINCT ON (subject) {_COLUMNS} FROM projects_config.memberships
        WHERE tenant_id = %s AND issuer = %s ORDER BY subject, ended_at DESC NULLS FIRST
        """,
        [tenant_id, issuer],
    )


async def at(db: Queries, issuer: str, tenant_id: str, subject: str, instant: datetime) -> StoredMembership | None:
    """The latest that had begun by then, whether or not it had ended."""
    return await db.fetch_first(
        StoredMembership,
        f"""
        {_SELECT} WHERE tenant_id = %s AND subject = %s AND issuer = %s AND granted_at <= %s
        ORDER BY granted_at DESC LIMIT 1
        """,
        [tenant_id, subject, issuer, instant],
    )


async def page(db: Queries, tenant_id: str | None, after_id: str, limit: int) -> list[StoredMembership]:
    """The active ones of a tenant, or of all tenants, by id."""
    within: LiteralString = "tenant_id = %(tenant)s" if tenant_id else "true"
    return await db.fetch_all(
        StoredMembership,
        f"{_SELECT} WHERE id > %(after)s AND ended_at IS NULL AND {within} ORDER BY id LIMIT %(limit)s",
        {"tenant": tenant_id, "after": after_id, "limit": limit},
    )


async def page_by_subject(db: Queries, issuer: str, tenant_id: str, after: str, limit: int) -> list[StoredMembership]:
    """The tenant's active ones whose subjects follow `after`."""
    query = f"{_SELECT} WHERE tenant_id = %s AND subject > %s AND issuer = %s AND ended_at IS NULL ORDER BY subject"
    return await db.fetch_all(StoredMembership, f"{query} LIMIT %s", [tenant_id, after, issuer, limit])


async def blocked(db: Queries, tenant_id: str, subjects: Sequence[str]) -> set[str]:
    """Those of the subjects whom a block stops in the tenant."""
    query = """
        SELECT target FROM projects_config.current_blocks
        WHERE kind = 'subject' AND target = ANY (%s) AND (tenant_id IS NULL OR tenant_id = %s)
    """
    return set(await db.fetch_values(str, query, [list(subjects), tenant_id]))


async def ever_had_members(db: Queries, tenant_id: str | None = None) -> bool:
    """Whether the tenant, or else the installation, ever had a member."""
    query = "SELECT true FROM projects_config.memberships WHERE tenant_id = coalesce(%s, tenant_id) LIMIT 1"
    return bool(await db.fetch_value(bool, query, [tenant_id]))


class TenantSummary(NamedTuple):
    issuer: str
    tenant_id: str
    members: int


async def tenants(db: Queries) -> list[TenantSummary]:
    """Each tenant that has active members, once for each issuer that they are under. By id."""
    return await db.fetch_all(
        TenantSummary,
        """
        SELECT issuer, tenant_id, count(*) AS members FROM projects_config.memberships
        WHERE ended_at IS NULL GROUP BY tenant_id, issuer ORDER BY tenant_id, issuer
        """,
    )


async def enrol(
    tx: Connection, by: Actor, issuer: str, tenant_id: str, subjects: Sequence[str], *, service_account: bool = False
) -> list[StoredMembership]:
    """Makes the subjects members, and returns the memberships of those who were not."""
    enrolled = await tx.fetch_all(
        StoredMembership,
        f"""
        INSERT INTO projects_config.memberships (issuer, tenant_id, subject, service_account, granted_by)
        SELECT %s, %s, unnest(%s::text[]), %s, %s
        ON CONFLICT DO NOTHING
        RETURNING {_COLUMNS}
        """,
        [issuer, tenant_id, list(subjects), service_account, by.id],
    )
    await outbox.record(tx, by, *map(change_of, enrolled))
    return enrolled


async def enrol_exclusively(
    tx: Connection, by: Actor, issuer: str, tenant_id: str, subject: str, most: int, *, service_account: bool = False
) -> tuple[StoredMembership, bool]:
    """Enrols a subject for anyone but an operator. Returns the membership, and whether it is new. Hold `Lock.TENANT`.

    It refuses a member of another tenant, whose calls there would from then on have to name their tenant, and
    refuses to give the tenant more than `most` members.
    """
    await locks.acquire_subject(tx, subject)
    held = await of_subjects(tx, issuer, [subject])
    if own := next((membership for membership in held if membership.tenant_id == tenant_id), None):
        return own, False
    if held:
        raise ServiceError(
            ErrorReason.MEMBER_OF_ANOTHER_TENANT,
            f"{quoted(subject)} is a member of another tenant, so only an operator enrols them, with `members add`.",
        )
    query = "SELECT count(*) FROM projects_config.memberships WHERE tenant_id = %s AND ended_at IS NULL"
    if (await tx.fetch_value(int, query, [tenant_id]) or 0) >= most:
        raise ServiceError(
            ErrorReason.TOO_MANY_MEMBERS,
            f"A tenant may have {most:,} members. Remove some, or have an operator raise Projects__MaxMembers.",
        )
    (enrolled,) = await enrol(tx, by, issuer, tenant_id, [subject], service_account=service_account)
    return enrolled, True


async def end(tx: Connection, by: Actor, membership_ids: Sequence[str], why: str) -> None:
    """Ends memberships whose grants have ended. `granting.remove_members` does both."""
    ended = await tx.fetch_all(
        StoredMembership,
        f"""
        UPDATE projects_config.memberships
        SET ended_by = %s, ended_at = clock_timestamp(), end_reason = %s, revision = revision + 1
        WHERE id = ANY (%s::uuid[]) AND ended_at IS NULL
        RETURNING {_COLUMNS}
        """,
        [by.id, why, list(membership_ids)],
    )
    await outbox.record(tx, by, *map(change_of, ended))


def change_of(membership: StoredMembership) -> Change:
    ended = membership.ended_at is not None
    event = TenantMembershipChanged(
        tenant_id=membership.tenant_id, subject_id=membership.subject, change="removed" if ended else "granted"
    )
    action = "membership_revoked" if ended else "membership_granted"
    return Change(action, event, membership.subject, {"membershipId": membership.id, "reason": membership.end_reason})
