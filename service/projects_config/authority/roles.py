"""The one table of what each role allows, and how a token or a project's state narrows it."""

from collections.abc import Set
from functools import cache
from typing import TypeAlias

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authn.tokens import Token
from projects_config.contract.spelling import spell

Role: TypeAlias = pb.Role.ValueType
Permission: TypeAlias = pb.Permission.ValueType
# All of a grant that decides what it gives: its role, what it is held on, its source, and whether it lasts.
Terms: TypeAlias = tuple[Role, pb.ResourceType.ValueType, pb.GrantSource.ValueType, bool]

WORKING_ROLES = {
    pb.ROLE_REQUESTER: pb.PERMISSION_REQUEST_RUNS,
    pb.ROLE_REVIEWER: pb.PERMISSION_REVIEW,
    pb.ROLE_ASSET_MAINTAINER: pb.PERMISSION_MAINTAIN_ASSETS,
    pb.ROLE_OPERATOR: pb.PERMISSION_OPERATE_RUNS,
}
WORKSPACE_ROLES = frozenset({pb.ROLE_WORKSPACE_ADMIN, *WORKING_ROLES, pb.ROLE_OBSERVER})
WORKSPACE_ROLE_RULE = "one of WorkspaceAdmin, Requester, Reviewer, AssetMaintainer, Operator and Observer"
ASSIGNABLE_ROLES = frozenset({pb.ROLE_OWNER, pb.ROLE_CONTRIBUTOR, pb.ROLE_VIEWER, pb.ROLE_ORCHESTRATOR})
# The roles that make their holder part of a project, in a scope and in a listing.
PROJECT_ROLES = frozenset({pb.ROLE_TENANT_ADMIN, *ASSIGNABLE_ROLES, *WORKSPACE_ROLES})

_READ = pb.PERMISSION_READ_PROJECTS
_WRITER = {
    _READ,
    pb.PERMISSION_WRITE_PROJECTS,
    pb.PERMISSION_ACCESS_PRIVATE_KNOWLEDGE,
    pb.PERMISSION_CANCEL_RUN,
}

_PERMISSIONS: dict[Role, set[Permission]] = {
    pb.ROLE_PLATFORM_ADMIN: {
        pb.PERMISSION_READ_PLATFORM_RUNTIME_DEFAULTS,
        pb.PERMISSION_WRITE_PLATFORM_RUNTIME_DEFAULTS,
        pb.PERMISSION_READ_PLATFORM_COMPONENTS,
    },
    pb.ROLE_SCOPE_RESOLVER: {pb.PERMISSION_RESOLVE_SCOPES, pb.PERMISSION_WATCH_EVENTS},
    pb.ROLE_AUDITOR: {pb.PERMISSION_READ_AUDIT},
    pb.ROLE_TENANT_ADMIN: {
        *_WRITER,
        pb.PERMISSION_CREATE_PROJECTS,
        pb.PERMISSION_ASSIGN_PROJECT_ROLES,
        pb.PERMISSION_ADMINISTER_WORKSPACE,
        pb.PERMISSION_READ_PLATFORM_COMPONENTS,
    },
    pb.ROLE_OWNER: {*_WRITER, pb.PERMISSION_SYNC_TEAM},
    pb.ROLE_CONTRIBUTOR: {_READ, pb.PERMISSION_CANCEL_RUN},
    pb.ROLE_VIEWER: {_READ},
    pb.ROLE_ORCHESTRATOR: {pb.PERMISSION_READ_RUN_SELECTION, pb.PERMISSION_ACCEPT_RUN_SELECTION},
    pb.ROLE_WORKSPACE_ADMIN: {
        _READ,
        *WORKING_ROLES.values(),
        pb.PERMISSION_ADMINISTER_WORKSPACE,
        pb.PERMISSION_DELEGATE_ROLES,
    },
    **{role: {_READ, works, pb.PERMISSION_DELEGATE_ROLES} for role, works in WORKING_ROLES.items()},
    pb.ROLE_OBSERVER: {_READ, pb.PERMISSION_DELEGATE_ROLES},
}
# A project keeps its last holder of each of these.
ADMINISTRATOR_ROLES = frozenset({pb.ROLE_OWNER, pb.ROLE_WORKSPACE_ADMIN})
READING_ROLES = [role for role, allowed in _PERMISSIONS.items() if _READ in allowed]

# Those that a scope can list. The rest are about a tenant or the platform.
IN_A_SCOPE = frozenset().union(*(_PERMISSIONS[role] for role in PROJECT_ROLES)) - {
    pb.PERMISSION_CREATE_PROJECTS,
    pb.PERMISSION_READ_PLATFORM_COMPONENTS,
}
# All that a scope lists once its project is not active.
OUTSIDE_ACTIVE = frozenset({_READ, pb.PERMISSION_READ_RUN_SELECTION, pb.PERMISSION_CANCEL_RUN})
# Outside Active no other service may act on these, but this one still does: to take access away in any state,
# and to mend a project that can still reopen.
FOR_REVOKING = frozenset({pb.PERMISSION_ADMINISTER_WORKSPACE, pb.PERMISSION_ASSIGN_PROJECT_ROLES})
FOR_MENDING = FOR_REVOKING | {pb.PERMISSION_WRITE_PROJECTS}
# What a permission does not allow if it comes only from roles that expire, in words that follow "cannot".
NOT_WHILE_EXPIRING = {
    pb.PERMISSION_ADMINISTER_WORKSPACE: (
        "give or take roles, approve requests, make or end entitlements, offer or accept shared sources, lift another's"
        " block, lower the retention or close the project"
    ),
    pb.PERMISSION_WRITE_PROJECTS: "lift another's block",
}
# With either, a project shows in its holder's listings.
LISTING = frozenset({_READ, pb.PERMISSION_READ_AUDIT})
# Each makes its holder an overseer, who may ask about others.
OVERSEEING = frozenset({pb.PERMISSION_READ_AUDIT, pb.PERMISSION_WRITE_PROJECTS, pb.PERMISSION_ADMINISTER_WORKSPACE})


