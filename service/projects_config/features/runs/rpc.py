"""The `Runs` service."""

from functools import partial

from controlplane.projects.v1 import runs_pb2 as pb
from controlplane.projects.v1.limits_pb2 import BUDGET_SCOPE_PROJECT
from controlplane.projects.v1.roles_pb2 import PERMISSION_ACCEPT_RUN_SELECTION
from projects_config.authn.tokens import forbidden
from projects_config.authority import block_checks, states
from projects_config.authority.block_checks import Question
from projects_config.authority.block_model import Stop
from projects_config.authority.call import Backend, Call, validate_before_authorizing
from projects_config.authority.evaluation import evaluate
from projects_config.authority.lookup import ANY_TENANT, Lookup
from projects_config.authority.model import LIVE_REVISION, Project, missing_project
from projects_config.contract.text import compact
from projects_config.features.configuration import budgets, platform, revisions
from projects_config.features.configuration.faults import Faults
from projects_config.features.configuration.large_reads import LargeReadLimiter
from projects_config.features.providers.catalog import Catalog
from projects_config.features.runs import context
from projects_config.features.runs.acceptance import Acceptance
from projects_config.features.runs.selection import EncodedSelection
from projects_config.features.runs.stored import StoredRuns
from projects_config.infra.batcher import Batcher
from projects_config.infra.cache import SingleFlightCache
from projects_config.infra.process_pool import ProcessPool

BUDGET_CACHE_BYTES = 8 << 20


class RunsServicer:
    service = "Runs"

    def __init__(
        self,
        backend: Backend,
        catalog: Catalog,
        process_pool: ProcessPool,
        stored: StoredRuns,
        limiter: LargeReadLimiter,
    ) -> None:
        self._db = backend.db
        self._stored = stored
        self._acceptance = Acceptance(backend, catalog, process_pool, stored, limiter)
        self._blocks = Batcher[Question, list[Stop]](partial(block_checks.read, backend.db))
        self._budgets = SingleFlightCache[bytes, bytes](
            BUDGET_CACHE_BYTES, lambda version, merged: len(version) + len(merged)
        )

    @validate_before_authorizing(context.normal_bytes)
    async def AcceptRunSelection(self, request: pb.AcceptRunSelectionRequest, call: Call) -> EncodedSelection:
        return await self._acceptance.accept(request, call)

    @validate_before_authorizing(context.require_ids)
    async def AcceptInteractiveRunSelection(
        self, request: pb.AcceptInteractiveRunSelectionRequest, call: Call
    ) -> EncodedSelection:
        return await self._acceptance.accept_interactive(request, call)

    @validate_before_authorizing(context.require_run_id)
    async def GetRunSelection(self, request: pb.GetRunSelectionRequest, call: Call) -> EncodedSelection:
        return await self._stored.cached_selection(call, request.run_id)

    @validate_before_authorizing(context.require_run_id)
    async def GetCancellationSelection(
        self, request: pb.GetCancellationSelectionRequest, call: Call
    ) -> EncodedSelection:
        return await self._stored.cached_selection(call, request.run_id)

    @validate_before_authorizing(context.require_run_id)
    async def GetSpendBudgets(self, request: pb.GetSpendBudgetsRequest, call: Call) -> pb.ProjectSpendBudgets:
        project, platform_revision = call.project, call.authority.platform_revision
        await self._stored.run(project, request.run_id)
        merge = partial(self._merge_budgets, project, platform_revision)
        merged = await self._budgets.get(call.authority.version, merge)
        return pb.ProjectSpendBudgets.FromString(merged)

    @validate_before_authorizing(context.require_run_id)
    async def ProveRunBinding(self, request: pb.ProveRunBindingRequest, call: Call) -> pb.RunBindingProof:
        actor = call.token.subject
        (authority,) = await call.backend.lookups.get((Lookup(actor, compact(request.project_id), ANY_TENANT),))
        if not (project := authority.project) or not states.meets(project, call.rule.state):
            raise missing_project("it is not active" if project else "no such project")
        held = evaluate(authority.grants, authority.blocks, project).giving({PERMISSION_ACCEPT_RUN_SELECTION})
        if not held:
            raise forbidden("The actor is not an Orchestrator of this project.")
        # One that lasts, if there is one, so that the proof stays the same while others come and go.
        assignment = min(held, key=lambda grant: (grant.expires_at is not None, grant.source, grant.id))
        (member,) = (each for each in authority.memberships if each.tenant_id == project.tenant_id)
        run = await self._stored.run(project, request.run_id)
        (stops,) = await self._blocks.get((Question(project.uuid, run.run_id),))
        if stops:
            raise stops[0].refusal()
        return pb.RunBindingProof(
            actor_issuer=call.backend.issuer,
            actor_subject=actor,
            tenant_id=member.tenant_id,
            membership_id=member.id,
            membership_revision=member.revision,
            project_id=run.project_id,
            run_id=run.run_id,
            assignment_id=assignment.id,
            assignment_revision=LIVE_REVISION,
            project_revision=run.project_revision,
            project_configuration_revision=run.configuration_revision,
            platform_runtime_revision=run.platform_revision,
            context_revision=run.context_revision,
            selection_hash=run.selection_hash,
        )

    async def _merge_budgets(self, project: Project, platform_revision: int) -> bytes:
        own = (await revisions.read(self._db, project)).configuration.run_limits.spend_budgets.budgets
        inherited = (await platform.read(self._db, platform_revision)).defaults.run_limits.spend_budgets.budgets
        with Faults("configuration.runLimits.spendBudgets") as faults:
            merged = budgets.merge(inherited, own, faults)
            return pb.ProjectSpendBudgets(
                project_id=project.id,
                project_configuration_revision=project.configuration_revision,
                platform_runtime_revision=platform_revision,
                budgets=[budget for budget, _ in merged if budget.scope == BUDGET_SCOPE_PROJECT],
            ).SerializeToString()
