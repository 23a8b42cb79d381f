"""Every RPC, on each transport, against every kind of caller. tests/support/matrix.py says how to add one."""

import re
from copy import deepcopy
from typing import NamedTuple
from uuid import uuid4

import pytest

from projects_config.authority.model import missing_project
from projects_config.contract.routes import route
from projects_config.dev.issuer import ALL_SCOPES
from tests.support import matrix
from tests.support.apis import RPCS, Refused, bearer
from tests.support.matrix import ALLOWED, FORBIDDEN, HIDDEN, TOLD_THE_ROLE, UNAUTHENTICATED
from tests.support.world import ABROAD, TENANT_ROLES

EXPECTED = matrix.expectations()
FORMS = [
    pytest.param(RPCS[name], expect, transport, id=f"{name}-{number}-{transport}")
    for name in sorted(EXPECTED.keys() & RPCS.keys())
    for number, expect in enumerate(EXPECTED[name])
    for transport in (("grpc", "rest") if route(RPCS[name]) else ("grpc",))
]
ELSEWHERE = uuid4().hex
# A 404 in a reply that has no message may be either of these.
WORDLESS_404 = (ALLOWED, HIDDEN, TOLD_THE_ROLE)


class Case(NamedTuple):
    name: str
    outcome: str
    caller: str | None
    binding: str | None = None
    token: dict | None = None
    headers: dict | None = None
    usual_certificate: bool = False


def names_a_project(rpc, expect, transport):
    """Whether it is a member's call over gRPC that names one."""
    by_member = not (expect.broker or expect.identity)
    left_out = not callable(expect.request) and expect.request.get("project_id", "") is None
    return transport == "grpc" and by_member and "project_id" in rpc.input_type.fields_by_name and not left_out


def test_every_rpc_is_written_down():
    assert sorted(RPCS.keys() ^ EXPECTED.keys()) == [], "add each RPC to a file in tests/authority/matrix/"


