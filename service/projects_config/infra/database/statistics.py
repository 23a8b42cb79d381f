"""Keeps query plans in step with tables that grow fast.

PostgreSQL keeps a plan until autovacuum analyzes the table, up to a minute after the commit. A plan that was made for
a small table reads all of it, so one tenant's import would slow every tenant's lookups.
"""

import asyncio

from projects_config.infra.database.connection import Queries
from projects_config.infra.database.pool import Database

CHECK_SECONDS = 0.25

# Changes whenever a table has doubled on disk, which uncommitted rows do too.
_SIZES = """
    SELECT sum(floor(ln(1 + pg_relation_size(oid)) / ln(2)))::integer FROM pg_class
    WHERE relnamespace = 'projects_config'::regnamespace AND relkind = 'r'
"""


async def analyze_grown(db: Queries) -> list[str]:
    """Analyzes the tables whose rows have doubled, and returns them. A transaction's own rows count."""
    return await db.fetch_values(str, "SELECT projects_config.analyze_grown_tables()")


class GrowthWatcher:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._sizes: int | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            await self.check()

    async def check(self) -> None:
        before, self._sizes = self._sizes, await self._db.fetch_value(int, _SIZES)
        if before != self._sizes:
            self._db.discard_plans()
        await analyze_grown(self._db)
