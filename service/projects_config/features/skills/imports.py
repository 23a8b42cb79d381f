"""One `ImportSkillRequest`, from an upload or a marketplace: its fields, its retries and its expectations."""

import re
from uuid import uuid4

from controlplane.projects.v1 import skills_pb2 as pb
from projects_config.authority import idempotency
from projects_config.authority.call import Call
from projects_config.contract.encode import dump, to_plain
from projects_config.contract.fields import Malformed
from projects_config.contract.text import ID_RULE, MISSING_IDEMPOTENCY_KEY, is_id, is_sha256, length
from projects_config.errors import ErrorReason, invalid
from projects_config.features.skills import library, paths, store
from projects_config.features.skills.library import Library
from projects_config.features.skills.store import RevisionId, StoredContent
from projects_config.infra.database.connection import Connection, Queries

MAX_KEY_LENGTH = 128

is_commit = re.compile(r"[0-9a-fA-F]{40}|[0-9a-fA-F]{64}").fullmatch


def check_request(request: pb.ImportSkillRequest) -> None:
    """Checks every field but the candidate."""
    if not request.idempotency_key:
        raise Malformed(MISSING_IDEMPOTENCY_KEY, "idempotencyKey")
    if not is_id(request.idempotency_key) or len(request.idempotency_key) > MAX_KEY_LENGTH:
        raise Malformed(f"must be 1 to {MAX_KEY_LENGTH} letters, digits, '.', '_', ':' or '-'", "idempotencyKey")
    if not is_sha256(request.expected_content_digest):
        raise Malformed("must be the preview's digest: 64 lower-case hex digits", "expectedContentDigest")
    # A URL's path cannot name `.` or `..`, so such a skill could never be assigned or revoked over REST.
    if request.HasField("skill_id") and (not is_id(request.skill_id) or request.skill_id in (".", "..")):
        raise Malformed(f"must be {ID_RULE}", "skillId")
    if request.HasField("expected_revision") and (request.expected_revision < 1 or not request.skill_id):
        raise Malformed("must be the latest revision of `skillId`; leave it out for a new skill", "expectedRevision")
    if request.HasField("source"):
        _check_source(request.source)


async def upload(skills: Library, request: pb.ImportSkillRequest, call: Call) -> StoredContent:
    """Checks the candidate and stores its content, outside any transaction."""
    skill = await skills.check(request.candidate)
    if skill.preview.content_digest != request.expected_content_digest:
        raise invalid(
            ErrorReason.SKILL_CONTENT_CONFLICT,
            "expectedContentDigest",
            f"differs from the content's digest, {skill.preview.content_digest}; preview it again",
        )
    # So that an import that is bound to fail stores nothing.
    if not await earlier_receipt(call.db, request, call, skill.fingerprint):
        await _require_next_revision(call.db, request, call)
        await library.require_importable(call.db, call.project, request.expected_content_digest)
        await call.require_room(skill.preview.total_bytes)
    return await skills.store_content(skill, library.project_folder(call.project))


async def commit(tx: Connection, request: pb.ImportSkillRequest, call: Call, stored: StoredContent) -> pb.SkillReceipt:
    """Records what `upload` stored, under the project's lock. A retry gets the first receipt."""
    if receipt := await earlier_receipt(tx, request, call, stored.object_sha256):
        return receipt
    await _require_next_revision(tx, request, call)
    skill_id = request.skill_id or uuid4().hex
    source = request.source if request.HasField("source") else None
    receipt = await library.record_revision(tx, call.actor, call.project, skill_id, stored, source)
    await _key(request, call).remember(tx, f"{receipt.skill_id} {receipt.revision}".encode())
    return receipt


async def earlier_receipt(
    db: Queries, request: pb.ImportSkillRequest, call: Call, fingerprint: str | None = None
) -> pb.SkillReceipt | None:
    """Returns the receipt of the import that used this key, and refuses the key for any other request or content."""
    key = _key(request, call)
    if not (made := await key.recall(db)):
        return None
    skill_id, revision = made.decode().split()
    stored = await store.content_of(db, call.project, RevisionId(skill_id, int(revision)))
    # The fingerprint covers more than the request's digest. It is not in the key, since a marketplace's retry has none.
    if fingerprint not in (None, stored.object_sha256):
        raise key.conflict()
    return library.receipt(skill_id, int(revision), stored)


def _check_source(source: pb.SkillProvenance) -> None:
    named = {
        "sourceId": source.source_id,
        "sourceRevision": source.source_revision,
        "requestedRef": source.requested_ref,
    }
    for name, value in named.items():
        if not value.strip() or length(value) > 256:
            raise Malformed("must be 1 to 256 characters", f"source.{name}")
    if not is_commit(source.resolved_commit_sha):
        raise Malformed("must be 40 or 64 hex digits", "source.resolvedCommitSha")
    if length(source.selected_path) > paths.MAX_LENGTH:
        raise Malformed(f"is longer than {paths.MAX_LENGTH:,} characters", "source.selectedPath")


async def _require_next_revision(db: Queries, request: pb.ImportSkillRequest, call: Call) -> None:
    call.require_state()
    latest = await store.latest_revision(db, call.project, request.skill_id) if request.skill_id else 0
    if latest != request.expected_revision:
        fault = f"must be {latest}, the skill's latest revision" if latest else "must be left out: the skill is new"
        raise invalid(ErrorReason.SKILL_CONTENT_CONFLICT, "expectedRevision", fault)


def _key(request: pb.ImportSkillRequest, call: Call) -> idempotency.Key:
    """Uploads and imports from a marketplace share their keys."""
    parts = [request.skill_id, request.expected_revision, request.expected_content_digest, to_plain(request.source)]
    reason = ErrorReason.SKILL_IMPORT_IDEMPOTENCY_CONFLICT
    return idempotency.key_in_project(call, "Skills/ImportSkill", request.idempotency_key, dump(parts), reason)
