"""What the parts of the planner share: their inputs, and the plan so far."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from controlplane.projects.v1 import manifests_pb2 as pb
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.manifest_documents_pb2 import Manifest
from projects_config.authority.forecast import Changes
from projects_config.authority.group_store import Owner
from projects_config.errors import ErrorReason, Reason
from projects_config.features.configuration.faults import Faults
from projects_config.features.manifests.configuring import Configurer
from projects_config.features.manifests.project_diff import Outcome
from projects_config.features.manifests.snapshot import Snapshot
from projects_config.features.manifests.steps import Limits, Steps
from projects_config.features.providers.catalog import Catalog
from projects_config.features.skills.store import StoredContent
from projects_config.settings.skills import SkillLimits

GROUP, TEMPLATE, PROJECT = pb.DOCUMENT_KIND_GROUP, pb.DOCUMENT_KIND_TEMPLATE, pb.DOCUMENT_KIND_PROJECT
CREATE, UPDATE, PRUNE = pb.PLANNED_ACTION_CREATE, pb.PLANNED_ACTION_UPDATE, pb.PLANNED_ACTION_PRUNE


class Request(NamedTuple):
    # Without its skills.
    manifest: Manifest
    set_name: str
    prune: bool
    # By path. None for one that has a fault.
    skills: Mapping[str, StoredContent | None]
    skill_faults: Sequence[Problem]


class Rules(NamedTuple):
    limits: Limits
    skill_limits: SkillLimits
    catalog: Catalog


class Draft:
    """A plan while it is being made."""

    def __init__(self, request: Request, snapshot: Snapshot, rules: Rules) -> None:
        self.request, self.snapshot, self.rules = request, snapshot, rules
        # Documents are resolved in place.
        self.manifest = Manifest()
        self.manifest.CopyFrom(request.manifest)
        self.owner = Owner.manifest(request.set_name)
        self.plan = pb.Plan(tenant_id=snapshot.tenant_id, set=request.set_name, prune=request.prune)
        self.steps, self.changes = Steps(), Changes()
        # One collection for each document, so that no document's faults crowd out another's.
        self.faults: list[list[Problem]] = [list(request.skill_faults)]
        self.configurer = Configurer(snapshot.platform, snapshot.facts.stops, rules.skill_limits)
        self.contents = {each: content for t in snapshot.templates.values() for each, content in t.contents.items()}
        self.contents |= {content.object_sha256: content for content in request.skills.values() if content}
        # The groups as they will be, by id.
        self.group_names = {group.id: group.name for group in snapshot.groups.values()}
        # Each project's key and place in the manifest, by id.
        self.keys = {project.id: project.key for project in snapshot.projects.values()}
        self.places: dict[str, str] = {}
        self.outcomes: list[Outcome] = []

    def at(self, path: str) -> Faults:
        faults = Faults(path, reason=ErrorReason.INVALID_MANIFEST)
        self.faults.append(faults.found)
        return faults

    def fault(self, path: str, description: str, reason: Reason = ErrorReason.INVALID_MANIFEST) -> None:
        self.at(path).add("", description, reason)
