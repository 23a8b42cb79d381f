"""Suspension, the last administrator, roles that expire, several tenants and the Auditor."""

from datetime import timedelta
from uuid import uuid4

import grpc
import pytest

from controlplane.projects.v1 import roles_pb2 as pb
from controlplane.projects.v1.explanations_pb2 import VERDICT_BLOCKED, VERDICT_GRANTED, ExplainPermissionRequest
from projects_config.authority import memberships
from projects_config.authority.evaluation import NO_BLOCKS, evaluate
from projects_config.authority.granting import NewGrant
from projects_config.authority.guard import TENANT_HEADER
from projects_config.authority.model import Grant, ProjectRef
from tests.support.apis import refusal
from tests.support.blocks import block, lift
from tests.support.configurations import team
from tests.support.runs import accept
from tests.support.tenants import give
from tests.support.workspaces import Workspace, in_days, pass_time


@pytest.fixture
def workspace(api, tenant):
    return Workspace(api, tenant)


def set_state(workspace, by, state, name="Atlas"):
    revision = workspace.GetProjectEntry(by=by).revision
    return workspace.UpdateProjectEntry(by=by, name=name, state=f"LIFECYCLE_{state}", expected_revision=revision)


def holder(workspace, role=pb.ROLE_WORKSPACE_ADMIN, **terms):
    member = workspace.tenant.member()
    workspace.tenant.operate(lambda roster: give(roster, NewGrant(member.subject, role, workspace.id, **terms)))
    return member


def test_an_owner_ends_an_archive_but_not_a_suspension(workspace):
    owner = workspace.member("owner")
    set_state(workspace, owner, "ARCHIVED")
    set_state(workspace, owner, "ACTIVE")
    set_state(workspace, owner, "ARCHIVED")
    assert workspace.SuspendProject().suspended
    assert refusal(set_state, workspace, owner, "ACTIVE").code == "forbidden"
    set_state(workspace, owner, "ARCHIVED", "Renamed")
    assert workspace.GetProject().suspended
    set_state(workspace, workspace.tenant.admin, "ACTIVE", "Renamed")
    workspace.CloseProject()
    assert refusal(set_state, workspace, owner, "ARCHIVED", "Closed").code == "revision_conflict"
    assert workspace.GetProject().name == "Renamed"


def test_a_suspension_ends_only_with_a_token_that_may_resume(workspace):
    admin = workspace.tenant.admin
    api_only, bound = admin.token(["api.read", "projects.admin"]), admin.token(project_id=workspace.id)
    set_state(workspace, api_only, "ARCHIVED")
    set_state(workspace, api_only, "ACTIVE")
    workspace.SuspendProject()
    for token, lacks in ((api_only, "the scope factory.projects.admin"), (bound, "not bound")):
        assert refusal(workspace.ResumeProject, by=token).code == "forbidden"
        refused = refusal(set_state, workspace, token, "ACTIVE")
        assert (refused.code, lacks in refused.message) == ("forbidden", True)
    set_state(workspace, api_only, "ARCHIVED", "Renamed")
    assert workspace.GetProject().suspended


def test_a_suspended_project_can_be_mended_and_an_archived_one_cannot(workspace):
    admin, other = workspace.tenant.admin, workspace.tenant.member().subject
    set_state(workspace, admin, "ARCHIVED")
    configure = {"by": admin, "expected_revision": 1, "configuration": {}}
    assert "is archived" in refusal(workspace.UpdateConfiguration, **configure).message
    assert refusal(workspace.AssignRole, by=admin, principal_id=other, role="ROLE_OWNER").code == "project_archived"
    workspace.SuspendProject()
    assert workspace.UpdateConfiguration(**configure).revision == 2
    assert refusal(workspace.AssignRole, by=admin, principal_id=other, role="ROLE_VIEWER").code == "project_archived"
    assert refusal(workspace.AddRole, subject_id=other, role="ROLE_WORKSPACE_ADMIN").code == "project_state_conflict"
    workspace.AssignRole(by=admin, principal_id=other, role="ROLE_OWNER")
    added = workspace.AddRole(by=admin, subject_id=other, role="ROLE_WORKSPACE_ADMIN")
    assert added.roles == [pb.ROLE_OWNER, pb.ROLE_WORKSPACE_ADMIN]


