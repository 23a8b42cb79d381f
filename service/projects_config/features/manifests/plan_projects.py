"""Plans a manifest's projects: which are new, adopted or pruned. `project_diff.py` compares each."""

from collections.abc import Hashable, Iterable, Mapping

from controlplane.projects.v1.manifest_documents_pb2 import ProjectDocument
from projects_config.authority.group_store import Owner
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, problem_at, quoted
from projects_config.features.configuration.faults import Faults
from projects_config.features.manifests import documents, edits
from projects_config.features.manifests.documents import Declared, Layer, References, noted
from projects_config.features.manifests.draft import CREATE, PROJECT, PRUNE, UPDATE, Draft
from projects_config.features.manifests.project_diff import ProjectDiffer
from projects_config.features.manifests.snapshot import require_small
from projects_config.features.manifests.steps import stand_in
from projects_config.features.manifests.store import Owned
from projects_config.features.projects import names
from projects_config.features.projects.store import NewProject, StoredProject

# About what a project, and each entry of its lists, takes in memory while it is planned.
_PROJECT_BYTES, _ENTRY_BYTES = 8 << 10, 256


def plan_projects(draft: Draft, templates: Mapping[str, Layer], known: References) -> None:
    snapshot = draft.snapshot
    _require_few_entries(draft.manifest.projects, templates)
    differ = ProjectDiffer(snapshot, draft.configurer, draft.group_names)
    by_key = {project.key: project for project in snapshot.projects.values()}
    seen: set[Hashable] = set()
    for index, document in enumerate(draft.manifest.projects):
        at = draft.at(path := f"projects[{index}]")
        project = by_key.get(document.key)
        at.unique("key", document.key, seen, f"the project {quoted(document.key)}")
        _check_identity(draft, document, project, at)
        is_sound = not at.found
        documents.resolve(document, known, at)
        layers = [Layer(document, path)]
        if document.template in templates:
            layers.insert(0, templates[document.template])
        elif document.HasField("template"):
            is_sound = False
            fault = f"is {quoted(document.template)}, and there is no such project template; declare it"
            at.add("template", fault, ErrorReason.PROJECT_TEMPLATE_NOT_FOUND)
        if project and project.ref.closed:
            draft.plan.closed.append(project.key)
        elif is_sound:
            _plan_project(draft, differ, document, project, documents.merge(layers, draft.contents), path)
    for project_id, ownership in sorted(snapshot.ownership.items()):
        project = snapshot.projects[project_id]
        if ownership.manifest_set == draft.request.set_name and not ownership.pruned and project.key not in seen:
            _prune_project(draft, differ, project)
    # Those that lose a shared source change in nothing else, but their runs may be refused.
    losers = {share.to_project_id for found in draft.outcomes for share in found.ended_shares if share.accepted_at}
    for project_id in losers.difference(found.steps.id for found in draft.outcomes):
        draft.outcomes.append(differ.compare(project_id, Declared(), None, "", Owned()))


def _check_identity(draft: Draft, document: ProjectDocument, project: StoredProject | None, at: Faults) -> None:
    with noted(at):
        names.check_key(document.key)
    with noted(at):
        document.name = names.clean_name(document.name) if document.HasField("name") else ""
    ownership = draft.snapshot.ownership.get(project.id) if project else None
    is_own = ownership and ownership.manifest_set == draft.request.set_name
    if document.HasField("id") and not (project and compact(project.id) == compact(document.id)):
        other = next((p for p in draft.snapshot.projects.values() if compact(p.id) == compact(document.id)), None)
        if other:
            at.add("key", f"must be {quoted(other.key)}, the key of the project with that id, which never changes")
        else:
            at.add("id", "names no project of this tenant; remove it to make a new project")
    elif ownership and not is_own and not ownership.pruned:
        fault = f"is taken by a project of {Owner.manifest(ownership.manifest_set)}; prune it there first"
        at.add("key", fault, ErrorReason.PROJECT_KEY_TAKEN)
    elif project and not is_own and not document.HasField("id"):
        fault = f"is taken by a project that this set did not make; to adopt it, add `id: {project.id}`"
        at.add("key", fault, ErrorReason.PROJECT_KEY_TAKEN)
    elif not project:
        with noted(at, "template"):
            draft.snapshot.policy.require(is_admin=True, has_template=document.HasField("template"))


def _plan_project(
    draft: Draft,
    differ: ProjectDiffer,
    document: ProjectDocument,
    project: StoredProject | None,
    declared: Declared,
    path: str,
) -> None:
    key = document.key
    found = differ.compare(project.id if project else stand_in(key), declared, document.name, path)
    draft.keys[found.steps.id], draft.places[found.steps.id] = key, path
    draft.outcomes.append(found)
    draft.faults.append(found.faults)
    before, after = found.current.owned, found.steps.owned or found.current.owned
    ownership = draft.snapshot.ownership.get(found.steps.id)
    is_own = ownership and ownership.manifest_set == draft.request.set_name and not ownership.pruned
    if not project:
        new = found.steps.new = NewProject(key, document.name or key, declared.retention_days, declared.environments)
        first = {"name": new.name, "template": document.template, "retentionDays": new.retention_days}
        found.edits[:0] = [edits.edit(field, None, value) for field, value in first.items() if value]
        found.edits += edits.of_list("environments", (), new.environments)
    elif found.adopted or not is_own:
        draft.plan.adoptions.add(kind=PROJECT, name=key, edits=found.adopted)
    if found.edits:
        draft.plan.changes.add(kind=PROJECT, name=key, action=UPDATE if project else CREATE, edits=found.edits)
    if found.drift:
        draft.plan.drift.add(kind=PROJECT, name=key, edits=found.drift)
    if found.edits or not is_own or before != after:
        draft.steps.projects.append(found.steps)


def _prune_project(draft: Draft, differ: ProjectDiffer, project: StoredProject) -> None:
    if not draft.request.prune:
        draft.plan.undeclared.add(kind=PROJECT, name=project.key)
        return
    owned = draft.snapshot.ownership[project.id].owned
    if not project.ref.active:
        owned = Owned(owned.ids, sources=owned.sources and not project.ref.closed)
    found = differ.compare(project.id, Declared(), None, "", owned)
    found.steps.owned = None
    draft.faults.append(
        [problem_at(each.field, f"Pruning {project.key} {each.description}.", each.reason) for each in found.faults]
    )
    draft.outcomes.append(found)
    draft.steps.projects.append(found.steps)
    draft.plan.changes.add(kind=PROJECT, name=project.key, action=PRUNE, edits=found.edits)


def _require_few_entries(declared: Iterable[ProjectDocument], templates: Mapping[str, Layer]) -> None:
    """A small manifest can stand for a great deal, since a template counts again for each project."""

    def weight(document: documents.Document) -> int:
        entries = (
            len(document.grants) + len(document.entitlements) + len(document.sources.entries) + len(document.skills)
        )
        return document.ByteSize() + entries * _ENTRY_BYTES

    weights = {name: weight(layer.document) for name, layer in templates.items()}
    require_small(weight(project) + weights.get(project.template, 0) + _PROJECT_BYTES for project in declared)
