"""Runs the rules of an acceptance, and says which layer and revision decided each value."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from controlplane.projects.v1 import findings_pb2 as pb
from controlplane.projects.v1.egress_pb2 import EgressRule
from controlplane.projects.v1.findings_pb2 import Problem
from controlplane.projects.v1.models_pb2 import ModelSelection
from controlplane.projects.v1.runs_pb2 import RunSelection
from projects_config.contract.spelling import readings
from projects_config.features.configuration import egress
from projects_config.features.configuration.faults import Faults
from projects_config.features.configuration.layers import Layer
from projects_config.features.runs import blocked
from projects_config.features.runs.deciding import Inputs, review
from projects_config.infra.process_pool import ProcessPool


class Revisions(NamedTuple):
    configuration: int
    platform: int

    def origin(self, layer: Layer) -> pb.Origin:
        revision = 0 if layer == Layer.BUILT_IN else self.configuration if "project" in layer else self.platform
        number = readings(pb.DecidingLayer.DESCRIPTOR)[layer.lower()]
        return pb.Origin(layer=pb.DecidingLayer.ValueType(number), revision=revision)


class Traced(NamedTuple):
    faults: list[Problem]
    # These hold only if there is no fault.
    decisions: pb.RunDecisions
    values: RunSelection
    models: list[ModelSelection]


def traced_values(selection: RunSelection) -> RunSelection:
    """Returns the part of a selection that the layers decide."""
    return RunSelection(
        model_task_selections=selection.model_task_selections,
        run_limits=selection.run_limits,
        egress_allowlist=selection.egress_allowlist,
    )


async def trace(process_pool: ProcessPool, inputs: Inputs, revisions: Revisions) -> Traced:
    size = sum(message.ByteSize() for message in (inputs.configuration, inputs.defaults, inputs.context) if message)
    size += blocked.BYTES_PER_NETWORK * inputs.blocks.network_count
    return await process_pool.run_if_large(size, _trace, inputs, revisions)


def _trace(inputs: Inputs, revisions: Revisions) -> Traced:
    faults = Faults()
    selection, routing, reach, limits = review(inputs, faults)
    origin = revisions.origin
    found = pb.RunDecisions(
        configuration_revision=revisions.configuration,
        platform_runtime_revision=revisions.platform,
        egress_origin=origin(reach.layer),
        providers=selection.providers,
    )
    for route, decision in zip(routing.routes, routing.decisions, strict=True):
        found.routes.add(
            route=route, model_origin=origin(decision.reference_layer), effort_origin=origin(decision.effort_layer)
        )
    inherited = {field.json_name: str(value) for field, value in inputs.defaults.run_limits.ListFields()}
    for field, value in limits.values.ListFields():
        if layer := limits.layers.get(field.json_name):
            replaced = inherited.get(field.json_name) if layer == Layer.PROJECT else None
            found.limits.add(name=field.json_name, value=str(value), origin=origin(layer), platform_value=replaced)
    for budget in limits.values.spend_budgets.budgets:
        found.budgets.add(budget=budget, origin=origin(limits.budget_layers[budget.budget_id]))
    allowed, baseline = egress.Allowlist(selection.egress_allowlist), egress.Allowlist(selection.egress_baseline)
    required: dict[Hashable, list[EgressRule]] = defaultdict(list)
    for need in selection.required_egress:
        if covering := allowed.covering(need):
            required[egress.order(covering)].append(need)
    partly_blocked = blocked.inside(allowed.rules, inputs.blocks)
    for rule in reach.allowed:
        if stop := blocked.covering(rule, inputs.blocks):
            found.blocked_egress.add(rule=rule, block=stop.notice())
            continue
        found.egress.add(
            rule=rule,
            origin=found.egress_origin,
            baseline_rule=baseline.covering(rule) if reach.layer == Layer.PROJECT else None,
            required=required[egress.order(rule)],
            partly_blocked_by=[stop.notice() for stop in partly_blocked.get(rule.destination, ())],
        )
    for skill in inputs.configuration.skills:
        if skill.enabled:
            found.skills.add(
                skill_id=skill.skill_id,
                revision=skill.revision,
                content_digest=skill.content_digest,
                agent_ids=skill.agent_ids.ids,
                origin=origin(Layer.PROJECT),
            )
    return Traced(faults.found, found, traced_values(selection), [model.selection for model in routing.models])