@pytest.mark.parametrize(("rpc", "state"), [("SuspendProject", "suspended"), ("CloseProject", "clos")])
def test_a_state_is_refused_in_a_way_that_no_client_retries(grpc_api, tenant, rpc, state):
    workspace = Workspace(grpc_api, tenant)
    orchestrator = workspace.member("orchestrator")
    getattr(workspace, rpc)()
    refused = refusal(accept, grpc_api, orchestrator, workspace.id)
    assert (refused.grpc_code, f"is {state}" in refused.message) == (grpc.StatusCode.FAILED_PRECONDITION, True)


def test_whoever_sees_a_project_is_told_which_role_it_takes(workspace):
    outsiders = map(workspace.tenant.member, ("auditor", "scopeResolver"))
    for caller in (workspace.admin, workspace.member("orchestrator"), *outsiders):
        refused = refusal(workspace.UpdateConfiguration, by=caller, expected_revision=1, configuration={})
        assert (refused.status, "the role TenantAdmin or Owner" in refused.message) == (404, True)
        assert refused.grpc_code in (None, grpc.StatusCode.PERMISSION_DENIED)


def test_a_platform_auditor_who_administers_its_own_tenant_is_told_so_in_another(workspace, other_tenant):
    auditor = other_tenant.member("platformAuditor")
    other_tenant.operate(lambda roster: roster.add(auditor.subject, "tenantAdmin"))
    assert "the role TenantAdmin or WorkspaceAdmin" in refusal(workspace.SuspendProject, by=auditor).message


def test_only_a_lasting_and_unblocked_administrator_of_this_issuer_remains(workspace):
    tenant, leave = workspace.tenant, {"subject_id": workspace.admin.subject, "role": "ROLE_WORKSPACE_ADMIN"}
    holder(workspace, expires_at=in_days(1))
    stopped = block(tenant, subject_id=holder(workspace).subject)

    async def enrol_under_another_issuer(roster):
        earlier = type(roster)(roster.owner, roster.by, "https://earlier.invalid/", tenant.id)
        await memberships.enrol(roster.owner, roster.by, earlier.issuer, tenant.id, ["earlier"])
        await give(earlier, NewGrant("earlier", pb.ROLE_WORKSPACE_ADMIN, workspace.id))

    tenant.operate(enrol_under_another_issuer)
    workspace.SuspendProject()
    assert refusal(workspace.RemoveRole, **leave).code == "last_workspace_admin"
    assert workspace.RemoveRole(subject_id="earlier", role="ROLE_WORKSPACE_ADMIN").roles == []
    lift(tenant, stopped)
    assert workspace.RemoveRole(**leave).roles == []


def test_a_last_administrator_is_removed_and_the_project_is_named(grpc_api, tenant, cli):
    workspace = Workspace(grpc_api, tenant)
    ran = cli("members", "revoke", "--tenant", tenant.id, "--subject", workspace.admin.subject)
    assert (ran.returncode, f"{workspace.created.key} (WorkspaceAdmin)" in ran.stdout) == (0, True)
    assert refusal(workspace.GetProject).code == "forbidden"


def test_a_role_that_expires_is_used_but_not_passed_on(workspace):
    temporary, other = holder(workspace, expires_at=in_days(1)), workspace.member("observer")
    assert workspace.SetRetention(by=temporary, retention_days=400).retention_days == 400
    for rpc, fields in (
        ("AddRole", {"subject_id": other.subject, "role": "ROLE_REVIEWER"}),
        ("AddRole", {"subject_id": temporary.subject, "role": "ROLE_WORKSPACE_ADMIN"}),
        ("RemoveRole", {"subject_id": other.subject, "role": "ROLE_OBSERVER"}),
        ("SetRetention", {"retention_days": 399}),
        ("CloseProject", {}),
    ):
        assert "expires" in refusal(getattr(workspace, rpc), by=temporary, **fields).message, rpc
    assert refusal(workspace.delegate, other, by=temporary).code == "forbidden"
    (kept,) = workspace.SetMembership(subject_id=temporary.subject, roles=["ROLE_WORKSPACE_ADMIN"]).grants
    assert kept.HasField("expires_at")


