"""Import, revocation, assignment and the inventory."""

import base64
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from controlplane.projects.v1.project_directory_pb2 import LIFECYCLE_ARCHIVED
from projects_config.dev.postgres import SUPERUSER
from tests.support.apis import GrpcApi, Refused, bearer, refusal
from tests.support.configurations import configure, team
from tests.support.skills import assign_skill, candidate, import_skill, markdown, revoke_skill

OTHER = candidate(markdown(body="Other."))
SOURCE = {"source_id": "s", "source_revision": "1", "requested_ref": "main", "resolved_commit_sha": "a" * 40}


@pytest.fixture
def at(api, tenant, project_id):
    """The first arguments of the helpers in tests/support/skills.py."""
    return api, tenant.admin, project_id


def stored(api, writer, project_id):
    return api.ListSkills(writer, project_id=project_id).revisions


def test_each_import_is_the_next_revision(at):
    first = import_skill(*at, source=SOURCE)
    assert (len(first.skill_id), first.revision, first.name) == (32, 1, "review")
    assert import_skill(*at, skill_id=first.skill_id, expected_revision=1).revision == 2
    for stale in ({"skill_id": first.skill_id}, {"skill_id": first.skill_id, "expected_revision": 1}):
        assert refusal(import_skill, *at, **stale).code == "skill_content_conflict"
    assert refusal(import_skill, *at, skill_id="new", expected_revision=1).code == "skill_content_conflict"
    assert refusal(import_skill, *at, expected_content_digest="0" * 64).fields == ["expectedContentDigest"]
    newer, older = stored(*at)
    assert (newer.revision, newer.HasField("source_id")) == (2, False)
    assert (older.resolved_commit_sha, older.HasField("selected_path")) == ("a" * 40, True)


def test_a_key_replays_only_its_own_request_for_its_own_caller(at, tenant):
    api, _, project_id = at
    first = import_skill(*at, idempotency_key="k")
    assert import_skill(*at, idempotency_key="k") == first
    same_digest = candidate(markdown(extra="allowed-tools: Bash\n"))
    for changed in ({"skill": OTHER}, {"skill": same_digest}, {"skill_id": "x"}, {"source": SOURCE}):
        assert refusal(import_skill, *at, idempotency_key="k", **changed).code == "skill_import_idempotency_conflict"
    assert import_skill(api, tenant.member("owner", project_id), project_id, idempotency_key="k") != first
    assert len(stored(*at)) == 2


def test_racing_imports_store_one_revision(grpc_api, tenant, project_id):
    def attempt(fields):
        try:
            return import_skill(grpc_api, tenant.admin, project_id, **fields).skill_id
        except Refused as refused:
            return refused.code

    with ThreadPoolExecutor(6) as threads:
        assert len(set(threads.map(attempt, [{"idempotency_key": "k"}] * 6))) == 1
        assert sorted(threads.map(attempt, [{"skill_id": "one"}] * 6)) == ["one"] + ["skill_content_conflict"] * 5
    assert len(stored(grpc_api, tenant.admin, project_id)) == 2


@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ({"idempotency_key": "k" * 129}, "idempotencyKey"),
        ({"expected_content_digest": "A" * 64}, "expectedContentDigest"),
        ({"skill_id": "a/b"}, "skillId"),
        ({"skill_id": ".."}, "skillId"),
        ({"skill_id": "a", "expected_revision": 0}, "expectedRevision"),
        ({"source": SOURCE | {"resolved_commit_sha": "main"}}, "source.resolvedCommitSha"),
        ({"source": SOURCE | {"source_id": ""}}, "source.sourceId"),
    ],
)
def test_a_bad_field_is_named(grpc_api, tenant, project_id, fields, blamed):
    refused = refusal(import_skill, grpc_api, tenant.admin, project_id, **fields)
    assert (refused.code, refused.fields) == ("invalid_skill_request", [blamed])


def test_a_failure_between_the_object_and_the_commit_leaves_nothing_broken(
    grpc_api, tenant, project_id, sql, installation
):
    at = (grpc_api, tenant.admin, project_id)
    with ThreadPoolExecutor(1) as thread, sql.transaction():
        sql.execute("SELECT lock_authority(%s, true, NULL, true)", [tenant.id])
        attempt = thread.submit(refusal, import_skill, *at, idempotency_key="k")
        waiter = "SELECT pid FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY (pg_blocking_pids(pid))"
        while not (waiting := sql.execute(waiter).fetchone()):
            assert not attempt.done()
        with psycopg.connect(installation.postgres.url(SUPERUSER)) as superuser:
            superuser.execute("SELECT pg_terminate_backend(%s)", [waiting["pid"]])
        assert attempt.result().code == "unavailable"
    objects = installation.folder / "objects/projects" / project_id / "skills"
    assert (len(list(objects.iterdir())), len(stored(*at))) == (1, 0)
    assert import_skill(*at, idempotency_key="k").revision == 1
    assert (len(list(objects.iterdir())), len(stored(*at))) == (1, 1)


