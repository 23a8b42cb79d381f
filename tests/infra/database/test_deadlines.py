"""A call that ends takes its statement with it, and no call keeps the connections that others need."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import grpc
import httpx
import pytest

from controlplane.projects.v1.project_directory_pb2 import CreateProjectEntryRequest
from controlplane.projects.v1.project_directory_pb2_grpc import ProjectDirectoryStub
from projects_config.dev.postgres import RUNTIME
from projects_config.infra.database.connection import connect
from tests.support.apis import RestApi, bearer, refusal
from tests.support.locks import writes_held
from tests.support.workspaces import blocked_by, eventually, site


def creation(api, tenant, timeout=120):
    create = ProjectDirectoryStub(api.channel).CreateProjectEntry
    return create.future(CreateProjectEntryRequest(name="Late"), timeout, list(bearer(tenant.admin).items()))


@pytest.mark.parametrize("ending", ["grpc deadline", "grpc cancellation", "http deadline", "http hang-up"])
def test_the_end_of_a_call_cancels_its_statement(ending, server, grpc_api, sql, tenant):
    with closing(RestApi(server)) as rest, ThreadPoolExecutor() as threads, writes_held(sql, tenant):
        if ending.startswith("grpc"):
            call = creation(grpc_api, tenant, 3 if ending == "grpc deadline" else 120)
        elif ending == "http deadline":
            call = threads.submit(rest.CreateProjectEntry, tenant.admin, name="Late", headers={"Grpc-Timeout": "3S"})
        else:
            request = {"json": {"name": "Late"}, "headers": bearer(tenant.admin), "timeout": httpx.Timeout(60, read=3)}
            call = threads.submit(rest.http.post, "/api/projects", **request)
        eventually(lambda: blocked_by(sql))
        match ending:
            case "grpc deadline":
                assert call.code() == grpc.StatusCode.DEADLINE_EXCEEDED
            case "grpc cancellation":
                assert call.cancel()
            case "http deadline":
                assert refusal(call.result).status == 504
            case "http hang-up":
                assert isinstance(call.exception(), httpx.ReadTimeout)
        eventually(lambda: not blocked_by(sql))
        # It was cancelled, and did not just run into the database's own time limit.
        assert not [entry for entry in server.logged(subject=tenant.admin.subject) if "Query" in entry["cause"]]
    assert not grpc_api.ListProjectEntries(tenant.admin).projects


def test_a_statement_ends_however_often_its_call_is_cancelled(installation, sql):
    async def wait_for_the_lock():
        async with connect(installation.postgres.url(RUNTIME)) as db:
            await db.execute("SELECT pg_advisory_lock(1)")

    async def cancel_twice():
        call = asyncio.create_task(wait_for_the_lock())
        await asyncio.to_thread(eventually, lambda: blocked_by(sql))
        call.cancel()
        await asyncio.sleep(0)
        call.cancel()
        await asyncio.wait([call])
        assert call.cancelled()

    with sql.transaction():
        sql.execute("SELECT pg_advisory_xact_lock(1)")
        asyncio.run(cancel_twice())
        eventually(lambda: not blocked_by(sql))


def test_a_malformed_deadline_is_named(rest_api, tenant):
    assert refusal(rest_api.ListProjectEntries, tenant.admin, headers={"Grpc-Timeout": "2s"}).fields == ["Grpc-Timeout"]


def test_a_tenants_stuck_writes_leave_connections_for_everything_else(grpc_api, sql, tenant, other_tenant, project_id):
    with writes_held(sql, tenant):
        stuck = [creation(grpc_api, tenant) for _ in range(20)]
        eventually(lambda: blocked_by(sql) == 4)
        assert grpc_api.ResolveScope(tenant.admin, project_id=project_id).roles
        assert len(grpc_api.ListProjectEntries(tenant.admin).projects) == 1
        assert other_tenant.project()
        assert blocked_by(sql) == 4
    assert {call.code() for call in stuck} <= {grpc.StatusCode.OK, grpc.StatusCode.UNAVAILABLE}


def test_a_revocation_outwaits_a_queue_that_stands_still(grpc_api, sql, tenant, project_id):
    viewer = tenant.member()
    role = grpc_api.AssignRole(tenant.admin, project_id=project_id, principal_id=viewer.subject, role="ROLE_VIEWER")
    revoke = partial(grpc_api.RevokeRole, tenant.admin, project_id=project_id, expected_revision=1)
    with ThreadPoolExecutor() as threads, writes_held(sql, tenant):
        stuck = [creation(grpc_api, tenant) for _ in range(4)]
        eventually(lambda: blocked_by(sql) == len(stuck))
        revocation = threads.submit(revoke, assignment_id=role.assignment_id)
        grpc_api.GetProjectEntry(tenant.admin, project_id=project_id)
        assert refusal(tenant.project).code == "unavailable"
    assert revocation.result().principal_id == viewer.subject


def test_a_revocation_outwaits_the_time_limits_that_fail_other_writes(installation, new_database):
    with site(installation, new_database(), Database__PoolSize=3, Database__TimeoutSeconds=2) as here:
        tenant = here.new_tenant()
        project_id, viewers = tenant.project(), [tenant.member() for _ in range(2)]
        roles = [
            here.api.AssignRole(tenant.admin, project_id=project_id, principal_id=each.subject, role="ROLE_VIEWER")
            for each in viewers
        ]
        with ThreadPoolExecutor() as threads, writes_held(here.sql, tenant):
            # The first takes the only connection for writes, and the second waits for that.
            revoke = partial(here.api.RevokeRole, tenant.admin, project_id=project_id, expected_revision=1)
            revocations = [threads.submit(revoke, assignment_id=role.assignment_id) for role in roles]
            eventually(lambda: blocked_by(here.sql))
            assert refusal(tenant.project).code == "deadline_exceeded"
            assert not any(each.done() for each in revocations)
        assert [each.result().principal_id for each in revocations] == [each.subject for each in viewers]


def test_a_small_pool_outlasts_time_limits_and_a_storm_of_short_deadlines(installation, new_database):
    with site(installation, new_database(), Database__PoolSize=2, Database__TimeoutSeconds=2) as here:
        tenant, random = here.new_tenant(), Random(0)
        with writes_held(here.sql, tenant):
            assert refusal(tenant.project).code == "deadline_exceeded"
            assert not blocked_by(here.sql)
        with ThreadPoolExecutor(4) as threads:
            timeouts = [random.uniform(0, random.choice((0.005, 0.05))) for _ in range(1000)]
            codes = set(threads.map(lambda timeout: creation(here.api, tenant, timeout).code().name, timeouts))
        assert "DEADLINE_EXCEEDED" in codes <= {"OK", "DEADLINE_EXCEEDED", "CANCELLED"}
        in_transaction = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND database = (%s)"
        this_database = here.sql.execute("SELECT oid FROM pg_database WHERE datname = current_database()").fetchone()
        eventually(lambda: not here.sql.execute(in_transaction, [this_database["oid"]]).rowcount)
        assert all(tenant.project() for _ in range(4))
        assert not here.server.logged(reason="INTERNAL")
