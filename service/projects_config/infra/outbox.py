"""Writes each change's audit row and event, in the transaction that makes the change."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import urandom
from typing import Any

from google.protobuf.message import Message

from controlplane.projects.v1 import options_pb2
from projects_config.contract.descriptors import option
from projects_config.contract.encode import dump, to_plain
from projects_config.infra import write_tally
from projects_config.infra.database.connection import Connection
from projects_config.infra.telemetry import tracing


def new_request_id() -> str:
    return urandom(12).hex()


@dataclass(frozen=True, slots=True)
class Actor:
    """Who makes a change: a subject, or the name of a command or worker."""

    id: str
    request_id: str = field(default_factory=new_request_id)
    # W3C. It goes on with the change's events.
    traceparent: str | None = field(default_factory=tracing.traceparent)
    # What they say of the change, such as a commit id. Audit rows and configuration revisions keep it.
    message: str | None = None


@dataclass(frozen=True, slots=True)
class Change:
    # The audit action, such as `role_assigned`. None for an event that adds to another change's audit row.
    action: str | None
    # A message with the `event_type` option. Its `tenant_id` and `project_id` say who may see it.
    event: Message
    # Whose authority changed.
    subject: str | None = None
    # For the audit row only.
    detail: Mapping[str, Any] = field(default_factory=dict)
    # False for a change that is audited, but whose event would tell nothing new.
    published: bool = True
    # For a change that only takes access away, where its action's last word does not say so.
    restricts: bool = False

    @property
    def takes_away(self) -> bool:
        """Whether no limit on a member's storage may refuse it."""
        return self.restricts or (self.action or "").rpartition("_")[2] in _TAKING_AWAY


_TAKING_AWAY = {"revoked", "removed", "deleted", "ended", "expired", "lapsed", "cancelled", "denied", "placed"}

_RECORD = """
    WITH changes AS (
        SELECT * FROM ROWS FROM (
            json_to_recordset(%(changes)s::json)
                AS (
                    action text, actor text, request_id text, type text, subject text, data json, payload text,
                    detail jsonb, traceparent text, published boolean, tenant_id text, project_id uuid
                )
        ) WITH ORDINALITY
    ), audited AS (
        INSERT INTO projects_config.audit (action, actor, request_id, tenant_id, project_id, subject, detail)
        SELECT action, actor, request_id, tenant_id, project_id, subject, data::jsonb || detail
        FROM changes WHERE action IS NOT NULL ORDER BY ordinality
    )
    INSERT INTO projects_config.outbox (type, tenant_id, project_id, data, payload, traceparent)
    SELECT type, tenant_id, project_id, data, decode(payload, 'base64'), traceparent
    FROM changes WHERE published ORDER BY ordinality
"""


async def record(tx: Connection, by: Actor, *changes: Change) -> None:
    for change in changes:
        if change.action:
            write_tally.add_change(change.action, takes_away=change.takes_away)
    await record_each(tx, [(by, change) for change in changes])


async def record_each(tx: Connection, changes: Iterable[tuple[Actor, Change]]) -> None:
    """For a transaction that several calls share."""
    rows = [
        {
            "action": change.action,
            "actor": by.id,
            "request_id": by.request_id,
            "type": option(change.event.DESCRIPTOR, options_pb2.event_type),
            "subject": change.subject,
            "data": (data := to_plain(change.event)),
            "tenant_id": data.get("tenantId"),
            "project_id": data.get("projectId"),
            "payload": change.event.SerializeToString(),
            "detail": {**change.detail, "message": by.message} if by.message else change.detail,
            "traceparent": by.traceparent,
            "published": change.published,
        }
        for by, change in changes
    ]
    if rows:
        write_tally.add_bytes(len(document := dump(rows)))
        await tx.execute(_RECORD, {"changes": document.decode()})
