import json
from contextlib import closing
from datetime import UTC, datetime, timedelta

from projects_config.cli.exits import Status
from tests.support.front import Front, lose_reply
from tests.support.workspaces import eventually


def test_a_projects_life(admin, web):
    for name in ("web", "WEB", web, web.replace("-", "")):
        assert admin.json("projects show", name)["projectId"] == web
    admin("projects rename web", "Web shop")
    admin("projects set-retention web --days 30")
    admin("projects set-sources web repository:acme/web")
    assert admin("projects suspend web") == "web is suspended.\n"
    assert admin("projects list").split() == [
        *("KEY", "NAME", "STATE", "YOUR", "ROLES", "ID"),
        *("web", "Web", "shop", "suspended", "tenantAdmin,", "workspaceAdmin", web),
    ]
    admin("projects resume web")
    shown = admin("projects show web")
    assert all(fact in shown for fact in ("30 days", "repository:acme/web", "active", admin.subject))
    assert admin("projects set-sources web --none") == "Runs of web may touch: nothing.\n"
    assert admin.json("projects set-policy web --none")["key"] == "web"
    assert admin("projects close web --yes") == "web is closed.\n"


def test_closing_asks_for_the_key(admin, web):
    assert "--yes" in admin.fails(Status.USAGE, "projects close web")
    assert admin.on_terminal("projects close web", "y\n").status == Status.FAILED
    assert admin.json("projects show web")["state"] == "Active"
    status, screen = admin.on_terminal("projects close web", "web\n")
    assert (status, "cannot be undone" in screen, "web is closed." in screen) == (0, True, True)


def test_each_kind_of_failure_has_its_status(admin, user, tenant, server, web):
    assert "projects list" in admin.fails(Status.NOT_FOUND, "projects show wbe")
    assert "projects list" in admin.fails(Status.INVALID, "projects show", "Web shop")
    assert "request " in admin.fails(Status.CONFLICT, "projects create web")
    assert "key" in admin.fails(Status.INVALID, "projects create A_")
    assert "not UTF-8" in admin.fails(Status.INVALID, "projects rename web", "caf\udce9")
    admin.fails(Status.USAGE, "projects set-retention web --days 99999999999")
    user(tenant.member("viewer", web)).fails(Status.DENIED, "projects suspend web")
    with closing(Front(server)) as front:
        front.faults += [lambda context, forward: forward(), lose_reply]
        assert "may have been made" in user(tenant.admin, front.endpoint).fails(
            Status.IN_DOUBT, "projects rename", web, "X"
        )


def test_roles_of_both_families_are_one_list(admin, user, tenant, web):
    ada = user(tenant.member())
    for role in ("viewer", "Reviewer", "ASSETMAINTAINER"):
        assert " is now " in admin("roles grant web", ada.subject, role)
    assert not admin.json("roles grant web", ada.subject, "viewer")["changed"]
    assert ada.json("access scope web")["roles"] == ["viewer", "reviewer", "assetMaintainer"]
    for role in ("viewer", "reviewer"):
        admin("roles revoke web", ada.subject, role)
    assert [one["role"] for one in admin.json("roles list web") if one["subjectId"] == ada.subject] == [
        "AssetMaintainer"
    ]
    assert "maintainAssets" in ada("access scope web")
    assert "does not hold" in admin.fails(Status.NOT_FOUND, "roles revoke web adda assetMaintainer")
    admin.fails(Status.CONFLICT, "roles revoke web", admin.subject, "workspaceAdmin")


def test_delegations(admin, tenant, web):
    bob = tenant.member().subject
    lent = admin.json(f"delegations create web {bob} reviewer --for 2d --reason Leave")
    assert datetime.fromisoformat(lent["expiresAt"]) - datetime.now(UTC) > timedelta(hours=47)
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    assert f"{day}T08:00:00Z" in admin(
        f"delegations create web {bob} operator --reason On-call --until {day}T09:00+01:00"
    )
    assert "with its zone" in admin.fails(
        Status.USAGE, f"delegations create web {bob} operator --reason x --until {day}"
    )
    assert lent["delegationId"] in admin.fails(Status.USAGE, "delegations revoke web", bob)
    admin("delegations revoke web", lent["delegationId"])
    assert "On-call" in admin("delegations list web")
    admin("delegations revoke web", bob)
    assert admin.json("delegations list web") == []


def test_events_resume_from_a_cursor(admin, user, tenant, web):
    def events(*options):
        lines = watcher("events watch --no-follow -o json --type project-created", *options)
        return [json.loads(line) for line in lines.splitlines()]

    watcher = user(tenant.member("scopeResolver"))
    assert "key=web" in watcher("events watch --project web --from current-state --no-follow")
    admin("projects create api")
    first, _ = eventually(lambda: len(found := events("--from", "oldest")) == 2 and found)
    assert [event["data"]["key"] for event in events("--cursor", first["cursor"])] == ["api"]


def test_the_shell_completes_project_keys_and_roles(admin, web, command, monkeypatch):
    monkeypatch.setenv("_PROJECTS_CONFIG_COMPLETE", "complete_bash")
    for typed, offered in [
        ("projects show w", "web"),
        ("roles grant web ada as", "assetMaintainer"),
        ("events watch --type run-a", "run-accepted"),
    ]:
        monkeypatch.setenv("COMP_WORDS", f"projects-config {typed}")
        monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
        assert command().stdout.split() == [offered]


def test_a_key_of_32_hex_digits_is_found_and_never_shadows_an_id(admin, web):
    key, id_as_key = "abcdef01" * 4, web.replace("-", "")
    admin("projects create", key)
    assert admin.json("projects show", key)["key"] == key
    # A key starts with a letter, and only some ids do.
    while not id_as_key[0].isalpha():
        id_as_key = admin.json("projects create", f"p{id_as_key[:8]}")["projectId"].replace("-", "")
    admin("projects create", id_as_key)
    assert admin.json("projects show", id_as_key)["projectId"].replace("-", "") == id_as_key


def test_a_source_keeps_its_connection_in_any_spelling(admin, web, grpc_api, tenant):
    source = {"kind": "repository", "reference": "acme/web", "connection_id": "c0ffee00-0000-4000-8000-000000000002"}
    grpc_api.SetSourceScope(tenant.admin, project_id=web, entries=[source])
    admin("projects set-sources web Repository:Acme/web.git")
    (kept,) = grpc_api.GetProject(tenant.admin, project_id=web).source_scope.entries
    assert kept.connection_id == source["connection_id"]


def test_each_administrator_is_pointed_to_their_way_of_ending_an_archive(admin, user, grpc_api, tenant, web):
    owner, lead = user(tenant.member("owner", web)), user(tenant.member("workspaceAdmin", web))
    for who, refused, works in ((owner, "resume", "unarchive"), (lead, "unarchive", "resume")):
        revision = grpc_api.GetProjectEntry(tenant.admin, project_id=web).revision
        grpc_api.UpdateProjectEntry(
            tenant.admin, project_id=web, expected_revision=revision, name="Web", state="LIFECYCLE_ARCHIVED"
        )
        assert f"`projects {works}`" in who.fails(Status.DENIED, f"projects {refused} web")
        assert who(f"projects {works} web") == "web is active.\n"
        assert admin.json("projects show web")["state"] == "Active"
    admin("projects suspend web")
    assert "is suspended" in owner.fails(Status.DENIED, "projects unarchive web")
