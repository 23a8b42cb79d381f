"""The `Grants` service: who may give what, expiry, reviews and last use."""

from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from controlplane.projects.v1 import roles_pb2 as pb
from projects_config.dev.postgres import SUPERUSER
from tests.support.apis import GrpcApi, refusal
from tests.support.blocks import block
from tests.support.groups import Team
from tests.support.workspaces import Workspace, eventually, in_days, pass_time


@pytest.fixture
def workspace(api, tenant):
    return Workspace(api, tenant)


def test_all_ten_roles_are_given_and_taken(grpc_api, workspace, tenant):
    ana = tenant.member()
    for role in range(pb.ROLE_OWNER, pb.ROLE_OBSERVER + 1):
        terms = {"subject_id": ana.subject, "role": role, "expires_at": in_days(1), "reason": " audit "}
        given = workspace.CreateGrant(by=tenant.admin, **terms)
        assert (given.project_key, given.reason, given.source) == (
            workspace.created.key,
            "audit",
            pb.GRANT_SOURCE_DIRECT,
        )
        assert grpc_api.ResolveScope(ana, project_id=workspace.id).roles == [role]
        assert "holds this role until" in refusal(workspace.CreateGrant, by=tenant.admin, **terms).message
        for _ in range(2):
            workspace.DeleteGrant(by=tenant.admin, grant_id=given.grant_id)
    assert refusal(workspace.GetProjectEntry, by=ana).status == 404


@pytest.mark.parametrize(
    ("fields", "blamed"),
    [
        ({"subject_id": None}, "subjectId"),
        ({"group_id": "x"}, "subjectId"),
        ({"role": pb.ROLE_TENANT_ADMIN}, "role"),
        ({"expires_at": in_days(-1)}, "expiresAt"),
        ({"expires_at": in_days(4000)}, "expiresAt"),
        ({"reason": "a\nb"}, "reason"),
    ],
)
def test_a_bad_grant_names_its_field(workspace, fields, blamed):
    usual = {"subject_id": workspace.admin.subject, "role": pb.ROLE_REVIEWER}
    assert refusal(workspace.CreateGrant, **usual | fields).fields == [blamed]


def test_a_workspace_admin_gives_only_workspace_roles_and_only_to_its_own_groups(api, workspace, tenant):
    own, other = Team(api, tenant, "own", workspace.admin), Team(api, tenant, "other")
    workspace.CreateGrant(group_id=own.id, role=pb.ROLE_REVIEWER)
    assert "not in" in refusal(workspace.CreateGrant, group_id=other.id, role=pb.ROLE_REVIEWER).message
    assert refusal(workspace.CreateGrant, group_id=own.id, role=pb.ROLE_OWNER).status == 403
    viewer, reviewer = (other.give(workspace.id, role).grant_id for role in (pb.ROLE_VIEWER, pb.ROLE_REVIEWER))
    assert refusal(workspace.DeleteGrant, grant_id=viewer).status == 403
    assert refusal(workspace.DeleteGrant, by=workspace.member("reviewer"), grant_id=reviewer).status == 403
    for grant_id, wrong_scope in ((viewer, "factory.projects.admin"), (reviewer, "projects.admin")):
        narrow = tenant.admin.token(["api.read", wrong_scope])
        assert "scope" in refusal(workspace.DeleteGrant, by=narrow, grant_id=grant_id).message
    workspace.DeleteGrant(grant_id=reviewer)


def test_a_groups_role_ends_through_the_group_and_spares_the_last_administrator(api, workspace, tenant):
    team = Team(api, tenant, "leads", lead := tenant.member())
    given = team.give(workspace.id, pb.ROLE_WORKSPACE_ADMIN)
    assert refusal(team.give, workspace.id, pb.ROLE_WORKSPACE_ADMIN).code == "role_assignment_exists"
    workspace.RemoveRole(by=lead, subject_id=workspace.admin.subject, role=pb.ROLE_WORKSPACE_ADMIN)
    (written_out,) = workspace.ListGrants(by=lead).grants

    alone = refusal(workspace.DeleteGrant, by=tenant.admin, grant_id=written_out.grant_id)
    assert (alone.code, "'leads'" in alone.message) == ("grant_comes_from_group", True)
    assert refusal(workspace.DeleteGrant, by=tenant.admin, grant_id=given.grant_id).code == "last_workspace_admin"
    (vacancy,) = team.DeleteGroup().vacancies
    assert (vacancy.project_id, vacancy.role) == (workspace.id, pb.ROLE_WORKSPACE_ADMIN)


