"""Records the day on which each grant was last used. A lookup only adds ids to a set; a job writes them."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, date, datetime

from projects_config.authority.grant_writes import in_batches
from projects_config.infra.database.pool import Database
from projects_config.infra.pacer import resting

PAUSE_SECONDS = 5
# After each statement the job rests so many times as long as that took, so that no call notices it.
REST_FACTOR = 50


class UsageRecorder:
    def __init__(self, db: Database) -> None:
        self._db = db
        # The ids of the grants that lookups have found since the last write.
        self.used = set[str]()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(PAUSE_SECONDS)
            await self._write()

    async def _write(self) -> None:
        today = datetime.now(UTC).date()
        # Ids leave the set only once they are stored.
        for batch in in_batches(list(self.used)):
            async with resting(REST_FACTOR):
                await self._store(batch, today)
                self.used.difference_update(batch)

    async def _store(self, ids: Sequence[str], day: date) -> None:
        # Sorted, so that workers lock rows in one order.
        await self._db.fetch_values(
            int,
            """
            INSERT INTO projects_config.grant_uses AS u (grant_id, last_used_on)
            SELECT id, %(day)s FROM unnest(string_to_array(%(ids)s, ' ')::uuid[]) id
            WHERE NOT EXISTS (
                SELECT FROM projects_config.grant_uses WHERE grant_id = id AND last_used_on >= %(day)s OFFSET 0
            )
            ON CONFLICT (grant_id) DO UPDATE SET last_used_on = greatest(u.last_used_on, excluded.last_used_on)
            RETURNING 1
            """,
            {"day": day, "ids": " ".join(sorted(ids))},
        )
