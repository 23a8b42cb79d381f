"""Adds many members and roles from a file, all or nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authority import granting, states
from projects_config.authority.granting import NewGrant
from projects_config.authority.model import ProjectRef, State
from projects_config.authority.roles import ASSIGNABLE_ROLES, WORKSPACE_ROLES
from projects_config.contract.fields import Malformed
from projects_config.contract.spelling import spell
from projects_config.contract.text import compact
from projects_config.errors import SetupError, quoted
from projects_config.features.tenants import bulk_enrolment
from projects_config.features.tenants.people_cells import fold
from projects_config.features.tenants.people_file import Person
from projects_config.features.tenants.provisioning import OPERATOR_ROLES, Roster

MAX_FAULTS_SHOWN = 20
_LINES_SHOWN = 5

_PROJECT_ROLES = {spell(pb.Role, role): role for role in sorted(ASSIGNABLE_ROLES | WORKSPACE_ROLES)}
_ROLE_NAMES = {name.lower(): name for name in (*_PROJECT_ROLES, *OPERATOR_ROLES)}


class Gain(NamedTuple):
    subject: str
    is_new_member: bool
    # Each as `auditor`, or `owner in atlas`.
    roles: list[str]


class _Project(NamedTuple):
    id: str
    key: str
    tenant_id: str
    state: State
    suspended: bool

    @property
    def ref(self) -> ProjectRef:
        return ProjectRef(self.id, self.tenant_id, self.state, self.suspended)


async def apply(roster: Roster, people: Sequence[Person]) -> tuple[int, int]:
    """The numbers of new members and of new roles."""
    wanted = _checked(people, roster.tenant_id, await _projects(roster))
    return await bulk_enrolment.add(roster, {person.subject for person in people}, wanted)


async def preview(roster: Roster, people: Sequence[Person]) -> list[Gain]:
    """Returns what `apply` would give each subject, after the same checks of the file. It takes no lock."""
    projects = await _projects(roster)
    keys = {project.id: project.key for project in projects}
    names = {held: name for name, held in OPERATOR_ROLES.items()}
    wanted: dict[str, set[tuple[str, str]]] = {person.subject: set() for person in people}
    for grant in _checked(people, roster.tenant_id, projects):
        name = names.get((grant.role, grant.resource_type)) or spell(pb.Role, grant.role)
        wanted[grant.subject].add((keys.get(grant.project_id or "", ""), name))
    held = {
        member["subject"]: {(role["project"] or "", role["role"]) for role in member["roles"]}
        for member in await roster.listing()
    }
    gains = []
    for subject in sorted(wanted):
        new = sorted(wanted[subject].difference(held.get(subject, ())))
        if new or subject not in held:
            gains.append(Gain(subject, subject not in held, [f"{role} in {key}" if key else role for key, role in new]))
    return gains


async def _projects(roster: Roster) -> list[_Project]:
    query = "SELECT id, key, tenant_id, state, suspended FROM projects_config.projects WHERE tenant_id = %s"
    return await roster.owner.fetch_all(_Project, query, [roster.tenant_id])


def _checked(people: Sequence[Person], tenant_id: str, projects: list[_Project]) -> set[NewGrant]:
    """The roles to give. Raises with each different fault, and its lines."""
    named = {row.key: row for row in projects} | {compact(row.id): row for row in projects}
    wanted = set()
    lines_by_fault: dict[str, list[int]] = {}
    for person in people:
        try:
            _check_member(person, tenant_id)
            if person.role or person.project:
                wanted.add(_grant(person, named))
        except Malformed as fault:
            lines_by_fault.setdefault(str(fault), []).append(person.line)
    if faults := [f"  {_where(lines)}: {fault}." for fault, lines in lines_by_fault.items()]:
        more = [f"  And {len(faults) - MAX_FAULTS_SHOWN} more."] if len(faults) > MAX_FAULTS_SHOWN else []
        raise SetupError("\n".join(["Nothing was imported.", *faults[:MAX_FAULTS_SHOWN], *more]))
    return wanted


def _where(lines: list[int]) -> str:
    if len(lines) == 1:
        return f"Line {lines[0]}"
    more = f" and {len(lines) - _LINES_SHOWN} more" if len(lines) > _LINES_SHOWN else ""
    return f"Lines {', '.join(map(str, lines[:_LINES_SHOWN]))}{more}"


def _check_member(person: Person, tenant_id: str) -> None:
    if person.fault:
        raise Malformed(person.fault)
    if person.tenant not in ("", tenant_id):
        raise Malformed(f"the tenant {quoted(person.tenant)} is not {tenant_id}; import one tenant at a time")


def _grant(person: Person, projects: dict[str, _Project]) -> NewGrant:
    if not person.role:
        raise Malformed(
            f"the project {quoted(person.project)} has no role beside it; fill in a `role` column, or empty both"
        )
    if not (name := _ROLE_NAMES.get(fold(person.role))):
        raise Malformed(f"the role {quoted(person.role)} must be one of {', '.join(_ROLE_NAMES.values())}")
    if name in OPERATOR_ROLES:
        if person.project:
            raise Malformed(f"{name} is not held on a project; leave the project empty")
        role, resource_type = OPERATOR_ROLES[name]
        return NewGrant(person.subject, role, None, resource_type)
    if not person.project:
        raise Malformed(f"{name} is held on a project; give its key or id")
    if not (project := projects.get(compact(person.project)) or projects.get(person.project.lower())):
        raise Malformed(f"the tenant has no project with the key or id {quoted(person.project)}")
    if not granting.state_allows(project.ref, _PROJECT_ROLES[name], operator=True):
        raise Malformed(f"the project {project.key} is {states.name(project.ref)}, so it takes no new {name}")
    return NewGrant(person.subject, _PROJECT_ROLES[name], project.id)
