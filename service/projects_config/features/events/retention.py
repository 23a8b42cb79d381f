"""Keeps the log numbered and bounded, also while nobody reads it."""

import asyncio

from projects_config.features.events import store
from projects_config.infra.database.pool import Database
from projects_config.infra.pacer import resting
from projects_config.settings.events import Events

PAUSE_SECONDS = 30
# After an import, numbering at full speed would take a core for seconds. A reader numbers for itself, without rest.
BATCH, REST_FACTOR = 500, 9


class Retention:
    def __init__(self, db: Database, settings: Events) -> None:
        self._db, self._settings = db, settings

    async def run(self) -> None:
        days, relayed = self._settings.retention_days, self._settings.nats is not None
        while True:
            async with resting(REST_FACTOR):
                end = await store.sequence_some(self._db, BATCH)
                dropped = await store.prune(self._db, days, relayed=relayed)
            if end and not dropped:
                await asyncio.sleep(PAUSE_SECONDS)
