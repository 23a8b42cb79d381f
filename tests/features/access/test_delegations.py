from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, timedelta

import pytest

from controlplane.projects.v1 import roles_pb2 as pb
from tests.support.apis import refusal
from tests.support.workspaces import Workspace, blocked_by, eventually, in_days, site


@pytest.fixture
def workspace(grpc_api, tenant):
    return Workspace(grpc_api, tenant)


@pytest.fixture(scope="module")
def unreconciled(installation, new_database):
    with site(installation, new_database(), Projects__Delegation__ReconcileSeconds=0) as running:
        yield running


def test_a_scope_shows_a_delegation_with_its_grantor_and_expiry(workspace):
    grantee, until = workspace.tenant.member(), in_days(30, -60)
    lent = workspace.delegate(grantee, expires_at=until)
    (grant,) = workspace.ResolveScope(by=grantee).grants
    assert (grant.grant_id, grant.delegated, grant.grantor_id) == (lent.delegation_id, True, workspace.admin.subject)
    assert grant.expires_at.ToDatetime(UTC) == until


def test_a_bad_delegation_names_its_field(workspace, other_tenant):
    grantee = workspace.tenant.member()
    for field, wrong in [
        ("granteeId", {"grantee_id": ""}),
        ("granteeId", {"grantee_id": workspace.admin.subject}),
        ("role", {"role": pb.ROLE_PLATFORM_ADMIN}),
        ("role", {"role": pb.ROLE_VIEWER}),
        ("expiresAt", {"expires_at": None}),
        ("expiresAt", {"expires_at": in_days(seconds=-1)}),
        ("expiresAt", {"expires_at": in_days(30, 600)}),
        ("reason", {"reason": " "}),
        ("reason", {"reason": "x" * 501}),
        ("reason", {"reason": "\x1b[2J"}),
    ]:
        assert refusal(workspace.delegate, grantee, **wrong).fields == [field]
    assert refusal(workspace.delegate, other_tenant.admin).code == "principal_not_found"
    assert not workspace.GetProject().delegations


def test_only_a_party_or_an_administrator_revokes(workspace):
    grantor, grantee, deputy = workspace.member("reviewer"), workspace.member("viewer"), workspace.tenant.member()
    workspace.delegate(deputy, pb.ROLE_WORKSPACE_ADMIN)
    bystanders = (deputy, workspace.member("owner"))
    for revoker in (grantor, grantee, workspace.admin, workspace.tenant.admin):
        lent = {"delegation_id": workspace.delegate(grantee, by=grantor).delegation_id}
        assert {refusal(workspace.RevokeDelegation, by=other, **lent).code for other in bystanders} == {"forbidden"}
        revoked = workspace.RevokeDelegation(by=revoker, **lent)
        assert revoked.HasField("revoked_at")
        assert workspace.RevokeDelegation(by=revoker, **lent) == revoked


def test_a_delegation_rests_on_the_least_role_that_covers_it_and_ends_with_it_for_good(workspace):
    grantor, grantee = workspace.member("workspaceAdmin"), workspace.tenant.member()
    both = {"subject_id": grantor.subject, "roles": [pb.ROLE_WORKSPACE_ADMIN, pb.ROLE_REVIEWER]}
    workspace.SetMembership(**both)
    for role in (pb.ROLE_REVIEWER, pb.ROLE_OPERATOR, pb.ROLE_OBSERVER):
        workspace.delegate(grantee, role, by=grantor)
    workspace.RemoveRole(subject_id=grantor.subject, role=pb.ROLE_WORKSPACE_ADMIN)
    workspace.SetMembership(**both)
    assert workspace.ResolveScope(by=grantee).roles == [pb.ROLE_REVIEWER, pb.ROLE_OBSERVER]


def test_revoking_reaches_no_direct_grant_and_no_other_project(workspace, grpc_api):
    elsewhere = Workspace(grpc_api, workspace.tenant)
    foreign = elsewhere.delegate(workspace.admin).delegation_id
    for wrong in (foreign, workspace.ResolveScope().grants[0].grant_id, "nonsense"):
        assert refusal(workspace.RevokeDelegation, delegation_id=wrong).code == "not_found"


