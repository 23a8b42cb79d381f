"""What a plan's steps would lead to: gains and losses of access, refused runs, and broken limits."""

from collections import Counter, defaultdict
from collections.abc import Container

from controlplane.projects.v1 import manifests_pb2 as pb
from controlplane.projects.v1 import roles_pb2
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from projects_config.authority import forecast, groups, roles
from projects_config.authority.administrators import Vacancy
from projects_config.authority.forecast import Forecast, Given
from projects_config.authority.model import ProjectRef
from projects_config.errors import ErrorReason
from projects_config.features.configuration import problems
from projects_config.features.manifests import documents
from projects_config.features.manifests.draft import Draft
from projects_config.features.manifests.steps import ProjectSteps
from projects_config.features.projects.source_scope import Stored
from projects_config.features.projects.source_share_store import Share


def foresee(draft: Draft) -> Forecast:
    """Forecasts access, and adds a fault for each limit and rule that the steps would break."""
    snapshot, changes = draft.snapshot, draft.changes
    refs = {project.id: project.ref for project in snapshot.projects.values()}
    draft.steps.projects.sort(key=lambda each: draft.keys[each.id])
    for each in draft.steps.projects:
        if each.new:
            refs[each.id] = ProjectRef(each.id, snapshot.tenant_id, roles_pb2.PROJECT_STATE_ACTIVE, False)
            changes.new_projects.add(each.id)
            role = roles_pb2.ROLE_ORCHESTRATOR
            changes.to_subjects += [Given(subject, role, each.id) for subject in snapshot.default_orchestrators]
        for subject, group_id, role in each.give:
            if role in documents.PROJECT_ROLES:
                listed = changes.to_groups if group_id else changes.to_subjects
                listed.append(Given(group_id or subject, role, each.id))
        changes.revoked.update(each.revoke, (held.id for held in each.revoke_from_groups))
        changes.ended_entitlements.update(held.id for held in each.end)

    _check_group_sizes(draft)
    most = draft.rules.limits.max_changes
    count = forecast.count_given(changes, snapshot.members, snapshot.group_grants)
    count += len(draft.steps.joining) + len(draft.steps.leaving) + sum(map(_count_writes, draft.steps.projects))
    foreseen = Forecast()
    if count <= most:
        held = snapshot.group_grants, snapshot.entitlements
        foreseen = forecast.forecast(snapshot.facts, refs, snapshot.members, *held, changes)
    if (count := count + foreseen.ended) > most:
        draft.fault(
            "",
            f"This would make {count:,} changes, counting a group's role once for each member, and one apply may"
            f" make {most:,}. Apply it in parts, or raise Projects__Manifests__MaxChanges.",
        )
    # A misspelt group looks like a lost administrator.
    if not any(fault.reason == ErrorReason.GROUP_NOT_FOUND for found in draft.faults for fault in found):
        for project_id, role in foreseen.refused:
            _refuse_last(draft, project_id, role)
    return foreseen


def _check_group_sizes(draft: Draft) -> None:
    changes, held = draft.changes, Counter(each.group_id for each in draft.snapshot.group_grants)
    given = Counter(each.holder for each in changes.to_groups)
    for group_id, name in draft.group_names.items():
        growth = len(changes.joining.get(group_id, ())) - len(changes.leaving.get(group_id, ()))
        if growth > 0 or given[group_id]:
            size = len(draft.snapshot.members.get(group_id, ())) + growth
            with problems.noting(draft.at("").found):
                groups.require_within(draft.rules.limits.groups, name, size, held[group_id] + given[group_id])


def _refuse_last(draft: Draft, project_id: str, role: roles.Role) -> None:
    key = draft.keys[project_id]
    reason = Vacancy(project_id, draft.snapshot.tenant_id, key, role).refusal().reason
    fault = f"would take away the last {roles.name(role)} of {key}; give someone else the role"
    if path := draft.places.get(project_id):
        draft.fault(f"{path}.grants", fault, reason)
    else:
        draft.fault("", f"Pruning {fault}, or close the project first.", reason)


def add_access(draft: Draft, foreseen: Forecast) -> None:
    alike = defaultdict[tuple[str, frozenset[roles.Permission], frozenset[roles.Permission]], list[str]](list)
    for project_id, subject, gained, lost in foreseen.differences:
        alike[draft.keys[project_id], gained, lost].append(subject)
    for (key, gained, lost), subjects in sorted(alike.items(), key=lambda item: (item[0][0], item[1])):
        draft.plan.access.add(project_key=key, subjects=subjects, gained=sorted(gained), lost=sorted(lost))
    for key, role in sorted((draft.keys[project_id], role) for project_id, role in foreseen.vacated):
        draft.plan.vacancies.add(key=key, role=role)


def add_refusals(draft: Draft, foreseen: Forecast) -> None:
    """These stay out of the digest, because they follow each project's latest run."""
    refused: dict[str, pb.RefusedRuns] = {}
    ended = {share.id for found in draft.outcomes for share in found.ended_shares}
    received = defaultdict[str, list[Share]](list)
    for share in draft.snapshot.shares:
        if share.accepted_at:
            received[share.to_project_id].append(share)

    def usable(own: list[Stored] | None, project_id: str, without: Container[str] = ()) -> list[Stored] | None:
        return None if own is None else own + [each.entry for each in received[project_id] if each.id not in without]

    for found in draft.outcomes:
        project_id, current, configured = found.steps.id, found.current, found.configured
        if (project := draft.snapshot.projects.get(project_id)) and project.ref.closed:
            continue
        run = draft.snapshot.latest_contexts.get(project_id), draft.rules.catalog
        scope = usable(found.scope_before if found.steps.sources is None else found.steps.sources, project_id, ended)
        if after := draft.configurer.refusals(project_id, configured.configuration, configured.pins, scope, *run):
            pins = draft.configurer.pins(ProjectConfiguration.FromString(current.configuration), current)
            scope = usable(found.scope_before, project_id)
            before = draft.configurer.refusals(project_id, current.configuration, pins, scope, *run)
            refused[project_id] = pb.RefusedRuns(problems=after, already=bool(project and before))
    for project_id in foreseen.without_orchestrator:
        refused.setdefault(project_id, pb.RefusedRuns()).problems.add(
            reason=ErrorReason.FORBIDDEN, description="It would have no Orchestrator left to accept its runs."
        )
    for project_id, each in sorted(refused.items(), key=lambda item: draft.keys[item[0]]):
        each.project_key = draft.keys[project_id]
        draft.plan.refusals.append(each)


def _count_writes(steps: ProjectSteps) -> int:
    """Without the grants."""
    whole = (steps.new, steps.columns or None, steps.sources, steps.configuration)
    return sum(each is not None for each in whole) + len(steps.imports) + len(steps.entitle) + len(steps.end)
