"""The server's findings in words: problems, grants, and what decided a run."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from projects_config.cli.remote.printer import Column, cell, section

if TYPE_CHECKING:
    from controlplane.projects.v1 import findings_pb2 as pb
    from controlplane.projects.v1.block_pb2 import BlockNotice
    from controlplane.projects.v1.blocks_pb2 import Block

ROUTE_COLUMNS: dict[str, Column] = {
    "TASK": "task_kind",
    "FOR": lambda route: route.agent_id or (f"role {route.role_id}" if route.role_id else "everyone"),
    "MODEL": "model_selection_reference",
    "EFFORT": "reasoning_effort",
}
EGRESS_COLUMNS = {"MAY_REACH": "destination", "PORT": "port", "PROTOCOL": "protocol", "PURPOSE": "purpose"}
BUDGET_COLUMNS = {"BUDGET": "budget_id", "SCOPE": "scope", "UNIT": "unit", "SOFT": "soft_limit", "HARD": "hard_limit"}
PROVIDER_COLUMNS: dict[str, Column] = {
    "SEAM": "seam",
    "PROVIDERS": lambda selection: [candidate.provider_id for candidate in selection.candidates],
}


def sentence(problem: "pb.Problem") -> str:
    return f"{problem.field} {problem.description}".strip().removesuffix(".") + "."


def roles(grants: "Iterable[pb.GrantRecord]") -> list[str]:
    return [cell(grant, "role") + _terms(grant) for grant in grants]


def _terms(grant: "pb.GrantRecord") -> str:
    terms = [f"from {grant.granted_by}"] if grant.delegated else []
    if grant.group_id:
        terms.append(f"from the group {grant.group_name}")
    if grant.request_id:
        terms.append(f"on the request {grant.request_id}")
    if grant.HasField("expires_at"):
        terms.append(f"until {cell(grant, 'expires_at')}")
    return f" ({' '.join(terms)})" if terms else ""


def blocked_thing(block: "Block | BlockNotice") -> str:
    """Such as `host evil.example.com`."""
    return " ".join(f"{field.name.partition('_')[0]} {name}" for field, name in block.target.ListFields())


def show_blocks(blocks: "Iterable[BlockNotice]") -> None:
    section(
        blocks,
        BLOCKED=blocked_thing,
        IN=lambda block: "the project" if block.project_id else "the tenant" if block.tenant_id else "every tenant",
        UNTIL="expires_at",
        BLOCK="block_id",
    )


def show(run: "pb.RunDecisions") -> None:
    section(
        run.routes,
        **_of("route", ROUTE_COLUMNS),
        MODEL_SET_BY=lambda one: _origin(one.model_origin),
        EFFORT_SET_BY=lambda one: _origin(one.effort_origin),
    )
    section(run.limits, LIMIT="name", VALUE="value", SET_BY=lambda one: _origin(one.origin), PLATFORM="platform_value")
    section(run.budgets, **_of("budget", BUDGET_COLUMNS), SET_BY=lambda one: _origin(one.origin))
    section(
        run.egress,
        **_of("rule", EGRESS_COLUMNS),
        SET_BY=lambda one: _origin(one.origin),
        INSIDE=lambda one: one.baseline_rule.destination,
    )
    section([] if run.egress else [run.egress_origin], MAY_REACH=lambda _: "nothing", SET_BY=_origin)
    section(
        run.blocked_egress,
        LEFT_OUT=lambda one: f"{one.rule.destination}:{one.rule.port}",
        BECAUSE_OF=lambda one: blocked_thing(one.block),
        BLOCK=lambda one: one.block.block_id,
    )
    section(
        [(one.rule, block) for one in run.egress for block in one.partly_blocked_by],
        PARTLY_BLOCKED=lambda one: f"{one[0].destination}:{one[0].port}",
        CHECKS_REFUSE=lambda one: blocked_thing(one[1]),
        BLOCK=lambda one: one[1].block_id,
    )
    section(run.providers, **PROVIDER_COLUMNS)
    section(
        run.skills,
        SKILL="skill_id",
        REVISION="revision",
        DIGEST=lambda one: one.content_digest[:12],
        AGENTS=lambda one: list(one.agent_ids),
        SET_BY=lambda one: _origin(one.origin),
    )


def _origin(origin: "pb.Origin") -> str:
    return cell(origin, "layer") + (f", revision {origin.revision}" if origin.revision else "")


def _of(field: str, columns: Mapping[str, Column]) -> dict[str, Column]:
    """The same columns, for a row that holds the message in `field`."""

    def inner(column: Column) -> Column:
        return lambda row: cell(getattr(row, field), column)

    return {heading: inner(column) for heading, column in columns.items()}
