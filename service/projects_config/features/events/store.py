"""The log: the outbox's rows that have a position. Positions have no gaps, and the last row is never dropped."""

from typing import LiteralString, NamedTuple

from controlplane.projects.v1.events_pb2 import Event
from projects_config.features.events import cursors, envelopes
from projects_config.features.events.cursors import ORIGIN, Cursor
from projects_config.features.events.envelopes import EventRow
from projects_config.infra.database.connection import Queries

SEQUENCE_BATCH = 5000
PRUNE_BATCH = 5000
PAGE_EVENTS = 500
# A page ends with the event that passes this. Replies stay well under gRPC's usual 4 MiB.
PAGE_BYTES = 256 << 10


class View(NamedTuple):
    """The part of the log that a reader sees. A project's view also names its tenant."""

    tenant_id: str | None = None
    project_id: str | None = None

    def condition(self, project_column: LiteralString = "project_id") -> LiteralString:
        if self.project_id:
            return f"{project_column} = %(project_id)s"
        return "tenant_id = %(tenant_id)s" if self.tenant_id else "true"


EVERYTHING = View()

BLOCK_CHANGED: LiteralString = "projects.blocks.v1.block-changed"


def _rows_of(view: View) -> LiteralString:
    """The view's next rows, with those of wider blocks. Blocks on subjects and runs may be of others, so stay out."""
    rows: LiteralString = """
        SELECT position, id, type, tenant_id, project_id, data, payload, traceparent, occurred_at, size
        FROM projects_config.outbox WHERE position > %(position)s AND position <= %(until)s
    """
    own = f"{rows} AND {view.condition()}"
    if view == EVERYTHING:
        return own
    above: LiteralString = (
        "(tenant_id IS NULL OR tenant_id = %(tenant_id)s)" if view.project_id else "tenant_id IS NULL"
    )
    wider = f"""
        {rows} AND project_id IS NULL AND type = '{BLOCK_CHANGED}' AND {above}
            AND data #>> '{{target,subjectId}}' IS NULL AND data #>> '{{target,runId}}' IS NULL
    """
    return f"({own} ORDER BY position LIMIT %(most)s) UNION ALL ({wider} ORDER BY position LIMIT %(most)s)"


class Page(NamedTuple):
    events: list[Event]
    # Where the next page starts.
    until: Cursor


class _Sequenced(NamedTuple):
    numbered: int
    head: int | None
    head_id: str


async def sequence(db: Queries) -> Cursor:
    """Numbers the events that have committed, and returns the end of the log."""
    while True:
        if end := await sequence_some(db, SEQUENCE_BATCH):
            return end


async def sequence_some(db: Queries, most: int) -> Cursor | None:
    """Numbers at most so many events. Returns the end of the log, or None if more may be waiting."""
    row = await db.fetch_one(
        _Sequenced, "SELECT numbered, head, head_id FROM projects_config.sequence_events(%s)", [most]
    )
    if row.numbered == most:
        return None
    return Cursor(row.head, row.head_id) if row.head else ORIGIN


async def oldest(db: Queries) -> Cursor:
    """Returns the cursor before the oldest retained event. Pruning keeps one expired row for that."""
    first = await db.fetch_first(
        Cursor,
        """
        SELECT position, id AS event_id FROM projects_config.outbox
        WHERE position IS NOT NULL ORDER BY position LIMIT 1
        """,
    )
    return first if first and first.position > 1 else ORIGIN


async def read(db: Queries, view: View, after: Cursor, until: Cursor) -> Page:
    """Returns the view's next page after a cursor.

    One statement checks the cursor and reads on from it, so retention cannot open a gap between the two. It gives no
    row for a cursor that is not in the log, and one row of nulls for an empty page.
    """
    rows = await db.fetch_all(
        EventRow,
        f"""
        SELECT position, id, type, tenant_id, project_id, data, payload, traceparent, micros, page_bytes
        FROM (
            SELECT WHERE CASE WHEN %(position)s::bigint = 0
                THEN (SELECT coalesce(min(position), 1) = 1 FROM projects_config.outbox)
                ELSE (SELECT id = %(event_id)s FROM projects_config.outbox WHERE position = %(position)s) END
        ) cursor_is_in_log
        LEFT JOIN (
            SELECT position, id, type, tenant_id, project_id, data::text, payload, traceparent, page_bytes,
                (extract(epoch FROM occurred_at) * 1000000)::bigint AS micros
            FROM (
                SELECT position, id, type, tenant_id, project_id, data, payload, traceparent, occurred_at, size,
                    sum(size) OVER (ORDER BY position ROWS UNBOUNDED PRECEDING) AS page_bytes
                FROM ({_rows_of(view)}) in_view
                ORDER BY position LIMIT %(most)s
            ) counted
            WHERE page_bytes - size < %(bytes)s
        ) page ON true
        ORDER BY position
        """,
        {**view._asdict(), **after._asdict(), "until": until.position, "most": PAGE_EVENTS, "bytes": PAGE_BYTES},
    )
    if not rows:
        raise cursors.lost()
    last = rows[-1]
    if not last.position:
        return Page([], until if until.position > after.position else after)
    is_cut = len(rows) == PAGE_EVENTS or last.page_bytes >= PAGE_BYTES
    return Page([envelopes.stored(row) for row in rows], Cursor(last.position, last.id) if is_cut else until)


async def prune(db: Queries, retention_days: int, *, relayed: bool) -> bool:
    """Drops a batch from the log's start, and returns whether it dropped any.

    Another replica's relay counts too, until no relay has been configured for the whole retention.
    """
    dropped = await db.fetch_value(
        int,
        """
        WITH horizon AS (
            SELECT time, CASE WHEN %(relayed)s OR leased_until > time THEN coalesce(position, 0) END AS sent
            FROM projects_config.event_relay, (SELECT now() - make_interval(days => %(days)s) AS time) cutoff
        ), kept AS (
            SELECT least(min(position) FILTER (WHERE occurred_at > time) - 1, max(position), min(sent)) AS position
            FROM horizon, (
                SELECT position, occurred_at FROM projects_config.outbox
                WHERE position IS NOT NULL ORDER BY position LIMIT %(most)s
            ) first_rows
        ), dropped AS (
            DELETE FROM projects_config.outbox WHERE position < (SELECT position FROM kept) RETURNING 1
        )
        SELECT count(*) FROM dropped
        """,
        {"days": retention_days, "relayed": relayed, "most": PRUNE_BATCH},
    )
    return bool(dropped)


async def lease_relay(db: Queries, holder: str, seconds: float) -> Cursor | None:
    """Takes or renews the lease, and returns how far the relay has come. None if another worker has it."""
    sent = await db.fetch_first(
        Cursor,
        """
        UPDATE projects_config.event_relay
        SET holder = %(holder)s, leased_until = clock_timestamp() + make_interval(secs => %(seconds)s)
        WHERE holder = %(holder)s OR leased_until <= clock_timestamp()
        RETURNING position, event_id
        """,
        {"holder": holder, "seconds": seconds},
    )
    if not sent:
        return None
    return sent if sent.position else ORIGIN


async def advance_relay(db: Queries, holder: str, sent: Cursor, seconds: float) -> bool:
    """Records how far the relay has come, and renews the lease. False if another worker has taken it."""
    advanced = await db.fetch_value(
        bool,
        """
        UPDATE projects_config.event_relay
        SET position = %s, event_id = %s, leased_until = clock_timestamp() + make_interval(secs => %s)
        WHERE holder = %s RETURNING true
        """,
        [*sent, seconds, holder],
    )
    return bool(advanced)