@pytest.mark.parametrize(("rpc", "expect", "transport"), FORMS)
def test_access(world, rpc, expect, transport):
    caller = Caller(world, rpc, expect, transport)
    cases = [*role_cases(expect, caller.names_project), *token_cases(expect)]
    assert expect.but.keys() <= {case.name for case in cases}
    wrong = []
    for case in cases:
        wanted = expect.but.get(case.name, case.outcome)
        refused = caller.send(case)
        if wanted not in outcomes(refused):
            wrong.append(f"{case.name}: expected {wanted}, got {refused or 'a reply'}")
        elif caller.hides_projects and wanted != ALLOWED and case.name in ("member", "foreign tenantAdmin", "revoked"):
            missing = caller.send(case, project_id=uuid4().hex)
            if (missing.code, missing.message, missing.fields) != (refused.code, refused.message, refused.fields):
                wrong.append(f"{case.name}: a hidden project gives {refused}, but a missing one {missing}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(("rpc", "expect", "transport"), [form for form in FORMS if names_a_project(*form.values)])
def test_a_member_of_two_tenants_needs_no_selector_and_finds_no_hidden_project(world, rpc, expect, transport):
    caller = Caller(world, rpc, expect, transport)
    stranger = Case("stranger", FORBIDDEN, "twofold member")
    hidden, missing = caller.send(stranger), caller.send(stranger, project_id=uuid4().hex)
    assert (hidden.code, hidden.message) == (missing.code, missing.message)
    refused = caller.send(Case("admin", ALLOWED, "twofold admin"))
    assert not refused or refused.message != hidden.message


def role_cases(expect, names_project):
    allowed = expect.allowed.split()
    assert set(allowed) <= set(matrix.ANYONE.split())

    def refusal(name=None):
        if expect.others == matrix.HIDDEN_FROM_STRANGERS and name in matrix.IN_PROJECT.split():
            return FORBIDDEN
        if expect.others in (HIDDEN, matrix.HIDDEN_FROM_STRANGERS):
            return TOLD_THE_ROLE if names_project and name in matrix.SEEING.split() else HIDDEN
        return expect.others

    for name in matrix.MEMBERS.split():
        yield Case(name, ALLOWED if name in allowed else refusal(name), name)
    for name in ("revoked", "unknown"):
        yield Case(name, ALLOWED if name in allowed else FORBIDDEN, name)
    for role in TENANT_ROLES:
        with_the_role = HIDDEN if names_project and "member" not in allowed else ALLOWED
        yield Case(f"foreign {role}", with_the_role if role in allowed else refusal(), f"foreign {role}")


def token_cases(expect):
    """One caller who is allowed, with one thing wrong at a time."""
    caller = expect.allowed.split()[0]
    if expect.certificate != "client":
        yield Case("usual certificate", FORBIDDEN, caller, usual_certificate=True)
    if expect.identity:
        return
    yield Case("no token", UNAUTHENTICATED, None)
    yield Case("expired", UNAUTHENTICATED, caller, token={"iat": 1000, "nbf": 1000, "exp": 1030})
    yield Case("wrong audience", UNAUTHENTICATED, caller, token={"aud": "another-service"})
    yield Case("wrong issuer", UNAUTHENTICATED, caller, token={"iss": "https://another.invalid/"})
    if expect.broker:
        yield from (Case(f"binding {binding}", FORBIDDEN, caller, binding) for binding in ("otherProject", "otherRun"))
        return
    for binding in matrix.ANY_BINDING.split():
        yield Case(f"binding {binding}", ALLOWED if binding in expect.bindings.split() else FORBIDDEN, caller, binding)
    if "unknown" not in expect.allowed.split():
        yield Case("tenant claim", FORBIDDEN, caller, token={"tid": "nowhere"})
        if not caller.startswith("platform"):
            yield Case("tenant selector", FORBIDDEN, caller, headers={"x-agentweaver-tenant": ABROAD})
    needs = [need.split("|") for need in expect.scopes.split()]
    yield Case("purpose", FORBIDDEN if needs else ALLOWED, caller, token={"purpose": "x"})
    for choice in range(max(map(len, needs), default=1)):
        least = " ".join(need[choice % len(need)] for need in needs)
        yield Case(f"only {least}", ALLOWED, caller, token={"scope": least})
    for need in needs:
        rest = " ".join(scope for scope in ALL_SCOPES if scope not in need)
        yield Case(f"without {'|'.join(need)}", FORBIDDEN, caller, token={"scope": rest})


def outcomes(refused):
    if not refused:
        return (ALLOWED,)
    if refused.code in (UNAUTHENTICATED, "internal"):
        return (refused.code,)
    if refused.status == 404 and re.search("It takes the role|^Only an? |never gives|no project role", refused.message):
        return (TOLD_THE_ROLE,)
    if refused.status == 403:
        return (FORBIDDEN,)
    if refused.code == "not_found" and not refused.message:
        return WORDLESS_404
    return (HIDDEN if refused.message == missing_project("").message else ALLOWED,)


class Caller:
    """Sends one form of one RPC, and moves to a new project whenever a call has changed something."""

    def __init__(self, world, rpc, expect, transport):
        self.world, self.rpc, self.expect, self.transport = world, rpc, expect, transport
        self.scene = world.scene()
        self.request = self.scene.request(rpc, expect)
        self.changes = world.changes()
        self.names_project = bool(getattr(self.request, "project_id", ""))
        # The Broker serves every tenant, and may know which projects exist.
        self.hides_projects = self.names_project and not expect.broker

    def send(self, case, project_id=None):
        """What the call was refused with, or None."""
        request = deepcopy(self.request)
        if project_id:
            request.project_id = project_id
        if self.expect.identity:
            request.creator_id = case.caller
        api = self.world.apis[self.transport, "client" if case.usual_certificate else self.expect.certificate]
        try:
            api.send(self.rpc, request, bearer(self._token(case, project_id)) | (case.headers or {}))
        except Refused as refused:
            return refused
        if self.changes != self.world.changes():
            self.scene = self.world.scene()
            self.request = self.scene.request(self.rpc, self.expect)
            self.changes = self.world.changes()
        return None

    def _token(self, case, project_id):
        if not case.caller or self.expect.identity:
            return None
        project_id, run_id = project_id or self.scene.project_id, self.scene.run_id
        claims = {
            "unbound": {},
            "project": {"project_id": project_id},
            "run": {"project_id": project_id, "run_id": run_id},
            "otherProject": {"project_id": ELSEWHERE, "run_id": run_id if self.expect.broker else None},
            "otherRun": {"project_id": project_id, "run_id": "another-run"},
        }[case.binding or ("run" if self.expect.broker else self.expect.bindings.split()[0])]
        sign = self.world.issuer.broker_token if self.expect.broker else self.world.token
        return sign(case.caller, **claims, **case.token or {})
