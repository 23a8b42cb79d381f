"""One tenant fills a small database, in which the lookup's plan reads whole tables."""

import asyncio
from contextlib import asynccontextmanager, closing

import pytest
from pydantic import SecretStr

from controlplane.projects.v1.roles_pb2 import ROLE_OWNER
from projects_config.authority import granting, lookup, memberships
from projects_config.authority.granting import Grantor, NewGrant
from projects_config.authority.lookup import ANY_TENANT, Lookup
from projects_config.contract.text import compact
from projects_config.dev.issuer import ISSUER
from projects_config.infra.database.pool import Database
from projects_config.infra.database.statistics import GrowthWatcher, analyze_grown
from projects_config.infra.outbox import Actor
from projects_config.settings import serving
from tests.support import bulk
from tests.support.tenants import Tenant
from tests.support.workspaces import owner_connection

ROWS = 5000
PAGES_READ = """
    SELECT sum(pg_stat_get_xact_blocks_fetched(oid))::integer FROM pg_class
    WHERE relnamespace = 'projects_config'::regnamespace
"""


class Site:
    def __init__(self, installation, settings, sql):
        self.sql, self.url, self.owner_url = sql, settings["Database__Url"], settings["Database__OwnerUrl"]
        quiet, self.noisy = (Tenant(installation, None, self.owner_url) for _ in range(2))
        member, self.viewer = quiet.member(), self.noisy.member()
        (project_id,) = bulk.add_projects(sql, quiet, 1, viewer=member)
        self.asked = Lookup(member.subject, compact(project_id), ANY_TENANT)

    @asynccontextmanager
    async def planned(self):
        self.db = Database(serving.Login(SecretStr(self.url)), serving.Database(pool_size=1))
        async with self.db.pool:
            await (watcher := GrowthWatcher(self.db)).check()
            # PostgreSQL settles on a plan after five runs.
            for _ in range(8):
                await self.pages_read()
            yield watcher

    def fill(self):
        ids = bulk.add_projects(self.sql, self.noisy, ROWS, viewer=self.viewer)
        bulk.add_members(self.sql, self.noisy, ids[0], ROWS)

    async def pages_read(self):
        """By one lookup, not counting those that planning reads."""
        async with self.db.transaction() as tx:
            await lookup.read(tx, ISSUER, [self.asked])
            before = await tx.fetch_value(int, PAGES_READ)
            await lookup.read(tx, ISSUER, [self.asked])
            return await tx.fetch_value(int, PAGES_READ) - before


@pytest.fixture
def site(installation, new_database):
    settings = new_database()
    with closing(owner_connection(settings["Database__OwnerUrl"])) as sql:
        for table in ("grants", "memberships", "projects"):
            sql.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
        yield Site(installation, settings, sql)


@pytest.mark.parametrize("was_analyzed", [False, True])
def test_a_lookup_reads_few_pages_once_the_tenant_has_committed(site, was_analyzed):
    async def scenario():
        async with site.planned() as watcher:
            site.fill()
            site.sql.execute("SELECT pg_stat_force_next_flush()")
            stale = await site.pages_read()
            await watcher.check()
            assert await site.pages_read() < stale / 5
            assert not await analyze_grown(site.db)

    if was_analyzed:
        site.sql.execute("ANALYZE")
    asyncio.run(scenario())


def test_a_lookup_reads_few_pages_while_the_tenant_has_not_committed(site):
    async def scenario():
        async with site.planned() as watcher:
            with site.sql.transaction():
                site.fill()
                stale = await site.pages_read()
                await watcher.check()
                assert await site.pages_read() < stale / 5

    site.sql.execute("ANALYZE")
    asyncio.run(scenario())


def test_a_tenants_write_reads_few_pages_when_it_has_grown_and_the_tables_have_not_doubled(site, installation):
    tenant = Tenant(installation, None, site.owner_url)
    subject, by = tenant.member().subject, Grantor(Actor("test", "request", None), ISSUER, tenant.id)
    (project_id,) = bulk.add_projects(site.sql, tenant, 1)
    site.fill()
    site.sql.execute("ANALYZE")

    async def pages_read(db):
        async with db.transaction() as tx:
            before = await tx.fetch_value(int, PAGES_READ)
            await memberships.require_active(tx, ISSUER, tenant.id, subject)
            assert await memberships.active_subjects(tx, ISSUER, tenant.id, [subject, "nobody"]) == {subject}
            given = await granting.grant(tx, by, [NewGrant(subject, ROLE_OWNER, project_id)])
            await granting.withdraw(tx, by, given, "test")
            return await tx.fetch_value(int, PAGES_READ) - before

    async def scenario():
        async with site.planned():
            small = [await pages_read(site.db) for _ in range(12)][-1]
            bulk.add_members(site.sql, tenant, project_id, ROWS)
            assert await pages_read(site.db) < 1.3 * small

    asyncio.run(scenario())
