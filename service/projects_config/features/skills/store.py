"""The SQL of skill revisions and revoked digests. Writes need `Lock.PROJECT`, and record their events."""

from collections.abc import Sequence
from datetime import datetime
from typing import LiteralString, NamedTuple

from psycopg.types.json import Json

from controlplane.projects.v1 import skills_pb2 as pb
from projects_config.authority.model import Project, ProjectRef
from projects_config.infra import outbox, write_tally
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.outbox import Actor, Change


class StoredContent(NamedTuple):
    """A skill in the object store, with what a revision records of it."""

    name: str
    description: str
    content_digest: str
    resource_count: int
    total_bytes: int
    path_bytes: int
    object_folder: str
    object_sha256: str


class RevisionId(NamedTuple):
    skill_id: str
    revision: int


class NewRevision(NamedTuple):
    # Hyphenated.
    project_id: str
    id: RevisionId
    content: StoredContent
    source: pb.SkillProvenance | None = None


_GIVEN: LiteralString = """
    project_id, skill_id, revision, content_digest, name, description, resource_count, total_bytes, path_bytes,
    object_folder, object_sha256, source
"""


class RevisionStanding(NamedTuple):
    content_digest: str
    revoked: bool


class ListedRevision(NamedTuple):
    """The fields of `SkillRevision`, with its provenance still serialized."""

    skill_id: str
    revision: int
    name: str
    description: str
    content_digest: str
    resource_count: int
    total_bytes: int
    created_by_actor_id: str
    created_at: datetime
    is_revoked: bool
    revoked_by_actor_id: str | None
    revoked_at: datetime | None
    revocation_reason: str | None
    is_digest_revoked: bool
    fingerprint: str
    source: bytes | None


async def content_of(db: Queries, project: Project, revision: RevisionId) -> StoredContent:
    """The content of a revision that exists. Its `object_folder` is empty if that is the project's own."""
    return await db.fetch_one(
        StoredContent,
        """
        SELECT name, description, content_digest, resource_count, total_bytes, path_bytes,
            coalesce(object_folder, '') AS object_folder, object_sha256
        FROM projects_config.skill_revisions WHERE project_id = %s AND skill_id = %s AND revision = %s
        """,
        [project.uuid, *revision],
    )


async def latest_revision(db: Queries, project: Project, skill_id: str) -> int:
    """Returns the skill's highest revision, or 0 if it has none."""
    query = "SELECT max(revision) FROM projects_config.skill_revisions WHERE project_id = %s AND skill_id = %s"
    return await db.fetch_value(int, query, [project.uuid, skill_id]) or 0


async def insert(tx: Connection, by: Actor, tenant_id: str, wanted: Sequence[NewRevision]) -> None:
    rows = [
        {
            "project_id": new.project_id,
            "source": new.source and "\\x" + new.source.SerializeToString().hex(),
            **new.id._asdict(),
            **new.content._asdict(),
        }
        for new in wanted
    ]
    await tx.execute(
        f"""
        INSERT INTO projects_config.skill_revisions (created_by, {_GIVEN})
        SELECT %s, {_GIVEN} FROM json_populate_recordset(NULL::projects_config.skill_revisions, %s)
        """,
        [by.id, Json(rows)],
    )
    write_tally.add_bytes(sum(new.content.total_bytes for new in wanted))
    events = (
        pb.SkillImported(
            project_id=new.project_id,
            tenant_id=tenant_id,
            content_digest=new.content.content_digest,
            **new.id._asdict(),
        )
        for new in wanted
    )
    await outbox.record(tx, by, *(Change("skill_imported", event) for event in events))


async def standing(db: Queries, project: ProjectRef, revision: RevisionId) -> RevisionStanding | None:
    return await db.fetch_first(
        RevisionStanding,
        "SELECT content_digest, revoked FROM projects_config.skill_revisions"
        " WHERE project_id = %s AND skill_id = %s AND revision = %s",
        [project.uuid, *revision],
    )


