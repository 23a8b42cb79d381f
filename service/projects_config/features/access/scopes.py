"""ResolveScope: which lookup a request takes, and what its caller may be told of the answer."""

from collections.abc import Sequence

from controlplane.projects.v1 import roles_pb2 as pb
from controlplane.projects.v1.scope_pb2 import ResolveScopeRequest
from projects_config.authn.tokens import forbidden
from projects_config.authority import visibility
from projects_config.authority.call import Call
from projects_config.authority.evaluation import NO_BLOCKS, Evaluation, evaluate
from projects_config.authority.lookup import Lookup
from projects_config.authority.model import Authority, Member, Project, ProjectRef, missing_project
from projects_config.contract.text import NIL, SUBJECT_RULE, compact, is_subject
from projects_config.errors import ErrorReason, ServiceError, invalid

MAX_BATCH = 1000
_READS_OWN = frozenset({"api.read", "factory.projects.read"})


def require_batch_size(field: str, size: int) -> None:
    if size > MAX_BATCH:
        raise invalid(ErrorReason.INVALID_REQUEST, field, f"has {size} items; send at most {MAX_BATCH} at a time")


def plan(call: Call, request: ResolveScopeRequest) -> Lookup:
    """The lookup that answers a request, if its form and the token allow it."""
    token, given_id, subject = call.token, request.project_id, request.subject_id
    if not given_id:
        raise invalid(ErrorReason.INVALID_REQUEST, "projectId", "is required")
    project_id = compact(given_id)
    if not subject or subject == token.subject:
        if _READS_OWN.isdisjoint(token.scopes):
            raise forbidden("To resolve your own scope, the token needs api.read or factory.projects.read.")
        if not token.reaches(project_id):
            raise forbidden("The token is bound to another project.")
        return call.own_lookup(project_id)
    if "projects.resolve" not in token.scopes or token.project_id:
        raise forbidden("Resolving another subject needs an unbound token with the scope projects.resolve.")
    if not is_subject(subject):
        raise invalid(ErrorReason.INVALID_REQUEST, "subjectId", f"must be {SUBJECT_RULE}")
    return Lookup(subject, project_id)


def with_caller(call: Call, lookups: Sequence[Lookup]) -> Sequence[Lookup]:
    """The lookups, preceded by one of the caller unless the first already is."""
    return lookups if lookups and lookups[0].member_of else [call.own_lookup(), *lookups]


class Resolver:
    """Evaluates what one statement read, for a caller who is checked against that same statement."""

    __slots__ = ("_call", "_caller", "_member", "_reached_tenants", "_reaches_all")

    def __init__(self, call: Call, caller: Authority) -> None:
        self._call = call
        self._caller = caller
        # A member of several tenants who names none acts, for each question, in that of its project.
        self._member = call.identify(caller, None) if len(caller.memberships) < 2 else None
        # Where the caller has already been found to be a ScopeResolver.
        self._reached_tenants: set[str] = set()
        self._reaches_all = False

    def own(self, authority: Authority) -> Evaluation:
        """The caller's access, as its token narrows it."""
        project = authority.project
        # Only one membership's grants count, which for a member of several tenants need not be the project's.
        grants = authority.grants if self._member else self._call.identify(authority, project).grants
        if not project:
            raise missing_project("no such project")
        access = evaluate(grants, authority.blocks, project, self._call.token)
        if not access.rights.project_roles:
            if visibility.sees_project(access):
                raise ServiceError(ErrorReason.NOT_FOUND, "You hold no project role here, and so have no scope.")
            raise missing_project("the caller has no role in it")
        return access

    def other(self, authority: Authority) -> Evaluation:
        """A subject's access as a ScopeResolver sees it, which no token narrows."""
        project = authority.project
        if not (project and (self._reaches_all or project.tenant_id in self._reached_tenants)):
            self.require_reach(project)
        return evaluate(authority.grants, authority.blocks, project)

    def require_reach(self, project: Project | None) -> Project:
        """Refuses a caller who is no ScopeResolver for the project."""
        member = self._member or self._call.identify(self._caller, project)
        access = evaluate(member.grants, NO_BLOCKS, project)
        if project and access.holds(pb.PERMISSION_RESOLVE_SCOPES):
            self._reached_tenants.add(project.tenant_id)
            self._reaches_all = member is self._member and access.holds_in_every_tenant(pb.PERMISSION_RESOLVE_SCOPES)
            return project
        _require_role(member)
        raise missing_project("it is in another tenant" if project else "no such project")

    def reaches(self, tenant_id: str) -> bool:
        """Whether the caller is a ScopeResolver for a tenant's projects."""
        caller, claimed = self._caller, self._call.token.tenant_id
        held = [grant for grant in caller.grants if claimed in (None, grant.tenant_id)]
        any_project = ProjectRef(NIL, tenant_id, pb.PROJECT_STATE_ACTIVE, suspended=False)
        return evaluate(held, caller.blocks, any_project).holds(pb.PERMISSION_RESOLVE_SCOPES)

    def require_role(self) -> None:
        """Refuses a caller who is a ScopeResolver nowhere."""
        if not self._member:
            caller = self._caller
            if evaluate(caller.grants, caller.blocks, None).holds(pb.PERMISSION_RESOLVE_SCOPES):
                return
        _require_role(self._member or self._call.identify(self._caller, None))


def _require_role(member: Member) -> None:
    if not evaluate(member.grants, NO_BLOCKS, None).holds(pb.PERMISSION_RESOLVE_SCOPES):
        raise forbidden("Resolving another subject needs the ScopeResolver role.")
