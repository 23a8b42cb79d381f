"""Records the day on which each grant was last used. A lookup only adds ids to a set; a job writes them."""

import asyncio
import time
from datetime import UTC, datetime

from projects_config.authority.grant_writes import in_batches
from projects_config.infra.database.pool import Database

# The pause between writes grows with the time that one takes, so that they use a small share of a busy worker.
MIN_PAUSE_SECONDS, MAX_PAUSE_SECONDS = 5, 60
PAUSE_FACTOR = 100


class UsageRecorder:
    def __init__(self, db: Database) -> None:
        self._db = db
        # The ids of the grants that lookups have found since the last write.
        self.used = set[str]()

    async def run(self) -> None:
        took = 0.0
        while True:
            await asyncio.sleep(min(max(PAUSE_FACTOR * took, MIN_PAUSE_SECONDS), MAX_PAUSE_SECONDS))
            began = time.process_time()
            await self._write()
            took = time.process_time() - began

    async def _write(self) -> None:
        today = datetime.now(UTC).date()
        # Sorted, so that workers lock rows in one order. Ids leave the set only once they are stored.
        for batch in in_batches(sorted(self.used)):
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
                {"day": today, "ids": " ".join(batch)},
            )
            self.used.difference_update(batch)