def test_role_events_mark_the_first_grant_and_the_last_end(installation, grpc_api, tenant, sql):
    workspace = Workspace(grpc_api, tenant)
    member = holder(workspace, pb.ROLE_REVIEWER, expires_at=in_days(1))
    reviewer = {"subject_id": member.subject, "role": "ROLE_REVIEWER"}
    workspace.AddRole(**reviewer)
    workspace.RemoveRole(**reviewer)
    again = NewGrant(member.subject, pb.ROLE_REVIEWER, workspace.id, expires_at=in_days(1))
    tenant.operate(lambda roster: give(roster, again))
    pass_time(installation, workspace.id, timedelta(days=2))
    assert len(tenant.operate(lambda roster: give(roster, again))) == 1

    def changes(kind):
        return " ".join(e["change"] for e in workspace.events(sql, kind) if e["subjectId"] == member.subject)

    assert changes("membership-changed") == "granted removed granted removed granted"
    assert changes("grant-changed") == "granted granted revoked revoked granted expired granted"


def test_a_block_stops_calls_and_delegations_until_it_is_lifted(workspace):
    delegate = workspace.tenant.member()
    workspace.delegate(delegate)
    stopped = block(workspace.tenant, subject_id=workspace.admin.subject)
    assert "is blocked" in refusal(workspace.GetProject).message
    assert refusal(workspace.GetProject, by=delegate).code == "not_found"
    explained = workspace.ExplainPermission(by=delegate, permission="PERMISSION_REVIEW")
    assert (explained.verdict, explained.block_ids) == (VERDICT_BLOCKED, [stopped])
    lift(workspace.tenant, stopped)
    assert workspace.GetProject(by=delegate).key == workspace.created.key


def test_a_call_about_a_project_acts_in_its_tenant(api, grpc_api, tenant, other_tenant):
    here, there, hidden = tenant.project(), other_tenant.project(), other_tenant.project()
    member = tenant.member("viewer", here)
    other_tenant.member("owner", there, subject=member.subject)
    for project_id in (here, there):
        assert api.GetProjectEntry(member, project_id=project_id).project_id == project_id
    assert api.UpdateConfiguration(member, project_id=there, expected_revision=1, configuration={}).revision == 2
    needs_selector = refusal(api.ListProjectEntries, member).message
    assert TENANT_HEADER in needs_selector
    for token, project_id in ((member, hidden), (member, uuid4().hex), (member.token(tid=tenant.id), there)):
        assert refusal(api.GetProjectEntry, token, project_id=project_id).message == needs_selector
    batch = grpc_api.BatchResolveScopes(member, requests=[{"project_id": each} for each in (here, hidden, there)])
    assert [result.scope.tenant_id for result in batch.results] == [tenant.id, "", other_tenant.id]


def test_explanations_say_what_the_calls_do(api, tenant, other_tenant):
    auditor, member = tenant.member("platformAuditor"), other_tenant.member()
    for subject, permission in (
        (member, "CREATE_PROJECTS"),
        (auditor, "READ_AUDIT"),
        (auditor, "READ_PLATFORM_RUNTIME_DEFAULTS"),
    ):
        asked = {"tenant_id": other_tenant.id, "subject_id": subject.subject, "permission": f"PERMISSION_{permission}"}
        assert api.ExplainPermission(auditor, **asked).verdict == VERDICT_GRANTED, permission
    assert api.GetPlatformDefaults(auditor.token(["api.read"])).revision


def test_a_platform_auditor_finds_a_subject_in_its_tenant(api, tenant, other_tenant):
    auditor, project_id = tenant.member("platformAuditor"), other_tenant.project()
    viewer = other_tenant.member("viewer", project_id)
    found = api.ListSubjectAccess(auditor, subject_id=viewer.subject)
    assert (found.tenant_id, len(found.projects)) == (other_tenant.id, 1)
    assert not api.ListSubjectAccess(tenant.admin, subject_id=viewer.subject).member
    assert [grant.role for grant in api.ListSubjectAccess(auditor).grants] == [pb.ROLE_AUDITOR]


