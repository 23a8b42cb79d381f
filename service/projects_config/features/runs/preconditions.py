"""What must hold before a run is decided, and what makes a request a replay."""

from collections.abc import Iterator

from controlplane.projects.v1.runs_pb2 import AcceptRunSelectionRequest, RunContext
from projects_config.authority import states
from projects_config.authority.evaluation import evaluate
from projects_config.authority.model import Authority, Project
from projects_config.authority.rules import rule_of
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted


def require_current(request: AcceptRunSelectionRequest, project: Project, platform_revision: int) -> None:
    if refusal := next(unmet(request, project, platform_revision), None):
        raise refusal


def unmet(request: AcceptRunSelectionRequest, project: Project, platform_revision: int) -> Iterator[ServiceError]:
    rule = rule_of("Runs/AcceptRunSelection")
    if not states.meets(project, rule.state):
        yield states.conflict(project, rule.state_refusal, "takes no new run")
    expected = request.expected_project_config_revision, request.expected_platform_runtime_revision
    if expected[0] != project.configuration_revision or (platform_revision and expected[1] != platform_revision):
        yield ServiceError(
            ErrorReason.REVISION_CONFLICT,
            f"The configuration is at revision {project.configuration_revision} and the platform defaults at"
            f" {platform_revision}, not {expected[0]} and {expected[1]}. Send the run again with the current ones.",
            metadata={
                "configurationRevision": str(project.configuration_revision),
                "platformRuntimeRevision": str(platform_revision),
            },
        )
    if not platform_revision:
        yield ServiceError(
            ErrorReason.PLATFORM_RUNTIME_UNCONFIGURED,
            "There are no platform defaults yet. A PlatformAdmin must write them before any run is accepted.",
        )


def has_role(authority: Authority) -> bool:
    """Whether the subject that was looked up may be a run's requester in that project."""
    return bool(
        authority.project and evaluate(authority.grants, authority.blocks, authority.project).rights.project_roles
    )


def require_requester(subject: str, authority: Authority) -> None:
    if not has_role(authority):
        fault = f"is {quoted(subject)}, who has no role in the project; give them one, or name another subject"
        raise invalid(ErrorReason.REQUESTER_WITHOUT_ROLE, "requestedBy", fault)


def require_replay(
    request: AcceptRunSelectionRequest, project: Project, context: bytes, accepted: AcceptRunSelectionRequest
) -> None:
    """Refuses a request that differs from the one accepted under its run id. `context` is its normalised one."""
    conflict = f"The run id {quoted(request.run_id)} is already accepted"
    if accepted.project_id != project.id:
        raise ServiceError(ErrorReason.RUN_SELECTION_CONFLICT, f"{conflict} elsewhere. Use a new run id.")
    if differing := _differences(request, context, accepted):
        raise ServiceError(
            ErrorReason.RUN_SELECTION_CONFLICT,
            f"{conflict} with another {' and '.join(differing)}. Repeat the first request, or use a new run id.",
        )


def _differences(request: AcceptRunSelectionRequest, context: bytes, accepted: AcceptRunSelectionRequest) -> list[str]:
    """Names the fields that differ. It compares values and not bytes, which a later protobuf may change."""
    normal = RunContext.FromString(context)
    normal.revision = request.context.revision
    plain = [field for field in request.DESCRIPTOR.fields if field.name.startswith(("expected_", "requested_by"))]
    return [
        *(f.json_name for f in plain if getattr(request, f.name) != getattr(accepted, f.name)),
        *(
            f"context.{f.json_name}"
            for f in normal.DESCRIPTOR.fields
            if getattr(normal, f.name) != getattr(accepted.context, f.name)
        ),
    ]