def test_a_grantor_has_a_bounded_number_in_force(workspace):
    grantee = workspace.tenant.member()
    last = [workspace.delegate(grantee) for _ in range(100)][-1]
    assert "Revoke one first" in refusal(workspace.delegate, grantee).message
    workspace.RevokeDelegation(delegation_id=last.delegation_id)
    workspace.delegate(grantee)


def test_no_answer_outlives_the_expiry_without_the_reconciler(unreconciled):
    workspace = Workspace(unreconciled.api, unreconciled.new_tenant())
    grantee, resolver = workspace.tenant.member(), workspace.tenant.member("scopeResolver")
    lent = workspace.delegate(grantee)
    assert workspace.ResolveScope(by=grantee).roles == [pb.ROLE_REVIEWER]
    unreconciled.pass_time(workspace.id, lent.expires_at.ToDatetime(UTC) - in_days(seconds=0.5))
    expired = False
    while not expired:
        query = "SELECT expires_at <= clock_timestamp() AS expired FROM grants WHERE id = %s"
        expired = unreconciled.sql.execute(query, [lent.delegation_id]).fetchone()["expired"]
        roles = workspace.ResolveScope(by=resolver, subject_id=grantee.subject).roles
    assert not roles
    assert refusal(workspace.GetProject, by=grantee).code == "not_found"
    assert not workspace.api.AuthorizationContext(grantee).effective_authority
    assert not workspace.api.ListProjects(grantee).projects
    assert [event["change"] for event in workspace.events(unreconciled.sql, "delegation-changed")] == ["granted"]


def test_a_write_that_waited_for_a_lock_across_the_expiry_is_refused(unreconciled):
    sql, workspace = unreconciled.sql, Workspace(unreconciled.api, unreconciled.new_tenant())
    grantee = workspace.tenant.member()
    lent = workspace.delegate(grantee)
    with ThreadPoolExecutor(1) as pool:
        with sql.transaction():
            sql.execute("SELECT lock_authority(%s, true, NULL, false)", [workspace.tenant.id])
            waiting = pool.submit(refusal, workspace.RevokeDelegation, by=grantee, delegation_id=lent.delegation_id)
            eventually(lambda: blocked_by(sql))
            # It now expired after the waiting transaction began, so that transaction's `now()` would miss it.
            unreconciled.pass_time(workspace.id, lent.expires_at.ToDatetime(UTC) - in_days())
        assert waiting.result().code == "not_found"


def test_each_expiry_has_one_event_with_several_replicas(installation, new_database, start_server):
    eager = {"Projects__Delegation__ReconcileSeconds": 0.02}
    with site(installation, new_database(), **eager) as running:
        start_server(**running.database, **eager)
        workspace = Workspace(running.api, running.new_tenant())
        grantee = workspace.tenant.member()
        ids = [workspace.delegate(grantee, expires_at=in_days(1, n / 100)).delegation_id for n in range(40)]
        running.pass_time(workspace.id, timedelta(days=1))
        eventually(lambda: not running.sql.execute("SELECT FROM grants WHERE ended_at IS NULL AND role = 9").rowcount)
        assert not workspace.RevokeDelegation(delegation_id=ids[0]).HasField("revoked_at")
        ended = workspace.events(running.sql, "delegation-changed")[len(ids) :]
        assert sorted((event["delegationId"], event["change"]) for event in ended) == [
            (id, "expired") for id in sorted(ids)
        ]


def test_a_role_that_cannot_be_lent_is_named_with_the_cause(workspace):
    deputy, brief, other = (workspace.tenant.member() for _ in range(3))
    workspace.delegate(deputy, "ROLE_WORKSPACE_ADMIN")
    workspace.CreateGrant(subject_id=brief.subject, role=pb.ROLE_REVIEWER, expires_at=in_days(1))
    for by, told in (
        (deputy, "Your role WorkspaceAdmin here is delegated, and a role that is delegated never gives delegateRoles."),
        (brief, "Your role Reviewer here expires, and a role that expires never gives delegateRoles."),
        (workspace.member("viewer"), "You hold no role that gives delegateRoles"),
    ):
        refused = refusal(workspace.delegate, other, by=by)
        assert (refused.code, refused.message[: len(told)]) == ("forbidden", told)
    assert "delegated never gives administerWorkspace" in refusal(workspace.SuspendProject, by=deputy).message
