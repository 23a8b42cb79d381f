"""`plan`: from a manifest and a snapshot of the tenant to a plan and its steps. It is pure, and runs in a helper."""

import hashlib
from operator import attrgetter

import msgspec

from controlplane.projects.v1 import manifests_pb2 as pb
from projects_config.authority.group_store import name_key
from projects_config.features.configuration import problems
from projects_config.features.manifests import consequences
from projects_config.features.manifests.documents import References
from projects_config.features.manifests.draft import Draft, Request, Rules
from projects_config.features.manifests.plan_groups import plan_groups, prune_groups
from projects_config.features.manifests.plan_projects import plan_projects
from projects_config.features.manifests.plan_templates import plan_templates
from projects_config.features.manifests.snapshot import Snapshot
from projects_config.features.manifests.steps import Steps

MAX_FAULTS = 1000


def plan(request: Request, snapshot: Snapshot, rules: Rules) -> tuple[pb.Plan, Steps]:
    draft = Draft(request, snapshot, rules)
    manifest = draft.manifest
    if not (manifest.groups or manifest.templates or manifest.projects):
        draft.at("").add("", "The manifest has no documents, so nothing is applied or pruned.")
    else:
        pruned = plan_groups(draft)
        ids = {name_key(name): group_id for group_id, name in draft.group_names.items()}
        days = draft.rules.limits.max_request_days
        known = References(
            draft.snapshot.active_subjects, lambda name: ids.get(name_key(name)), draft.request.skills, days
        )
        plan_projects(draft, plan_templates(draft, known), known)
        prune_groups(draft, pruned)
    foreseen = consequences.foresee(draft)
    if faults := problems.distinct(fault for found in draft.faults for fault in found):
        refused = pb.Plan(tenant_id=snapshot.tenant_id, set=request.set_name, prune=request.prune)
        refused.faults.extend(faults[:MAX_FAULTS])
        return refused, Steps()
    consequences.add_access(draft, foreseen)
    for changes in (draft.plan.changes, draft.plan.adoptions, draft.plan.drift, draft.plan.undeclared):
        changes.sort(key=attrgetter("kind", "name"))
    draft.plan.closed.sort()
    _seal(draft)
    consequences.add_refusals(draft, foreseen)
    return draft.plan, draft.steps


def _seal(draft: Draft) -> None:
    """Sets the digest, and keeps the skills that the steps name."""
    steps, snapshot = draft.steps, draft.snapshot
    named = {fingerprint for each in steps.projects for _, fingerprint in each.imports}
    named.update(skill.path for document in steps.templates for skill in document.skills)
    steps.contents = {fingerprint: draft.contents[fingerprint] for fingerprint in named}
    steps.new_groups.sort()
    steps.templates.sort(key=attrgetter("name"))
    rests_on = (
        snapshot.platform.revision,
        [(p.id, p.revision, p.configuration_revision) for p in map(snapshot.projects.__getitem__, snapshot.managed)],
        sorted(draft.group_names.items()),
        [(each.id, each.owned, each.imports, sorted(each.revoke)) for each in steps.projects],
    )
    digest = hashlib.sha256(draft.plan.SerializeToString(deterministic=True) + msgspec.json.encode(rests_on))
    for document in steps.templates:
        digest.update(hashlib.sha256(document.SerializeToString(deterministic=True)).digest())
    for each in steps.projects:
        digest.update(hashlib.sha256(each.configuration or b"").digest())
    draft.plan.digest = digest.hexdigest()
