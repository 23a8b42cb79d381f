import json

import pytest

from controlplane.projects.v1.roles_pb2 import Permission
from projects_config.authority.roles import IN_A_SCOPE
from projects_config.contract.spelling import spell
from projects_config.contract.text import hyphenated
from tests.support.apis import bearer, refusal
from tests.support.blocks import block
from tests.support.runs import accept


@pytest.fixture
def gateway(tenant):
    return tenant.member("scopeResolver").token(["projects.resolve"])


@pytest.fixture
def post(rest_api, gateway):
    return lambda path, body: rest_api.http.post(
        f"/access/v1/{path}", json=body, headers=bearer(gateway) | {"X-Request-ID": "from-the-gateway"}
    )


def question(member, action, project_id):
    return {
        "subject": {"type": "user", "id": member.subject},
        "action": {"name": action},
        "resource": {"type": "project", "id": project_id},
    }


def test_decisions_are_resolve_scopes_permissions(api, grpc_api, gateway, workspace, tenant):
    deputy = tenant.member()
    workspace.delegate(deputy, "ROLE_WORKSPACE_ADMIN")
    for move in (workspace.SuspendProject, workspace.ResumeProject):
        move()
        for person in (tenant.admin, workspace.admin, deputy, tenant.member()):
            asked = [question(person, spell(Permission, permission), workspace.id) for permission in IN_A_SCOPE]
            answers = api.EvaluateBatch(gateway, evaluations=asked).evaluations.items
            scope = grpc_api.ResolveScope(gateway, project_id=workspace.id, subject_id=person.subject)
            assert [answer.decision for answer in answers] == [p in scope.permissions for p in IN_A_SCOPE]
    assert api.Evaluate(gateway, **question(deputy, "review", workspace.id)).decision
    tenant.remove(deputy)
    assert not api.Evaluate(gateway, **question(deputy, "review", workspace.id)).decision


def test_another_tenants_project_is_as_a_missing_one(api, gateway, other_tenant):
    foreign, missing = (
        api.Evaluate(gateway, **question(other_tenant.admin, "readProjects", project_id))
        for project_id in (other_tenant.project(), "none")
    )
    assert foreign == missing
    assert (foreign.decision, foreign.context.error.status) == (False, 404)


def test_one_evaluation_on_the_wire(post, tenant, project_id):
    asked = question(tenant.admin, "readProjects", project_id) | {"context": {"time": 1.5}, "later": [None]}
    asked["subject"]["properties"] = {"department": {"name": "Sales"}}
    for path, extra in (("evaluation", {}), ("evaluations", {}), ("evaluations", {"evaluations": []})):
        reply = post(path, asked | extra)
        assert (reply.status_code, reply.json()) == (200, {"decision": True})
        assert (reply.headers["content-type"], reply.headers["x-request-id"]) == (
            "application/json",
            "from-the-gateway",
        )
    assert post("evaluation", asked | {"action": {"name": "review"}}).json() == {"decision": False}
    for odd in ({"action": {"name": "fly"}}, {"resource": {"type": "todo", "id": project_id}}):
        denied = post("evaluation", asked | odd).json()
        assert (denied["decision"], denied["context"]["error"]["status"]) == (False, 400)
    for lacking in ({"subject": None}, {"action": {}}, {"resource": {"id": project_id}}, {"subject": "ana"}):
        reply = post("evaluation", asked | lacking)
        assert (reply.status_code, reply.headers["x-request-id"]) == (400, "from-the-gateway")


@pytest.mark.parametrize("path", ["evaluation", "evaluations"])
def test_each_refusal_has_the_standards_status_and_the_request_id(rest_api, gateway, tenant, path):
    def reply(token, content):
        headers = bearer(token) | {"X-Request-ID": "any text", "Content-Type": "application/json; charset=utf-8"}
        got = rest_api.http.post(f"/access/v1/{path}", content=content, headers=headers)
        assert got.headers["x-request-id"] == "any text"
        return got

    asked = json.dumps(question(tenant.admin, "review", "none"))
    for unreadable in ("", "{", "[]", "{}", asked.replace('"review"', "123")):
        assert reply(gateway, unreadable).status_code == 400
    assert reply(tenant.admin, asked).status_code == 403
    unknown = reply("nonsense", asked)
    assert (unknown.status_code, unknown.headers["www-authenticate"]) == (401, "Bearer")


def test_a_batch_on_the_wire(post, tenant, project_id):
    def decisions(*actions, **options):
        evaluations = [{"action": {"name": action}} if action else {} for action in actions]
        body = question(tenant.admin, "readProjects", project_id) | {"evaluations": evaluations, "options": options}
        (answers,) = post("evaluations", body).json().values()
        return [answer["decision"] for answer in answers]

    assert decisions(None, "review", "fly", "writeProjects", another=1) == [True, False, False, True]
    assert decisions(None, "fly", None, evaluations_semantic="deny_on_first_deny") == [True, False]
    assert decisions("review", None, None, evaluations_semantic="permit_on_first_permit") == [False, True]
    assert post("evaluations", {"evaluations": [{}]}).json() == {
        "evaluations": [
            {"decision": False, "context": {"error": {"status": 400, "message": "subject.type is required."}}}
        ]
    }


def test_a_batch_that_is_too_long_or_has_an_unknown_semantic_is_refused(api, gateway):
    assert refusal(api.EvaluateBatch, gateway, evaluations=[{}] * 1001).fields == ["evaluations"]
    assert "execute_all" in refusal(api.EvaluateBatch, gateway, options={"evaluations_semantic": "any"}).message


