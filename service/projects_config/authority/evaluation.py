"""`evaluate`: what a subject's grants allow, and why. Every answer about authority comes from it."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from controlplane.projects.v1 import explanations_pb2
from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authn.tokens import Token
from projects_config.authority import roles
from projects_config.authority.model import Grant, ProjectRef, State, SubjectBlock
from projects_config.authority.roles import Permission, Role

# By subject.
Blocks: TypeAlias = Mapping[str, Sequence[SubjectBlock]]
NO_BLOCKS: Blocks = {}
_PLATFORM = pb.RESOURCE_TYPE_PLATFORM


def blocks_by_subject(blocks: Iterable[SubjectBlock]) -> Blocks:
    grouped: dict[str, list[SubjectBlock]] = {}
    for block in blocks:
        grouped.setdefault(block.subject, []).append(block)
    return grouped


@dataclass(frozen=True, slots=True, eq=False)
class Rights:
    """What roles allow, whoever holds them. Equal roles share one object, so it makes a cheap cache key."""

    # Those that make their holder part of the project, sorted. Empty for a stranger.
    project_roles: tuple[Role, ...]
    # What the roles give, in any state and through any token. The guard asks for these.
    held: frozenset[Permission]
    # Of `held`, those from a role that does not expire. Only they can be passed on.
    lasting: frozenset[Permission]
    # Of `held`, those that the token can use.
    usable: frozenset[Permission]
    # Of `usable`, those on which anyone may act in the project's state. A scope lists these.
    in_effect: frozenset[Permission]


class Evaluation(Struct, gc=False):
    rights: Rights
    # Those that bear on the project, or without one on the whole tenant, and that no block stops.
    grants: Sequence[Grant]
    # Those that would, but for a block.
    blocked: Sequence[Grant]
    project: ProjectRef | None

    def holds(self, permission: Permission) -> bool:
        return permission in self.rights.held

    def giving(self, permissions: Set[Permission]) -> list[Grant]:
        """The grants in force that give any of the permissions."""
        return [grant for grant in self.grants if not permissions.isdisjoint(grant.permissions)]

    def withholding(self, permissions: Set[Permission]) -> list[Grant]:
        """The grants in force that would give any of the permissions, were they not delegated or expiring."""
        sufficient = roles.giving(permissions)
        return [
            grant for grant in self.grants if grant.role in sufficient and permissions.isdisjoint(grant.permissions)
        ]

    def holds_in_every_tenant(self, permission: Permission) -> bool:
        return any(grant.resource_type == _PLATFORM and permission in grant.permissions for grant in self.grants)

    def verdict(self, permission: Permission) -> explanations_pb2.Verdict.ValueType:
        """Why this service would honour the permission or not, whatever the token."""
        if permission in self.rights.held:
            if not self.project or self.project.active or permission in _honoured_outside_active(self.project):
                return explanations_pb2.VERDICT_GRANTED
            return explanations_pb2.VERDICT_PROJECT_NOT_ACTIVE
        if any(permission in grant.permissions for grant in self.blocked):
            return explanations_pb2.VERDICT_BLOCKED
        if self.withholding({permission}):
            return explanations_pb2.VERDICT_NOT_DELEGABLE
        return explanations_pb2.VERDICT_NO_ROLE


def evaluate(
    grants: Iterable[Grant], blocks: Blocks, project: ProjectRef | None, token: Token | None = None
) -> Evaluation:
    """Says what one subject's live grants allow in a project. It reads nothing, and so holds for any instant.

    Without a project it says what they allow on a whole tenant, so pass only grants that reach that tenant.
    """
    in_force, blocked, terms = [], [], []
    for grant in grants:
        if grant.project_id:
            if not project or grant.project_id != project.uuid:
                continue
        elif project and grant.tenant_id != project.tenant_id and grant.resource_type != _PLATFORM:
            continue
        if (grant.subject in blocks or grant.granted_by in blocks) and blocks_on(grant, blocks):
            blocked.append(grant)
        else:
            in_force.append(grant)
            terms.append(grant.terms)
    # In a set if there are several, so that no number or order of grants makes a new cache key.
    held = terms[0] if len(terms) == 1 else frozenset(terms)
    rights = _rights(held, project and project.state, token and roles.limits_of(token))
    return Evaluation(rights, in_force, blocked, project)


def blocks_on(grant: Grant, blocks: Blocks) -> list[SubjectBlock]:
    """The blocks that stop a grant: those on its holder, and for a delegation those on its grantor."""
    subjects = (grant.subject, grant.granted_by) if grant.delegated else (grant.subject,)
    return [block for name in subjects for block in blocks.get(name, ()) if block.stops(name, grant.tenant_id)]


def is_blocked(subject: str, tenant_id: str, blocks: Blocks) -> bool:
    return any(block.stops(subject, tenant_id) for block in blocks.get(subject, ()))


def _honoured_outside_active(project: ProjectRef) -> frozenset[Permission]:
    return roles.OUTSIDE_ACTIVE | (roles.FOR_REVOKING if project.closed else roles.FOR_MENDING)


@lru_cache(4096)
def _rights(
    terms: roles.Terms | frozenset[roles.Terms], state: State | None, limits: roles.TokenLimits | None
) -> Rights:
    """Caches arithmetic on the role table. Who holds which role is never cached."""
    held = terms if isinstance(terms, frozenset) else {terms}
    held_roles = {role for role, *_ in held}
    given = usable = frozenset[Permission]().union(*map(roles.given, held))
    if limits:
        orchestrates = pb.ROLE_ORCHESTRATOR in held_roles
        usable = frozenset[Permission]().union(*(roles.usable(limits, each, orchestrates) for each in held))
    in_effect = usable
    if state is not None:
        in_effect &= roles.IN_A_SCOPE if state == pb.PROJECT_STATE_ACTIVE else roles.OUTSIDE_ACTIVE
    return Rights(
        project_roles=tuple(sorted(held_roles & roles.PROJECT_ROLES)),
        held=given,
        lasting=frozenset[Permission]().union(*(roles.given(each) for each in held if each[-1])),
        usable=usable,
        in_effect=in_effect,
    )
