"""What a request can cost before it is refused, and once it is taken."""

import gzip
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event

import grpc
import psutil
import pytest

from controlplane.projects.v1.configuration_pb2 import UpdateConfigurationRequest as Request
from tests.support import bulk
from tests.support.apis import GrpcApi, RestApi, bearer, grpc_refusal, refusal
from tests.support.casting import Desk
from tests.support.configurations import configure, team
from tests.support.load import message, start
from tests.support.runs import run_request
from tests.support.server import Server
from tests.support.workspaces import eventually

pytestmark = pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads memory use from /proc")

MIB = 1 << 20
CAP = 500_000_000
JSON = {"content-type": "application/json"}


@pytest.fixture(scope="module")
def fresh(installation):
    """A server whose helpers and memory no other module's tests have touched."""
    server = Server(installation).start()
    server.worker = psutil.Process(server.logged(event="serving")[0]["workers"][0])
    zipped = [("grpc.default_compression_algorithm", grpc.Compression.Gzip)]
    with (
        closing(GrpcApi(server)) as server.api,
        closing(GrpcApi(server, options=zipped)) as server.zipping,
        closing(RestApi(server)) as server.rest,
    ):
        yield server
    server.stop()


def peak_memory(server):
    """In bytes, of the largest of the worker and its helpers."""
    processes = [server.worker, *server.worker.children()]
    return max(int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{p.pid}/status").read_text())[1]) for p in processes) << 10


def empty_entries(project_id):
    """An UpdateConfiguration of nearly 16 MiB, as protobuf and as compressed JSON."""
    entries = Request(configuration={"agent_charters": [{}] * 1024}).SerializeToString() * 8000
    body = b'{"expectedRevision": 1, "configuration": {"agentCharters": [' + b"{}," * 5_000_000 + b"{}]}}"
    return Request(project_id=project_id).SerializeToString() + entries, gzip.compress(body, 1)


def put(server, token, project_id, zipped):
    headers = bearer(token) | JSON | {"content-encoding": "gzip"}
    return server.rest.http.put(f"/api/projects/{project_id}/configuration", headers=headers, content=zipped)


def test_a_large_request_is_not_parsed_for_a_caller_who_may_not_send_it(fresh, installation, tenant, project_id):
    request, zipped = empty_entries(project_id)
    helpers, viewer = fresh.worker.children(), tenant.member("viewer", project_id)
    for token, code in (
        (installation.issuer.token("stranger"), "forbidden"),
        (tenant.admin.token(["api.read"]), "forbidden"),
        (viewer, refusal(fresh.api.UpdateConfiguration, viewer, project_id=project_id, configuration={}).code),
    ):
        assert refusal(fresh.zipping.UpdateConfiguration, token, request).code == code
        assert put(fresh, token, project_id, zipped).json()["code"] == code
    assert fresh.worker.children() == helpers


def test_millions_of_entries_are_refused_and_their_memory_freed(fresh, tenant, project_id):
    request, zipped = empty_entries(project_id)
    before = fresh.worker.memory_info().rss
    for _ in range(6):
        assert "more than 500,000 fields" in refusal(fresh.api.UpdateConfiguration, tenant.admin, request).message
        assert put(fresh, tenant.admin, project_id, zipped).status_code == 413
    assert fresh.worker.memory_info().rss - before < 32 * MIB
    assert peak_memory(fresh) < CAP


def test_a_message_is_not_decompressed_far_past_the_limit(fresh, tenant, project_id):
    with pytest.raises(grpc.RpcError) as raised:
        fresh.zipping.GetProjectEntry(tenant.admin, bytes(400 * MIB))
    assert raised.value.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
    assert peak_memory(fresh) < CAP


def test_oversized_messages_on_many_connections_fit_in_memory(fresh, tenant):
    oversized = bytes(25 * MIB)
    with ExitStack() as cleanup:
        apis = [cleanup.enter_context(closing(GrpcApi(fresh))) for _ in range(3)]
        rpcs = ["ResolveScope"] * 6 + ["GetProjectEntry"] * 3 + ["WatchEvents", "UpdateConfiguration"]
        calls = [start(api, "unary_unary", rpc, tenant.admin, oversized) for rpc in rpcs for api in apis]
        assert {grpc_refusal(call.exception()).code for call in calls} <= {"request_too_large", "overloaded"}
    assert peak_memory(fresh) < CAP


@pytest.mark.parametrize("rpc", ["ResolveScope", "UpdateConfiguration", "StreamScopes"])
def test_oversized_messages_of_many_subjects_fit_in_memory(start_server, tenant, project_id, rpc):
    server, oversized = start_server(), bytes(25 * MIB)
    server.worker = psutil.Process(server.logged(event="serving")[0]["workers"][0])
    senders, resolver, ended = [tenant.member() for _ in range(20)] * 2, tenant.member("scopeResolver"), Event()

    def questions():
        yield message("StreamScopes", requests=[{"project_id": project_id, "subject_id": tenant.admin.subject}])
        ended.wait()
        yield b""

    with ExitStack() as cleanup:
        api, *apis = [cleanup.enter_context(closing(GrpcApi(server))) for _ in range(len(senders) + 1)]
        cleanup.callback(ended.set)
        idle = [start(api, "stream_stream", "StreamScopes", resolver, questions()) for _ in range(5)]
        assert all(next(stream) for stream in idle)
        for each, sender in zip(apis, senders, strict=True):
            each.AuthorizationContext(sender)
        calls = [
            start(each, "stream_unary", rpc, sender, iter([oversized]))
            for each, sender in zip(apis, senders, strict=True)
        ]
        assert api.ResolveScope(tenant.admin, project_id=project_id).roles
        assert {grpc_refusal(call.exception()).code for call in calls} <= {"request_too_large", "overloaded"}
        ended.set()
        assert all(next(stream) is not None for stream in idle)
    assert peak_memory(server) < CAP
    eventually(lambda: server.worker.memory_info().rss < CAP / 2)


def test_a_burst_from_a_member_of_thousands_of_projects_takes_little_memory(fresh, sql, tenant):
    viewer = tenant.member()
    bulk.add_projects(sql, tenant, 5000, viewer=viewer)
    before = peak = fresh.worker.memory_info().rss
    calls = [start(fresh.api, "unary_unary", "AuthorizationContext", viewer, b"") for _ in range(100)]
    while not all(call.done() for call in calls):
        peak = max(peak, fresh.worker.memory_info().rss)
        time.sleep(0.02)
    assert len({len(call.result()) for call in calls}) == 1
    assert peak - before < 48 * MIB


def test_a_compressed_body_is_read_whole_or_refused(rest_api, tenant):
    zipped = gzip.compress(json.dumps({"name": "Atlas"}).encode() + b" " * 300_000)
    headers = bearer(tenant.admin) | JSON | {"content-encoding": "gzip"}
    bodies = (zipped, zipped[:-4], zipped + b"x")
    assert [rest_api.http.post("/api/projects", headers=headers, content=b).status_code for b in bodies] == [
        201,
        400,
        400,
    ]


def test_a_burst_of_acceptances_of_a_large_team_fits_in_memory(fresh, tenant, project_id):
    configure(fresh.api, tenant.admin, project_id, team(*(f"agent-{n}" for n in range(500)), charter="x" * 20_000))
    orchestrator = tenant.member("orchestrator", project_id)

    def accept(_):
        return fresh.api.AcceptRunSelection(orchestrator, run_request(project_id, revisions=(2, 1))).run_id

    with ThreadPoolExecutor(30) as threads:
        assert len(set(threads.map(accept, range(30)))) == 30
    assert peak_memory(fresh) < CAP


@pytest.mark.parametrize("transport", ["api", "rest"])
def test_the_largest_configuration_fits_in_memory(fresh, tenant, project_id, transport):
    # The emoji makes Python keep four bytes for each character.
    largest = team(*(f"agent-{n}" for n in range(830)), charter="🙂" + "x" * 19_996)
    api = getattr(fresh, transport)
    assert configure(api, tenant.admin, project_id, largest).revision == 2
    desk = Desk(api, tenant.admin, project_id)
    assert desk.confirm(desk.propose(largest)).result == largest
    largest.MergeFrom(team(*(f"more-{n}" for n in range(20)), charter="x" * 20_000))
    assert refusal(configure, api, tenant.admin, project_id, largest).code == "request_too_large"
    assert peak_memory(fresh) < CAP
