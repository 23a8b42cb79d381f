import pytest

from controlplane.projects.v1.roles_pb2 import ROLE_OPERATOR, ROLE_VIEWER
from projects_config.authority import entitlement_store, entitlements
from projects_config.authority.entitlement_store import NewEntitlement
from projects_config.errors import ServiceError
from tests.support.access_requests import HOUR, Group, entitle, operate
from tests.support.apis import refusal
from tests.support.workspaces import Workspace


def test_an_entitlement_is_made_listed_and_ended(api, tenant, sql):
    workspace, sre = Workspace(api, tenant), Group(tenant, name="sre")
    terms = {"role": "ROLE_OPERATOR", "approvals": 2, "max_seconds": HOUR, "approver_group_id": sre.id}
    made = workspace.CreateEntitlement(**terms, headers={"Idempotency-Key": "k"})
    assert (made.project_id, made.approver_group_name, made.created_by) == (
        workspace.id,
        "sre",
        workspace.admin.subject,
    )
    assert workspace.CreateEntitlement(**terms, headers={"Idempotency-Key": "k"}) == made
    assert refusal(workspace.CreateEntitlement, **terms).code == "entitlement_exists"
    assert list(workspace.ListEntitlements().entitlements) == [made]

    elsewhere = Workspace(api, tenant)
    assert refusal(elsewhere.DeleteEntitlement, entitlement_id=made.entitlement_id).code == "not_found"
    workspace.SuspendProject()
    for _ in range(2):
        workspace.DeleteEntitlement(entitlement_id=made.entitlement_id)
    assert not workspace.ListEntitlements().entitlements
    assert [event["change"] for event in workspace.events(sql, "entitlement-changed")] == ["created", "ended"]


def test_bad_terms_are_refused_by_name(api, tenant, other_tenant):
    workspace = Workspace(api, tenant)
    usual = {"by": tenant.admin, "role": "ROLE_VIEWER", "approvals": 1, "max_seconds": HOUR}
    for change, field in (
        ({"role": "ROLE_TENANT_ADMIN"}, "role"),
        ({"approvals": None, "eligible_group_id": Group(tenant).id}, "approvals"),
        ({"approvals": 0}, "approvals"),
        ({"approvals": -1}, "approvals"),
        ({"approvals": 11}, "approvals"),
        ({"max_seconds": 0}, "maxSeconds"),
        ({"max_seconds": 30 * 86_400 + 1}, "maxSeconds"),
    ):
        refused = refusal(workspace.CreateEntitlement, **usual | change)
        assert (refused.status, refused.fields) == (400, [field]), change
    # An empty id must not open the role to every member.
    for group_id in ("", "sre", Group(other_tenant).id):
        for field in ("eligible_group_id", "approver_group_id"):
            assert refusal(workspace.CreateEntitlement, **usual, **{field: group_id}).code == "group_not_found"
    assert not workspace.ListEntitlements().entitlements
    workspace.CloseProject()
    assert refusal(workspace.CreateEntitlement, **usual).status == 409


def test_it_takes_the_right_to_give_the_role(workspace, tenant):
    sre, owners = Group(tenant), entitle(workspace, "ROLE_OWNER")
    assert "TenantAdmin may give" in refusal(entitle, workspace, "ROLE_VIEWER", by=workspace.admin).message
    assert refusal(workspace.DeleteEntitlement, entitlement_id=owners).status == 403
    assert "emergency" in refusal(entitle, workspace, approvals=0, eligible=sre, by=workspace.admin).message
    for role, scope in (("ROLE_VIEWER", "factory.projects.admin"), ("ROLE_REVIEWER", "projects.admin")):
        assert "scope" in refusal(entitle, workspace, role, by=tenant.admin.token(["api.read", scope])).message
    narrow = tenant.admin.token(["api.read", "factory.projects.admin"])
    assert "scope" in refusal(workspace.DeleteEntitlement, by=narrow, entitlement_id=owners).message


def test_a_member_sees_what_it_may_ask_for_and_no_more(api, tenant, other_tenant, pages):
    here, there, stopped, member = *(Workspace(api, tenant) for _ in range(3)), tenant.member()
    mine = {entitle(here), entitle(here, eligible=Group(tenant, member)), entitle(there)}
    entitle(here, eligible=Group(tenant))
    entitle(stopped)
    stopped.SuspendProject()
    entitle(Workspace(api, other_tenant))

    listed = [each for page in pages(api.ListEligibleEntitlements, member, page_size=2) for each in page.entitlements]

    assert sorted(each.entitlement_id for each in listed) == sorted(mine)
    assert {(each.project_name, each.HasField("created_by")) for each in listed} == {("Atlas", False)}
    (only,) = api.ListEligibleEntitlements(member, project_key=there.created.key).entitlements
    assert only.project_key == there.created.key
    assert [len(page.entitlements) for page in pages(here.ListEntitlements, None, page_size=2)] == [2, 1]


def test_many_are_made_and_ended_together_up_to_a_limit(tenant, grpc_api):
    projects = [Workspace(grpc_api, tenant).id for _ in range(3)]
    wanted = [NewEntitlement(project, ROLE_OPERATOR, 1, seconds) for project in projects for seconds in range(1, 101)]
    created = operate(tenant, entitlements.create, wanted + wanted[:1], 30)
    assert [each.terms for each in created] == wanted
    assert operate(tenant, entitlements.create, wanted, 30) == []
    with pytest.raises(ServiceError, match="may have 100 entitlements"):
        operate(tenant, entitlements.create, [NewEntitlement(projects[1], ROLE_VIEWER, 1, 1)], 30)
    held = operate(tenant, lambda tx, by: entitlement_store.page(tx, by.tenant_id))
    assert len(operate(tenant, entitlements.end, held)) == 300
