"""Idempotency keys: a retry gets the first result, and another request under the same key is refused.

Every key is a row of one table. `write_once` serves the `Idempotency-Key` header, whose result is the whole reply. An
RPC whose key is a request field takes it from `key_in_project`, and remembers the id of what it made.
"""

import hashlib
from collections.abc import Awaitable, Callable, Collection
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from google.protobuf.message import Message

from projects_config.authority.call import Call
from projects_config.authority.locks import Lock
from projects_config.contract.text import SUBJECT_RULE, is_subject
from projects_config.errors import ErrorReason, Reason, ServiceError, invalid
from projects_config.infra import write_tally
from projects_config.infra.database.connection import Connection, Queries

Reply = TypeVar("Reply", bound=Message)


class _Stored(NamedTuple):
    request_sha256: bytes
    result: bytes


@dataclass(frozen=True, slots=True)
class Key:
    """One caller's key for one RPC, with the request that it came with."""

    text: str
    rpc: str
    # Of what a retry must repeat.
    request_sha256: bytes
    # Whose it is: one of these two.
    membership_id: str | None = None
    project_actor: str | None = None
    # How a conflict is refused.
    reason: Reason = ErrorReason.IDEMPOTENCY_CONFLICT
    field: str = "Idempotency-Key"

    async def recall(self, db: Queries) -> bytes | None:
        """Returns the first call's result, or None if the key is new. Refuses a key that came with another request."""
        stored = await db.fetch_first(
            _Stored,
            """
            SELECT request_sha256, reply AS result FROM projects_config.idempotency_keys
            WHERE (membership_id = %s OR project_actor = %s) AND rpc = %s AND key = %s
            """,
            [self.membership_id, self.project_actor, self.rpc, self.text],
        )
        if stored and stored.request_sha256 != self.request_sha256:
            raise self.conflict()
        return stored.result if stored else None

    async def remember(self, tx: Connection, result: bytes) -> None:
        """Uses up the key. Call it in the write, after `recall`, under a lock that a retry would wait for."""
        write_tally.add_bytes(len(self.text) + len(result))
        await tx.execute(
            """
            INSERT INTO projects_config.idempotency_keys (membership_id, project_actor, rpc, key, request_sha256, reply)
            VALUES (%s, %s, %s, %s, %s, %s)
            """,
            [self.membership_id, self.project_actor, self.rpc, self.text, self.request_sha256, result],
        )

    def conflict(self) -> ServiceError:
        return invalid(self.reason, self.field, "was used with another request; send a new key")


def key_in_project(call: Call, rpc: str, text: str, request: bytes, reason: Reason) -> Key:
    """The key of a request's `idempotency_key` field. It is the caller's in that project, and outlives a membership.

    `request` is the part that a retry must repeat. Stored keys rest on it and on `rpc`, so neither may change.
    """
    actor = f"{call.project.uuid}\n{call.backend.issuer}\n{call.token.subject}"
    return Key(text, rpc, hashlib.sha256(request).digest(), project_actor=actor, reason=reason, field="idempotencyKey")


async def write_once(
    call: Call,
    request: Any,
    reply_type: type[Reply],
    lock: Lock,
    *,
    prepare: Callable[[], Awaitable[None]],
    write: Callable[[Connection], Awaitable[Reply]],
    other_tenants: Collection[str] = (),
) -> Reply:
    """Runs `prepare`, and then `write` in a transaction, once for each key.

    A retry gets the first reply, also while the first call is still running. A refusal does not use up the key.
    """
    text = call.headers.get("idempotency-key")
    if text is None:
        await prepare()
        async with call.write(lock, other_tenants) as tx:
            return await write(tx)
    if not is_subject(text):
        raise invalid(ErrorReason.INVALID_REQUEST, "Idempotency-Key", f"must be {SUBJECT_RULE}")
    key = Key(text, call.rule.rpc, _digest(request, call.project_id), call.member.id)
    if (first := await key.recall(call.db)) is not None:
        return reply_type.FromString(first)
    await prepare()
    async with call.write(lock, other_tenants) as tx:
        name = f"{key.membership_id} {key.rpc} {text}"
        await tx.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 4))", [name])
        if (first := await key.recall(tx)) is not None:
            return reply_type.FromString(first)
        reply = await write(tx)
        await key.remember(tx, reply.SerializeToString())
        return reply


def _digest(request: Any, project_id: str | None) -> bytes:
    request = copy(request)
    if project_id:
        # Either spelling of the id is the same request.
        request.project_id = project_id
    return hashlib.sha256(request.SerializeToString(deterministic=True)).digest()
