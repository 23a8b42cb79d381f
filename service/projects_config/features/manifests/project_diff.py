"""Compares one project with what is declared for it. It takes away only what the set owns."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from controlplane.projects.v1 import roles_pb2
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.manifests_pb2 import PlannedEdit
from projects_config.authority import entitlements, granting, states
from projects_config.authority.entitlement_store import Entitlement, NewEntitlement
from projects_config.authority.forecast import HeldGrant
from projects_config.authority.group_store import GroupGrant
from projects_config.authority.rules import rule_of
from projects_config.errors import ErrorReason, problem_at
from projects_config.features.manifests import edits, store
from projects_config.features.manifests.configuring import Configured, Configurer, Current
from projects_config.features.manifests.documents import Declared, Holding
from projects_config.features.manifests.snapshot import Snapshot
from projects_config.features.manifests.steps import ProjectSteps
from projects_config.features.manifests.store import Owned
from projects_config.features.projects import source_scope, source_shares
from projects_config.features.projects.creation import BY_SETTINGS
from projects_config.features.projects.source_scope import Stored
from projects_config.features.projects.source_share_store import Share
from projects_config.features.projects.store import StoredProject

T = TypeVar("T", HeldGrant, GroupGrant, Entitlement)


@dataclass
class Outcome:
    steps: ProjectSteps
    current: Current
    configured: Configured
    scope_before: list[Stored] | None
    edits: list[PlannedEdit] = field(default_factory=list)
    # What it has as declared, and the set does not own yet.
    adopted: list[PlannedEdit] = field(default_factory=list)
    drift: list[PlannedEdit] = field(default_factory=list)
    faults: list[Problem] = field(default_factory=list)
    # Those that it gives, and that end with their entry.
    ended_shares: list[Share] = field(default_factory=list)


class ProjectDiffer:
    def __init__(self, snapshot: Snapshot, configurer: Configurer, group_names: Mapping[str, str]) -> None:
        self._snapshot, self._configurer = snapshot, configurer
        direct = (grant for grant in snapshot.facts.grants if grant.source == roles_pb2.GRANT_SOURCE_DIRECT)
        self._direct = _by_project(direct)
        self._group_grants = _by_project(snapshot.group_grants)
        self._entitlements = _by_project(snapshot.entitlements)
        self._shares = defaultdict[str, list[Share]](list)
        for share in snapshot.shares:
            self._shares[share.from_project_id].append(share)
        self._revisions = store.unpack_skill_revisions(snapshot.skill_revisions)
        self._names = {**group_names_in(snapshot.group_grants, snapshot.entitlements), **group_names}

    def compare(
        self, project_id: str, declared: Declared, name: str | None, blame: str, owned: Owned | None = None
    ) -> Outcome:
        """`project_id` may stand in for a new project's. `blame` is its place in the manifest.

        `owned` is what may be taken away, by default all that the set owns.
        """
        snapshot = self._snapshot
        project, ownership = snapshot.projects.get(project_id), snapshot.ownership.get(project_id)
        owned = owned or (ownership.owned if ownership else Owned())
        current = Current(
            project_id, snapshot.configurations.get(project_id, b""), self._revisions.get(project_id, ()), owned
        )
        configured = self._configurer.configure(declared, current, blame)
        scope = snapshot.source_scopes.get(project.source_scope_digest or "") if project else None
        found = Outcome(ProjectSteps(project_id), current, configured, scope, faults=list(configured.faults))
        steps = found.steps

        if project:
            for column, path, value in (
                ("name", "name", name),
                ("retention_days", "retentionDays", declared.retention_days),
            ):
                if value and value != getattr(project, column):
                    steps.columns[column] = value
                    found.edits.append(edits.edit(path, getattr(project, column), value))
        ids = [*self._grants(found, declared), *self._asked_for(found, declared, blame)]
        wanted = [] if declared.sources is None and owned.sources else declared.sources
        if wanted is not None and (changes := edits.of_sources(scope, wanted)):
            steps.sources = wanted
            found.ended_shares = source_shares.without_entry(self._shares[project_id], {project_id: wanted})
            found.edits += changes + edits.of_list("shares", map(self._shown, found.ended_shares), ())
            if len(wanted) > source_scope.MAX_ENTRIES:
                fault = f"come to {len(wanted):,} with the template's; keep them to {source_scope.MAX_ENTRIES:,}"
                found.faults.append(problem_at(f"{blame}.sources", fault, ErrorReason.INVALID_SOURCE_SCOPE))
        if configured.edits:
            steps.configuration, steps.imports = configured.configuration, configured.imports
            found.edits += configured.edits

        steps.owned = Owned(
            tuple(sorted(ids)), configured.fields, tuple(sorted(declared.skills)), declared.sources is not None
        )
        if project:
            found.faults += _refused_by_state(project, steps, scope, blame)
        return found

    def _shown(self, share: Share) -> dict[str, str]:
        receiver = self._snapshot.projects.get(share.to_project_id)
        return {
            "to": receiver.key if receiver else share.to_project_id,
            "kind": share.kind,
            "reference": share.reference,
        }

    def _grants(self, found: Outcome, declared: Declared) -> Iterator[str]:
        """Yields the ids of those that are held as declared."""
        steps, owned, missing = found.steps, set(found.current.owned.ids), set(declared.grants)
        held: list[tuple[Holding, HeldGrant | GroupGrant]] = [
            *((Holding(each.subject, "", each.role), each) for each in self._direct[steps.id]),
            *((Holding("", each.group_id, each.role), each) for each in self._group_grants[steps.id]),
        ]
        taken, adopted, drift = [], [], []
        for holding, grant in held:
            if holding in missing and not grant.expires_at:
                missing.remove(holding)
                yield grant.id
                if grant.id not in owned:
                    adopted.append(edits.grant(holding, self._names))
            elif grant.id in owned:
                taken.append(edits.grant(holding, self._names))
                if isinstance(grant, GroupGrant):
                    steps.revoke_from_groups.append(grant)
                else:
                    steps.revoke[grant.id] = holding
            elif grant.granted_by != BY_SETTINGS:
                until = {"expiresAt": grant.expires_at} if grant.expires_at else {}
                drift.append(edits.grant(holding, self._names) | until | {"grantedBy": grant.granted_by})
        steps.give = sorted(missing)
        found.edits += edits.of_list("grants", taken, (edits.grant(each, self._names) for each in steps.give))
        found.adopted += edits.of_list("grants", (), adopted)
        found.drift += edits.of_list("grants", (), drift)

    def _asked_for(self, found: Outcome, declared: Declared, blame: str) -> Iterator[str]:
        """Does for entitlements what `_grants` does. Other terms make another entitlement."""
        steps, owned, missing = found.steps, set(found.current.owned.ids), set(declared.entitlements)

        def shown(terms: Iterable[NewEntitlement]) -> list[dict[str, Any]]:
            return [edits.entitlement(each, self._names) for each in terms]

        adopted, drift = [], []
        for held in self._entitlements[steps.id]:
            if (terms := held.terms._replace(project_id="")) in missing:
                missing.remove(terms)
                yield held.id
                if held.id not in owned:
                    adopted.append(terms)
            elif held.id in owned:
                steps.end.append(held)
            else:
                drift.append(terms)
        steps.entitle = sorted(missing, key=str)
        ended = shown(held.terms for held in steps.end)
        found.edits += edits.of_list("entitlements", ended, shown(steps.entitle), widening=True)
        found.adopted += edits.of_list("entitlements", (), shown(adopted))
        found.drift += edits.of_list("entitlements", (), shown(drift))
        if missing and len(self._entitlements[steps.id]) + len(missing) > entitlements.MAX_IN_PROJECT:
            fault = f"would come to more than the {entitlements.MAX_IN_PROJECT} that a project may have; end some first"
            found.faults.append(problem_at(f"{blame}.entitlements", fault, ErrorReason.TOO_MANY_ENTITLEMENTS))


def _refused_by_state(
    project: StoredProject, steps: ProjectSteps, scope: list[Stored] | None, blame: str
) -> Iterator[Problem]:
    """Roles, entitlements and sources can be taken away in any state. The rest is as for single calls."""
    if project.ref.active:
        return

    def refuses(rpc: str) -> bool:
        return not states.meets(project.ref, rule_of(rpc).state)

    widens = steps.sources is not None and not source_scope.narrows(scope, steps.sources)
    refused = {
        "roles": not all(granting.state_allows(project.ref, held.role, tenant_admin=True) for held in steps.give),
        "entitlements": steps.entitle and not entitlements.state_allows(project.ref),
        "configuration": steps.configuration is not None and refuses("Configuration/UpdateConfiguration"),
        "sources": widens and refuses("Projects/SetSourceScope"),
        "retention": "retention_days" in steps.columns and refuses("Projects/SetRetention"),
    }
    if parts := [part for part, is_refused in refused.items() if is_refused]:
        fault = (
            f"would give {project.key} new {' and '.join(parts)}, but it is {states.name(project.ref)};"
            " make it active first, or leave it out of this change"
        )
        yield problem_at(blame, fault, ErrorReason.PROJECT_STATE_CONFLICT)


def group_names_in(group_grants: Iterable[GroupGrant], asked_for: Iterable[Entitlement]) -> dict[str, str]:
    """The names of the groups that these mention, by id."""
    names = {each.group_id: each.group_name for each in group_grants}
    for each in asked_for:
        named = (each.eligible_group_id, each.eligible_group_name), (each.approver_group_id, each.approver_group_name)
        names |= {group_id: name for group_id, name in named if group_id and name}
    return names


def _by_project(rows: Iterable[T]) -> defaultdict[str | None, list[T]]:
    found = defaultdict[str | None, list[T]](list)
    for row in rows:
        found[row.project_id].append(row)
    return found
