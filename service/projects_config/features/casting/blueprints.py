"""The rules of a blueprint, and what applying one does to a draft."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice

from controlplane.projects.v1.casting_catalog_pb2 import BespokeRole, Blueprint, UnresolvedSkillBinding
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.project_configuration_pb2 import AgentCharter, ProjectConfiguration
from projects_config.contract.text import ID_RULE, has_control, is_id, length, ordinal
from projects_config.errors import ErrorReason, ServiceError, problem_at, quoted
from projects_config.features.casting import catalog, team
from projects_config.features.configuration.team import MAX_NAME, RESERVED

MAX_BESPOKE_CHARTER = 8192
# A report stays small, however many faults a request packs.
MAX_FAULTS = 200

_SLUG_RULE = "must be 1 to 64 lower-case letters, digits and hyphens, with no hyphen at either end"
_is_slug = re.compile(r"(?!-)[a-z0-9-]{1,64}(?<!-)").fullmatch


# A violation, and the code by which a listing says why the blueprint is unavailable.
_Coded = tuple[Problem, str]


def faults(blueprint: Blueprint, workflows: Set[str]) -> list[Problem]:
    """Returns everything wrong with a blueprint, given the registered workflows."""
    return [violation for violation, _ in islice(_faults(blueprint, workflows), MAX_FAULTS)]


def setting_faults(blueprint: Blueprint, workflows: Set[str]) -> list[Problem]:
    """Returns the faults in what `apply` reads, for a roster whose agents come from elsewhere."""
    return [violation for violation, _ in islice(_setting_faults(blueprint, workflows), MAX_FAULTS)]


def unavailable_codes(blueprint: Blueprint, workflows: Set[str]) -> list[str]:
    return sorted({code for _, code in _faults(blueprint, workflows)})


def refuse(found: Sequence[Problem]) -> None:
    """Raises INVALID_BLUEPRINT if anything was found."""
    if found:
        violations = [problem_at(f"blueprint.{fault.field}", fault.description) for fault in found]
        message = " ".join(f"{fault.field} {fault.description}." for fault in violations)
        raise ServiceError(ErrorReason.INVALID_BLUEPRINT, message, *violations)


def charters(blueprint: Blueprint) -> list[AgentCharter]:
    """One agent for each role of a valid blueprint's roster."""
    bespoke = {role.id: _bespoke_charter(role) for role in blueprint.bespoke_roles}
    return [bespoke[role] if role in bespoke else catalog.charter(role) for role in blueprint.roster]


def recast(draft: ProjectConfiguration, blueprint: Blueprint) -> list[UnresolvedSkillBinding]:
    """Replaces the draft's team with the roster, and applies the blueprint."""
    agents = charters(blueprint)
    team.replace(draft, agents, team.in_order(agents))
    return apply(draft, blueprint, {role: [role] for role in blueprint.roster})


def apply(
    draft: ProjectConfiguration, blueprint: Blueprint, agents: Mapping[str, Sequence[str]]
) -> list[UnresolvedSkillBinding]:
    """Sets the workflows, sandbox and skills of a draft that casts `agents`: the ids for each roster role."""
    del draft.blueprint_workflow_references[:]
    for workflow in blueprint.workflows:
        draft.blueprint_workflow_references.add(blueprint_id=blueprint.id, workflow_id=workflow)
    draft.default_workflow_id = blueprint.workflows[0]
    if blueprint.sandbox_profile == "restricted":
        draft.ClearField("egress_narrowing")
        draft.egress_narrowing.SetInParent()
    unresolved = _bind_skills(draft, blueprint, agents)
    team.release_departed(draft)
    return unresolved


def _bind_skills(
    draft: ProjectConfiguration, blueprint: Blueprint, agents: Mapping[str, Sequence[str]]
) -> list[UnresolvedSkillBinding]:
    installed = {skill.skill_id: skill for skill in draft.skills}
    # Dicts, as sets that keep their order.
    holders = {skill.skill_id: dict.fromkeys(skill.agent_ids.ids) for skill in draft.skills}
    unresolved: dict[tuple[str, str], str] = {}
    for binding in blueprint.skill_bindings:
        for skill_id in binding.skills:
            if skill_id not in installed:
                unresolved[binding.role_id, skill_id] = "skill_not_installed"
            elif not installed[skill_id].HasField("agent_ids"):
                unresolved[binding.role_id, skill_id] = "skill_not_pinned"
            else:
                holders[skill_id].update(dict.fromkeys(agents[binding.role_id]))
                if not installed[skill_id].enabled:
                    unresolved[binding.role_id, skill_id] = "skill_disabled"
    for skill in draft.skills:
        if skill.HasField("agent_ids"):
            skill.agent_ids.ids[:] = list(holders[skill.skill_id])
    return [
        UnresolvedSkillBinding(role=role, skill_id=skill_id, code=code)
        for (role, skill_id), code in sorted(unresolved.items(), key=lambda item: [*map(ordinal, item[0])])
    ]