@cache
def given(terms: Terms) -> frozenset[Permission]:
    """The permissions that a grant on these terms gives."""
    role, resource_type, source, lasts = terms
    allowed = set(_PERMISSIONS[role])
    if role == pb.ROLE_AUDITOR and resource_type == pb.RESOURCE_TYPE_PLATFORM:
        allowed.add(pb.PERMISSION_READ_PLATFORM_RUNTIME_DEFAULTS)
    # What their holder did with these would outlast the grant.
    if not lasts:
        allowed.discard(pb.PERMISSION_DELEGATE_ROLES)
    if source == pb.GRANT_SOURCE_DELEGATION:
        allowed.discard(pb.PERMISSION_ADMINISTER_WORKSPACE)
    return frozenset(allowed)


def giving(permissions: Set[Permission]) -> list[Role]:
    """The roles that give any of the permissions."""
    return sorted(role for role, allowed in _PERMISSIONS.items() if not allowed.isdisjoint(permissions))


def needed_to_give(role: Role) -> Permission:
    """The permission that it takes to give a project role, or to end another's."""
    return pb.PERMISSION_ADMINISTER_WORKSPACE if role in WORKSPACE_ROLES else pb.PERMISSION_ASSIGN_PROJECT_ROLES


def scopes_to_give(role: Role) -> set[str]:
    """The scopes that a token needs to use `needed_to_give`."""
    (scopes,), _ = _TOKEN_DEMANDS[needed_to_give(role)]
    return scopes


def name(role: Role) -> str:
    return spell(pb.Role, role, pascal_case=True)


_ANY_READ = ({"api.read"}, {"factory.projects.read"})
_ADMIN = ({"api.read", "projects.admin"},)
_ORCHESTRATOR = ({"api.read", "projects.orchestrator"},)
_UNBOUND, _PROJECT_BOUND, _RUN_BOUND = range(3)

# To use a permission, a token needs one of the sets of scopes, and may be bound no more tightly.
_TOKEN_DEMANDS: dict[Permission, tuple[tuple[set[str], ...], int]] = {
    _READ: (_ANY_READ, _PROJECT_BOUND),
    pb.PERMISSION_WRITE_PROJECTS: (_ADMIN, _PROJECT_BOUND),
    pb.PERMISSION_CREATE_PROJECTS: (_ADMIN, _UNBOUND),
    pb.PERMISSION_READ_RUN_SELECTION: (_ORCHESTRATOR, _RUN_BOUND),
    pb.PERMISSION_ACCEPT_RUN_SELECTION: (_ORCHESTRATOR, _RUN_BOUND),
    pb.PERMISSION_READ_PLATFORM_RUNTIME_DEFAULTS: (_ADMIN, _UNBOUND),
    pb.PERMISSION_WRITE_PLATFORM_RUNTIME_DEFAULTS: (_ADMIN, _UNBOUND),
    pb.PERMISSION_ACCESS_PRIVATE_KNOWLEDGE: (_ADMIN, _PROJECT_BOUND),
    pb.PERMISSION_CANCEL_RUN: (_ORCHESTRATOR, _PROJECT_BOUND),
    **dict.fromkeys(WORKING_ROLES.values(), (_ANY_READ, _PROJECT_BOUND)),
    pb.PERMISSION_ADMINISTER_WORKSPACE: (({"factory.projects.admin"},), _UNBOUND),
    pb.PERMISSION_DELEGATE_ROLES: (({"factory.projects.delegate"},), _UNBOUND),
    pb.PERMISSION_ASSIGN_PROJECT_ROLES: (_ADMIN, _UNBOUND),
    pb.PERMISSION_SYNC_TEAM: (_ADMIN, _UNBOUND),
}


# All that matters about a token here: its scopes, and how tightly it is bound.
TokenLimits: TypeAlias = tuple[frozenset[str], int]


def limits_of(token: Token) -> TokenLimits:
    return token.scopes, _RUN_BOUND if token.run_id else _PROJECT_BOUND if token.project_id else _UNBOUND


def usable(limits: TokenLimits, terms: Terms, orchestrates: bool) -> set[Permission]:
    """The permissions of a grant that a token can use. `orchestrates`: its holder is the project's Orchestrator."""
    granted, binding = limits
    allowed = set()
    for permission in given(terms) & _TOKEN_DEMANDS.keys():
        scope_sets, tightest = _TOKEN_DEMANDS[permission]
        if binding <= tightest and any(scopes <= granted for scopes in scope_sets):
            allowed.add(permission)
    # A run acts with its Owner's private knowledge, though with nothing else of the Owner's.
    if binding == _RUN_BOUND and terms[0] == pb.ROLE_OWNER:
        scope_sets = (*_ADMIN, *_ORCHESTRATOR) if orchestrates else _ADMIN
        if any(scopes <= granted for scopes in scope_sets):
            allowed.add(pb.PERMISSION_ACCESS_PRIVATE_KNOWLEDGE)
    return allowed
