"""What an apply makes, owns, leaves alone and refuses."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from controlplane.projects.v1 import roles_pb2
from projects_config.errors import ErrorReason
from projects_config.features.tenants import tenant_settings
from tests.support.apis import GrpcApi, Refused, refusal
from tests.support.configurations import rule
from tests.support.locks import writes_held
from tests.support.manifests import SKILL, TEAM, Files, edits, manifest, organisation
from tests.support.runs import accept
from tests.support.skills import Run, assign_skill, candidate, import_skill, markdown
from tests.support.workspaces import blocked_by, eventually


def web(**fields):
    return manifest(projects=[{"key": "web", **fields}])


def grant(subject, role):
    return {"subject": subject, "role": role}


def test_it_makes_all_that_is_declared_and_keeps_the_message(api, grpc_api, tenant, people, sql):
    files, wanted = Files(api, tenant), organisation(3, people)
    wanted.templates[0].environments.append("staging")
    files.apply(wanted, message="commit 1a2b")

    project_id = files.id("team-0")
    found = api.GetProject(tenant.admin, project_id=project_id)
    assert [entry.reference for entry in found.source_scope.entries] == ["acme/shared", "acme/service-0"]
    held = api.ListGrants(tenant.admin, project_id=project_id).grants
    assert {each.subject_id for each in held if each.subject_id} == set(people)
    assert len(api.ListEntitlements(tenant.admin, project_id=project_id).entitlements) == 1
    (revision, _) = api.ListConfigurationRevisions(tenant.admin, project_id=project_id).revisions
    assert revision.message == "commit 1a2b"
    query = "SELECT DISTINCT detail ->> 'message' AS message FROM audit WHERE tenant_id = %s AND actor = %s"
    assert sql.execute(query, [tenant.id, tenant.admin.subject]).fetchall() == [{"message": "commit 1a2b"}]
    query = "SELECT data FROM outbox WHERE project_id = %s AND type LIKE '%%project-created'"
    assert sql.execute(query, [project_id]).fetchone()["data"]["environments"] == ["staging"]
    assert [skill.name for skill in Run(grpc_api, tenant, project_id).skills("backend-engineer")] == ["review"]
    query = """
        SELECT DISTINCT object_folder, object_sha256 FROM skill_revisions
        WHERE project_id IN (SELECT id FROM projects WHERE tenant_id = %s)
    """
    assert sql.execute(query, [tenant.id]).rowcount == 1


def test_a_second_apply_writes_nothing(files, people, sql):
    def records():
        query = "SELECT count(*) FROM audit WHERE tenant_id = %s AND actor = %s"
        return sql.execute(query, [files.tenant.id, files.admin.subject]).fetchone()

    files.apply(wanted := organisation(2, people))
    before = records()
    assert not files.apply(wanted).changes
    assert records() == before


def test_it_lists_every_fault_and_applies_nothing(files, people):
    template = {"name": "base", "configuration": {"runLimits": {"maxModelTurns": 1001}}, "team": {"template": "no"}}
    first = {"key": "web", "template": "base", "grants": [grant("nobody", "owner"), {"group": "no", "role": "viewer"}]}
    second = {"key": "api", "team": TEAM, "skills": [{**SKILL, "agents": ["ghost"]}], "sources": [{"kind": "tool"}]}
    third = {"key": "Bad Key", "template": "missing", "entitlements": [{"role": "owner", "approvals": 0}]}
    wanted = manifest([{"name": "sre"}], [template], [first, second, third, {"key": "web"}])
    assert set(files.faults(wanted)) == {
        "groups[0].members",
        "templates[0].team.template",
        "templates[0].configuration.runLimits.maxModelTurns",
        "projects[0].grants[0].subject",
        "projects[0].grants[1].group",
        "projects[1].skills[0].agents[0]",
        "projects[1].sources[0].reference",
        "projects[2].key",
        "projects[2].template",
        "projects[2].entitlements[0].approvals",
        "projects[3].key",
    }
    refused = refusal(files.api.ApplyManifest, files.admin, manifest=wanted, plan_digest="0" * 64)
    assert (refused.code, files.project_keys()) == ("invalid_manifest", [])


def test_a_project_patches_its_templates_configuration_and_follows_its_edits(files):
    def wanted(turns, **project):
        base = {"runLimits": {"maxModelTurns": turns, "maxToolCalls": 100}, "defaultWorkflowId": "default"}
        return manifest([], [{"name": "base", "configuration": base}], [{"key": "web", "template": "base", **project}])

    patch = {"configuration": {"runLimits": {"maxChildren": 1}}, "unset": ["runLimits.maxToolCalls"]}
    files.apply(wanted(50, **patch))
    files.apply(wanted(40, **patch))
    found = files.configuration("web")
    assert {field.name: value for field, value in found.run_limits.ListFields()} == {
        "max_model_turns": 40,
        "max_children": 1,
    }
    assert found.default_workflow_id == "default"


def test_it_leaves_alone_what_it_never_set_and_marks_what_widens(files):
    api, admin, source = files.api, files.admin, {"kind": "tool", "reference": "search"}
    narrow = {"runLimits": {"maxModelTurns": 10}, "egressNarrowing": []}
    files.apply(web(team=TEAM, skills=[SKILL], configuration=narrow, sources=[source]))
    project_id = files.id("web")
    by_hand = import_skill(api, admin, project_id, candidate(markdown("by-hand")), skill_id="by-hand")
    saved = assign_skill(api, admin, project_id, by_hand, "qa-engineer")
    saved.configuration.default_workflow_id = "default"
    api.UpdateConfiguration(
        admin, project_id=project_id, expected_revision=saved.revision, configuration=saved.configuration
    )

    plan = files.apply(web(team=TEAM))
    assert {edit.path for edit in plan.changes[0].edits if edit.widens} == {
        "configuration.egressNarrowing",
        "configuration.runLimits.maxModelTurns",
    }
    found = files.configuration("web")
    assert ([skill.skill_id for skill in found.skills], found.default_workflow_id) == (["by-hand"], "default")
    assert not any([found.HasField("egress_narrowing"), found.HasField("run_limits")])
    project = api.GetProject(admin, project_id=project_id)
    assert (project.HasField("source_scope"), len(project.source_scope.entries)) == (True, 0)


def test_a_skill_goes_by_its_content(files):
    def wanted(path, body):
        project = {"key": "web", "team": TEAM, "skills": [{**SKILL, "path": path}]}
        return manifest(projects=[project], skills={path: candidate(markdown(body=body))})

    pinned = []
    for path, body in (("a", "One."), ("moved", "One."), ("a", "Two."), ("a", "One.")):
        changed = bool(files.apply(wanted(path, body)).changes)
        pinned.append((changed, files.configuration("web").skills[0].revision))
    assert pinned == [(True, 1), (False, 1), (True, 2), (True, 1)]


def test_a_blocked_skill_is_refused_but_holds_up_no_other_change(files, people):
    skilled = {"team": TEAM, "skills": [SKILL]}
    files.apply(web(**skilled, grants=[grant(people[0], "viewer")]))
    digest = files.configuration("web").skills[0].content_digest
    files.api.PlaceBlock(files.admin, target={"skill_digest": digest}, reason="Leaks")
    (refused,) = files.apply(web(**skilled)).refusals
    assert (refused.already, refused.problems[0].reason) == (True, ErrorReason.BLOCKED)
    assert list(files.faults(manifest(projects=[{"key": "new", **skilled}]))) == ["projects[0].skills[0].path"]


def test_it_adopts_only_by_id_and_shows_the_rest_as_drift(files, people):
    api, admin, (ana, ben, *_) = files.api, files.admin, people
    project_id = api.CreateProject(admin, key="web", name="Web").project_id
    group_id = api.CreateGroup(admin, name="sre").group_id
    for subject in (ana, ben):
        api.CreateGrant(admin, project_id=project_id, subject_id=subject, role="ROLE_VIEWER")
    group, project = {"name": "SRE", "members": []}, {"key": "web", "grants": [grant(ana, "viewer")]}
    faults = files.faults(manifest([group], [], [project]))
    assert (group_id in faults["groups[0].name"], project_id in faults["projects[0].key"]) == (True, True)

    plan = files.apply(manifest([group | {"id": group_id}], [], [project | {"id": project_id}]))
    assert edits(plan.adoptions) == [("web", "grants", None, grant(ana, "viewer"))]
    assert {after["subject"] for *_, after in edits(plan.drift)} == {ben, admin.subject}
    files.apply(manifest([group], [], [{"key": "web"}]))
    assert {each.subject_id for each in api.ListGrants(admin, project_id=project_id).grants} == {ben, admin.subject}
    assert "manifest set 'default'" in files.faults(web(id=project_id), set="other")["projects[0].key"]
    assert refusal(api.AddGroupMember, admin, group_id=group_id, subject_id=ana).code == "group_owned_elsewhere"


def test_what_leaves_the_files_stays_until_it_is_pruned(files, people):
    whole = organisation(1, people)
    whole.projects[0].grants[0].role = roles_pb2.ROLE_VIEWER
    files.apply(whole)
    assert list(files.faults(manifest(), prune=True)) == [""]
    plan = files.apply(web())
    assert (len(plan.changes), [each.name for each in plan.undeclared]) == (1, ["team", "team", "team-0"])

    files.apply(web(), prune=True)
    project_id = files.id("team-0")
    assert files.api.GetProject(files.admin, project_id=project_id).state == roles_pb2.PROJECT_STATE_ACTIVE
    assert not files.api.ListGrants(files.admin, project_id=project_id).grants
    assert not any([files.api.ListGroups(files.admin).groups, files.api.ListProjectTemplates(files.admin).templates])
    files.apply(whole)


def test_a_pruned_group_stays_empty_while_it_has_what_the_set_does_not_own(files, people):
    api, admin, other = files.api, files.admin, files.tenant.project("Other")
    files.apply(manifest([{"name": "sre", "members": people[:1]}], [], [{"key": "web"}]))
    saved = files.plan(web(), prune=True)
    (group,) = api.ListGroups(admin).groups
    asked = api.CreateEntitlement(
        admin, project_id=other, role="ROLE_OWNER", approvals=1, max_seconds=60, approver_group_id=group.group_id
    )
    assert refusal(api.ApplyManifest, admin, manifest=web(), prune=True, plan_digest=saved.digest).code == "stale_plan"
    held = api.CreateGrant(admin, project_id=other, group_id=group.group_id, role="ROLE_VIEWER")

    plan = files.apply(web(), prune=True)
    assert edits(plan.changes) == [("sre", "members", people[0], None)]
    assert ([each.subjects for each in plan.access], len(edits(plan.drift))) == ([people[:1]], 2)
    assert len(api.ListEntitlements(admin, project_id=other).entitlements) == 1
    assert [each.grant_id for each in api.ListGrants(admin, project_id=other).group_grants] == [held.grant_id]

    api.DeleteGrant(admin, project_id=other, grant_id=held.grant_id)
    api.DeleteEntitlement(admin, project_id=other, entitlement_id=asked.entitlement_id)
    files.apply(web(), prune=True)
    assert not api.ListGroups(admin).groups


def test_what_widens_a_template_is_marked(files):
    narrow = {"name": "base", "configuration": {"runLimits": {"maxModelTurns": 10}, "egressNarrowing": []}}
    files.apply(manifest(templates=[narrow]))
    asked = [{"role": "owner", "approvals": 1, "maxSeconds": 60}]
    wide = {"name": "base", "configuration": {"runLimits": {"maxModelTurns": 20}}, "entitlements": asked}
    assert {edit.path for edit in files.apply(manifest(templates=[wide])).changes[0].edits if edit.widens} == {
        "entitlements",
        "configuration.egressNarrowing",
        "configuration.runLimits.maxModelTurns",
    }


def test_sources_can_be_taken_from_a_suspended_project_but_not_given(files):
    first, second = ({"kind": "tool", "reference": name} for name in ("first", "second"))
    files.apply(web(sources=[first, second]))
    files.api.SuspendProject(files.admin, project_id=files.id("web"))
    files.apply(web(sources=[first]))
    assert "it is suspended" in files.faults(web(sources=[second]))["projects[0]"]
    files.apply(manifest(projects=[{"key": "api"}]), prune=True)
    assert not files.api.GetProject(files.admin, project_id=files.id("web")).source_scope.entries


def test_a_default_orchestrator_is_no_drift_and_is_owned_only_if_declared(files):
    robot = f"robot-{files.tenant.id}"
    files.tenant.operate(lambda roster: roster.add(robot, service_account=True))
    files.tenant.operate(lambda roster: tenant_settings.add_orchestrator(roster, robot))
    plan = files.apply(manifest(projects=[{"key": "web", "grants": [grant(robot, "orchestrator")]}, {"key": "api"}]))
    assert [each.project_key for each in plan.access if each.subjects == [robot]] == ["api", "web"]
    plan = files.apply(manifest(projects=[{"key": "web"}, {"key": "api"}]))
    assert ([each.project_key for each in plan.refusals], list(plan.drift)) == (["web"], [])


def test_a_group_is_renamed_by_its_id_and_keeps_its_roles(files, people):
    def wanted(name, **identity):
        template = {"name": "base", "grants": [{"group": name, "role": "viewer"}]}
        return manifest(
            [{"name": name, "members": people, **identity}], [template], [{"key": "web", "template": "base"}]
        )

    files.apply(wanted("old"))
    (group,) = files.api.ListGroups(files.admin).groups
    plan = files.apply(wanted("new", id=group.group_id))
    assert (edits(plan.changes), list(plan.access)) == ([("new", "name", "old", "new")], [])


def test_a_project_follows_the_stored_template_of_another_set(files, people):
    files.apply(organisation(0, people), set="platform")
    files.apply(web(template="team"))
    files.apply(organisation(0, people, turns=20), set="platform")
    plan = files.apply(web(template="team"))
    assert edits(plan.changes) == [("web", "configuration.runLimits.maxModelTurns", 50, 20)]
    assert "'platform'" in files.faults(manifest(templates=[{"name": "team"}]))["templates[0].name"]


def test_it_spares_the_last_owner_but_never_keeps_a_person(files, people):
    ana, ben, *_ = people
    files.apply(web(grants=[grant(ana, "owner")]))
    assert "last Owner" in files.faults(web())["projects[0].grants"]
    assert "last Owner" in files.faults(manifest([{"name": "x", "members": []}]), prune=True)[""]
    project = {"key": "web", "grants": [{"group": "leads", "role": "owner"}]}
    files.apply(manifest([{"name": "leads", "members": [ben]}], [], [project]))
    (vacancy,) = files.apply(manifest([{"name": "leads", "members": []}], [], [project])).vacancies
    assert (vacancy.key, vacancy.role) == ("web", roles_pb2.ROLE_OWNER)


def test_access_can_be_taken_from_a_suspended_project_but_not_given(files, people):
    ana, ben, *_ = people
    files.apply(web(grants=[grant(ana, "viewer")]))
    files.api.SuspendProject(files.admin, project_id=files.id("web"))
    assert "it is suspended" in files.faults(web(grants=[grant(ben, "viewer")]))["projects[0]"]
    assert [each.subjects for each in files.apply(web()).access] == [[ana]]
    files.api.CloseProject(files.admin, project_id=files.id("web"))
    assert files.plan(web(grants=[grant(ben, "viewer")])).closed == ["web"]


def test_it_names_the_runs_that_would_be_refused(files):
    api, admin, repository = files.api, files.admin, {"kind": "repository", "reference": "acme/lib"}
    control = {"repository": {"owner": "acme", "name": "lib"}, "authMode": "githubApp", "identityConnectionId": "app"}
    user = {"key": "user", "sources": [], "configuration": {"sourceControl": control}}
    files.apply(manifest(projects=[{"key": "web", "sources": [repository]}]))
    files.apply(manifest(projects=[user]), set="other")
    share = api.OfferSourceShare(admin, project_id=files.id("web"), to_project_id=files.id("user"), **repository)
    api.AcceptSourceShare(admin, project_id=files.id("user"), share_id=share.share_id)
    assert not files.plan(manifest(projects=[user]), set="other").refusals

    plan = files.apply(web(sources=[]))
    assert ("web", "shares", {"to": "user", **repository}, None) in edits(plan.changes)
    assert [(each.project_key, each.problems[0].reason, each.already) for each in plan.refusals] == [
        ("user", ErrorReason.REPOSITORY_OUTSIDE_SOURCE_SCOPE, False)
    ]
    assert not api.ListSourceShares(admin, project_id=files.id("user")).shares


def test_a_narrowing_that_would_refuse_the_latest_run_again_is_named(files):
    files.apply(web())
    orchestrator = files.tenant.member("orchestrator", files.id("web"))
    accept(files.api, orchestrator, files.id("web"), required_egress=[rule("a.example.com")])
    (refused,) = files.plan(web(configuration={"egressNarrowing": []})).refusals
    assert "a.example.com" in refused.problems[0].description


def test_a_plan_is_refused_once_what_it_rests_on_has_moved(files, people):
    api, admin = files.api, files.admin
    files.apply(web())
    wanted = web(grants=[grant(people[0], "viewer")])
    digest = api.PlanManifest(files.tenant.member("auditor"), manifest=wanted).digest
    files.tenant.member("viewer", files.tenant.project("Another"))
    assert files.plan(wanted).digest == digest
    api.SetRetention(admin, project_id=files.id("web"), retention_days=9)
    assert refusal(api.ApplyManifest, admin, manifest=wanted, plan_digest=digest).code == "stale_plan"
    digest = files.plan(wanted).digest
    assert refusal(api.ApplyManifest, admin, manifest=web(name="Other"), plan_digest=digest).code == "stale_plan"


def test_an_apply_needs_the_scopes_of_single_calls(files, people):
    files.apply(web())
    token = files.admin.token(["api.read", "projects.admin"])

    def apply(wanted):
        return files.api.ApplyManifest(token, manifest=wanted, plan_digest=files.plan(wanted).digest)

    for named, change in {
        "the role Reviewer": {"grants": [grant(people[0], "reviewer")]},
        "sources": {"sources": [{"kind": "tool", "reference": "first"}]},
        "retention": {"retentionDays": 7},
    }.items():
        refused = refusal(apply, web(**change))
        assert refused.status == 403
        assert "factory.projects.admin" in refused.message
        assert named in refused.message
    assert apply(web(grants=[grant(people[0], "viewer")])).changed == 1


@pytest.mark.parametrize(
    "part",
    [
        {"creatorRoles": ["workspaceAdmin"]},
        {"entitlements": [{"role": "operator", "approvals": 1, "maxSeconds": 60}]},
        {"sources": [{"kind": "tool", "reference": "first"}]},
    ],
)
def test_a_template_needs_the_scopes_of_what_its_projects_get(files, part):
    token, wanted = files.admin.token(["api.read", "projects.admin"]), manifest(templates=[{"name": "usual", **part}])
    refused = refusal(files.api.ApplyManifest, token, manifest=wanted, plan_digest=files.plan(wanted).digest)
    assert (refused.status, "factory.projects.admin" in refused.message) == (403, True)
    files.apply(wanted)


def test_a_state_refuses_in_a_plan_what_it_refuses_in_single_calls(files):
    files.apply(web())
    project_id = files.id("web")
    asked_for = [{"role": "viewer", "approvals": 1, "maxSeconds": 60}]
    wanted = web(retentionDays=7, configuration={"runLimits": {"maxModelTurns": 5}}, entitlements=asked_for)
    revision = files.api.GetProjectEntry(files.admin, project_id=project_id).revision
    files.api.UpdateProjectEntry(
        files.admin, project_id=project_id, expected_revision=revision, name="web", state="LIFECYCLE_ARCHIVED"
    )
    assert "new entitlements and configuration and retention, but it is archived" in files.faults(wanted)["projects[0]"]
    files.api.SuspendProject(files.admin, project_id=project_id)
    assert "new retention, but it is suspended" in files.faults(wanted)["projects[0]"]


def test_of_two_applies_that_race_one_wins(files, sql):
    def apply(wanted, digest):
        try:
            return files.api.ApplyManifest(files.admin, manifest=wanted, plan_digest=digest).changed
        except Refused as refused:
            return refused.code

    files.apply(web())
    rivals = [(wanted, files.plan(wanted).digest) for wanted in (web(name="One"), web(name="Two"))]
    with ThreadPoolExecutor() as threads:
        with writes_held(sql, files.tenant):
            racing = [threads.submit(apply, *rival) for rival in rivals]
            eventually(lambda: blocked_by(sql) >= 2)
        outcomes = [each.result() for each in racing]
    assert sorted(map(str, outcomes)) == ["1", "stale_plan"]
    assert files.api.GetProject(files.admin, project_id=files.id("web")).name == ("One", "Two")[outcomes.index(1)]


def test_a_server_killed_in_mid_apply_leaves_nothing(files, people, start_server, sql):
    wanted, server = organisation(3, people), start_server()
    digest = files.plan(wanted).digest
    with closing(GrpcApi(server)) as doomed, ThreadPoolExecutor() as threads, sql.transaction():
        # By the time it needs this table, it has written groups, projects, revisions and grants.
        sql.execute("LOCK TABLE manifest_projects IN SHARE MODE")
        applying = threads.submit(doomed.ApplyManifest, files.admin, manifest=wanted, plan_digest=digest)
        eventually(lambda: blocked_by(sql))
        supervisor = psutil.Process(server.process.pid)
        for process in (*supervisor.children(recursive=True), supervisor):
            process.kill()
        with pytest.raises(Exception, match="UNAVAILABLE"):
            applying.result()
    assert not any([files.project_keys(), files.api.ListGroups(files.admin).groups])
    assert files.apply(wanted).digest == digest


def test_too_many_changes_are_refused_with_the_setting(tenant, people, start_server):
    with closing(GrpcApi(start_server(Projects__Manifests__MaxChanges=20))) as api:
        assert "MaxChanges" in Files(api, tenant).faults(organisation(3, people))[""]


def test_a_plan_over_rest_is_plain_json(rest_api, tenant):
    body = {"manifest": {"projects": [{"key": "web", "configuration": {"runLimits": {"maxModelTurns": 5}}}]}}
    headers = {"authorization": f"Bearer {tenant.admin}"}
    (change,) = rest_api.http.post("/api/manifests/plan", headers=headers, json=body).json()["changes"]
    assert (change["kind"], change["action"], json.loads(change["edits"][-1]["afterJson"])) == ("project", "create", 5)
