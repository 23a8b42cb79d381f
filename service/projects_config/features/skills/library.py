"""Stores skills and reads them back.

An import has two steps. `Library.store_content` puts the content in the object store, outside any transaction.
`record_revision` then makes it a revision of a project, in the caller's transaction.
"""

import asyncio
from collections.abc import Mapping, Sequence

from controlplane.projects.v1 import skills_pb2 as pb
from controlplane.projects.v1.project_configuration_pb2 import SkillSetting
from projects_config.authority import block_checks
from projects_config.authority.model import Project, ProjectRef
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.features.configuration.skill_pins import PinnedRevision
from projects_config.features.skills import content, store
from projects_config.features.skills.content import CheckedSkill
from projects_config.features.skills.store import RevisionId, StoredContent
from projects_config.infra.database.connection import Connection, Queries
from projects_config.infra.object_store import Bucket, Objects
from projects_config.infra.outbox import Actor
from projects_config.infra.process_pool import ProcessPool
from projects_config.settings.skills import SkillLimits

READS_AT_ONCE = 8


class Library:
    def __init__(self, bucket: Bucket | None, process_pool: ProcessPool, limits: SkillLimits) -> None:
        self._objects = Objects(
            bucket, unavailable=ErrorReason.SKILL_CONTENT_UNAVAILABLE, corrupt=ErrorReason.SKILL_CONTENT_INTEGRITY_ERROR
        )
        self.process_pool = process_pool
        self.limits = limits

    async def preview(self, candidate: pb.SkillCandidate) -> pb.SkillPreview:
        return await self.process_pool.run(content.preview, candidate, self.limits)

    async def check(self, candidate: pb.SkillCandidate) -> CheckedSkill:
        return await self.process_pool.run(content.check, candidate, self.limits)

    async def store_content(self, skill: CheckedSkill, folder: str) -> StoredContent:
        """Writes the skill to the object store. Any number of revisions may then name it, or none."""
        await self._objects.put(folder, skill.serialized)
        return describe(skill, folder)

    async def read_object(self, folder: str, sha256: str) -> pb.AgentSkill:
        return pb.AgentSkill.FromString(await self._objects.get(folder, sha256))

    async def read(
        self, project: Project, pins: Sequence[SkillSetting], revisions: Mapping[str, PinnedRevision]
    ) -> list[pb.AgentSkill]:
        """Reads the content of each pin, and verifies it. `revisions` are by skill id."""

        async def read_one(pin: SkillSetting) -> pb.AgentSkill:
            revision = revisions[pin.skill_id]
            skill = await self.read_object(revision.object_folder or project_folder(project), revision.object_sha256)
            if skill.content_digest != pin.content_digest:
                raise ServiceError(
                    ErrorReason.SKILL_CONTENT_INTEGRITY_ERROR,
                    f"The stored content of the skill {quoted(pin.skill_id)} is not what the run pins.",
                )
            skill.skill_id, skill.revision = pin.skill_id, pin.revision
            return skill

        skills: list[pb.AgentSkill] = []
        for start in range(0, len(pins), READS_AT_ONCE):
            skills += await asyncio.gather(*map(read_one, pins[start : start + READS_AT_ONCE]))
        return skills


def describe(skill: CheckedSkill, folder: str) -> StoredContent:
    """What `Library.store_content` will return, for planning an import."""
    preview = skill.preview
    return StoredContent(
        name=preview.name,
        description=preview.description,
        content_digest=preview.content_digest,
        resource_count=preview.resource_count,
        total_bytes=preview.total_bytes,
        path_bytes=skill.path_bytes,
        object_folder=folder,
        object_sha256=skill.fingerprint,
    )


async def record_revision(
    tx: Connection,
    by: Actor,
    project: Project,
    skill_id: str,
    stored: StoredContent,
    source: pb.SkillProvenance | None = None,
) -> pb.SkillReceipt:
    """Makes stored content the skill's next revision. Every import ends here, under the project's lock."""
    await require_importable(tx, project, stored.content_digest)
    new = RevisionId(skill_id, await store.latest_revision(tx, project, skill_id) + 1)
    await store.insert(tx, by, project.tenant_id, [store.NewRevision(project.uuid, new, stored, source)])
    return receipt(new.skill_id, new.revision, stored)


async def require_importable(db: Queries, project: Project, digest: str) -> None:
    """Refuses a digest that is blocked, or that the project has revoked."""
    await block_checks.require_unblocked(db, project, skill_digests=[digest])
    if revoked := await store.revoked_with(db, project, digest):
        raise ServiceError(
            ErrorReason.SKILL_CONTENT_CONFLICT,
            f"This content was revoked as revision {revoked.revision} of {quoted(revoked.skill_id)}."
            f" Change it, or reinstate its digest, {digest}.",
        )


def receipt(skill_id: str, revision: int, stored: StoredContent) -> pb.SkillReceipt:
    return pb.SkillReceipt(
        skill_id=skill_id,
        revision=revision,
        name=stored.name,
        description=stored.description,
        content_digest=stored.content_digest,
        resource_count=stored.resource_count,
        total_bytes=stored.total_bytes,
    )


def project_folder(project: ProjectRef) -> str:
    """The folder of the object store that holds the project's own skills."""
    return f"projects/{compact(project.uuid)}/skills"
