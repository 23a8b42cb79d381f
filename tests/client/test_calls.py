import subprocess
import sys
from dataclasses import replace

import grpc
import pytest
from google.rpc import error_details_pb2, status_pb2

from controlplane.projects.v1.workspace_pb2 import ListProjectsRequest
from projects_config import client as library
from projects_config.client import Client, ErrorReason, SetupError
from projects_config.dev.files import free_ports
from tests.support.front import Hold, lose_reply, shed

SKILL = b"---\nname: notes\ndescription: Takes notes.\n---\nWrite it down.\n"


def test_errors_are_typed_and_carry_the_details(connect, tenant, server):
    admin = connect(tenant.admin)
    project_id = admin.create_project(key="web", name="Web").project_id
    with pytest.raises(library.InvalidArgument) as refused:
        admin.update_configuration(
            project_id=project_id, expected_revision=1, configuration={"run_limits": {"max_model_turns": 0}}
        )
    assert refused.value.reason == ErrorReason.INVALID_CONFIGURATION
    assert refused.value.violations[0].field.endswith("runLimits.maxModelTurns")
    assert server.logged(request_id=refused.value.request_id)
    with pytest.raises(library.Conflict):
        admin.create_project(key="web", name="Web")
    with pytest.raises(library.PermissionDenied):
        admin.get_platform_defaults()
    with pytest.raises(library.NotFound):
        connect(tenant.member()).get_project(project_id=project_id)


def test_a_lost_reply_is_retried_under_one_key(connect, front, tenant):
    admin = connect(tenant.admin)
    front.faults += [lose_reply, shed]
    project_id = admin.create_project(key="web", name="Web").project_id
    assert len(front.seen) == 3
    assert admin.create_project(key="web", name="Web", idempotency_key=front.seen[0].headers["idempotency-key"])
    candidate = {"skill_markdown": SKILL}
    digest = admin.preview_skill(candidate=candidate).content_digest
    front.faults.append(lose_reply)
    admin.import_skill(project_id=project_id, candidate=candidate, expected_content_digest=digest)
    assert len(admin.list_skills(project_id=project_id).revisions) == 1


def test_an_unsafe_write_is_sent_again_only_if_the_service_says_that_it_did_nothing(connect, front, tenant):
    def overloaded(context, forward):
        status = status_pb2.Status()
        status.details.add().Pack(error_details_pb2.ErrorInfo(reason="OVERLOADED"))
        context.set_trailing_metadata([("grpc-status-details-bin", status.SerializeToString())])
        context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, "busy")

    admin = connect(tenant.admin)
    made = admin.create_project_entry(name="First")
    front.faults += [overloaded, lose_reply]
    with pytest.raises(library.Unavailable) as failed:
        admin.update_project_entry(project_id=made.project_id, expected_revision=1, name="Once", state=made.state)
    assert failed.value.outcome_unknown
    front.faults.append(shed)
    assert [project.name for project in admin.list_project_entries().projects] == ["Once"]


def test_calls_end_at_their_deadline_or_last_attempt(connect, front, tenant):
    front.faults += [shed] * 2
    with pytest.raises(library.Overloaded):
        connect(tenant.admin, attempts=2).list_projects()
    front.faults.append(hold := Hold())
    with pytest.raises(library.DeadlineExceeded) as late:
        connect(tenant.admin).list_projects(timeout=0.1)
    hold.release.set()
    assert not late.value.outcome_unknown
    nowhere = replace(front.endpoint, address=f"127.0.0.1:{free_ports(1)[0]}")
    with pytest.raises(library.Unavailable):
        next(connect(tenant.admin, nowhere, attempts=2).watch_events())


def test_pages_are_followed(connect, tenant):
    admin, keys = connect(tenant.admin), ["aaa", "bbb", "ccc"]
    for key in keys:
        admin.create_project(key=key, name=key)
    request = ListProjectsRequest(page_size=2)
    pages = admin.pages(admin.list_projects, request)
    assert [[project.key for project in page.projects] for page in pages] == [keys[:2], keys[2:]]
    assert not request.page_token


def test_wrong_files_are_named(front):
    for field, wrong, fault in [
        ("key_file", "missing.pem", "Cannot read missing.pem"),
        ("key_file", front.endpoint.ca_file, "unencrypted key"),
        ("ca_file", front.endpoint.key_file, "CA certificate"),
    ]:
        with pytest.raises(SetupError, match=fault):
            Client(replace(front.endpoint, **{field: wrong}), "token")


def test_a_callers_mistakes_are_type_errors(tmp_path):
    (tmp_path / "use.py").write_text(
        "from projects_config.client import AsyncClient, Client\n"
        "async def use(one: Client, other: AsyncClient) -> None:\n"
        "    one.create_project(key=1)\n"
        "    (await other.resolve_scope(project_id='p')).rolls\n"
        "    [page.projects[0].key for page in one.pages(one.list_projects, page_size=5)]\n"
    )
    checked = subprocess.run([sys.executable, "-m", "mypy", tmp_path / "use.py"], capture_output=True, text=True)
    assert [line.split(":")[1] for line in checked.stdout.splitlines() if ": error" in line] == ["3", "4"]
