from datetime import UTC

import pytest

from controlplane.projects.v1 import explanations_pb2 as pb
from controlplane.projects.v1 import roles_pb2
from tests.support.apis import refusal
from tests.support.workspaces import eventually, in_days


@pytest.fixture
def why(api, auditor, workspace):
    def ask(member, permission="REVIEW", by=auditor, **fields):
        return api.ExplainPermission(
            by, project_id=workspace.id, subject_id=member.subject, permission=f"PERMISSION_{permission}", **fields
        )

    return ask


def test_a_role_is_followed_from_before_it_was_given_to_after_its_holder_left(why, workspace, tenant, now):
    before = now()
    ana = tenant.member()
    assert why(ana, at=before).verdict == pb.VERDICT_NOT_A_MEMBER
    missing = why(ana)
    assert missing.verdict == pb.VERDICT_NO_ROLE
    assert "needs the role workspaceAdmin or reviewer" in missing.summary

    workspace.SetMembership(subject_id=ana.subject, roles=["ROLE_REVIEWER", "ROLE_OBSERVER"])
    granted = why(ana)
    assert granted.verdict == pb.VERDICT_GRANTED
    assert [(g.role, g.granted_by) for g in granted.giving] == [(roles_pb2.ROLE_REVIEWER, workspace.admin.subject)]
    assert [g.role for g in granted.other] == [roles_pb2.ROLE_OBSERVER]

    workspace.SuspendProject()
    assert why(ana).verdict == pb.VERDICT_PROJECT_NOT_ACTIVE
    assert why(ana, "READ_PROJECTS").verdict == pb.VERDICT_GRANTED
    workspace.ResumeProject()

    workspace.RemoveRole(by=tenant.admin, subject_id=ana.subject, role="ROLE_REVIEWER")
    revoked = why(ana)
    ending = revoked.lapsed[0].ending
    assert (revoked.verdict, ending.ended_by) == (pb.VERDICT_REVOKED, tenant.admin.subject)
    assert (
        f"ended by '{tenant.admin.subject}' at {ending.ended_at.ToDatetime(UTC):%Y-%m-%dT%H:%M:%SZ}" in revoked.summary
    )
    assert why(ana, at=ending.ended_at).verdict == pb.VERDICT_REVOKED
    assert why(ana, at=granted.giving[0].granted_at).verdict == pb.VERDICT_GRANTED
    assert why(ana, by=ana).verdict == pb.VERDICT_REVOKED

    tenant.remove(ana)
    left = why(ana)
    assert (left.verdict, left.membership_ending.ended_by) == (pb.VERDICT_MEMBERSHIP_ENDED, "test")
    assert why(ana, at=granted.as_of).verdict == pb.VERDICT_GRANTED


def test_a_delegation_is_named_and_so_is_how_it_ended(why, workspace, tenant):
    deputy, brief, second = tenant.member(), tenant.member(), tenant.member()
    workspace.delegate(deputy, "ROLE_WORKSPACE_ADMIN")
    lent = why(deputy)
    assert (lent.verdict, lent.giving[0].delegated, lent.giving[0].reason) == (pb.VERDICT_GRANTED, True, "on leave")
    assert why(deputy, "ADMINISTER_WORKSPACE").verdict == pb.VERDICT_NOT_DELEGABLE

    reviewer = workspace.member("reviewer")
    workspace.delegate(second, by=reviewer)
    tenant.remove(reviewer)
    assert "(the grantor's role ended: left the tenant)" in why(second).summary

    given = workspace.delegate(brief, expires_at=in_days(seconds=3))
    eventually(lambda: why(brief).verdict == pb.VERDICT_EXPIRED)
    assert why(brief, at=given.granted_at).verdict == pb.VERDICT_GRANTED
    assert why(brief, at=given.expires_at).verdict == pb.VERDICT_EXPIRED


def test_callers_are_told_when_only_their_token_is_in_the_way(why, workspace):
    owner = workspace.member("owner")
    assert not why(owner, "WRITE_PROJECTS", by=owner).withheld_by_token
    assert why(owner, "WRITE_PROJECTS", by=owner.token(["api.read"])).withheld_by_token


def test_a_permission_on_the_tenant_needs_no_project(api, tenant, auditor, other_tenant):
    ask = {"subject_id": tenant.admin.subject, "permission": "PERMISSION_CREATE_PROJECTS"}
    assert api.ExplainPermission(auditor, **ask).verdict == pb.VERDICT_GRANTED
    abroad = other_tenant.member("platformAuditor")
    assert api.ExplainPermission(abroad, **ask).verdict == pb.VERDICT_NOT_A_MEMBER
    assert api.ExplainPermission(abroad, tenant_id=tenant.id, **ask).verdict == pb.VERDICT_GRANTED
    assert refusal(api.ExplainPermission, auditor, permission="PERMISSION_REVIEW").fields == ["projectId"]
    assert refusal(api.ExplainPermission, auditor, project_id=tenant.project(), **ask).fields == ["projectId"]
    assert refusal(api.ExplainPermission, auditor, at=in_days(1), **ask).fields == ["at"]


def test_who_am_i_lists_every_tenant_unless_the_token_names_one(api, tenant, other_tenant, auditor):
    other_tenant.member("platformAdmin", subject=auditor.subject)
    found = api.WhoAmI(auditor)
    assert found.subject_id == auditor.subject
    assert {own.tenant_id: [grant.role for grant in own.grants] for own in found.tenants} == {
        tenant.id: [roles_pb2.ROLE_AUDITOR],
        other_tenant.id: [roles_pb2.ROLE_PLATFORM_ADMIN],
    }
    assert [own.tenant_id for own in api.WhoAmI(auditor.token(tid=tenant.id)).tenants] == [tenant.id]
    tenant.remove(auditor)
    assert [own.tenant_id for own in api.WhoAmI(auditor).tenants] == [other_tenant.id]


def test_an_expiring_administrator_is_told_what_the_role_cannot_do_in_any_state(why, workspace, tenant):
    brief, reviewer = tenant.member(), workspace.member("reviewer")
    workspace.CreateGrant(subject_id=brief.subject, role="ROLE_WORKSPACE_ADMIN", expires_at=in_days(1))
    for move in (workspace.ResumeProject, workspace.SuspendProject, workspace.CloseProject):
        move()
        found = why(brief, "ADMINISTER_WORKSPACE")
        assert found.verdict == pb.VERDICT_GRANTED
        assert "The role expires, so through it they cannot give or take roles" in found.summary
        assert "take access away" not in found.summary
        refused = refusal(workspace.RemoveRole, by=brief, subject_id=reviewer.subject, role="ROLE_REVIEWER")
        assert "expires, so you cannot give or take roles" in refused.message
        assert "expires" not in why(workspace.admin, "ADMINISTER_WORKSPACE").summary
    assert "cannot" not in why(brief, "READ_PROJECTS").summary


def test_an_owner_is_told_that_they_can_reopen_an_archive_but_not_a_suspension(why, workspace):
    owner = workspace.member("owner")
    revision = workspace.GetProjectEntry().revision
    workspace.UpdateProjectEntry(by=owner, expected_revision=revision, name="Old", state="LIFECYCLE_ARCHIVED")
    assert "reopen" in why(owner, "WRITE_PROJECTS").summary
    workspace.SuspendProject()
    assert "reopen" not in why(owner, "WRITE_PROJECTS").summary
