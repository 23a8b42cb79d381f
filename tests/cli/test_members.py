import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from controlplane.projects.v1.project_directory_pb2 import LIFECYCLE_ARCHIVED
from controlplane.projects.v1.roles_pb2 import ROLE_OWNER, ROLE_WORKSPACE_ADMIN
from projects_config.dev.issuer import ISSUER
from projects_config.dev.postgres import RUNTIME
from projects_config.features.tenants.provisioning import OPERATOR_ROLES
from tests.support.apis import refusal


@pytest.fixture
def members(command, tenant):
    return lambda verb, *arguments, **settings: command("members", verb, "--tenant", tenant.id, *arguments, **settings)


@pytest.fixture
def held(members, tenant):
    """Everyone but the tenant's admin, with their roles."""
    return lambda: {
        member["subject"]: [(role["role"], role["project"]) for role in member["roles"]]
        for member in json.loads(members("list", "--json").stdout)
        if member["subject"] != tenant.admin.subject
    }


@pytest.fixture
def import_file(members, tmp_path):
    def run(content, *options):
        (tmp_path / "people.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return members("import", tmp_path / "people.csv", *options)

    return run


def test_each_role_is_given_once_and_revoked_alone(members, held):
    for role in OPERATOR_ROLES:
        assert "is now" in members("add", "--subject", "auth0|x", "--role", role).stdout
        assert "is already" in members("add", "--subject", "auth0|x", "--role", role.upper()).stdout
        assert held() == {"auth0|x": [(role, None)]}
        assert members("revoke", "--subject", "auth0|x", "--role", role).failure is None
        assert held() == {"auth0|x": []}


def test_the_list_is_a_table(members, tenant, project_id):
    tenant.member("reviewer", project_id, subject="[bold]b")
    members("add", "--subject", "a", "--role", "auditor", "--service-account")
    assert [line.split() for line in members("list").stdout.splitlines()] == [
        ["SUBJECT", "KIND", "ROLES"],
        ["[bold]b", "person", "reviewer", "in", "project"],
        ["a", "service", "auditor"],
        [tenant.admin.subject, "person", "tenantAdmin"],
    ]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (["add", "--subject", "\x1b[2Jx"], r"'\x1b[2Jx' must be 1 to 255"),
        (["add", "--subject", "\udcff"], "must be 1 to 255"),
        (["add", "--subject", "b", "--role", "owner"], "must be one of tenantAdmin"),
        (["add", "--subject", "b", "--role", ""], "must be one of tenantAdmin"),
        (["add", "--subject", "b", "--tenant", "a b"], "The tenant 'a b' must be"),
        (["add", "--subject", "a", "--role", "auditor", "--service-account"], "as a person"),
        (["revoke", "--subject", "b"], "'b' is not an active member"),
        (["revoke", "--subject", "a", "--role", ""], "must be one of tenantAdmin"),
        (["revoke", "--subject", "a", "--role", "auditor"], "does not hold auditor"),
        (["revoke", "--subject", "a", "--role", "auditor", "--successor", "b"], "Leave out either"),
        (["import", "missing.csv"], "No such file"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(members, held, tenant, arguments, fault):
    tenant.member(subject="a")
    assert fault in members(*arguments).failure
    assert held() == {"a": []}


def test_a_last_owner_hands_over_to_a_successor(members, held, grpc_api, tenant, project_id, import_file):
    leaver, heir = tenant.member("owner", project_id), tenant.member()
    import_file(f"subject,project,role\n{leaver.subject},project,workspaceAdmin")
    before = held()
    assert "another member" in members("revoke", "--subject", leaver.subject, "--successor", leaver.subject).failure
    assert "not an active member" in members("revoke", "--subject", leaver.subject, "--successor", "nobody").failure
    assert held() == before
    assert members("revoke", "--subject", leaver.subject, "--successor", heir.subject).failure is None
    assert grpc_api.ResolveScope(heir, project_id=project_id).roles == [ROLE_OWNER, ROLE_WORKSPACE_ADMIN]
    assert refusal(grpc_api.ResolveScope, leaver, project_id=project_id).code == "forbidden"
    members("add", "--subject", leaver.subject)
    assert refusal(grpc_api.ResolveScope, leaver, project_id=project_id).code == "not_found"


CLEAN = "subject,project,role\nauth0|a,atlas,owner\nb,atlas,workspaceAdmin\nb,,auditor\n007,,\n"


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        f"```csv\n{CLEAN}```\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        ("Zo\xeb's team\n" + CLEAN.replace("007", '="007"') + "#bo,atlas,owner\n").encode("cp1252"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "People, by team\n\n" + CLEAN.replace("\n", "\n,,\n\n") + CLEAN,
        'Role , Name, "Subject ID",Project\nOWNER,"Zo\xeb, Z",auth0|a, Atlas\n'
        "Workspace Admin,,b,atlas\nauditor,,b\n,,007",
    ],
)
def test_an_import_reads_a_file_however_it_was_saved(import_file, held, tenant, content):
    tenant.project("Atlas")
    assert import_file(content).stdout.endswith(": 3. New roles: 3.\n")
    assert held() == {"007": [], "auth0|a": [("owner", "atlas")], "b": [("auditor", None), ("workspaceAdmin", "atlas")]}
    assert import_file(content).stdout.endswith(": 0. New roles: 0.\n")