def test_a_grant_bears_only_on_its_own_project():
    owner = Grant("g", "ana", "acme", "a", pb.ROLE_OWNER, pb.RESOURCE_TYPE_PROJECT, pb.GRANT_SOURCE_DIRECT, "bo", None)
    in_a, in_b = (ProjectRef(name, "acme", pb.PROJECT_STATE_ACTIVE, False) for name in "ab")
    assert [evaluate([owner], NO_BLOCKS, project).grants for project in (in_a, in_b, None)] == [[owner], [], []]


def test_a_tenant_claim_keeps_a_platform_role_from_opening_another_membership(grpc_api, tenant, other_tenant):
    resolver, there = tenant.member("platformAuditor"), other_tenant.project()
    other_tenant.member("owner", there, subject=resolver.subject)
    assert grpc_api.ResolveScope(resolver, project_id=there).roles == [pb.ROLE_OWNER]
    assert refusal(grpc_api.ResolveScope, resolver.token(tid=tenant.id), project_id=there).code == "not_found"


def test_a_member_of_several_tenants_sends_large_and_repeated_requests_without_a_selector(api, tenant, other_tenant):
    workspace = Workspace(api, other_tenant)
    admin, delegate = workspace.admin, other_tenant.member()
    tenant.member(subject=admin.subject)
    other_tenant.member("owner", workspace.id, subject=admin.subject)
    large = {"expected_revision": 1, "configuration": team(*(f"agent-{n}" for n in range(20)), charter="x" * 4000)}
    assert workspace.UpdateConfiguration(**large).revision == 2
    hidden, missing = (
        refusal(api.UpdateConfiguration, admin, project_id=each, **large) for each in (tenant.project(), uuid4().hex)
    )
    assert (hidden.code, hidden.message) == (missing.code, missing.message)
    lent = {"grantee_id": delegate.subject, "role": "ROLE_REVIEWER", "expires_at": in_days(1), "reason": "Cover"}
    first, again = (workspace.Delegate(headers={"idempotency-key": "once"}, **lent) for _ in range(2))
    assert first == again


def test_only_the_project_that_a_large_request_ends_up_naming_counts(grpc_api, tenant):
    project_id = tenant.project()
    named, cleared = (ExplainPermissionRequest(project_id=each).SerializeToString() for each in (project_id, ""))
    asked = ExplainPermissionRequest(permission="PERMISSION_WRITE_PROJECTS").SerializeToString()
    owner = tenant.member("owner", project_id)
    # Protobuf keeps a field's last value.
    for times in (1, 2000):
        assert refusal(grpc_api.ExplainPermission, owner, named * times + cleared + asked).fields == ["projectId"]


@pytest.mark.parametrize("subject", ["iss:https://ci.example/a#repo:acme/api:ref:main/", "a%2Fb%25 {c}?d;e+f"])
def test_any_subject_can_stand_in_a_path(api, tenant, subject):
    workspace = Workspace(api, tenant)
    tenant.member(subject=subject)
    about = {"subject_id": subject}
    assert workspace.AddRole(role="ROLE_REVIEWER", **about).subject_id == subject
    assert workspace.SetMembership(roles=["ROLE_OBSERVER"], **about).roles == [pb.ROLE_OBSERVER]
    assert workspace.RemoveRole(role="ROLE_OBSERVER", **about).roles == []
    group = {"group_id": api.CreateGroup(tenant.admin, name="team").group_id}
    api.AddGroupMember(tenant.admin, **group, **about)
    assert [each.subject_id for each in api.ListGroupMembers(tenant.admin, **group).members] == [subject]
    api.RemoveGroupMember(tenant.admin, **group, **about)
    api.RemoveMember(tenant.admin, **about)
    assert refusal(workspace.AddRole, role="ROLE_REVIEWER", **about).code == "principal_not_found"
