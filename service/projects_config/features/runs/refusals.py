"""Keeps failed acceptances. A call only adds to a bounded list in memory, which a job writes out."""

import asyncio
import hashlib
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import psycopg
import structlog
from psycopg.types.json import Json

from controlplane.projects.v1.explanations_pb2 import RunRefusal
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.runs_pb2 import AcceptInteractiveRunSelectionRequest, AcceptRunSelectionRequest
from projects_config.authority import memberships
from projects_config.authority.call import Backend, Call
from projects_config.authority.guard import TENANT_HEADER
from projects_config.authority.oversight import Oversight
from projects_config.contract.text import compact, is_id
from projects_config.errors import ServiceError
from projects_config.features.runs import interactive
from projects_config.infra.database.connection import Queries

KEPT_FOR = timedelta(days=30)
MAX_KEPT_PER_CALLER = 10_000
MAX_RECORD_BYTES = 16 << 10
MAX_WAITING = 2000
MAX_WAITING_PER_CALLER = 500
# Keeps a page under gRPC's default limit of 4 MiB.
MAX_IN_A_PAGE = 100
_PAUSE_SECONDS = 0.2
_EXPIRY_SECONDS = 600
_EXPIRY_BATCH = 5000
_LAST_WRITE_SECONDS = 2

# Only a member's are kept, for the project's tenant if the caller belongs to it. In the order of the
# key, so that two workers cannot deadlock.
_WRITE = """
    INSERT INTO projects_config.run_refusals AS kept
        (run_id, digest, tenant_id, record, caller, project_id, first_refused_at, refused_at, count, request_id)
    SELECT DISTINCT ON (run_id, digest)
        run_id, decode(digest, 'base64'), member.tenant_id, decode(record, 'base64'), caller, project_id,
        min(at) OVER equal, at, count(*) OVER equal, request_id
    FROM json_to_recordset(%s) AS new (
        run_id text, digest text, record text, caller text, project_id uuid, selected text, at timestamptz,
        request_id text
    ), LATERAL (
        SELECT m.tenant_id
        FROM jsonb_array_elements_text(%s::jsonb -> new.caller) m (tenant_id)
        LEFT JOIN projects_config.projects p ON p.id = new.project_id AND p.tenant_id = m.tenant_id
        ORDER BY p.id IS NULL, m.tenant_id <> new.selected, m.tenant_id LIMIT 1
    ) member
    WINDOW equal AS (PARTITION BY run_id, digest)
    ORDER BY run_id, digest, at DESC
    ON CONFLICT (run_id, digest, tenant_id) DO UPDATE
    SET count = kept.count + excluded.count, refused_at = greatest(kept.refused_at, excluded.refused_at),
        request_id = CASE WHEN kept.refused_at > excluded.refused_at THEN kept.request_id ELSE excluded.request_id END
    RETURNING tenant_id, caller
"""
_TRIM = """
    DELETE FROM projects_config.run_refusals WHERE id = ANY (ARRAY(
        SELECT oldest.id FROM unnest(%s::text[], %s::text[]) AS c (tenant_id, caller), LATERAL (
            SELECT id FROM projects_config.run_refusals
            WHERE tenant_id = c.tenant_id AND caller = c.caller ORDER BY refused_at DESC OFFSET %s
        ) oldest
    ))
"""
_EXPIRE = """
    DELETE FROM projects_config.run_refusals WHERE id = ANY (ARRAY(
        SELECT id FROM projects_config.run_refusals WHERE refused_at < statement_timestamp() - %s::interval
        LIMIT %s FOR UPDATE SKIP LOCKED
    ))
"""

log = structlog.get_logger()


class Kept(NamedTuple):
    """A stored refusal."""

    id: int
    tenant_id: str
    project_id: str
    # None unless the project exists in that tenant.
    project_key: str | None
    caller: str
    record: bytes
    first_refused_at: datetime
    refused_at: datetime
    times: int
    request_id: str


class _Caller(NamedTuple):
    tenant_id: str
    caller: str


