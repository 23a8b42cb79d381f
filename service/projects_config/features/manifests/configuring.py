"""Works out projects' next configurations, by the rules of a save, and whether their runs would be accepted.

Projects of one template mostly come out alike, so each distinct case is worked out once.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import msgspec

from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.manifests_pb2 import PlannedEdit
from controlplane.projects.v1.platform_pb2 import PlatformRevision
from controlplane.projects.v1.project_configuration_pb2 import AgentIds, ProjectConfiguration
from controlplane.projects.v1.runs_pb2 import RunContext
from projects_config.authority.block_model import Stop
from projects_config.authority.selection_blocks import SelectionBlocks
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, problem_at
from projects_config.features.casting import team
from projects_config.features.configuration import skill_pins, validation
from projects_config.features.configuration.egress import Allowlist
from projects_config.features.configuration.faults import Faults
from projects_config.features.configuration.skill_pins import PinnedRevision
from projects_config.features.manifests import edits, patches
from projects_config.features.manifests.documents import Declared, Skill
from projects_config.features.manifests.store import Owned, SkillRevision
from projects_config.features.projects.source_scope import Stored
from projects_config.features.providers.catalog import Catalog
from projects_config.features.runs import deciding
from projects_config.features.skills.store import RevisionId, StoredContent
from projects_config.settings.skills import SkillLimits

_Pins = tuple[PinnedRevision, ...]
_in_skill = re.compile(r"skills\[([0-9]+)\]\.?(.*)").fullmatch
_SKILL_FIELDS = {"agentIds": "agents", "revision": "path", "contentDigest": "path"}
_FIELD_NAMES = {field.json_name: field.name for field in ProjectConfiguration.DESCRIPTOR.fields}


class Current(NamedTuple):
    """A project as it stands. One that does not exist yet has only an id that stands in."""

    id: str
    configuration: bytes = b""
    revisions: Sequence[SkillRevision] = ()
    owned: Owned = Owned()


class Configured(NamedTuple):
    # Serialized. Equal to the current one if nothing changes.
    configuration: bytes
    edits: Sequence[PlannedEdit]
    # The revisions that it pins and the project lacks, each with its content's fingerprint.
    imports: list[tuple[RevisionId, str]]
    # The top-level fields that are declared.
    fields: tuple[str, ...]
    pins: _Pins
    # Each at its place in the manifest.
    faults: list[Problem]


class Configurer:
    def __init__(self, platform: PlatformRevision, stops: Iterable[Stop], limits: SkillLimits) -> None:
        self._platform, self._limits = platform, limits
        self._baseline = Allowlist(platform.defaults.egress_baseline)
        # By project, or None for those that reach every project.
        self._stops = defaultdict[str | None, list[Stop]](list)
        self._skill_blocks: dict[tuple[str | None, str], str] = {}
        for stop in stops:
            if stop.kind == "skill":
                self._skill_blocks[stop.project_id, stop.target] = msgspec.json.encode(stop).decode()
            elif stop.kind in ("host", "model"):
                self._stops[stop.project_id].append(stop)
        self._review = cache(self._review_once)
        self._blocks = cache(self._blocks_in)
        self._refusals: dict[object, list[Problem]] = {}

    def configure(self, declared: Declared, current: Current, blame: str) -> Configured:
        """`blame` is the place in the manifest of a fault that no document's field has caused."""
        given, declared_by = patches.compose([layer.document for layer in declared.layers])
        old = ProjectConfiguration.FromString(current.configuration)
        draft = _without_managed(old, given, {*declared_by, *current.owned.fields})
        managed = {*declared.skills, *current.owned.skill_ids}
        entries = [entry for entry in draft.skills if entry.skill_id not in managed]
        draft.MergeFrom(given)
        draft.ClearField("skills")
        draft.skills.extend(entries)

        pinned_now = {entry.skill_id: entry.revision for entry in old.skills}
        imports, new = [], []
        for skill_id, skill in declared.skills.items():
            revision, is_new = _revision_for(skill_id, skill, current.revisions, pinned_now.get(skill_id))
            if is_new:
                imports.append((RevisionId(skill_id, revision), skill.content.object_sha256))
                new.append(_as_revision(current, skill_id, revision, skill.content))
            draft.skills.add(
                skill_id=skill_id,
                enabled=not skill.entry.disabled,
                order=skill.order,
                revision=revision,
                content_digest=skill.content.content_digest,
                agent_ids=AgentIds(ids=skill.entry.agents),
            )
        # As they stand if they are the same, and else as an assignment leaves them.
        same = len(draft.skills) == len(old.skills) and all(entry in old.skills for entry in draft.skills)
        places = {entry.skill_id: place for place, entry in enumerate(old.skills)}
        draft.skills.sort(key=lambda entry: places[entry.skill_id] if same else (entry.order, entry.skill_id))

        pins = self.pins(draft, current._replace(revisions=[*current.revisions, *new]))
        # Only this field depends on which project it is.
        own_id = compact(current.id) if draft.reviewed_remote_tool_snapshots.snapshots else ""
        data, changes, found = self._review(current.configuration, draft.SerializeToString(), pins, own_id)
        faults = [_locate(fault, draft, declared, declared_by, blame) for fault in found]
        for revision_ in new:
            skill = declared.skills[revision_.skill_id]
            if skill.entry.disabled and (unusable := self._pin(revision_).unusable):
                fault = f"has the skill {revision_.skill_id!r}, {unusable}; remove it"
                faults.append(problem_at(skill.path or blame, fault, ErrorReason.SKILL_CONTENT_CONFLICT))
        return Configured(data, changes, imports, tuple(sorted(declared_by)), pins, faults)

    def pins(self, configuration: ProjectConfiguration, project: Current) -> _Pins:
        """What `skill_pins.pinned` would find."""
        wanted = {(entry.skill_id, entry.revision, entry.content_digest) for entry in configuration.skills}
        return tuple(
            self._pin(each)
            for each in project.revisions
            if (each.skill_id, each.revision, each.content_digest) in wanted
        )

    def _pin(self, revision: SkillRevision) -> PinnedRevision:
        digest = revision.content_digest
        block = self._skill_blocks.get((revision.project_id, digest)) or self._skill_blocks.get((None, digest))
        return PinnedRevision(
            revision.skill_id, revision.revoked, revision.digest_revoked, revision.size, "", "", block
        )

    def _review_once(
        self, current: bytes, draft: bytes, pins: _Pins, project_id: str
    ) -> tuple[bytes, Sequence[PlannedEdit], Sequence[Problem]]:
        old, new, faults = ProjectConfiguration.FromString(current), ProjectConfiguration.FromString(draft), Faults()
        pinned = {pin.skill_id: pin for pin in pins}
        well_formed = validation.normalise(new, project_id, pinned, self._platform, self._limits, faults)
        # What was saved is not judged again: its faults show as refused runs, and hold up no other change.
        if new == old:
            return current, (), ()
        if faults.found and not (well_formed and skill_pins.only_withdraws(old, new)):
            return draft, (), faults.found
        return new.SerializeToString(), edits.of_configuration(old, new), ()

    def refusals(
        self,
        project_id: str,
        configuration: bytes,
        pins: _Pins,
        scope: Sequence[Stored] | None,
        context: bytes | None,
        catalog: Catalog,
    ) -> list[Problem]:
        """Why a run with this context, or without one any run, would be refused."""
        if not self._platform.revision:
            fault = "There are no platform defaults yet. A PlatformAdmin must write them."
            return [problem_at("", fault, ErrorReason.PLATFORM_RUNTIME_UNCONFIGURED)]
        parsed = ProjectConfiguration.FromString(configuration)
        blocked_in = project_id if project_id in self._stops else None
        sources = msgspec.json.encode(scope) if parsed.HasField("source_control") else None
        if (case := (configuration, pins, sources, context, blocked_in)) not in self._refusals:
            faults, run = Faults(), None if context is None else RunContext.FromString(context)
            inputs = deciding.Inputs(parsed, self._platform.defaults, catalog, run, scope, self._blocks(blocked_in))
            deciding.check(inputs, self._baseline, faults)
            pinned = {pin.skill_id: pin for pin in pins}
            skill_pins.check_enabled(parsed, pinned, self._limits, faults.at("configuration"))
            self._refusals[case] = faults.found
        return self._refusals[case]

    def _blocks_in(self, project_id: str | None) -> SelectionBlocks:
        return SelectionBlocks([*self._stops.get(None, ()), *self._stops.get(project_id, ())])


