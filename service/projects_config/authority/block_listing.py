"""Which blocks a member may see, and how much of each."""

from datetime import datetime
from typing import LiteralString, NamedTuple
from uuid import UUID

from controlplane.projects.v1.roles_pb2 import PERMISSION_WRITE_PLATFORM_RUNTIME_DEFAULTS
from projects_config.authority import memberships, oversight
from projects_config.authority.block_model import COLUMNS, Block
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.model import Member
from projects_config.infra.database.connection import Queries


class Viewer(NamedTuple):
    """What a member oversees, as seen from one tenant."""

    tenant_id: str
    whole_tenant: bool
    # Hyphenated.
    project_ids: list[str]
    # Whether that includes the platform's own blocks.
    platform: bool

    @property
    def oversees_any(self) -> bool:
        return self.whole_tenant or self.platform or bool(self.project_ids)


def viewer(member: Member, tenant_id: str) -> Viewer:
    """`member` has its grants in every project."""
    reach = oversight.of(member)
    administers = evaluate(member.grants, NO_BLOCKS, None).holds(PERMISSION_WRITE_PLATFORM_RUNTIME_DEFAULTS)
    project_ids = reach.project_ids if tenant_id == reach.tenant_id else []
    return Viewer(tenant_id, reach.covers(tenant_id), project_ids, reach.everywhere or administers)


class ListedBlock(Block, frozen=True):
    project_key: str | None
    # False for a wider block, which the viewer sees only because it acts where they oversee.
    overseen: bool


_OVERSEEN: LiteralString = """
    CASE WHEN b.tenant_id IS NULL THEN %(platform)s
        ELSE b.tenant_id = %(tenant_id)s AND (%(whole_tenant)s OR b.project_id = ANY (%(project_ids)s::uuid[]) IS TRUE)
    END
"""
_RUN: LiteralString = """
    SELECT FROM projects_config.run_selections r JOIN projects_config.projects p ON p.id = r.project_id
    WHERE r.run_id = b.target AND p.tenant_id = %(tenant_id)s
"""
_ACTS_WHERE_OVERSEEN: LiteralString = f"""
    b.project_id IS NULL AND coalesce(b.tenant_id, %(tenant_id)s) = %(tenant_id)s AND CASE b.kind
        WHEN 'subject' THEN %(whole_tenant)s AND EXISTS (
            SELECT FROM {memberships.of_subject_sql("b.target")} m WHERE m.tenant_id = %(tenant_id)s OFFSET 0
        )
        WHEN 'run' THEN EXISTS ({_RUN} AND (%(whole_tenant)s OR p.id = ANY (%(project_ids)s::uuid[])) OFFSET 0)
        ELSE %(whole_tenant)s OR cardinality(%(project_ids)s::uuid[]) > 0
    END
"""
_VISIBLE: LiteralString = f"""
    SELECT {COLUMNS}, {_OVERSEEN} AS overseen,
        (SELECT key FROM projects_config.projects WHERE id = b.project_id) AS project_key
    FROM projects_config.blocks b WHERE ({_OVERSEEN} OR {_ACTS_WHERE_OVERSEEN})
"""
_ACTS_IN_PROJECT: LiteralString = f"""
    b.scope = ANY (projects_config.block_scopes(%(tenant_id)s, %(project)s))
    AND (b.kind <> 'run' OR EXISTS ({_RUN} AND p.id = %(project)s OFFSET 0))
"""
_STOOD: LiteralString = (
    "projects_config.is_live(CASE WHEN b.ended_at <= %(at)s THEN b.ended_at END, b.expires_at, %(at)s)"
)


async def find(db: Queries, seen_by: Viewer, block_id: str) -> ListedBlock | None:
    """A block, standing or ended, if the viewer may see it."""
    return await db.fetch_first(ListedBlock, f"{_VISIBLE} AND b.id = %(id)s", seen_by._asdict() | {"id": block_id})


async def newest(
    db: Queries,
    seen_by: Viewer,
    project_id: str | None,
    instant: datetime,
    before: tuple[datetime, UUID] | None,
    limit: int,
    *,
    include_ended: bool,
) -> list[ListedBlock]:
    """The visible blocks that stood at the instant, or with `include_ended` had been placed by then."""
    conditions: list[LiteralString] = ["b.created_at <= %(at)s"]
    if not include_ended:
        conditions.append(_STOOD)
    if project_id:
        conditions.append(_ACTS_IN_PROJECT)
    if before:
        conditions.append("(b.created_at, b.id) < (%(time)s, %(id)s)")
    # The tenant's and the platform's are read apart, so that each comes from the index in order.
    branch = f"{_VISIBLE} AND {' AND '.join(conditions)}"
    order = "ORDER BY b.tenant_id DESC, b.created_at DESC, b.id DESC LIMIT %(limit)s"
    time, last_id = before or (None, None)
    return await db.fetch_all(
        ListedBlock,
        f"""
        ({branch} AND b.tenant_id = %(tenant_id)s {order}) UNION ALL ({branch} AND b.tenant_id IS NULL {order})
        ORDER BY created_at DESC, id DESC LIMIT %(limit)s
        """,
        seen_by._asdict() | {"project": project_id, "at": instant, "time": time, "id": last_id, "limit": limit},
    )
