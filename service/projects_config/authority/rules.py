"""What an RPC's `access` option demands, applied to a token and to the caller's authority."""

from collections.abc import Set
from copy import copy
from functools import cache

from google.protobuf.descriptor import MethodDescriptor

from controlplane.projects.v1 import options_pb2 as pb
from controlplane.projects.v1.roles_pb2 import (
    PERMISSION_ASSIGN_PROJECT_ROLES,
    PERMISSION_READ_AUDIT,
    ROLE_OBSERVER,
    ROLE_VIEWER,
    Permission,
)
from projects_config.authn.tokens import Token, forbidden
from projects_config.authority import roles, states, visibility
from projects_config.authority.evaluation import NO_BLOCKS, Evaluation, evaluate
from projects_config.authority.model import Member, expiring_role, missing_project
from projects_config.contract.descriptors import option, rpcs
from projects_config.contract.spelling import spell
from projects_config.errors import ErrorReason, ServiceError, SetupError

_BINDING_FAULTS = {
    pb.BINDING_UNBOUND: "a token that is not bound to a project or run",
    pb.BINDING_PROJECT: "a token that is unbound, or bound to this project and no run",
    pb.BINDING_RUN: "a token that is not bound to another project or run",
    pb.BINDING_EXACT: "a token that is bound to exactly this project and run",
}


