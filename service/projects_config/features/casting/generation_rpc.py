"""The `Casting` service's generation requests. The model runs elsewhere; this only takes its result."""

import hashlib
import re

from controlplane.projects.v1 import casting_pb2
from controlplane.projects.v1 import proposal_pb2 as pb
from controlplane.projects.v1.project_configuration_pb2 import ProjectConfiguration
from projects_config.authority import idempotency
from projects_config.authority.call import Call
from projects_config.authority.model import Project
from projects_config.contract.spelling import spell
from projects_config.contract.text import MISSING_IDEMPOTENCY_KEY, has_control, is_sha256, length
from projects_config.errors import ErrorReason, ServiceError, invalid, quoted
from projects_config.features.casting import choices, generation_store, review, store, team
from projects_config.features.casting.generation_store import GenerationRow
from projects_config.infra.database.connection import Connection
from projects_config.infra.outbox import Actor

_is_key = re.compile(r"[A-Za-z0-9][A-Za-z0-9._:-]{0,127}").fullmatch
_is_failure_code = re.compile(r"[a-z][a-z0-9_]{0,63}").fullmatch


class GenerationServicer:
    service = "Casting"

    async def StartGeneration(self, request: casting_pb2.StartGenerationRequest, call: Call) -> pb.Generation:
        _check_start(request)
        # A retry may name another run.
        repeated = f"{request.expected_configuration_revision} {request.mode} {request.request_digest}".encode()
        reason = ErrorReason.CASTING_GENERATION_IDEMPOTENCY_CONFLICT
        key = idempotency.key_in_project(call, call.rule.rpc, request.idempotency_key, repeated, reason)
        by = call.actor
        async with call.write_project() as (tx, project):
            if request_id := await key.recall(tx):
                return await _refreshed(tx, by, project, await generation_store.get(tx, project, request_id.decode()))
            draft = await review.base_draft(tx, call, request.expected_configuration_revision)
            proposal = await review.stage(tx, call, project, draft)
            if not (started := await generation_store.insert(tx, by, project, proposal.proposal_id, request)):
                raise _conflict(f"The run {quoted(request.run_id)} serves another request. Start a new run.")
            await key.remember(tx, started.request_id.encode())
            return started

    async def CompleteGeneration(self, request: casting_pb2.CompleteGenerationRequest, call: Call) -> pb.Generation:
        _check_run(request.run_id)
        output = _output(request)
        digest = hashlib.sha256(output.SerializeToString(deterministic=True)).hexdigest()
        by = call.actor
        async with call.write_project() as (tx, project):
            row = await _of_run(tx, project, request.request_id, request.run_id)
            if row.state == pb.GENERATION_STATE_FAILED:
                raise _conflict("The request has already failed. Start a new one.")
            if row.output_digest not in (None, digest):
                raise _conflict("The request was completed with another team. Amend its proposal instead.")
            generation = await _refreshed(tx, by, project, row)
            if generation.state != pb.GENERATION_STATE_PENDING:
                return generation
            review.require_base(call, generation.base_configuration_revision)
            proposal = await store.get(tx, project, generation.proposal_id)
            team.recast(proposal.draft, output.agent_charters, output.casting)
            if output.casting_universe:
                proposal.draft.casting_universe = output.casting_universe
            with review.invalid_draft_as(ErrorReason.INVALID_CASTING_GENERATION_RESULT):
                await review.amend(tx, call, project, proposal, proposal.draft)
            return await generation_store.end(
                tx, by, project, row.id, pb.GENERATION_STATE_COMPLETED, output_digest=digest
            )

    async def FailGeneration(self, request: casting_pb2.FailGenerationRequest, call: Call) -> pb.Generation:
        _check_run(request.run_id)
        if not _is_failure_code(request.failure_code):
            fault = "must be 1 to 64 lower-case letters, digits and underscores, starting with a letter"
            raise invalid(ErrorReason.INVALID_CASTING_GENERATION_FAILURE, "failureCode", fault)
        async with call.write_project() as (tx, project):
            row = await _of_run(tx, project, request.request_id, request.run_id)
            if row.failure_code == request.failure_code:
                return generation_store.message(row)
            if row.state != pb.GENERATION_STATE_PENDING:
                raise _conflict(f"The request has already ended, as {spell(pb.GenerationState, row.state)}.")
            return await generation_store.end(
                tx, call.actor, project, row.id, pb.GENERATION_STATE_FAILED, failure_code=request.failure_code
            )


async def _of_run(tx: Connection, project: Project, request_id: str, run_id: str) -> GenerationRow:
    row = await generation_store.get(tx, project, request_id)
    if row.run_id != run_id:
        raise _conflict(f"The request belongs to another run than {quoted(run_id)}.")
    return row


async def _refreshed(tx: Connection, by: Actor, project: Project, row: GenerationRow) -> pb.Generation:
    """Returns the request, after ending it as stale if it is pending and the configuration has moved on."""
    if row.state == pb.GENERATION_STATE_PENDING and row.base_revision != project.configuration_revision:
        return await generation_store.end(tx, by, project, row.id, pb.GENERATION_STATE_STALE)
    return generation_store.message(row)


def _check_start(request: casting_pb2.StartGenerationRequest) -> None:
    review.require_revision_given(request.expected_configuration_revision)
    reason = ErrorReason.INVALID_CASTING_GENERATION_REQUEST
    if not request.mode:
        raise invalid(reason, "mode", "is required: formulate or analyze")
    _check_run(request.run_id)
    if not request.idempotency_key:
        raise invalid(reason, "idempotencyKey", MISSING_IDEMPOTENCY_KEY)
    if not _is_key(request.idempotency_key):
        fault = "must be 1 to 128 letters, digits, '.', '_', ':' or '-', starting with a letter or digit"
        raise invalid(reason, "idempotencyKey", fault)
    if not is_sha256(request.request_digest):
        raise invalid(reason, "requestDigest", "must be a SHA-256 digest: 64 lower-case hex digits")


def _check_run(run_id: str) -> None:
    if not run_id.strip() or length(run_id) > 256 or has_control(run_id):
        fault = "must be 1 to 256 characters, with no control character"
        raise invalid(ErrorReason.INVALID_CASTING_GENERATION_RUN, "runId", fault)


def _output(request: casting_pb2.CompleteGenerationRequest) -> ProjectConfiguration:
    for field, entries in (("agentCharters", request.agent_charters), ("casting", request.casting)):
        if not entries:
            fault = "is empty; give at least one agent, or fail the request"
            raise invalid(ErrorReason.INVALID_CASTING_GENERATION_RESULT, field, fault)
    return ProjectConfiguration(
        agent_charters=request.agent_charters,
        casting=request.casting,
        casting_universe=choices.universe(request.casting_universe, "castingUniverse"),
    )


def _conflict(message: str) -> ServiceError:
    return ServiceError(ErrorReason.CASTING_GENERATION_CONFLICT, message)
