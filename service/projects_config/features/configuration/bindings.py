"""Checks a run's models against AgentHost's bindings. Acceptance does not: AgentHost has the last word."""

from collections.abc import Iterable

from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.models_pb2 import SOURCE_MODE_BYOK, ModelSelection, SourceMode
from projects_config.contract.spelling import spell
from projects_config.errors import ErrorReason, problem_at, quoted
from projects_config.features.configuration import problems
from projects_config.features.configuration.faults import MAX_FAULTS
from projects_config.settings.agent_host import AgentHost, ModelBinding


def unusable(models: Iterable[ModelSelection], agent_host: AgentHost) -> list[Problem]:
    """Names each model that AgentHost could not start. Empty if this service was not given the bindings."""
    if not (bindings := agent_host.model_bindings):
        return []
    found = (
        problem_at(
            "modelSelections", f"has {quoted(model.reference)}, {fault}", ErrorReason.MODEL_SELECTION_UNAVAILABLE
        )
        for model in models
        if model.reference and (fault := _fault(model, bindings.get(model.reference)))
    )
    return problems.distinct(found)[:MAX_FAULTS]


def _fault(model: ModelSelection, binding: ModelBinding | None) -> str | None:
    if not binding:
        return "which has no binding in AgentHost; check its spelling, or have it bound"
    if not binding.enabled:
        return "whose binding in AgentHost is disabled; route to another model"
    if model.source_mode and model.source_mode != binding.source_mode:
        bound, selected = (spell(SourceMode, mode) for mode in (binding.source_mode, model.source_mode))
        return f"which AgentHost binds as {bound}, not {selected}"
    if binding.source_mode == SOURCE_MODE_BYOK and model.reasoning_effort not in binding.supported_reasoning_efforts:
        return f"whose binding in AgentHost does not support the effort {model.reasoning_effort}"
    return None
