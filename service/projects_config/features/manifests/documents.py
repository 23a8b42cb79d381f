"""Checks templates and projects, and works out what a project is to have from its template and its own document."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from controlplane.projects.v1 import manifest_documents_pb2 as pb
from controlplane.projects.v1.roles_pb2 import Role as RoleEnum
from controlplane.projects.v1.scope_pb2 import SourceScope
from projects_config.authority import entitlements, memberships, roles
from projects_config.authority.entitlement_store import NewEntitlement
from projects_config.authority.roles import Role
from projects_config.contract.spelling import spell
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.features.configuration.faults import Faults
from projects_config.features.manifests import patches
from projects_config.features.projects import source_scope, source_scope_store
from projects_config.features.projects.source_scope import Stored
from projects_config.features.skills.store import StoredContent
from projects_config.settings.workspaces import MAX_RETENTION_DAYS

Document: TypeAlias = pb.TemplateDocument | pb.ProjectDocument

MAX_ENVIRONMENTS = 32
PROJECT_ROLES = roles.ASSIGNABLE_ROLES | roles.WORKSPACE_ROLES


class Holding(NamedTuple):
    """A role of a subject, or else of a group."""

    subject: str
    group_id: str
    role: Role


class Layer(NamedTuple):
    """A resolved document."""

    document: Document
    # Its place in the manifest, such as `templates[0]`. Empty for a stored template.
    path: str


class Skill(NamedTuple):
    entry: pb.DeclaredSkill
    content: StoredContent
    order: int
    # Of its entry. Empty in a stored template.
    path: str


@dataclass
class Declared:
    """What a project is to have. With no layers it is what a pruned project has: nothing."""

    layers: Sequence[Layer] = ()
    retention_days: int = 0
    grants: set[Holding] = field(default_factory=set)
    # Each with an empty `project_id`.
    entitlements: set[NewEntitlement] = field(default_factory=set)
    sources: list[Stored] | None = None
    environments: list[str] = field(default_factory=list)
    # By skill id.
    skills: dict[str, Skill] = field(default_factory=dict)


class References(NamedTuple):
    """What documents may name."""

    subjects: Set[str]
    # From a name to an id.
    group_id: Callable[[str], str | None]
    # By path. None for one whose own fault is reported.
    skills: Mapping[str, StoredContent | None]
    max_request_days: int


@contextmanager
def noted(faults: Faults, field: str = "", renamed: tuple[str, str] = ("", "")) -> Iterator[None]:
    """Adds an error that the block raises to `faults`, at `field` or else at the one that it names."""
    try:
        yield
    except ServiceError as error:
        if not error.violations:
            faults.add(field, f"is refused: {error.message}", error.reason)
        for each in error.violations:
            faults.add(field or each.field.replace(*renamed), each.description.replace(*renamed), error.reason)


def check_member(subject: str, subjects: Set[str], field: str, faults: Faults) -> None:
    if subject not in subjects:
        with noted(faults, field):
            memberships.check_subject(field, subject)
            raise memberships.not_a_member(subject)


def check_role(role: Role, field: str, faults: Faults) -> None:
    if role not in PROJECT_ROLES:
        names = ", ".join(spell(RoleEnum, each) for each in sorted(PROJECT_ROLES))
        faults.add(field, f"must be one of: {names}", ErrorReason.INVALID_PROJECT_ROLE)


def resolve(document: Document, known: References, faults: Faults) -> None:
    """Checks the fields that templates and projects share, and rewrites them in place.

    Each group's name becomes its id, and each skill's path its fingerprint, or else empty. So neither renaming a group
    nor moving a skill is a change.
    """

    def group_id(name: str, field: str, at: Faults) -> str:
        if not (found := known.group_id(name)):
            fault = f"is {quoted(name)}, and there is no such group; declare it, or check its spelling"
            at.add(field, fault, ErrorReason.GROUP_NOT_FOUND)
        return found or ""

    if document.HasField("retention_days"):
        faults.between("retentionDays", document.retention_days, 1, MAX_RETENTION_DAYS)
    for grant, at in faults.each("grants", document.grants):
        check_role(grant.role, "role", at)
        if grant.HasField("group"):
            grant.group = group_id(grant.group, "group", at)
        elif grant.HasField("subject"):
            check_member(grant.subject, known.subjects, "subject", at)
        else:
            at.add("", "needs a subject or a group")
    for entitlement, at in faults.each("entitlements", document.entitlements):
        if entitlement.HasField("eligible_group"):
            entitlement.eligible_group = group_id(entitlement.eligible_group, "eligibleGroup", at)
        if entitlement.HasField("approver_group"):
            entitlement.approver_group = group_id(entitlement.approver_group, "approverGroup", at)
        if entitlement.HasField("approvals"):
            with noted(at):
                entitlements.check(terms(entitlement), known.max_request_days)
        else:
            at.add("approvals", "is required; give 1 or more, or 0 for emergency access")
    _resolve_sources(document.sources, faults)
    if len(document.environments) > MAX_ENVIRONMENTS:
        faults.add("environments", f"has {len(document.environments):,} entries; keep it to {MAX_ENVIRONMENTS}")
    for name, at in faults.each("environments", document.environments):
        at.id("", name, 64)
    _resolve_skills(document, known.skills, faults)
    patches.check(document, faults)


def _resolve_sources(sources: SourceScope, faults: Faults) -> None:
    seen: set[Hashable] = set()
    for index, (entry, at) in enumerate(faults.each("sources", sources.entries)):
        with noted(faults, renamed=("entries[0]", f"sources[{index}]")):
            (stored,) = source_scope.clean([entry])
            at.unique("", source_scope.identity(stored)[0], seen, "an earlier source")
            entry.CopyFrom(source_scope_store.as_message([stored]).entries[0])


def _resolve_skills(document: Document, contents: Mapping[str, StoredContent | None], faults: Faults) -> None:
    seen: set[Hashable] = set()
    for skill, at in faults.each("skills", document.skills):
        if skill.path not in contents:
            at.add("path", f"is {quoted(skill.path)}, which is not among the manifest's skills; add its content")
        content = contents.get(skill.path)
        skill.path = content.object_sha256 if content else ""
        if content:
            skill.skill_id = skill.skill_id or content.name
            at.unique("path", skill.skill_id, seen, f"the skill {quoted(skill.skill_id)}")


def without_departed(document: pb.TemplateDocument, subjects: Set[str], group_ids: Set[str]) -> pb.TemplateDocument:
    """A stored template without what names a member who has left, or a group that was deleted."""
    grants = [each for each in document.grants if each.subject in subjects or each.group in group_ids]
    asked_for = [
        each
        for each in document.entitlements
        if all(group in group_ids for group in (each.eligible_group, each.approver_group) if group)
    ]
    kept = pb.TemplateDocument()
    kept.CopyFrom(document)
    del kept.grants[:], kept.entitlements[:]
    kept.grants.extend(grants)
    kept.entitlements.extend(asked_for)
    return kept


def with_groups(document: pb.TemplateDocument, replacements: Mapping[str, str]) -> pb.TemplateDocument:
    """A copy that refers to each of these groups by another id or name."""
    copy = pb.TemplateDocument()
    copy.CopyFrom(document)
    for grant in copy.grants:
        if grant.group in replacements:
            grant.group = replacements[grant.group]
    for entitlement in copy.entitlements:
        if entitlement.eligible_group in replacements:
            entitlement.eligible_group = replacements[entitlement.eligible_group]
        if entitlement.approver_group in replacements:
            entitlement.approver_group = replacements[entitlement.approver_group]
    return copy


def terms(entitlement: pb.DeclaredEntitlement) -> NewEntitlement:
    return NewEntitlement(
        "",
        entitlement.role,
        entitlement.approvals,
        entitlement.max_seconds,
        entitlement.eligible_group if entitlement.HasField("eligible_group") else None,
        entitlement.approver_group if entitlement.HasField("approver_group") else None,
    )


def merge(layers: Sequence[Layer], contents: Mapping[str, StoredContent]) -> Declared:
    """Lays each document over those before it. `contents` are by fingerprint."""
    declared = Declared(layers)
    sources: dict[Hashable, Stored] = {}
    for document, path in layers:
        declared.retention_days = document.retention_days or declared.retention_days
        declared.grants.update(Holding(grant.subject, grant.group, grant.role) for grant in document.grants)
        declared.entitlements.update(map(terms, document.entitlements))
        declared.environments = list(dict.fromkeys([*declared.environments, *document.environments]))
        if document.HasField("sources"):
            for entry in document.sources.entries:
                stored = {
                    "kind": entry.kind,
                    "reference": entry.reference,
                    "connection_id": entry.connection_id or None,
                }
                sources[source_scope.identity(stored)[0]] = stored
            declared.sources = list(sources.values())
        for index, skill in enumerate(document.skills):
            if skill.path in contents:
                replaced = declared.skills.get(skill.skill_id)
                place = replaced.order if replaced else len(declared.skills)
                order = skill.order if skill.HasField("order") else place
                declared.skills[skill.skill_id] = Skill(
                    skill, contents[skill.path], order, path and f"{path}.skills[{index}]"
                )
    return declared
