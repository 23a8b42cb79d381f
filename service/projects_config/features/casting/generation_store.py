"""The generations table. Each change needs `Lock.PROJECT`, and records its event."""

from datetime import datetime
from typing import NamedTuple

from controlplane.projects.v1 import proposal_pb2 as pb
from controlplane.projects.v1.casting_pb2 import StartGenerationRequest
from projects_config.authority.model import Project
from projects_config.contract.spelling import spell
from projects_config.contract.text import compact
from projects_config.errors import ErrorReason, ServiceError, quoted
from projects_config.infra import outbox
from projects_config.infra.database.connection import Connection
from projects_config.infra.outbox import Actor, Change

_COLUMNS = """
    id, proposal_id, project_id, base_revision, run_id, mode, state, output_digest, failure_code, created_at, updated_at
"""


class GenerationRow(NamedTuple):
    id: str
    proposal_id: str
    project_id: str
    base_revision: int
    run_id: str
    mode: pb.GenerationMode.ValueType
    state: pb.GenerationState.ValueType
    output_digest: str | None
    failure_code: str | None
    created_at: datetime
    updated_at: datetime


async def insert(
    tx: Connection, by: Actor, project: Project, proposal_id: str, request: StartGenerationRequest
) -> pb.Generation | None:
    """Stores a pending request. Returns None if the run already serves another request."""
    row = await tx.fetch_first(
        GenerationRow,
        """
        INSERT INTO projects_config.generations (proposal_id, project_id, base_revision, run_id, mode,
            created_by, request_digest, created_at, updated_at)
        SELECT %s, %s, %s, %s, %s, %s, %s, now, now FROM clock_timestamp() now
        ON CONFLICT (project_id, run_id) DO NOTHING
        RETURNING
        """
        + _COLUMNS,
        [
            proposal_id,
            project.uuid,
            project.configuration_revision,
            request.run_id,
            request.mode,
            by.id,
            request.request_digest,
        ],
    )
    return await _recorded(tx, by, project, row) if row else None


async def get(tx: Connection, project: Project, request_id: str) -> GenerationRow:
    row = await tx.fetch_first(
        GenerationRow,
        f"SELECT {_COLUMNS} FROM projects_config.generations WHERE id = %s AND project_id = %s",
        [compact(request_id), project.uuid],
    )
    if not row:
        raise ServiceError(ErrorReason.NOT_FOUND, f"The project has no generation request {quoted(request_id)}.")
    return row


async def end(
    tx: Connection,
    by: Actor,
    project: Project,
    request_id: str,
    state: pb.GenerationState.ValueType,
    *,
    output_digest: str | None = None,
    failure_code: str | None = None,
) -> pb.Generation:
    row = await tx.fetch_one(
        GenerationRow,
        """
        UPDATE projects_config.generations
        SET state = %s, output_digest = %s, failure_code = %s, updated_at = clock_timestamp()
        WHERE id = %s RETURNING
        """
        + _COLUMNS,
        [state, output_digest, failure_code, request_id],
    )
    return await _recorded(tx, by, project, row)


def message(row: GenerationRow) -> pb.Generation:
    generation = pb.Generation(
        request_id=row.id,
        proposal_id=row.proposal_id,
        project_id=compact(row.project_id),
        base_configuration_revision=row.base_revision,
        run_id=row.run_id,
        mode=row.mode,
        state=row.state,
        failure_code=row.failure_code,
    )
    generation.created_at.FromDatetime(row.created_at)
    generation.updated_at.FromDatetime(row.updated_at)
    return generation


async def _recorded(tx: Connection, by: Actor, project: Project, row: GenerationRow) -> pb.Generation:
    event = pb.GenerationChanged(
        project_id=project.uuid,
        tenant_id=project.tenant_id,
        request_id=row.id,
        proposal_id=row.proposal_id,
        state=row.state,
    )
    change = "started" if event.state == pb.GENERATION_STATE_PENDING else spell(pb.GenerationState, event.state)
    await outbox.record(tx, by, Change(f"generation_{change}", event))
    return message(row)
