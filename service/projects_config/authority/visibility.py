"""Who may know that a project exists. To anyone else it looks like a missing one."""

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.authn.tokens import forbidden
from projects_config.authority.evaluation import Evaluation
from projects_config.authority.model import missing_project
from projects_config.errors import ErrorReason, ServiceError

_FROM_OUTSIDE = frozenset({pb.PERMISSION_READ_AUDIT, pb.PERMISSION_RESOLVE_SCOPES})


def sees_project(access: Evaluation) -> bool:
    """Whether its holder has a role in the project, or is its Auditor or ScopeResolver."""
    return bool(access.project and (access.rights.project_roles or access.rights.held & _FROM_OUTSIDE))


def refusal(access: Evaluation, message: str, *, forbid_insiders: bool = True) -> ServiceError:
    """Refuses a call on a project for lack of a role. Only one who sees the project gets `message`, which names it.

    Over REST that is a 404, except with `forbid_insiders` for one who has a role in the project.
    """
    if not sees_project(access):
        return missing_project("the caller has no role in it" if access.project else "no such project")
    if forbid_insiders and access.rights.project_roles:
        return forbidden(message)
    return ServiceError(ErrorReason.ROLE_REQUIRED, message)
