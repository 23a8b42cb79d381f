"""Reads a caller's grants in every project, so that one who has thousands delays no other tenant."""

from functools import partial

from projects_config.authority import lookup
from projects_config.authority.lookup import Lookup
from projects_config.authority.model import Authority
from projects_config.infra.batcher import Batcher
from projects_config.infra.call_limiter import CallLimiter
from projects_config.infra.database.pool import Database
from projects_config.infra.pacer import pause

MANY_GRANTS = 1000
LARGE_CALLS_PER_TENANT = 2
_REMEMBERED = 10_000


class WideLookups:
    """Most share a statement. A caller with many grants has its own, and its calls take turns within its tenant."""

    def __init__(self, db: Database, issuer: str, used: set[str]) -> None:
        self._shared = Batcher[Lookup, Authority](partial(lookup.read, db.lookups, issuer, used=used))
        self._read_alone = partial(lookup.read, db, issuer, used=used)
        self._limiter = CallLimiter(LARGE_CALLS_PER_TENANT)
        # The tenant of each lookup whose last answer was large. It decides where a call waits, and nothing else.
        self._large: dict[Lookup, str] = {}

    async def get(self, asked: Lookup) -> Authority:
        if not (tenant_id := self._large.get(asked)):
            (authority,) = await self._shared.get((asked,))
            if len(authority.grants) < MANY_GRANTS:
                return authority
            if len(self._large) >= _REMEMBERED:
                self._large.clear()
            tenant_id = self._large[asked] = authority.grants[0].tenant_id
            # It is read again, so that a burst does not keep its answers in memory while it waits.
            del authority
        await self._limiter.wait(tenant_id)
        (authority,) = await self._read_alone((asked,))
        if len(authority.grants) < MANY_GRANTS:
            self._large.pop(asked, None)
        await pause()
        return authority
