"""How much of a group's cap those who are no TenantAdmin may use."""

from contextlib import closing

import pytest

from tests.support import bulk
from tests.support.apis import GrpcApi, refusal
from tests.support.groups import Team
from tests.support.manifests import Files, manifest
from tests.support.server import Server

# One member may give a small group two roles.
MAX_GRANTS = 800


@pytest.fixture(scope="module")
def capped(installation):
    server = Server(installation, Projects__Groups__MaxGrants=MAX_GRANTS).start()
    with closing(GrpcApi(server)) as api:
        yield api
    server.stop()


def test_one_member_leaves_a_group_room_for_joiners_and_for_colleagues_roles(capped, tenant, project_id):
    ana, ben = (tenant.member("workspaceAdmin", project_id) for _ in range(2))
    team = Team(capped, tenant, "sre", ana, ben)
    role = {"project_id": project_id, "group_id": team.id}
    first = capped.CreateGrant(ana, **role, role="ROLE_OBSERVER")
    capped.CreateGrant(ana, **role, role="ROLE_OPERATOR")
    refused = refusal(capped.CreateGrant, ana, **role, role="ROLE_REVIEWER")
    assert (refused.code, "2 roles from one member" in refused.message) == ("group_limit_reached", True)

    capped.CreateGrant(ben, **role, role="ROLE_REQUESTER")
    capped.DeleteGrant(ana, project_id=project_id, grant_id=first.grant_id)
    capped.CreateGrant(ana, **role, role="ROLE_REVIEWER")
    team.AddGroupMember(subject_id=tenant.member().subject)
    assert len(team.subjects()) == 3


def test_a_self_service_template_counts_against_its_user(capped, tenant):
    ana, ben = tenant.member(), tenant.member()
    Team(capped, tenant, "sre", ben)
    files = Files(capped, tenant)
    files.apply(
        manifest(templates=[{"name": "open", "selfService": True, "grants": [{"group": "sre", "role": "viewer"}]}])
    )
    for n in range(2):
        capped.CreateProject(ana, key=f"ana-{n}", name="x", template="open")
    assert refusal(capped.CreateProject, ana, key="ana-2", name="x", template="open").code == "group_limit_reached"
    for n, creator in enumerate([ben, *[tenant.admin] * 3]):
        capped.CreateProject(creator, key=f"other-{n}", name="x", template="open")
    assert len(files.project_keys()) == 6


def test_only_a_tenant_admin_takes_a_group_past_half_of_its_cap(capped, sql, tenant, project_id):
    ana = tenant.member("workspaceAdmin", project_id)
    team = Team(capped, tenant, "sre", ana)
    bulk.add_members(sql, tenant, project_id, 99)
    team.ChangeGroupMembers(add=[f"{tenant.id}-{n}" for n in range(1, 100)])
    for other in bulk.add_projects(sql, tenant, 3):
        team.give(other, "ROLE_OBSERVER")
    role = {"project_id": project_id, "group_id": team.id}
    capped.CreateGrant(ana, **role, role="ROLE_OBSERVER")
    assert "kept for new members" in refusal(capped.CreateGrant, ana, **role, role="ROLE_OPERATOR").message
    team.give(project_id, "ROLE_OPERATOR")