def test_without_a_store_only_previews_work(start_server, tenant, project_id):
    with closing(GrpcApi(start_server(SkillContent__ContainerUri=""))) as api:
        assert refusal(import_skill, api, tenant.admin, project_id).code == "skill_content_unavailable"
        assert not stored(api, tenant.admin, project_id)


def test_an_archived_project_replays_lists_and_revokes_but_takes_nothing_new(at):
    api, admin, project_id = at
    receipt = import_skill(*at, idempotency_key="k")
    api.UpdateProjectEntry(admin, project_id=project_id, expected_revision=1, name="P", state=LIFECYCLE_ARCHIVED)
    assert import_skill(*at, idempotency_key="k") == receipt
    assert refusal(import_skill, *at).code == "revision_conflict"
    assert refusal(assign_skill, *at, receipt, enabled=False).code == "revision_conflict"
    revoke_skill(*at, receipt)
    assert stored(*at)[0].is_revoked


def test_the_first_revocation_stands_and_is_recorded_once(at, sql):
    receipt = import_skill(*at)
    revoke_skill(*at, receipt)
    (revoked,) = stored(*at)
    assert revoked.revoked_by_actor_id == at[1].subject
    revoke_skill(*at, receipt, "Again.")
    assert list(stored(*at)) == [revoked]
    audited = sql.execute("SELECT action FROM audit WHERE project_id = %s AND action ^@ 'skill' ORDER BY id", [at[2]])
    assert [row["action"] for row in audited] == ["skill_imported", "skill_revoked"]
    assert refusal(revoke_skill, *at, receipt, " ").fields == ["reason"]
    receipt.revision = 2
    assert refusal(revoke_skill, *at, receipt).code == "not_found"


def test_assignments_are_configuration_revisions_in_order(at):
    configure(*at, team("ada", "bob"))
    a, b = (import_skill(*at, skill_id=name) for name in "ab")
    assign_skill(*at, b, "ada")
    assert [entry.skill_id for entry in assign_skill(*at, a, "bob").configuration.skills] == ["a", "b"]
    moved = assign_skill(*at, a, "bob", "ada", order=1)
    entries = [(entry.skill_id, entry.agent_ids.ids) for entry in moved.configuration.skills]
    assert entries == [("b", ["ada"]), ("a", ["bob", "ada"])]
    inventory = at[0].ListSkills(at[1], project_id=at[2])
    assert (inventory.configuration_revision, inventory.assignments) == (5, moved.configuration.skills)


def test_an_assignment_that_changes_nothing_writes_no_revision(at):
    configure(*at, team("ada"))
    receipt = import_skill(*at)
    first = assign_skill(*at, receipt, "ada")
    assert assign_skill(*at, receipt, "ada") == first
    assert assign_skill(*at, receipt, "ada", order=1).revision == first.revision + 1


def test_the_inventory_gives_nulls_for_an_unpinned_skill(rest_api, tenant, project_id):
    configure(rest_api, tenant.admin, project_id, team("ada", skills=[{"skill_id": "later"}]))
    inventory, saved = (
        rest_api.http.get(f"/api/projects/{project_id}/{path}", headers=bearer(tenant.admin)).json()
        for path in ("skills", "configuration")
    )
    entry = {"skillId": "later", "enabled": False, "order": 0}
    assert inventory["assignments"] == [entry | {"revision": None, "contentDigest": None, "agentIds": None}]
    assert saved["configuration"]["skills"] == [entry]


def test_a_bad_assignment_is_refused(at, tenant):
    configure(*at, team("ada"))
    receipt = import_skill(*at)
    for code, fields in [
        ("revision_conflict", {"expected_project_configuration_revision": 1, "revision": 9}),
        ("not_found", {"revision": 9}),
        ("not_found", {"content_digest": "0" * 64}),
        ("invalid_skill_request", {"agent_ids": ["nobody"]}),
        ("invalid_skill_request", {"agent_ids": ["ada", "ada"]}),
        ("invalid_skill_request", {"agent_ids": []}),
        ("invalid_skill_request", {"order": -1}),
    ]:
        assert refusal(assign_skill, *at, receipt, "ada", **fields).code == code, fields
    assert refusal(assign_skill, *at[:2], tenant.project(), receipt, enabled=False).code == "not_found"