def test_an_expiring_role_is_not_passed_on_and_can_be_given_again_at_once(installation, api, workspace, tenant, sql):
    ana, ben = tenant.member(), tenant.member()
    team = Team(api, tenant, "cover", ana)
    team.give(workspace.id, pb.ROLE_WORKSPACE_ADMIN, expires_at=in_days(1))
    for holder in ({"subject_id": ana.subject}, {"group_id": team.id}):
        assert "expires" in refusal(workspace.CreateGrant, by=ana, role=pb.ROLE_REVIEWER, **holder).message
    own = workspace.CreateGrant(subject_id=ben.subject, role=pb.ROLE_REVIEWER, expires_at=in_days(1))
    workspace.DeleteGrant(by=ben, grant_id=own.grant_id)

    pass_time(installation, workspace.id, timedelta(days=2))
    team.AddGroupMember(subject_id=ben.subject)
    assert [refusal(workspace.GetProjectEntry, by=each).status for each in (ana, ben)] == [404, 404]
    team.give(workspace.id, pb.ROLE_WORKSPACE_ADMIN, expires_at=in_days(1))

    assert workspace.GetProjectEntry(by=ben)
    assert [each["change"] for each in workspace.events(sql, "group-grant-changed")] == [
        "granted",
        "expired",
        "granted",
    ]


def test_a_review_holds_only_what_its_caller_oversees_or_its_own(api, tenant):
    mine, theirs = Workspace(api, tenant), Workspace(api, tenant)
    ana, boss = mine.member("viewer"), mine.admin
    team = Team(api, tenant, "all", ana, boss)
    team.give(theirs.id, pb.ROLE_REVIEWER)

    def seen(by, **filters):
        reply = api.ListGrants(by, **filters)
        return {(grant.subject_id, grant.project_id) for grant in (*reply.grants, *reply.group_grants)}

    own = {(ana.subject, mine.id), (ana.subject, theirs.id)}
    overseen = {(ana.subject, mine.id), (boss.subject, mine.id), (boss.subject, theirs.id)}
    assert seen(ana) == seen(ana, subject_id=ana.subject) == own
    assert seen(ana, project_id=mine.id, subject_id=ana.subject) == seen(boss, subject_id=ana.subject) == own & overseen
    assert seen(boss) == overseen
    assert seen(boss, group_id=team.id) == {(boss.subject, theirs.id)}
    rest = {(tenant.admin.subject, ""), (theirs.admin.subject, theirs.id), ("", theirs.id)}
    assert seen(tenant.admin) == own | overseen | rest
    assert (api.ListGrants(tenant.admin).whole_tenant, api.ListGrants(boss).whole_tenant) == (True, False)


def test_every_page_of_a_review_describes_one_instant(api, tenant, workspace):
    people = [tenant.member() for _ in range(3)]
    team = Team(api, tenant, "all", *people)
    for role in (pb.ROLE_VIEWER, pb.ROLE_REVIEWER, pb.ROLE_OPERATOR):
        team.give(workspace.id, role)
    block(tenant, subject_id=people[0].subject)
    whole, pages = api.ListGrants(tenant.admin), [api.ListGrants(tenant.admin, page_size=2)]
    team.DeleteGroup()
    while token := pages[-1].next_page_token:
        pages.append(api.ListGrants(tenant.admin, page_size=2, page_token=token))

    for name, count in (("grants", 11), ("group_grants", 3)):
        ids = [grant.grant_id for grant in getattr(whole, name)]
        assert ([grant.grant_id for page in pages for grant in getattr(page, name)], len(ids)) == (ids, count)
    assert {grant.subject_id for grant in whole.grants if grant.blocked} == {people[0].subject}
    assert len(api.ListGrants(tenant.admin, at=whole.as_of, group_id=team.id).grants) == 9
    assert not api.ListGrants(tenant.admin, group_id=team.id).grants


def test_last_use_is_recorded_without_touching_the_grant(grpc_api, tenant, project_id, sql):
    user, idle, forgotten = (tenant.member("viewer", project_id) for _ in range(3))
    versions = "SELECT xmin::text, xmax::text FROM grants WHERE subject = %s"
    before = sql.execute(versions, [user.subject]).fetchall()

    def last_uses(**filters):
        listed = grpc_api.ListGrants(tenant.admin, project_id=project_id, **filters).grants
        return {grant.subject_id: grant.last_used_on for grant in listed}

    began = datetime.now(UTC).date()
    for member in (user, forgotten):
        sql.execute(
            "INSERT INTO grant_uses (grant_id, last_used_on) SELECT id, %s FROM grants WHERE subject = %s",
            [began - timedelta(days=92), member.subject],
        )
    grpc_api.ResolveScope(tenant.member("scopeResolver"), project_id=project_id, subject_id=user.subject)
    grpc_api.AuthorizationContext(idle)
    grpc_api.GetPastScope(tenant.admin, project_id=project_id, subject_id=idle.subject)

    eventually(lambda: last_uses()[user.subject] >= began.isoformat())
    assert last_uses()[idle.subject] == ""
    assert (list(last_uses(unused_for_days=90)), last_uses(unused_for_days=94)) == ([forgotten.subject], {})
    assert sql.execute(versions, [user.subject]).fetchall() == before