def test_the_metadata_names_the_address_that_was_asked(api, rest_api, server):
    assert api.GetAuthZenMetadata(None).policy_decision_point == server.https
    assert rest_api.http.get("/.well-known/authzen-configuration", headers={"Host": "localhost"}).json() == {
        "policy_decision_point": "https://localhost",
        "access_evaluation_endpoint": "https://localhost/access/v1/evaluation",
        "access_evaluations_endpoint": "https://localhost/access/v1/evaluations",
        "search_subject_endpoint": "https://localhost/access/v1/search/subject",
        "search_resource_endpoint": "https://localhost/access/v1/search/resource",
        "search_action_endpoint": "https://localhost/access/v1/search/action",
    }


def search(post, sought, body):
    """Every result, one candidate to a page."""
    results, page = [], {"limit": 1}
    while True:
        reply = post(f"search/{sought}", body | {"page": page}).json()
        assert reply["page"]["count"] == len(reply["results"])
        results += reply["results"]
        if not (token := reply["page"]["next_token"]):
            return results
        page = page | {"token": token}


def test_searches_of_projects_find_what_evaluations_allow(post, tenant, other_tenant):
    first, second, abroad = tenant.project("A"), tenant.project("B"), other_tenant.project()
    ana, viewer, blocked = (tenant.member(role, first) for role in ("reviewer", "viewer", "reviewer"))
    tenant.member("viewer", second, ana.subject)
    other_tenant.member("reviewer", abroad, ana.subject)
    block(tenant, subject_id=blocked.subject)

    def ids(sought, member, action, project_id=first):
        return sorted(each["id"] for each in search(post, sought, question(member, action, project_id)))

    assert ids("subject", viewer, "review") == [ana.subject]
    assert ids("subject", viewer, "readProjects") == sorted(each.subject for each in (ana, viewer, tenant.admin))
    assert ids("resource", ana, "review") == [hyphenated(first)]
    assert ids("resource", ana, "readProjects") == ids("resource", tenant.admin, "writeProjects")
    assert ids("resource", ana, "readProjects") == sorted(map(hyphenated, (first, second)))
    assert ids("resource", blocked, "readProjects") == []
    assert search(post, "action", question(viewer, "ignored", first)) == [{"name": "readProjects"}]

    for sought in ("subject", "action"):
        foreign, missing = (post(f"search/{sought}", question(ana, "review", each)).json() for each in (abroad, "no"))
        assert foreign == missing
        assert (foreign["results"], foreign["context"]["error"]["status"]) == ([], 404)
    asked = question(ana, "readProjects", first)
    token = post("search/subject", asked | {"page": {"limit": 1}}).json()["page"]["next_token"]
    for wrong in ({"action": {"name": "review"}, "page": {"token": token}}, {"page": {"limit": -1}}, {"action": None}):
        assert post("search/subject", asked | wrong).status_code == 400


def test_a_run_is_a_resource(post, grpc_api, gateway, tenant, other_tenant, project_id):
    orchestrator, ana = tenant.member("orchestrator", project_id), tenant.member("requester", project_id)
    ended, run_id, other = (
        accept(grpc_api, orchestrator, project_id, requested_by=name).run_id
        for name in (ana.subject, ana.subject, None)
    )
    grpc_api.EndRun(orchestrator, project_id=project_id, run_id=ended)
    block(tenant, host="models.example.com")
    asked = {
        "subject": {"type": "user", "id": ana.subject},
        "action": {"name": "connect", "properties": {"host": "github.com", "method": "GET"}},
        "resource": {"type": "run", "id": run_id},
    }
    abroad = other_tenant.project()
    foreign = accept(grpc_api, other_tenant.member("orchestrator", abroad), abroad).run_id
    variants = [
        {},
        {"subject": {"type": "run", "id": run_id}},
        {"subject": {"type": "service", "id": orchestrator.subject}, "action": {"name": "continue"}},
        question(ana, "requestRuns", project_id),
        {"action": {"name": "connect", "properties": {"host": "models.example.com"}}},
        {"subject": {"type": "user", "id": tenant.admin.subject}},
        {"action": {"name": "connect"}},
        {"resource": {"type": "run", "id": foreign}},
        {"resource": {"type": "run", "id": "missing"}},
    ]
    answers = post("evaluations", asked | {"evaluations": variants}).json()["evaluations"]
    assert [answer["decision"] for answer in answers] == [True] * 4 + [False] * 5
    check = grpc_api.CheckRun(gateway, project_id=project_id, run_id=run_id, host="models.example.com")
    assert answers[4]["context"] == {"reason": check.reason}
    assert [answer["context"]["error"]["status"] for answer in answers[6:]] == [400, 404, 404]
    assert answers[7] == answers[8]
    assert refusal(grpc_api.Evaluate, orchestrator, **asked | {"action": {"name": "continue"}}).code == "forbidden"

    assert [each["id"] for each in search(post, "subject", asked)] == [orchestrator.subject, ana.subject]
    assert search(post, "resource", asked) == [{"type": "run", "id": run_id}]
    as_orchestrator = asked | {"subject": {"type": "service", "id": orchestrator.subject}}
    assert [each["id"] for each in search(post, "resource", as_orchestrator)] == [other, run_id]
    actions = search(post, "action", asked)
    assert [each["name"] for each in actions] == ["continue", "useModel", "useModel", "connect", "connect", "connect"]
    assert {"host": "github.com", "port": 443, "protocol": "tcp"} in [each.get("properties") for each in actions]
