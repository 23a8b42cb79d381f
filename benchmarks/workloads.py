"""What each contender is asked, and what it must answer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from uuid import uuid4

import grpc

from benchmarks import data, http1, http2, references
from benchmarks.calls import Request
from benchmarks.cerbos import CHECK
from benchmarks.data import Key
from benchmarks.load import Load, Target, at_top_rate
from benchmarks.stand import Service, Stand
from controlplane.projects.v1.authorization_pb2 import AuthorizationContextRequest
from controlplane.projects.v1.roles_pb2 import ROLE_ORCHESTRATOR
from controlplane.projects.v1.run_checks_pb2 import RUN_DENIAL_BLOCKED, CheckRunRequest, RunCheck
from controlplane.projects.v1.runs_pb2 import AcceptRunSelectionRequest, GetRunSelectionRequest, RunSelection
from controlplane.projects.v1.scope_pb2 import (
    BatchResolveScopesRequest,
    BatchResolveScopesResponse,
    ResolveScopeRequest,
    ScopeGrant,
)
from projects_config.contract.text import compact
from tests.support.apis import RPCS, bearer
from tests.support.configurations import configure, rule, team
from tests.support.runs import run_request
from tests.support.tenants import Tenant

BATCH = 100
# How many members call with tokens of their own.
CALLERS = 1000
# Runs are accepted in these projects, each of which has had this many before.
ACCEPTING_PROJECTS, EARLIER_RUNS = 1000, 5
STORED_RUNS = 5000
# The runs that are checked, and the blocks, are spread over these projects. Each has this many requesters.
CHECKED_PROJECTS, REQUESTERS = 10, 10
BLOCKS = 1000
CHARTER = "Plans the work, does it in small steps, and reports what was checked and what was not. " * 3


class Project:
    """A project with a team and an Orchestrator, in a tenant of its own."""

    def __init__(self, stand: Stand, service: Service, agents: int) -> None:
        self.tenant = tenant = Tenant(stand.installation, service.api, service.owner_url)
        self.id, self.admin = tenant.project(), tenant.admin
        self.orchestrator = tenant.member("orchestrator", self.id)
        configure(service.api, self.admin, self.id, team(*(f"agent-{n}" for n in range(agents)), charter=CHARTER))
        scope = service.api.ResolveScope(self.orchestrator, project_id=self.id)
        self.run = partial(run_request, self.id, revisions=(2, scope.platform_runtime_revision))


def _path(rpc: str) -> str:
    return f"/{RPCS[rpc].containing_service.full_name}/{rpc}"


def _unary(target: Target, path: str, requests: Iterator[Request], **shape: int) -> Load:
    return Load(target, partial(http2.Unary, path), requests, **shape)


def _http(target: Target, requests: list[Request]) -> Load:
    return Load(target, http1.Http1, cycle(requests), connections=128, depth=1)


def _batches(keys: Sequence[Key]) -> list[Sequence[Key]]:
    return [keys[start : start + BATCH] for start in range(0, len(keys), BATCH)]


def _scope_of(key: Key) -> tuple[bytes, ...]:
    grant = ScopeGrant(grant_id=key.grant_id, role=key.role).SerializeToString()
    return key.project_id.encode(), key.subject.encode(), grant


def _scope_requests(stand: Stand, keys: Sequence[Key]) -> list[Request]:
    """In turn, a tenant's ScopeResolver asks about a member, and a member asks about itself."""
    requests = []
    for other, own in zip(keys[: len(keys) // 2], cycle(keys[-CALLERS:])):
        about_other = ResolveScopeRequest(project_id=other.project_id, subject_id=other.subject)
        about_self = ResolveScopeRequest(project_id=own.project_id)
        requests.append(http2.request(stand.token(f"resolver@{other.tenant}"), about_other, *_scope_of(other)))
        requests.append(http2.request(stand.token(own.subject), about_self, *_scope_of(own)))
    return requests


def _batch_request(stand: Stand, keys: Sequence[Key]) -> Request:
    lookups = [ResolveScopeRequest(project_id=key.project_id, subject_id=key.subject) for key in keys]
    expected = (part for key in keys for part in _scope_of(key))
    return http2.request(stand.token("resolver"), BatchResolveScopesRequest(requests=lookups), *expected)


def _context_of(key: Key) -> tuple[bytes, ...]:
    return key.subject.encode(), compact(key.project_id).encode()


def _context_requests(stand: Stand, keys: Sequence[Key]) -> list[Request]:
    empty = AuthorizationContextRequest()
    return [http2.request(stand.token(key.subject), empty, *_context_of(key)) for key in keys[-CALLERS:]]


def ceiling(stand: Stand) -> Load:
    # A reply of no bytes.
    requests = [r._replace(expected=(bytes(5),)) for r in _scope_requests(stand, stand.service(1).keys[-CALLERS:])]
    return _unary(stand.ceiling, f"/{references.SERVICE}/ResolveScope", cycle(requests))


def baseline_scope(stand: Stand) -> Load:
    requests = _scope_requests(stand, stand.service(1).keys)
    return _unary(stand.baseline, f"/{references.SERVICE}/ResolveScope", cycle(requests))


def baseline_context(stand: Stand) -> Load:
    requests = _context_requests(stand, stand.service(1).keys)
    return _unary(stand.baseline, f"/{references.SERVICE}/AuthorizationContext", cycle(requests))


def scope(stand: Stand, scale: int = 1) -> Load:
    service = stand.service(scale)
    return _unary(service.grpc, _path("ResolveScope"), cycle(_scope_requests(stand, service.keys)))


def few_callers(workload: Callable[[Stand], Load], callers: int) -> Callable[[Stand], Load]:
    """The workload, from callers that each wait for one answer at a time."""
    return lambda stand: replace(workload(stand), connections=callers, depth=1)


def hurried_scope(load: Load, milliseconds: int) -> Load:
    """The load of `scope`, with a deadline on each call."""
    return replace(load, connect=partial(http2.Unary, _path("ResolveScope"), timeout=f"{milliseconds}m"))


def context(stand: Stand, scale: int = 1) -> Load:
    service = stand.service(scale)
    return _unary(service.grpc, _path("AuthorizationContext"), cycle(_context_requests(stand, service.keys)))


def stream(stand: Stand, scale: int = 1) -> Load:
    service = stand.service(scale)
    connect = partial(
        http2.Stream, _path("StreamScopes"), lambda reply: len(BatchResolveScopesResponse.FromString(reply).results)
    )
    return Load(service.grpc, connect, cycle([_batch_request(stand, [key]) for key in service.keys]), depth=64)


def batch(stand: Stand, scale: int = 1) -> Load:
    service = stand.service(scale)
    requests = [_batch_request(stand, keys) for keys in _batches(service.keys)]
    return _unary(service.grpc, _path("BatchResolveScopes"), cycle(requests), depth=2, lookups_per_call=BATCH)


def rest(stand: Stand, scale: int = 1) -> Load:
    service = stand.service(scale)
    requests = [
        http1.request("GET /api/authorization/context", bearer(stand.token(key.subject)), b"", *_context_of(key))
        for key in service.keys[-CALLERS:]
    ]
    return _http(service.rest, requests)


def accept(stand: Stand) -> Load:
    """Projects all over the data take turns. Each run requires a host of its own, so no two are decided alike."""
    service = stand.service(1)
    model = Project(stand, service, agents=10)
    orchestrators = {key.project_id: key.subject for key in service.keys if key.role == ROLE_ORCHESTRATOR}
    project_ids = list(orchestrators)[:ACCEPTING_PROJECTS]
    data.copy_configuration(service.owner_url, model.id, project_ids)
    placeholder, prefix = "x" * 32, uuid4().hex[:16]
    run = model.run(placeholder, revision=placeholder, required_egress=[rule(f"{placeholder}.example.com")])
    templates = []
    for run.project_id in project_ids:
        templates.append(http2.request(stand.token(orchestrators[run.project_id]), run))

    def new_runs() -> Iterator[Request]:
        for number, (head, body, _) in enumerate(cycle(templates)):
            name = f"{prefix}{number:016}".encode()
            yield Request(head, body.replace(placeholder.encode(), name), (name, b"agent-9", name + b".example.com"))

    load = _unary(service.grpc, _path("AcceptRunSelection"), new_runs())
    # The usual warm-up is too short for each worker to meet each project.
    accepted = 0.0
    while accepted < ACCEPTING_PROJECTS * EARLIER_RUNS:
        accepted += at_top_rate(load, 1)["rate"]
    return load


def _accept_all(service: Service, project: Project, runs: Sequence[AcceptRunSelectionRequest]) -> list[RunSelection]:
    send: grpc.UnaryUnaryMultiCallable[bytes, RunSelection] = service.api.channel.unary_unary(
        _path("AcceptRunSelection"), response_deserializer=RunSelection.FromString
    )
    metadata = tuple(bearer(project.orchestrator).items())
    accepted: list[RunSelection] = []
    for start in range(0, len(runs), 50):
        accepting = [send.future(run.SerializeToString(), metadata=metadata) for run in runs[start : start + 50]]
        accepted += (each.result() for each in accepting)
    return accepted


def read(stand: Stand) -> Load:
    service = stand.service(1)
    project = Project(stand, service, agents=10)
    requests = [
        http2.request(
            project.orchestrator,
            GetRunSelectionRequest(project_id=project.id, run_id=run.run_id),
            run.run_id.encode(),
            run.selection_hash.encode(),
        )
        for run in _accept_all(service, project, [project.run() for _ in range(STORED_RUNS)])
    ]
    return _unary(service.grpc, _path("GetRunSelection"), cycle(requests))


def check(stand: Stand) -> Load:
    """In turn, a project's Orchestrator and the platform's ScopeResolver ask about a host. One in 50 is blocked."""
    service, random = stand.service(1), Random(0)
    requests = []
    for _ in range(CHECKED_PROJECTS):
        project = Project(stand, service, agents=2)
        people = [project.tenant.member("requester", project.id).subject for _ in range(REQUESTERS)]
        runs = [project.run(requested_by=random.choice(people)) for _ in range(STORED_RUNS // CHECKED_PROJECTS)]
        _accept_all(service, project, runs)
        blocked = _block_hosts(service, project, BLOCKS // CHECKED_PROJECTS)
        for n, (run, caller) in enumerate(zip(runs, cycle([project.orchestrator, stand.token("resolver")]))):
            host = f"host-{random.randrange(500)}.example.com" if n % 50 else random.choice(blocked)
            expected = RunCheck(allowed=True) if n % 50 else RunCheck(denial=RUN_DENIAL_BLOCKED)
            asked = CheckRunRequest(project_id=project.id, run_id=run.run_id, host=host)
            requests.append(http2.request(caller, asked, expected.SerializeToString()))
    random.shuffle(requests)
    return _unary(service.grpc, _path("CheckRun"), cycle(requests))


def _block_hosts(service: Service, project: Project, number: int) -> list[str]:
    """Blocks half of them in the project, and half in its tenant."""
    names = [f"blocked-{n}.example.com" for n in range(number)]
    for name, project_id in zip(names, cycle([project.id, None])):
        service.api.PlaceBlock(project.admin, target={"host": name}, project_id=project_id, reason="Measured")
    return names


def cerbos_unary(stand: Stand) -> Load:
    cerbos, target, _ = stand.cerbos
    return _unary(target, CHECK, cycle([cerbos.grpc_request([key]) for key in stand.service(1).keys[:10_000]]))


def cerbos_batch(stand: Stand) -> Load:
    cerbos, target, _ = stand.cerbos
    requests = [cerbos.grpc_request(keys) for keys in _batches(stand.service(1).keys[:10_000])]
    return _unary(target, CHECK, cycle(requests), depth=2, lookups_per_call=BATCH)


def cerbos_http(stand: Stand) -> Load:
    cerbos, _, target = stand.cerbos
    return _http(target, [cerbos.http_request(key) for key in stand.service(1).keys[:10_000]])


FEW_CALLERS = (4, 8)
# Around here a worker begins to count as busy, and changes how it gathers calls.
SOME_CALLERS = 32
HOT_PATHS = ("scope", "context", "stream", "batch", "rest")

# In the order of a round, which puts each next to what it is compared with.
WORKLOADS: dict[str, tuple[str, Callable[[Stand], Load]]] = {
    "baseline_scope": ("Baseline, scope", baseline_scope),
    "check": ("`CheckRun`", check),
    "scope_x10": ("`ResolveScope`, ten times the data", partial(scope, scale=10)),
    "scope": ("`ResolveScope`", scope),
    "ceiling": ("Ceiling: an empty handler", ceiling),
    "context": ("`AuthorizationContext`", context),
    "context_x10": ("`AuthorizationContext`, ten times the data", partial(context, scale=10)),
    "baseline_context": ("Baseline, context", baseline_context),
    **{
        f"{name}_{callers}": (f"{title}, {callers} callers", few_callers(workload, callers))
        for callers in (*FEW_CALLERS, SOME_CALLERS)
        for name, title, workload in (("baseline", "Baseline", baseline_scope), ("scope", "`ResolveScope`", scope))
    },
    "cerbos_unary": ("Cerbos, unary", cerbos_unary),
    "stream": ("`StreamScopes`", stream),
    "stream_x10": ("`StreamScopes`, ten times the data", partial(stream, scale=10)),
    "cerbos_batch": ("Cerbos, batch of 100", cerbos_batch),
    "batch": ("`BatchResolveScopes` of 100", batch),
    "batch_x10": ("`BatchResolveScopes`, ten times the data", partial(batch, scale=10)),
    "cerbos_http": ("Cerbos, HTTP", cerbos_http),
    "rest": ("REST authorization context", rest),
    "rest_x10": ("REST context, ten times the data", partial(rest, scale=10)),
    # Its events and vacuuming outlast it. They must slow one of ours, not a reference.
    "accept": ("`AcceptRunSelection`", accept),
    "read": ("`GetRunSelection`", read),
}