class Refusals:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._waiting: list[dict[str, Any]] = []
        self._waiting_of = Counter[str]()
        self._dropped = 0
        self._arrived = asyncio.Event()

    def note(
        self, call: Call, request: AcceptRunSelectionRequest | AcceptInteractiveRunSelectionRequest, error: ServiceError
    ) -> None:
        """Queues a failed acceptance to be written."""
        if isinstance(request, AcceptInteractiveRunSelectionRequest):
            request = interactive.as_ordinary(request)
        caller = call.token.subject
        if not is_id(request.run_id):
            return
        if len(self._waiting) >= MAX_WAITING or self._waiting_of[caller] >= MAX_WAITING_PER_CALLER:
            self._dropped += 1
            return
        try:
            refusal = _record(call, request, error)
        except ValueError:
            # A claim may hold text that protobuf refuses. The caller must still get its answer.
            log.warning("a refusal could not be kept", request_id=call.request_id)
            return
        record = refusal.SerializeToString(deterministic=True)
        self._waiting_of[caller] += 1
        self._waiting.append(
            {
                "run_id": request.run_id,
                "record": record,
                "digest": hashlib.sha256(record).digest(),
                "caller": caller,
                "project_id": compact(request.project_id),
                "selected": refusal.selected_tenant_id,
                "at": datetime.now(UTC),
                "request_id": call.request_id,
            }
        )
        self._arrived.set()

    async def keep_writing(self) -> None:
        """Writes the queued refusals, for ever. Those that fail to be written stay queued."""
        while True:
            await self._write()
            await asyncio.sleep(_PAUSE_SECONDS)
            if not self._waiting:
                self._arrived.clear()
                await self._arrived.wait()

    async def keep_expiring(self) -> None:
        while True:
            async with self._backend.db.transaction() as tx:
                deleted = (await tx.execute(_EXPIRE, [KEPT_FOR, _EXPIRY_BATCH])).rowcount
            if deleted < _EXPIRY_BATCH:
                await asyncio.sleep(_EXPIRY_SECONDS)

    async def close(self) -> None:
        with suppress(psycopg.Error, TimeoutError):
            async with asyncio.timeout(_LAST_WRITE_SECONDS):
                await self._write()

    async def _write(self) -> None:
        if not (batch := self._waiting[:]):
            return
        async with self._backend.db.transaction() as tx:
            tenants: dict[str, list[str]] = {row["caller"]: [] for row in batch}
            for member in await memberships.of_subjects(tx, self._backend.issuer, list(tenants)):
                tenants[member.subject].append(member.tenant_id)
            written = await tx.fetch_all(_Caller, _WRITE, [Json(batch), Json(tenants)])
            if callers := set(written):
                await tx.execute(_TRIM, [*map(list, zip(*callers, strict=True)), MAX_KEPT_PER_CALLER])
        del self._waiting[: len(batch)]
        self._waiting_of -= Counter(row["caller"] for row in batch)
        if self._dropped:
            log.warning("refusals came too fast to be kept", dropped=self._dropped)
            self._dropped = 0


def _record(call: Call, request: AcceptRunSelectionRequest, error: ServiceError) -> RunRefusal:
    token = call.token
    selected = call.headers.get(TENANT_HEADER, token.tenant_id)
    refusal = RunRefusal(
        caller_id=token.subject,
        reason=error.reason,
        message=error.message[:1000],
        # The cause of our own failure may hold the driver's words, which stay in the log.
        cause=error.cause if error.__cause__ is None else None,
        problems=[Problem(field=each.field, description=each.description) for each in error.violations],
        request=request,
        token_scopes=sorted(token.scopes),
        token_project_id=token.project_id,
        token_run_id=token.run_id,
        selected_tenant_id=selected if selected and is_id(selected) else None,
    )
    refusal.request.project_id = request.project_id[:64]
    refusal.request.DiscardUnknownFields()
    # JSON readers of the request demand one.
    refusal.request.context.SetInParent()
    if refusal.ByteSize() > MAX_RECORD_BYTES:
        refusal.shortened = True
        refusal.request.context.Clear()
        for entries in (refusal.problems, refusal.token_scopes):
            while entries and refusal.ByteSize() > MAX_RECORD_BYTES:
                del entries[len(entries) // 2 :]
    return refusal


async def of_run(db: Queries, run_id: str, reach: Oversight, before: int | None, limit: int) -> list[Kept]:
    """Lists the run's refusals that the caller oversees, newest first."""
    return await db.fetch_all(
        Kept,
        """
        SELECT id, tenant_id, project_id, caller, record, first_refused_at, refused_at, count AS times, request_id, (
            SELECT key FROM projects_config.projects WHERE id = r.project_id AND tenant_id = r.tenant_id
        ) AS project_key
        FROM projects_config.run_refusals r
        WHERE run_id = %(run)s AND (%(before)s::numeric IS NULL OR id < %(before)s::numeric)
            AND refused_at >= statement_timestamp() - %(kept)s::interval
            AND (%(everywhere)s OR tenant_id = %(tenant_id)s AND (
                %(whole_tenant)s OR project_id = ANY (%(project_ids)s::uuid[])
            ))
        ORDER BY id DESC LIMIT %(limit)s
        """,
        {"run": run_id, "before": before, "kept": KEPT_FOR, "limit": limit, **reach._asdict()},
    )


def as_message(kept: Kept) -> RunRefusal:
    refusal = RunRefusal(
        tenant_id=kept.tenant_id,
        project_key=kept.project_key,
        count=kept.times,
        request_id=kept.request_id,
    )
    refusal.first_refused_at.FromDatetime(kept.first_refused_at)
    refusal.refused_at.FromDatetime(kept.refused_at)
    refusal.MergeFromString(kept.record)
    if kept.project_key is None:
        # It could tell a project of another tenant from one that does not exist.
        refusal.ClearField("cause")
    return refusal
