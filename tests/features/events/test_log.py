"""The log's order and cursors, through late commits, restores and retention."""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from projects_config.dev import postgres_programs
from projects_config.dev.postgres import OWNER, RUNTIME, SUPERUSER, Postgres
from projects_config.features.events import retention, store
from projects_config.infra import outbox
from projects_config.infra.database.connection import connect
from projects_config.settings.events import Events
from tests.support.apis import refusal
from tests.support.events import Watch, backlog, numbered, record, versions
from tests.support.workspaces import eventually

NOW = {"start": "WATCH_START_NOW"}
BY = outbox.Actor("test")


def test_a_late_commit_is_not_skipped_and_a_rollback_holds_up_nothing(grpc_api, tenant, watcher, owner_url):
    async def interleave(watch):
        async with connect(owner_url) as slow, connect(owner_url) as doomed, connect(owner_url) as quick:
            async with slow.transaction(), doomed.transaction(force_rollback=True):
                for version, connection in enumerate((slow, doomed, quick), 1):
                    await outbox.record(connection, BY, *numbered(tenant.id, str(uuid4()), [version]))
                (first,) = watch.take(1)
            return first

    with Watch(grpc_api, watcher, **NOW) as watch:
        first = asyncio.run(interleave(watch))
        assert versions([first, *watch.take(1)]) == [3, 1]
    assert versions(backlog(grpc_api, watcher, cursor=first.cursor)) == [1]


def test_two_servers_give_concurrent_writers_one_gapless_order(site):
    servers = [site.serve(Events__PollMilliseconds=1) for _ in range(2)]
    projects = [str(uuid4()) for _ in range(4)]

    async def write(project_id):
        async with connect(site.url) as connection:
            for change in numbered(site.tenant.id, project_id, range(100)):
                await outbox.record(connection, BY, change)

    with Watch(servers[0].api, site.watcher, **NOW) as one, Watch(servers[1].api, site.watcher, **NOW) as other:
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda project_id: asyncio.run(write(project_id)), projects))
        events = one.take(400)
        assert other.take(400) == events
    assert [event.sequence - events[0].sequence for event in events] == list(range(400))
    for project_id in projects:
        assert versions(event for event in events if event.project_id == project_id) == list(range(100))


def test_a_cursor_survives_a_restore_to_a_new_cluster_unless_it_is_beyond_the_dump(site, tmp_path):
    def write(url, *numbers):
        record(url, numbered(site.tenant.id, str(uuid4()), numbers))

    programs = postgres_programs.find()
    with Watch(site.serve().api, site.watcher, **NOW) as watch:
        write(site.url, 1, 2)
        dumped = watch.take(2)
        dump = subprocess.check_output([programs / "pg_dump", site.url])
        write(site.url, 3)
        (lost,) = watch.take(1)
    cluster = Postgres(tmp_path / "restored")
    cluster.start("fsync=off")
    try:
        restore = [programs / "psql", "--quiet", "--set=ON_ERROR_STOP=1", cluster.url(SUPERUSER)]
        subprocess.run(restore, input=dump, check=True, capture_output=True)
        server = site.serve(Database__Url=cluster.url(RUNTIME), Database__ProvisionerUrl="")
        assert refusal(server.api.WatchEvents, site.watcher, cursor=lost.cursor).code == "invalid_cursor"
        write(cluster.url(OWNER), 4, 5)
        resumed = backlog(server.api, site.watcher, cursor=dumped[0].cursor)
        assert versions(resumed) == [2, 4, 5]
        assert resumed[1].sequence == lost.sequence
        assert refusal(server.api.WatchEvents, site.watcher, cursor=lost.cursor).code == "invalid_cursor"
        server.stop()
    finally:
        cluster.stop()


def age(site, up_to):
    site.sql.execute("SELECT sequence_events(100000)")
    site.sql.execute("UPDATE outbox SET occurred_at = now() - interval '8 days' WHERE position <= %s", [up_to])


def test_a_backlog_is_numbered_without_a_reader_and_without_a_pause(site, monkeypatch):
    monkeypatch.setattr(retention, "PAUSE_SECONDS", 3600)
    record(site.url, numbered(site.tenant.id, str(uuid4()), range(2 * retention.BATCH + 10)))

    async def number():
        async with connect(site.url) as db:
            job = asyncio.create_task(retention.Retention(db, Events()).run())
            await asyncio.to_thread(eventually, lambda: site.value("SELECT every(position IS NOT NULL) FROM outbox"))
            job.cancel()
            await asyncio.wait([job])

    asyncio.run(number())
    assert site.value("SELECT max(position) = count(*) FROM outbox")


def test_retention_drops_old_events_and_refuses_their_cursors(site):
    record(site.url, numbered(site.tenant.id, str(uuid4()), range(store.PRUNE_BATCH + 10)))
    last = site.value("SELECT count(*) FROM outbox")
    age(site, last - 2)
    cursors = dict(site.sql.execute("SELECT position, position || '.' || id FROM outbox"))
    api = site.serve().api
    eventually(lambda: site.value("SELECT count(*) FROM outbox") == 3)
    for start in ({"cursor": cursors[last - 2]}, {"start": "WATCH_START_OLDEST"}):
        assert [event.sequence for event in backlog(api, site.watcher, **start)] == [last - 1, last]
    for expired in (cursors[last - 3], "0.00000000-0000-0000-0000-000000000000"):
        assert refusal(api.WatchEvents, site.watcher, cursor=expired).code == "invalid_cursor"


@pytest.mark.parametrize(
    ("relay", "configured_here", "first_kept"),
    [
        ("position = NULL", False, 9),
        ("position = NULL", True, 1),
        ("position = 4", True, 4),
        ("position = 4, leased_until = now() - interval '6 days'", False, 4),
        ("position = 4, leased_until = now() - interval '8 days'", False, 9),
    ],
)
def test_retention_keeps_what_a_configured_relay_has_not_sent(site, relay, configured_here, first_kept):
    async def prune():
        async with connect(site.database["Database__Url"]) as runtime:
            await store.prune(runtime, 7, relayed=configured_here)

    record(site.url, numbered(site.tenant.id, str(uuid4()), range(12)))
    age(site, 9)
    site.sql.execute("UPDATE outbox SET occurred_at = now() - interval '9 days' WHERE position = 11")
    site.sql.execute(f"UPDATE event_relay SET {relay}")
    asyncio.run(prune())
    assert site.value("SELECT min(position) FROM outbox") == first_kept