def _bespoke_charter(role: BespokeRole) -> AgentCharter:
    return AgentCharter(agent_id=role.id, name=role.title.strip() or role.id, role=role.id, charter=role.charter)


def _fault(field: str, description: str, code: str = "blueprint_invalid") -> _Coded:
    return problem_at(field, description), code


def _faults(blueprint: Blueprint, workflows: Set[str]) -> Iterator[_Coded]:
    if not _is_slug(blueprint.id):
        yield _fault("id", _SLUG_RULE if blueprint.id else "is required", "blueprint_invalid_id")
    if not blueprint.name.strip():
        yield _fault("name", "is required")
    yield from _roster_faults(blueprint)
    yield from _bespoke_faults(blueprint)
    yield from _setting_faults(blueprint, workflows)


def _roster_faults(blueprint: Blueprint) -> Iterator[_Coded]:
    if not blueprint.roster:
        yield _fault("roster", "is empty; name at least one role", "blueprint_missing_roster")
    known = catalog.ROLES.keys() | {role.id for role in blueprint.bespoke_roles}
    for n, role, repeated in _numbered(blueprint.roster):
        field = f"roster[{n}]"
        if repeated:
            yield _fault(field, f"repeats {quoted(role)}", "blueprint_duplicate_role")
        elif role.lower() in RESERVED:
            yield _fault(field, f"is {quoted(role)}, which is reserved for orchestration", "role_reserved")
        elif not _is_slug(role):
            yield _fault(field, _SLUG_RULE, "role_invalid_id")
        elif role not in known:
            yield _fault(field, f"is {quoted(role)}, which is neither a catalog nor a bespoke role", "role_missing")


def _bespoke_faults(blueprint: Blueprint) -> Iterator[_Coded]:
    roster = set(blueprint.roster)
    for n, role_id, repeated in _numbered(role.id for role in blueprint.bespoke_roles):
        field, role = f"bespokeRoles[{n}]", blueprint.bespoke_roles[n]
        if not _is_slug(role_id):
            yield _fault(f"{field}.id", _SLUG_RULE)
        elif repeated:
            yield _fault(f"{field}.id", f"repeats {quoted(role_id)}")
        elif role_id in RESERVED:
            yield _fault(f"{field}.id", f"is {quoted(role_id)}, which is reserved for orchestration")
        elif role_id in catalog.ROLES:
            yield _fault(f"{field}.id", f"is {quoted(role_id)}, which is a catalog role; choose another id")
        elif role_id not in roster:
            yield _fault(f"{field}.id", f"is {quoted(role_id)}, which is not in the roster")
        if length(role.title.strip()) > MAX_NAME:
            yield _fault(f"{field}.title", f"is longer than {MAX_NAME} characters")
        elif has_control(role.title):
            yield _fault(f"{field}.title", "holds a control character; remove it")
        if not role.charter.strip():
            yield _fault(f"{field}.charter", "is required")
        elif length(role.charter) > MAX_BESPOKE_CHARTER:
            yield _fault(f"{field}.charter", f"is longer than {MAX_BESPOKE_CHARTER} characters")


def _setting_faults(blueprint: Blueprint, workflows: Set[str]) -> Iterator[_Coded]:
    if not blueprint.workflows:
        yield _fault("workflows", "is empty; name at least one workflow", "blueprint_missing_workflow")
    for n, workflow, repeated in _numbered(blueprint.workflows):
        field = f"workflows[{n}]"
        if repeated:
            yield _fault(field, f"repeats {quoted(workflow)}", "blueprint_duplicate_workflow")
        elif not is_id(workflow):
            yield _fault(field, f"must be {ID_RULE}", "workflow_invalid_id")
        elif workflow not in workflows:
            fault = f"is {quoted(workflow)}, which is not a registered workflow ({', '.join(sorted(workflows))})"
            yield _fault(field, fault, "workflow_unavailable")
    if blueprint.review_policy != "default":
        yield _fault("reviewPolicy", "must be 'default'")
    if blueprint.sandbox_profile not in ("default", "restricted"):
        yield _fault("sandboxProfile", "must be 'default' or 'restricted'")
    roster = set(blueprint.roster)
    for n, binding in enumerate(blueprint.skill_bindings):
        if binding.role_id not in roster:
            yield _fault(f"skillBindings[{n}].roleId", f"is {quoted(binding.role_id)}, which is not in the roster")
        if not binding.skills or not all(skill.strip() for skill in binding.skills):
            yield _fault(f"skillBindings[{n}].skills", "must name at least one skill, and no blank one")


def _numbered(names: Iterable[str]) -> Iterator[tuple[int, str, bool]]:
    """Each name with its index, and whether it came before."""
    first: dict[str, int] = {}
    for n, name in enumerate(names):
        yield n, name, first.setdefault(name, n) != n