def test_a_grant_from_before_the_upgrade_is_unused_only_since_then(installation, grpc_api, tenant, project_id, sql):
    upgraded, never_used = (tenant.member("viewer", project_id).subject for _ in range(2))
    with psycopg.connect(installation.postgres.url(SUPERUSER)) as superuser:
        superuser.execute("SET LOCAL session_replication_role = replica")
        backdate = "UPDATE projects_config.grants SET granted_at = granted_at - interval '1 year' WHERE project_id = %s"
        superuser.execute(backdate, [project_id])
    query = (
        "INSERT INTO grant_uses (grant_id, recorded_since) SELECT id, current_date - 9 FROM grants WHERE subject = %s"
    )
    sql.execute(query, [upgraded])
    for days, expected in ((90, {never_used}), (5, {never_used, upgraded})):
        listed = grpc_api.ListGrants(tenant.admin, project_id=project_id, unused_for_days=days).grants
        assert {grant.subject_id for grant in listed} == expected


def test_the_admin_claim_gives_only_workspace_roles_and_none_to_its_holder(start_server, tenant, project_id):
    claim = {"Projects__PlatformAdminClaim__Name": "roles", "Projects__PlatformAdminClaim__Value": "PlatformAdmin"}
    api, holder, ana = GrpcApi(start_server(**claim)), tenant.member(), tenant.member()
    token, project = holder.token(roles=["PlatformAdmin"], tenant_id=tenant.id), {"project_id": project_id}
    team = Team(api, tenant, "holders", holder)
    for role, to in (
        (pb.ROLE_OWNER, {"subject_id": ana.subject}),
        (pb.ROLE_REVIEWER, {"subject_id": holder.subject}),
        (pb.ROLE_REVIEWER, {"group_id": team.id}),
    ):
        assert refusal(api.CreateGrant, token, role=role, **project, **to).status == 403
    given = api.CreateGrant(token, role=pb.ROLE_REVIEWER, subject_id=ana.subject, **project)
    assert given in api.ListGrants(token, **project).grants
    assert not api.ListGrants(token).grants
    api.DeleteGrant(token, grant_id=given.grant_id, **project)

    # Nor does a role that expires turn the claim into a right of the holder's own.
    own = {"role": pb.ROLE_WORKSPACE_ADMIN, "subject_id": holder.subject, **project}
    api.CreateGrant(tenant.admin, expires_at=in_days(1), **own)
    for give in (api.CreateGrant, api.AddRole):
        assert "admin claim" in refusal(give, token, **own).message
    api.close()


@pytest.mark.parametrize(
    ("role", "givers", "scope"),
    [
        ("Viewer", "TenantAdmin", "projects.admin"),
        ("Reviewer", "TenantAdmin or WorkspaceAdmin", "factory.projects.admin"),
    ],
)
def test_a_refusal_says_what_the_role_being_given_takes(workspace, tenant, role, givers, scope):
    owner, stranger, reader = workspace.member("owner"), tenant.member(), tenant.admin.token(["api.read"])
    for rpc, terms in (
        (workspace.CreateGrant, {"subject_id": owner.subject}),
        (workspace.CreateEntitlement, {"approvals": 1, "max_seconds": 3600}),
    ):
        no_role, no_scope, hidden = (
            refusal(rpc, by=by, role=f"ROLE_{role.upper()}", **terms) for by in (owner, reader, stranger)
        )
        assert (no_role.code, no_scope.code, hidden.code) == ("forbidden", "forbidden", "not_found")
        assert no_role.message.endswith(f"It takes the role {givers} to give the role {role}.")
        assert no_scope.message == f"The token needs the scope {scope} to give the role {role}."
        assert hidden.message == "The project does not exist, or you have no access to it."
    unknown = refusal(workspace.DeleteGrant, by=reader, grant_id=workspace.id)
    assert "factory.projects.admin for a workspace role, or projects.admin for any other" in unknown.message