class Rule:
    def __init__(self, method: MethodDescriptor) -> None:
        access: pb.Access = option(method, pb.access)
        self.rpc = f"{method.containing_service.name}/{method.name}"
        self.scopes = frozenset(access.scopes)
        self.any_scope = frozenset(access.any_scope)
        self.binding = access.binding
        self.permissions = frozenset(access.permissions)
        self.caller = access.caller or (pb.CALLER_KIND_MEMBER if self.permissions else pb.CALLER_KIND_UNSPECIFIED)
        self.refusal = access.refusal
        self.agent_host_only = access.agent_host_only
        self.identity_only = access.identity_only
        self.honours_admin_claim = access.admin_claim
        self.scopes_unless_auditor = frozenset(access.scopes_unless_auditor)
        self.lasting = access.lasting
        self.state = access.state
        self.state_refusal = access.state_refusal or ErrorReason.PROJECT_NOT_ACTIVE
        self.repeats_in_any_state = access.repeats_in_any_state
        self.depends_on_role = access.depends_on_role
        self.names_role = self.depends_on_role and "role" in method.input_type.fields_by_name
        # The role that the call gives, once `for_role` has been told it.
        self._role: roles.Role | None = None
        project_field = method.input_type.fields_by_name.get("project_id")
        self.names_project = project_field is not None
        # Left out, such a field makes the call about the caller's tenant.
        self.project_is_optional = project_field is not None and project_field.has_presence
        self.names_run = "run_id" in method.input_type.fields_by_name
        if not (self.binding and self.caller) or bool(self.permissions) != bool(self.refusal):
            raise SetupError(
                f"{method.full_name} must declare (access): a binding, and a caller, or permissions and a refusal."
            )
        if self.permissions and self.caller != pb.CALLER_KIND_MEMBER:
            raise SetupError(f"{method.full_name} declares permissions that its kind of caller would not check.")

    def for_role(self, role: roles.Role) -> "Rule":
        """The same rule, whose refusals name only what it takes to give this role."""
        if role not in roles.ASSIGNABLE_ROLES | roles.WORKSPACE_ROLES:
            return self
        rule = copy(self)
        rule._role = role
        return rule

    def check_token(self, token: Token, project_id: str, run_id: str) -> None:
        if not self.scopes <= token.scopes:
            raise _lacks_scopes(token, self.scopes)
        if self.any_scope and self.any_scope.isdisjoint(token.scopes):
            raise forbidden(f"The token needs the scope {self._scope_advice()}{_hint(token)}.")
        binding = self.binding
        if binding == pb.BINDING_PROJECT_OR_EXACT:
            binding = pb.BINDING_EXACT if run_id else pb.BINDING_PROJECT
        if binding != pb.BINDING_ANY and not _fits(binding, token, project_id, run_id):
            raise forbidden(f"This call needs {_BINDING_FAULTS[binding]}.")

    def check_access(self, token: Token, member: Member, access: Evaluation, *, about_project: bool) -> None:
        """Checks the caller's roles, and then the project's state."""
        if not self.permissions:
            return
        if not self.scopes_unless_auditor <= token.scopes and not _on_tenant(member).holds(PERMISSION_READ_AUDIT):
            raise _lacks_scopes(token, self.scopes_unless_auditor)
        if self.permissions.isdisjoint(access.rights.held):
            raise self._refusal(member, access, about_project)
        if about_project and not access.project:
            raise missing_project("no such project")
        if self.lasting and self.permissions.isdisjoint(access.rights.lasting):
            raise expiring_role("do this")
        if self.state and access.project and not self.repeats_in_any_state:
            states.require(access.project, self.state, self.state_refusal)

    def _scope_advice(self) -> str:
        def scope_for(role: roles.Role) -> str:
            return " and ".join(self.any_scope & roles.scopes_to_give(role))

        if self._role:
            return f"{scope_for(self._role)} to give the role {roles.name(self._role)}"
        if self.depends_on_role:
            return f"{scope_for(ROLE_OBSERVER)} for a workspace role, or {scope_for(ROLE_VIEWER)} for any other"
        return " or ".join(sorted(self.any_scope))

    def _role_advice(self, access: Evaluation) -> str:
        permissions = {roles.needed_to_give(self._role)} if self._role else self.permissions
        if withholding := access.withholding(permissions):
            grant = withholding[0]
            withheld = _spelt({each for each in permissions if grant.role in roles.giving({each})})
            how = "is delegated" if grant.delegated else "expires"
            return f"Your role {roles.name(grant.role)} here {how}, and a role that {how} never gives {withheld}."
        takes = " or ".join(map(roles.name, roles.giving(permissions)))
        if self._role:
            takes += f" to give the role {roles.name(self._role)}"
        elif PERMISSION_ASSIGN_PROJECT_ROLES in permissions and self.depends_on_role:
            takes += ", whichever may give the role in question"
        return f"You hold no role that gives {_spelt(permissions)} here. It takes the role {takes}."

    def _refusal(self, member: Member, access: Evaluation, about_project: bool) -> ServiceError:
        message = self._role_advice(access)
        if not about_project:
            return forbidden(message)
        hidden = access.project and not visibility.sees_project(access)
        if hidden and not self.permissions.isdisjoint(_on_tenant(member).rights.held):
            return missing_project("it is in another tenant")
        if self.refusal == pb.REFUSAL_FORBIDDEN:
            return forbidden(message)
        if hidden:
            return missing_project(f"the caller lacks {_spelt(self.permissions)}")
        return visibility.refusal(access, message, forbid_insiders=self.refusal == pb.REFUSAL_NOT_FOUND_FOR_STRANGERS)


@cache
def rule_of(rpc: str) -> Rule:
    """The rule of an RPC such as `Projects/ResumeProject`, for whatever does the same by another way."""
    (method,) = (each for each in rpcs() if each.full_name.endswith("." + rpc.replace("/", ".")))
    return Rule(method)


def _spelt(permissions: Set[roles.Permission]) -> str:
    return " or ".join(spell(Permission, permission) for permission in sorted(permissions))


def _on_tenant(member: Member) -> Evaluation:
    return evaluate(member.grants, NO_BLOCKS, None)


def _lacks_scopes(token: Token, needed: frozenset[str]) -> ServiceError:
    return forbidden(f"The token needs the scope {' and '.join(sorted(needed - token.scopes))}{_hint(token)}.")


def _fits(binding: pb.Binding.ValueType, token: Token, project_id: str, run_id: str) -> bool:
    if token.project_id is None:
        return binding != pb.BINDING_EXACT
    if binding == pb.BINDING_UNBOUND or not token.is_bound_to(project_id):
        return False
    if token.run_id is None:
        return binding != pb.BINDING_EXACT
    return binding != pb.BINDING_PROJECT and token.run_id == run_id


def _hint(token: Token) -> str:
    return ", and no `purpose` claim" if "purpose" in token.claims else ""
