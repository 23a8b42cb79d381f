"""The `Manifests` service."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from controlplane.projects.v1 import manifests_pb2 as pb
from controlplane.projects.v1.manifest_documents_pb2 import Manifest
from controlplane.projects.v1.skills_pb2 import SkillCandidate
from projects_config.authority import idempotency, oversight
from projects_config.authority.call import Call
from projects_config.authority.locks import Lock
from projects_config.contract.paging import Page
from projects_config.contract.text import is_sha256
from projects_config.errors import ErrorReason, ServiceError, blame, invalid, problem_at
from projects_config.features.configuration.faults import Faults
from projects_config.features.manifests import (
    documents,
    export,
    planner,
    shared_sets,
    snapshot,
    steps,
    store,
    token_scopes,
)
from projects_config.features.manifests.draft import Request, Rules
from projects_config.features.manifests.snapshot import Names, Snapshot
from projects_config.features.manifests.steps import Limits, Steps, Writer
from projects_config.features.projects.creation import Creator
from projects_config.features.providers.catalog import Catalog
from projects_config.features.skills import content, library
from projects_config.features.skills.content import CheckedSkill
from projects_config.features.skills.library import Library
from projects_config.features.skills.store import StoredContent
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection
from projects_config.infra.outbox import Change
from projects_config.settings.skills import SkillLimits

# How often an apply plans again, because something moved before it got the lock.
ATTEMPTS = 3
MAX_SKILLS = 500


class _Parsed(NamedTuple):
    request: Request
    names: Names
    # By fingerprint.
    skills: Mapping[str, CheckedSkill]


class _Moved(Exception):
    """The snapshot under the lock differs from the one that was planned on."""


class ManifestsServicer:
    service = "Manifests"

    def __init__(self, limits: Callable[[], Limits], creator: Creator, skills: Library, catalog: Catalog) -> None:
        self._limits = limits
        self._catalog = catalog
        self._creator = creator
        self._skills = skills
        self._pool = skills.process_pool

    async def PlanManifest(self, request: pb.PlanManifestRequest, call: Call) -> pb.Plan:
        parsed = await self._parse(request, call)
        seen, plan, _ = await self._plan(call, parsed)
        prunes_default = request.prune and not request.set
        is_unsafe = prunes_default and await shared_sets.is_shared(call.db, parsed.request, seen, request.origin)
        await call.check()
        if is_unsafe:
            raise shared_sets.refusal()
        return plan

    async def ApplyManifest(self, request: pb.ApplyManifestRequest, call: Call) -> pb.ApplyManifestResponse:
        if not is_sha256(request.plan_digest):
            raise invalid(ErrorReason.INVALID_REQUEST, "planDigest", "must be the `digest` that PlanManifest gave")
        with Faults(reason=ErrorReason.INVALID_REQUEST) as faults:
            if request.message:
                faults.text("message", request.message, 256, one_line=True)
        parsed = await self._parse(request, call)
        for _ in range(ATTEMPTS):
            try:
                return await self._apply(request, call, parsed)
            except _Moved:
                continue
        raise ServiceError(ErrorReason.STALE_PLAN, "The tenant keeps changing, so nothing was applied. Plan again.")

    async def _apply(self, request: pb.ApplyManifestRequest, call: Call, parsed: _Parsed) -> pb.ApplyManifestResponse:
        """All that is slow comes before the lock, which revocations wait for."""
        set_name = parsed.request.set_name
        seen: Snapshot
        plan: pb.Plan
        writes: Steps

        async def prepare() -> None:
            nonlocal seen, plan, writes
            seen, plan, writes = await self._plan(call, parsed)
            if plan.faults:
                raise _with_faults(plan)
            if plan.digest != request.plan_digest:
                raise ServiceError(
                    ErrorReason.STALE_PLAN,
                    "The files or the tenant have changed since the plan, so nothing was applied. Plan again.",
                )
            token_scopes.require(call, writes)
            await call.vet_all(steps.grantees(writes.projects))
            for fingerprint, stored in writes.contents.items():
                if fingerprint in parsed.skills:
                    await self._skills.store_content(parsed.skills[fingerprint], stored.object_folder)

        async def write(tx: Connection) -> pb.ApplyManifestResponse:
            if writes == Steps():
                return pb.ApplyManifestResponse()
            by = replace(call.grantor, actor=replace(call.actor, message=request.message or None))
            if await snapshot.read(tx, by.issuer, by.tenant_id, set_name, parsed.names) != seen:
                raise _Moved
            await shared_sets.record(tx, parsed.request, seen, request.origin)
            created = await Writer(tx, by, self._limits()).run(writes, set_name, self._creator)
            event = pb.ManifestApplied(
                tenant_id=by.tenant_id, set=set_name, plan_digest=plan.digest, message=request.message
            )
            await outbox.record(tx, by.actor, Change("manifest_applied", event))
            changed = {(each.kind, each.name) for each in (*plan.changes, *plan.adoptions)}
            return pb.ApplyManifestResponse(changed=len(changed), project_ids=created)

        return await idempotency.write_once(
            call, request, pb.ApplyManifestResponse, Lock.TENANT, prepare=prepare, write=write
        )

    async def _parse(self, request: pb.PlanManifestRequest | pb.ApplyManifestRequest, call: Call) -> _Parsed:
        if len(request.manifest.skills) > MAX_SKILLS:
            raise invalid(ErrorReason.INVALID_MANIFEST, "manifest.skills", f"has more than {MAX_SKILLS} entries")
        with Faults(reason=ErrorReason.INVALID_REQUEST) as faults:
            if request.origin:
                faults.text("origin", request.origin, 256, one_line=True)
        # Hashed, since a tenant's id may hold what a path may not.
        folder = f"tenants/{hashlib.sha256(call.member.tenant_id.encode()).hexdigest()[:32]}/skills"
        arguments = request.manifest, _set_name(request.set), request.prune, folder, self._skills.limits
        if request.manifest.skills:
            return await self._pool.run(_parse, *arguments)
        return await self._pool.run_if_large(8 * request.manifest.ByteSize(), _parse, *arguments)

    async def _plan(self, call: Call, parsed: _Parsed) -> tuple[Snapshot, pb.Plan, Steps]:
        tenant_id, request = call.member.tenant_id, parsed.request
        seen = await snapshot.read(call.db, call.backend.issuer, tenant_id, request.set_name, parsed.names)
        await snapshot.read_contents(call.db, seen)
        rules = Rules(self._limits(), self._skills.limits, self._catalog)
        return seen, *await self._pool.run(planner.plan, request, seen, rules)

    async def ExportManifest(self, request: pb.ExportManifestRequest, call: Call) -> pb.ExportManifestResponse:
        return await export.page(call, request, _set_name(request.set), self._pool)

    async def ExportSkill(self, request: pb.ExportSkillRequest, call: Call) -> SkillCandidate:
        return await export.skill(call, request, self._skills)

    async def ListProjectTemplates(
        self, request: pb.ListProjectTemplatesRequest, call: Call
    ) -> pb.ListProjectTemplatesResponse:
        page, tenant_id = Page(request, call.member.id, str), call.member.tenant_id
        oversees = oversight.of(call.member).covers(tenant_id)
        found = await store.list_templates(
            call.db, tenant_id, page.after or "", page.limit, only_self_service=not oversees
        )
        listed, token = page.cut(found, lambda template: template.name)
        return pb.ListProjectTemplatesResponse(templates=listed, next_page_token=token)


def _set_name(given: str) -> str:
    with Faults(reason=ErrorReason.INVALID_REQUEST) as faults:
        faults.id("set", name := given or "default", 64)
    return name


def _parse(manifest: Manifest, set_name: str, prune: bool, folder: str, limits: SkillLimits) -> _Parsed:
    """Checks the skills, and parts them from the documents."""
    faults = Faults(reason=ErrorReason.INVALID_MANIFEST)
    by_path: dict[str, StoredContent | None] = {}
    checked = {}
    for skill, at in faults.each("skills", manifest.skills):
        if skill.path in by_path:
            at.add("path", "repeats that of another skill; keep one")
        by_path[skill.path] = None
        with documents.noted(at, "candidate"):
            found = content.check(skill.candidate, limits)
            checked[found.fingerprint], by_path[skill.path] = found, library.describe(found, folder)
    bare = Manifest(groups=manifest.groups, templates=manifest.templates, projects=manifest.projects)
    return _Parsed(Request(bare, set_name, prune, by_path, faults.found), snapshot.names_in(bare), checked)


def _with_faults(plan: pb.Plan) -> ServiceError:
    violations = [
        problem_at(
            f"manifest.{fault.field}" if fault.field else "manifest:", fault.description.rstrip("."), fault.reason
        )
        for fault in plan.faults
    ]
    return blame(ErrorReason.INVALID_MANIFEST, violations[:50])