def test_a_dry_run_shows_who_would_get_what(import_file, held, tenant):
    tenant.member("viewer", tenant.project("Atlas"), subject="ana")
    content = "subject,project,role,active\nana,atlas,viewer,yes\nana,Atlas,OWNER,yes\n"
    content += "bo,,auditor,yes\ncy,atlas,owner,no\n#di,atlas,owner,yes\n"
    dry = import_file(content, "--dry-run")
    assert dry.stdout.splitlines() == [
        "+ ana: owner in atlas",
        "+ bo: member, auditor",
        f"Rows read: 3. Members to add to {tenant.id}: 1. Roles to give: 2.",
    ]
    assert dry.stderr == "Lines skipped as not active: 5.\nLines skipped as commented out: 6.\n"
    assert "Line 7: the role 'boss'" in import_file(f"{content}ed,atlas,boss,yes", "--dry-run").failure
    assert held() == {"ana": [("viewer", "atlas")]}
    assert import_file(content).stdout.endswith(": 1. New roles: 2.\n")
    assert held() == {"ana": [("owner", "atlas"), ("viewer", "atlas")], "bo": [("auditor", None)]}


def test_an_import_names_every_wrong_line_and_adds_nobody(import_file, held, grpc_api, tenant, other_tenant):
    open_id, archived = tenant.project("Open"), tenant.project("Old")
    grpc_api.UpdateProjectEntry(
        tenant.admin, project_id=archived, expected_revision=1, name="Old", state=LIFECYCLE_ARCHIVED
    )
    faults = {
        "\x1b[2J,,": r"'\x1b[2J' must be",
        ",open,viewer": "subject '' must be",
        "1.08E+20,,": "rounded by a spreadsheet",
        "#REF!,open,owner": "a spreadsheet's error",
        "a,open,boss": "role 'boss' must be one of",
        "a,open,": "project 'open' has no role beside it",
        "a,,viewer": "give its key or id",
        "a,open,tenantAdmin": "leave the project empty",
        f"a,{other_tenant.project()},viewer": "has no project",
        "a,old,viewer": "is archived, so it takes no new viewer",
        "a,,,elsewhere": "one tenant at a time",
    }
    failure = import_file("\n".join(["subject,project,role,tenant", f"fine,{open_id},viewer", *faults])).failure
    for number, (line, fault) in enumerate(zip(failure.splitlines()[1:], faults.values(), strict=True), 3):
        assert line.startswith(f"  Line {number}: ")
        assert fault in line
    assert held() == {}


def test_a_repeated_fault_is_told_once_and_hides_no_other(import_file):
    rows = [*(f"p{n},first,viewer" for n in range(100)), "ana,second,viewer"]
    _, repeated, other = import_file("\n".join(["subject,project,role", *rows])).failure.splitlines()
    assert repeated.startswith("  Lines 2, 3, 4, 5, 6 and 95 more: ")
    assert other.startswith("  Line 102: ")
    assert "'second'" in other


def test_an_import_gives_a_suspended_project_an_administrator_but_not_a_closed_one(import_file, grpc_api, tenant):
    paused, gone = tenant.project("Paused"), tenant.project("Gone")
    grpc_api.SuspendProject(tenant.admin, project_id=paused)
    grpc_api.CloseProject(tenant.admin, project_id=gone)
    assert "takes no new owner" in import_file("subject,project,role\nana,gone,owner").failure
    import_file("subject,project,role\nana,paused,owner")
    listed = grpc_api.ListGrants(tenant.admin, project_id=paused, subject_id="ana").grants
    assert [grant.role for grant in listed] == [ROLE_OWNER]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("", "is empty"),
        ("a\nb\n", "no header row"),
        ("subject,sub\na,b", "both the subject"),
        ("subject\na\nb,c", "Line 3: there are more cells"),
        ('subject\n"a\nb', "Line 2 is not CSV"),
    ],
)
def test_an_unreadable_file_is_refused(import_file, content, fault):
    assert fault in import_file(content).failure


