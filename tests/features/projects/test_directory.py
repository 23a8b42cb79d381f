import re
from uuid import uuid4

import pytest

from controlplane.projects.v1.project_directory_pb2 import LIFECYCLE_ACTIVE, LIFECYCLE_ARCHIVED
from controlplane.projects.v1.roles_pb2 import ROLE_TENANT_ADMIN, ROLE_VIEWER
from projects_config.contract.text import hyphenated
from tests.support.apis import bearer, refusal


def test_a_new_project_has_the_documented_json(rest_api, tenant):
    response = rest_api.http.post("/api/projects/", headers=bearer(tenant.admin), json={"Name": "  Atlas "})
    body = response.json()
    assert response.status_code == 201
    assert response.headers["location"] == f"/api/projects/{body['projectId']}"
    assert re.fullmatch("[0-9a-f]{32}", body["projectId"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+\+00:00", body["createdAt"])
    assert list(body.items())[1:] == [
        ("name", "Atlas"),
        ("state", "active"),
        ("revision", 1),
        ("configurationRevision", 1),
        ("createdAt", body["createdAt"]),
        ("updatedAt", body["createdAt"]),
        ("effectiveRoles", [{"resourceType": "tenant", "resourceId": tenant.id, "role": "tenantAdmin"}]),
    ]


@pytest.mark.parametrize("name", ["", "   ", "x" * 161, "😀" * 81, "tab\t"])
def test_a_bad_name_is_refused(api, tenant, name):
    refused = refusal(api.CreateProjectEntry, tenant.admin, name=name)
    assert (refused.code, refused.fields) == ("invalid_project_name", ["name"])


def test_projects_of_one_name_get_different_keys(grpc_api, tenant):
    first, second = (grpc_api.CreateProjectEntry(tenant.admin, name="Café Météo").key for _ in range(2))
    assert first == "cafe-meteo"
    assert re.fullmatch("cafe-meteo-[0-9a-f]{6}", second)


def test_the_list_holds_what_the_caller_may_read_oldest_first(api, tenant, other_tenant):
    ids = [tenant.project() for _ in range(3)]
    other_tenant.project()
    listed = api.ListProjectEntries(tenant.admin).projects
    assert [(p.project_id, p.effective_roles[0].role) for p in listed] == [(id, ROLE_TENANT_ADMIN) for id in ids]
    (seen,) = api.ListProjectEntries(tenant.member("viewer", ids[1])).projects
    assert (seen.project_id, seen.effective_roles[0].role) == (ids[1], ROLE_VIEWER)
    assert not api.ListProjectEntries(tenant.member("orchestrator", ids[1])).projects


def test_archive_rename_and_reactivate(api, tenant, project_id):
    def update(revision, name, state):
        return api.UpdateProjectEntry(
            tenant.admin, project_id=project_id, expected_revision=revision, name=name, state=state
        )

    assert update(1, "Old", LIFECYCLE_ARCHIVED).state == LIFECYCLE_ARCHIVED
    assert refusal(update, 1, "Stale", LIFECYCLE_ACTIVE).code == "revision_conflict"
    assert update(2, "Older", LIFECYCLE_ARCHIVED).name == "Older"
    project = update(3, "New", LIFECYCLE_ACTIVE)
    assert (project.state, project.revision, project.configuration_revision) == (LIFECYCLE_ACTIVE, 4, 1)
    assert api.GetProjectEntry(tenant.admin, project_id=project_id) == project


def test_a_run_bound_token_reads_only_with_its_own_run(api, tenant, project_id):
    viewer = tenant.member("viewer", project_id)
    bound = viewer.token(project_id=project_id, run_id="run-1")
    assert api.GetProjectEntry(bound, project_id=project_id, run_id="run-1").project_id == project_id
    assert refusal(api.GetProjectEntry, bound, project_id=project_id).code == "forbidden"
    assert refusal(api.GetProjectEntry, bound, project_id=project_id, run_id="run-2").code == "forbidden"
    assert refusal(api.GetProjectEntry, viewer, project_id=project_id, run_id="run-1").code == "forbidden"
    assert (
        refusal(api.GetProjectEntry, bound, project_id=project_id, run_id="a b").code == "invalid_run_selection_context"
    )


def test_grpc_takes_either_spelling_of_the_id_and_rest_only_one(grpc_api, rest_api, tenant, project_id):
    assert grpc_api.GetProjectEntry(tenant.admin, project_id=hyphenated(project_id)).project_id == project_id
    for family, wrong, right in (
        ("api", hyphenated(project_id), project_id),
        ("factory", project_id, hyphenated(project_id)),
    ):
        reply = rest_api.http.get(f"/{family}/projects/{wrong}", headers=bearer(tenant.admin))
        assert reply.status_code == 404
        assert reply.json()["detail"].endswith(f"write the project's id as {right}.")


def test_a_missing_body_is_named(rest_api, tenant):
    reply = rest_api.http.post("/api/projects", headers=bearer(tenant.admin) | {"content-type": "application/json"})
    assert (reply.status_code, "has no body" in reply.json()["detail"]) == (400, True)


def test_a_retry_with_the_same_key_makes_no_second_project(api, tenant):
    once = {"headers": {"idempotency-key": "one"}}
    first, again = (api.CreateProjectEntry(tenant.admin, name="Atlas", **once) for _ in range(2))
    assert first == again
    assert refusal(api.CreateProjectEntry, tenant.admin, name="Other", **once).code == "idempotency_conflict"
    assert len(api.ListProjectEntries(tenant.admin).projects) == 1


def test_a_key_in_place_of_an_id_gets_one_hint_whether_or_not_it_is_a_projects(grpc_api, rest_api, tenant):
    def told(text):
        paths = ("/api/projects/{}", "/factory/projects/{}", "/api/projects/{}/entitlements")
        replies = [rest_api.http.get(path.format(text), headers=bearer(tenant.admin)) for path in paths]
        calls = [refusal(rpc, tenant.admin, project_id=text) for rpc in (grpc_api.GetProject, grpc_api.ResolveScope)]
        assert {reply.status_code for reply in replies} | {call.status for call in calls} == {404}
        batch = grpc_api.BatchResolveScopes(tenant.admin, requests=[{"project_id": real}, {"project_id": text}])
        assert batch.results[0].HasField("scope")
        return {each.message for each in (*calls, batch.results[1].error)} | {each.json()["detail"] for each in replies}

    real = grpc_api.CreateProject(tenant.admin, key="web", name="Web").project_id
    (message,) = told("web") | told("no-such-key")
    assert message.count("Name the project by its id") == 1
    assert not any("Name the project" in message for message in told(uuid4().hex))