def test_an_assignment_never_saves_a_configuration_that_no_run_could_use(at):
    configure(*at, team("ada"))
    revoked, fresh = import_skill(*at), import_skill(*at, OTHER)
    assign_skill(*at, revoked, "ada")
    revoke_skill(*at, revoked)
    refused = refusal(assign_skill, *at, fresh, "ada", order=1)
    assert (refused.code, refused.fields) == ("skill_content_conflict", ["configuration.skills[0].revision"])
    assert refusal(assign_skill, *at, fresh, "ada", "nobody").fields == ["agentIds[1]"]


def test_revoked_skills_can_be_disabled_one_by_one_and_never_enabled(at):
    configure(*at, team("ada"))
    receipts = [import_skill(*at), import_skill(*at, OTHER)]
    for receipt in receipts:
        configuration = assign_skill(*at, receipt, "ada").configuration
    for receipt in receipts:
        revoke_skill(*at, receipt)
    assert refusal(configure, *at, configuration).code == "skill_content_conflict"
    for receipt in receipts:
        configuration = assign_skill(*at, receipt, "ada", enabled=False).configuration
        assert refusal(assign_skill, *at, receipt, "ada").code == "skill_content_conflict"
    assert not any(entry.enabled for entry in configuration.skills)


def test_pages_hold_each_revision_once_while_more_arrive(at, tenant):
    api, admin, project_id = at
    for skill_id, latest in [("b", None), ("b", 1), ("b", 2), ("B", None), ("c", None)]:
        import_skill(*at, skill_id=skill_id, expected_revision=latest)
    pages = [api.ListSkills(admin, project_id=project_id, page_size=2)]
    import_skill(*at, skill_id="b", expected_revision=3)
    while pages[-1].HasField("next_cursor"):
        pages.append(api.ListSkills(admin, project_id=project_id, page_size=2, cursor=pages[-1].next_cursor))
    seen = [f"{revision.skill_id}{revision.revision}" for page in pages for revision in page.revisions]
    assert seen == ["B1", "b3", "b2", "b1", "c1"]
    usual = {"project_id": project_id, "page_size": 2, "cursor": pages[0].next_cursor}
    for wrong in (
        {"page_size": 3},
        {"page_size": 0},
        {"project_id": tenant.project()},
        {"cursor": "é"},
        {"cursor": "e30"},
    ):
        assert refusal(api.ListSkills, admin, **usual | wrong).code == "invalid_skill_request"


def test_the_json_of_existing_clients(rest_api, tenant, project_id):
    http, headers, skills = rest_api.http, bearer(tenant.admin), f"/api/projects/{project_id}/skills"
    body = {"candidate": {"skillMarkdown": base64.b64encode(markdown("a", "b", "c")).decode(), "resources": []}}
    preview = http.post("/api/skills/preview", headers=headers, json=body).json()
    digest = "b0c660d5c6bd90267d044e705c262237b854dc25eaf3cf9661828fee8b50bf0e"
    assert preview == {"name": "a", "description": "b", "contentDigest": digest, "resourceCount": 0, "totalBytes": 3}
    body |= {"idempotencyKey": "k", "expectedContentDigest": digest, "skillId": "a", "source": None}
    assert http.post(f"{skills}/import?x=1", headers=headers, json=body).status_code == 403
    imported = http.post(f"{skills}/import", headers=headers, json=body)
    assert (imported.status_code, imported.json()) == (200, {"skillId": "a", "revision": 1} | preview)
    inventory = http.get(skills, headers=headers).json()
    (revision,) = inventory.pop("revisions")
    assert inventory == {"configurationRevision": 1, "assignments": [], "pageSize": 25, "nextCursor": None}
    unset = ["sourceId", "sourceRevision", "requestedRef", "resolvedCommitSha", "selectedPath"]
    unset += ["revokedByActorId", "revokedAt"]
    known = {"createdByActorId": tenant.admin.subject, "createdAt": revision["createdAt"], "isRevoked": False}
    assert revision == imported.json() | known | dict.fromkeys(unset)
    assert http.post(f"{skills}/a/revisions/1/revoke", headers=headers, json={"reason": "r"}).status_code == 204


def test_a_key_that_is_only_in_the_header_is_said_to_belong_in_the_body(api, tenant, project_id):
    refused = refusal(import_skill, api, tenant.admin, project_id, idempotency_key="", headers={"idempotency-key": "k"})
    assert (refused.code, refused.fields) == ("invalid_skill_request", ["idempotencyKey"])
    assert "is missing; put it in the body" in refused.message