async def revoke(
    tx: Connection, by: Actor, project: ProjectRef, skill_id: str, revision: int, reason: str
) -> str | None:
    """Revokes a revision and its digest. Returns the digest, or None if there is no such revision.

    A repeat changes nothing, unless the digest was reinstated in between: then it revokes the digest again.
    """
    named = RevisionId(skill_id, revision)
    if not (found := await standing(tx, project, named)):
        return None
    if not found.revoked:
        await tx.execute(
            "UPDATE projects_config.skill_revisions"
            " SET revoked_by = %s, revoked_at = clock_timestamp(), revocation_reason = %s"
            " WHERE project_id = %s AND skill_id = %s AND revision = %s",
            [by.id, reason, project.uuid, skill_id, revision],
        )
    if not (found.revoked and await revoked_with(tx, project, found.content_digest)):
        await revoke_digest(tx, by, project, named, found.content_digest, reason)
    return found.content_digest


async def revoke_digest(
    tx: Connection, by: Actor, project: ProjectRef, revision: RevisionId, digest: str, reason: str
) -> None:
    """Keeps a digest out of the project, and records that as the revocation of the revision."""
    await tx.execute(
        "INSERT INTO projects_config.revoked_skill_digests (project_id, content_digest, skill_id, revision)"
        " VALUES (%s, %s, %s, %s) ON CONFLICT (project_id, content_digest) WHERE reinstated_at IS NULL DO NOTHING",
        [project.uuid, digest, *revision],
    )
    event = pb.SkillRevoked(
        project_id=project.uuid, tenant_id=project.tenant_id, content_digest=digest, **revision._asdict()
    )
    await outbox.record(tx, by, Change("skill_revoked", event, detail={"reason": reason}))


async def revoked_with(db: Queries, project: ProjectRef, digest: str) -> RevisionId | None:
    """Returns the revision whose revocation keeps this digest out of the project, if one does."""
    return await db.fetch_first(
        RevisionId,
        "SELECT skill_id, revision FROM projects_config.revoked_skill_digests"
        " WHERE project_id = %s AND content_digest = %s AND reinstated_at IS NULL",
        [project.uuid, digest],
    )


async def reinstate(tx: Connection, by: Actor, project: ProjectRef, digest: str, reason: str) -> bool:
    """Allows a revoked digest again. Returns whether the project ever revoked it."""
    ended = await tx.execute(
        "UPDATE projects_config.revoked_skill_digests SET reinstated_by = %s, reinstated_at = clock_timestamp()"
        " WHERE project_id = %s AND content_digest = %s AND reinstated_at IS NULL",
        [by.id, project.uuid, digest],
    )
    if ended.rowcount:
        event = pb.SkillReinstated(project_id=project.uuid, tenant_id=project.tenant_id, content_digest=digest)
        await outbox.record(tx, by, Change("skill_reinstated", event, detail={"reason": reason}))
        return True
    query = """
        SELECT EXISTS (SELECT FROM projects_config.revoked_skill_digests WHERE project_id = %s AND content_digest = %s)
    """
    return bool(await tx.fetch_value(bool, query, [project.uuid, digest]))


async def list_revisions(db: Queries, project: Project, after: RevisionId, limit: int) -> list[ListedRevision]:
    """Lists revisions by skill id, and then newest first."""
    return await db.fetch_all(
        ListedRevision,
        """
        SELECT skill_id, revision, name, description, content_digest, resource_count, total_bytes,
            created_by AS created_by_actor_id, created_at, revoked AS is_revoked, revoked_by AS revoked_by_actor_id,
            revoked_at, revocation_reason, object_sha256 AS fingerprint, source,
            EXISTS (
                SELECT FROM projects_config.revoked_skill_digests d
                WHERE d.project_id = r.project_id AND d.content_digest = r.content_digest AND d.reinstated_at IS NULL
            ) AS is_digest_revoked
        FROM projects_config.skill_revisions r
        WHERE project_id = %(project)s AND skill_id >= %(skill_id)s
            AND (skill_id > %(skill_id)s OR revision < %(revision)s::numeric)
        ORDER BY skill_id, revision DESC LIMIT %(limit)s
        """,
        {"project": project.uuid, "limit": limit, **after._asdict()},
    )


async def configuration_of_run(db: Queries, project: Project, run_id: str) -> bytes | None:
    """Returns the serialized configuration with which the project's run was accepted."""
    return await db.fetch_value(
        bytes,
        """
        SELECT configuration FROM projects_config.run_selections run
        JOIN projects_config.configuration_revisions revisions
            ON (revisions.project_id, revisions.revision) = (run.project_id, run.configuration_revision)
        WHERE run.project_id = %s AND run.run_id = %s
        """,
        [project.uuid, run_id],
        binary=True,
    )