def test_each_imported_row_has_its_audit_row_and_event(import_file, tenant, project_id, sql):
    ran = import_file("subject,project,role,email\n" + "".join(f"p{n},project,viewer,x\n" for n in range(500)))
    assert ran.stderr == "Columns ignored: 'email'.\n"
    audited = "SELECT action, count(*) FROM audit WHERE tenant_id = %s AND actor LIKE 'operator:%%' GROUP BY 1"
    counts = {row["action"]: row["count"] for row in sql.execute(audited, [tenant.id])}
    assert counts == {"membership_granted": 500, "role_assigned": 500}
    events = "SELECT FROM outbox WHERE tenant_id = %s AND data ->> 'subjectId' LIKE 'p%%'"
    assert sql.execute(events, [tenant.id]).rowcount == 1500


def test_database_faults_are_messages(members, installation, new_database):
    def failure(url):
        return members("add", "--subject", "a", Database__OwnerUrl=url).failure

    assert "must name the schema owner" in failure(installation.postgres.url(RUNTIME))
    assert "Run `projects-config migrate`" in failure(new_database(empty=True)["Database__OwnerUrl"])
    assert "does not exist" in failure(installation.postgres.url(RUNTIME, "missing"))
    assert "malformed. Use postgresql://user@host:port/database" in (malformed := failure("postgres//user:secret@x"))
    assert "secret" not in malformed


def approved(subject, tenant_id, issuer=ISSUER):
    names = (f"PrivilegedSetup__Approved{name}" for name in ("Subject", "TenantId", "Issuer"))
    return dict(zip(names, (subject, tenant_id, issuer), strict=True))


def test_the_first_tenant_admin_is_appointed_once(command, sql):
    flag, tenant_id = "--bootstrap-first-tenant-admin", uuid4().hex
    assert "ApprovedSubject" in command(flag).failure
    assert "must be the Authority" in command(flag, **approved("a", tenant_id, "https://other.invalid")).failure
    assert "Give one command" in command(flag, "--migrate", **approved("a", tenant_id)).failure
    assert "is now" in command(flag, **approved("a", tenant_id, ISSUER.rstrip("/"))).stdout
    assert "is already" in command(flag, **approved("a", tenant_id)).stdout
    assert "is already a tenantAdmin" in command(flag, **approved("b", tenant_id)).failure
    audit = sql.execute("SELECT action, actor FROM audit WHERE tenant_id = %s ORDER BY id", [tenant_id]).fetchall()
    assert audit == [
        {"action": action, "actor": "first-tenant-admin-bootstrap"}
        for action in ("membership_granted", "role_assigned")
    ]


def test_a_bootstrap_that_runs_again_succeeds_and_brings_nobody_back(command, new_database):
    database = new_database(empty=True)
    command("--migrate", **database)
    first, second = (("--tenant", "acme", "--subject", subject) for subject in "ab")

    def bootstrap():
        flags = ("--bootstrap-first-tenant-admin", "--bootstrap-first-platform-admin")
        ran = [command(flag, **database, **approved("a", "acme")) for flag in flags]
        assert [each.failure for each in ran] == [None, None]
        listed = json.loads(command("members", "list", "--tenant", "acme", "--json", **database).stdout)
        return {member["subject"]: sorted(held["role"] for held in member["roles"]) for member in listed}

    both = ["platformAdmin", "tenantAdmin"]
    assert bootstrap() == {"a": both}
    for role in both:
        command("members", "add", *second, "--role", role, **database)
    assert bootstrap() == {"a": both, "b": both}
    command("members", "revoke", *second, **database)
    command("members", "revoke", *first, "--role", "platformAdmin", **database)
    assert bootstrap() == {"a": ["tenantAdmin"]}
    command("members", "revoke", *first, **database)
    assert bootstrap() == {}
    assert (
        "not appointed again" in command("--bootstrap-first-tenant-admin", **database, **approved("a", "acme")).stdout
    )


def test_racing_bootstraps_of_a_new_installation_have_one_winner(cli, command, new_database):
    database = new_database(empty=True)
    assert command("--migrate", **database).stdout.startswith("Applied 0001_")

    def bootstrap(name):
        return cli("--bootstrap-first-platform-admin", **database, **approved(name, name)).returncode

    with ThreadPoolExecutor() as threads:
        assert sorted(threads.map(bootstrap, "ab")) == [0, 1]
