import asyncio
from contextlib import AsyncExitStack
from functools import partial
from random import Random

import psycopg
from pydantic import SecretStr

from projects_config.dev.postgres import RUNTIME, SUPERUSER
from projects_config.infra import slow_lane
from projects_config.infra.database.pool import Database
from projects_config.infra.fair_semaphore import CURRENT_CALLER
from projects_config.settings import load, serving

POOL_SIZE = 2


def test_no_connection_is_lost_whenever_its_borrower_is_cancelled(installation):
    random = Random(1)

    async def cancel_a_borrower(db):
        async def borrow():
            async with db.borrowed(60):
                await asyncio.sleep(0)

        borrower = asyncio.create_task(borrow())
        while not borrower.done():
            for _ in range(random.randrange(1, 12)):
                await asyncio.sleep(0)
            borrower.cancel()

    async def sessions_afterwards():
        login = serving.Login(SecretStr(installation.postgres.url(RUNTIME)))
        db = Database(login, serving.Database(pool_size=POOL_SIZE))
        async with db, AsyncExitStack() as held:
            for _ in range(500):
                await asyncio.gather(*(cancel_a_borrower(db) for _ in range(8)))
            return {(await held.enter_async_context(db.borrowed(60))).info.backend_pid for _ in range(POOL_SIZE)}

    assert len(asyncio.run(sessions_afterwards())) == POOL_SIZE


def with_database(installation, pool_size, story):
    async def run():
        settings = load(installation.config_file)
        sized = settings.projects_config.database.model_copy(update={"pool_size": pool_size})
        async with Database(settings.runtime_login, sized) as db, asyncio.timeout(60):
            await story(db, partial(db.lookups.fetch_value, int, "SELECT pg_backend_pid()"))

    asyncio.run(run())


def test_lookups_stay_on_one_connection_until_it_is_lost(installation):
    async def story(db, look_up):
        kept = await look_up()
        assert await db.fetch_value(int, "SELECT pg_backend_pid()") != kept
        assert [await look_up() for _ in range(5)] == [kept] * 5
        assert await db.fetch_value(bool, "SELECT pg_terminate_backend(%s, 30000)", [kept])
        assert await look_up() != kept

    with_database(installation, 4, story)


def test_lookups_pass_their_connection_on_when_all_others_are_taken(installation):
    async def story(db, look_up):
        kept = await look_up()
        async with db.borrowed(60), db.borrowed(60):
            assert await asyncio.gather(look_up(), look_up(), look_up()) == [kept] * 3

    with_database(installation, 3, story)


def test_lookups_keep_no_connection_that_others_need(installation):
    async def story(db, look_up):
        assert await look_up() == await db.fetch_value(int, "SELECT pg_backend_pid()")

    with_database(installation, 1, story)


def test_lookups_share_their_connection_when_the_server_admits_no_other(installation, new_database):
    url = new_database()["Database__Url"]
    with psycopg.connect(installation.postgres.url(SUPERUSER, "postgres"), autocommit=True) as superuser:
        superuser.execute(f"ALTER DATABASE {psycopg.conninfo.conninfo_to_dict(url)['dbname']} CONNECTION LIMIT 1")

    async def story():
        async with Database(serving.Login(SecretStr(url)), serving.Database()) as db:
            await db.pool.wait()
            for _ in range(3):
                only = await db.lookups.fetch_value(int, "SELECT pg_backend_pid()")
                async with db.transaction() as tx:
                    assert await tx.fetch_value(int, "SELECT pg_backend_pid()") == only

    asyncio.run(story())


def test_calls_that_wait_for_a_connection_or_hold_one_go_on_while_the_slow_lane_stands_still(installation, monkeypatch):
    lane, count, done = slow_lane.SLOW_LANE, 20, []

    async def story(db, _):
        async def write():
            async with db.transaction("tenant") as tx:
                done.append(await tx.fetch_value(int, "SELECT 1"))

        CURRENT_CALLER.set(("tenant", "many"))
        monkeypatch.setattr(slow_lane, "FEW_CALLS", count)
        calls = [asyncio.ensure_future(lane.run(write())) for _ in range(count)]
        await asyncio.sleep(0)
        monkeypatch.setattr(slow_lane, "FEW_CALLS", 0)
        monkeypatch.setattr(slow_lane, "GAP_SECONDS", 3600)
        calls.append(asyncio.ensure_future(lane.run(write())))
        await asyncio.gather(*calls[:count])
        assert done == [1] * count
        assert not calls[count].done()

    with_database(installation, 3, story)