def _without_managed(old: ProjectConfiguration, given: ProjectConfiguration, managed: set[str]) -> ProjectConfiguration:
    """What stays of a configuration. As after any change of team, nothing stays assigned to an agent that has left."""
    kept = ProjectConfiguration()
    kept.CopyFrom(old)
    if "casting" in managed and given.casting != old.casting:
        team.recast(kept, list(old.agent_charters), given.casting)
    for name in managed:
        kept.ClearField(name)  # type: ignore[arg-type]
    return kept


def _revision_for(
    skill_id: str, skill: Skill, revisions: Sequence[SkillRevision], pinned: int | None
) -> tuple[int, bool]:
    """The revision that has the skill's content, and whether it has yet to be imported."""
    own = [each for each in revisions if each.skill_id == skill_id]
    for each in sorted(own, key=lambda each: (each.revision == pinned, each.revision), reverse=True):
        # A revoked revision stays revoked when its digest is reinstated, so the content then needs a new one.
        if each.fingerprint == skill.content.object_sha256 and (not each.revoked or each.digest_revoked):
            return each.revision, False
    return max((each.revision for each in own), default=0) + 1, True


def _as_revision(project: Current, skill_id: str, revision: int, content: StoredContent) -> SkillRevision:
    digest = content.content_digest
    return SkillRevision(
        project.id,
        skill_id,
        revision,
        content.name,
        digest,
        content.object_sha256,
        content.object_folder,
        content.total_bytes + content.path_bytes,
        revoked=False,
        digest_revoked=any(each.digest_revoked and each.content_digest == digest for each in project.revisions),
    )


def _locate(
    fault: Problem, draft: ProjectConfiguration, declared: Declared, declared_by: Mapping[str, int], blame: str
) -> Problem:
    """Moves a fault of a whole configuration to the document that has caused it."""
    if found := _in_skill(fault.field):
        skill = declared.skills.get(draft.skills[int(found[1])].skill_id)
        if skill and skill.path:
            name, bracket, index = found[2].partition("[")
            field = f"{skill.path}.{_SKILL_FIELDS.get(name, name)}{bracket}{index}".rstrip(".")
            return problem_at(field, fault.description, fault.reason)
    elif (top := _FIELD_NAMES.get(re.split(r"[.\[]", fault.field)[0], "")) in declared_by:
        layers = declared.layers[: declared_by[top] + 1]
        # Objects merge, so the value may come from the template although the project sets others beside it.
        path = next(
            (each.path for each in reversed(layers) if patches.sets(each.document, fault.field)), layers[-1].path
        )
        if path:
            return problem_at(f"{path}.configuration.{fault.field}", fault.description, fault.reason)
    return problem_at(blame, f"would have a configuration whose {fault.field} {fault.description}", fault.reason)
