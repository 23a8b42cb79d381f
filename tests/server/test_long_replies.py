"""Replies without pages are whole, and are built with pauses for other calls."""

import asyncio

from controlplane.projects.v1.workspace_pb2 import Project
from projects_config.contract.encode import dump_in_pieces, to_json, to_lazy_plain
from projects_config.infra import pacer
from projects_config.server import long_replies
from tests.support import bulk
from tests.support.workspaces import Workspace


def test_long_lists_are_whole_and_the_same_on_both_transports(grpc_api, rest_api, sql, tenant):
    workspace, viewer = Workspace(grpc_api, tenant), tenant.member()
    ids = bulk.add_projects(sql, tenant, 1050, viewer=viewer)
    bulk.add_members(sql, tenant, workspace.id, 1050)
    named = {"project_id": workspace.id}
    for rpc, caller, request, items, count in (
        ("ListProjectEntries", viewer, {}, "projects", len(ids)),
        ("AuthorizationContext", viewer, {}, "effective_authority", len(ids)),
        ("GetProject", tenant.admin, named, "memberships", 1051),
        ("ListRoleAssignments", tenant.admin, named, "assignments", 1051),
    ):
        over_grpc, over_rest = (getattr(getattr(api, rpc)(caller, **request), items) for api in (grpc_api, rest_api))
        assert len(over_grpc) == count
        assert list(map(to_json, over_rest)) == list(map(to_json, over_grpc))


def test_a_reply_in_pieces_has_the_same_bytes():
    members = [{"subject_id": f"zoë-{n}", "granted_at": {"seconds": n}} for n in range(500)]
    project = Project(memberships=members, delegations=[{}], source_scope={"entries": [{"kind": "tool"}] * 60})
    pieces = list(dump_in_pieces(to_lazy_plain(project), 1000))
    assert b"".join(pieces) == to_json(project)
    assert max(map(len, pieces)) < 2000


def test_a_reply_serialized_in_parts_reads_as_the_same_message():
    members = [{"subject_id": f"zoë-{n}"} for n in range(2500)]
    project = Project(name="Long", memberships=members, delegations=[{}], source_scope={"entries": [{"kind": "tool"}]})
    assert (long := long_replies.long_lists(project)) == ["memberships"]
    assert Project.FromString(asyncio.run(long_replies.serialize(project, long))) == project


def test_a_paced_loop_lets_other_work_run(monkeypatch):
    monkeypatch.setattr(pacer, "SLICE_SECONDS", -1)

    async def loop():
        ran = []
        asyncio.get_running_loop().call_soon(ran.append, "other")
        await pacer.Pacer().step()
        return [*ran, "loop"]

    assert asyncio.run(loop()) == ["other", "loop"]
