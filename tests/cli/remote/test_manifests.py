"""`plan`, `apply`, `export`, `templates` and `schema`, on the organisation in examples/."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

from projects_config.cli.exits import Status
from tests.support.manifests import Files
from tests.support.manual import blocks
from tests.support.skills import assign_skill, candidate, import_skill, markdown

EXAMPLE = Path(__file__).parents[3] / "examples" / "acme"
PEOPLE = ("ana", "ben", "cy", "orchestrator")


@pytest.fixture
def enrol(grpc_api):
    """Makes the example's people members of a tenant, but only for the test, since others use their names."""
    tenants = []
    yield lambda tenant: (Files(grpc_api, tenant).enrol(*PEOPLE), tenants.append(tenant))

    async def remove(roster):
        for subject in PEOPLE:
            await roster.remove(subject)

    for tenant in tenants:
        tenant.operate(remove)


@pytest.fixture
def acme(admin, enrol, tenant):
    """A copy of the example in the working directory."""
    enrol(tenant)
    return shutil.copytree(EXAMPLE, Path("acme"))


def replace(file, old, new):
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_example_applies_and_then_nothing_is_left_to_do(admin, acme):
    assert "Plan: 6 to create." in admin.run("plan acme --exit-code").stdout
    assert "pass --yes" in admin.fails(Status.USAGE, "apply acme")
    assert admin("apply acme --yes -m 1a2b").endswith("Applied 6 documents.\n")
    assert admin("plan acme --exit-code --fail-on-drift") == admin("apply acme") == "No changes.\n"
    assert "1a2b" in admin("config history pay-production")
    assert "service" in admin("templates")
    admin("projects create ledger --template service")
    assert "code-review" in admin("skills list ledger")


def test_the_manuals_plan(admin, acme):
    admin("apply acme --yes")
    replace(acme / "groups.yaml", "[ana, ben]", "[ana]")
    replace(acme / "projects/payments.yaml", "maxModelTurns: 50", "maxModelTurns: 80")
    admin("roles grant pay-production cy viewer")
    (shown,) = blocks("manifests.md", "diff")
    assert re.sub("grantedBy=.*", "grantedBy=admin", admin("plan acme")) == shown
    comment = admin("plan acme --markdown")
    assert "```diff\n~ group payments\n-     members: ben\n" in comment


def test_moving_splitting_and_joining_files_is_no_change(admin, acme):
    admin("apply acme --yes")
    digest = admin.json("plan acme --prune")["digest"]
    groups = list(yaml.safe_load_all((acme / "groups.yaml").read_text()))
    (acme / "groups.yaml").unlink()
    (acme / "z.JSON").write_text(json.dumps(groups[:0:-1]))
    (acme / "projects/a.yml").write_text(yaml.dump(groups[0]))
    (acme / "skills/code-review").rename(acme / "review")
    (acme / "review/example.yaml").write_text("not: a document")
    (acme / "review/.gitignore").write_text("example.yaml\n.gitignore\n")
    replace(acme / "templates/service.yaml", "skills/code-review", "./review/")
    assert admin.json("plan acme --prune --exit-code")["digest"] == digest


def test_yaml_faults_hide_no_others(admin, acme):
    (acme / "a.yaml").write_text(
        "kind: Project\nkey: web\nsources:\nretention: 1\ngrants: [{group: no, role: owner}]\n"
    )
    assert re.findall(r"acme/(\S+:\d+): ", admin.fails(Status.INVALID, "plan acme")) == [
        f"a.yaml:{n}" for n in (3, 4, 5)
    ]
    (acme / "a.yaml").write_text("kind: Project\nkey: web\nretentionDays: 0\n---\nkind: Group\nname: a: b\n")
    assert re.findall(r"acme/(\S+:\d+): ", admin.fails(Status.INVALID, "plan acme")) == ["a.yaml:3", "a.yaml:6"]


def test_every_fault_is_reported_with_its_line(admin, acme):
    replace(acme / "groups.yaml", "[cy]", "[cyd]")
    replace(acme / "templates/service.yaml", "skills/code-review", "../elsewhere")
    replace(acme / "projects/payments.yaml", "payments, role: owner", "payments, role: ownr")
    replace(acme / "projects/payments.yaml", "payments, role: requester", "paymnts, role: requester")
    replace(acme / "projects/payments.yaml", "retentionDays", "retention")
    replace(acme / "projects/payments.yaml", "maxToolCalls: 500", "maxToolCalls: 9999")
    told = admin.fails(Status.INVALID, "apply acme --yes")
    assert re.findall(r"acme/(\S+:\d+): (\S+)", told) == [
        ("groups.yaml:11", "members[0]"),
        ("projects/payments.yaml:7", "grants[0].role"),
        ("projects/payments.yaml:8", "grants[1].group"),
        ("projects/payments.yaml:17", "the"),
        ("projects/payments.yaml:27", "configuration.runLimits.maxToolCalls"),
        ("templates/service.yaml:17", "skills[0].path"),
    ]
    assert admin.json("projects list") == []


@pytest.mark.parametrize(
    "damage",
    [
        "missing",
        "empty",
        "emptied file",
        "cut",
        "cut before members",
        "binary",
        "link",
        "broken link",
        "hidden",
    ],
)
def test_an_empty_cut_or_unreadable_folder_removes_nothing(admin, acme, damage):
    admin("apply acme --yes")
    before, groups = admin("groups members payments"), acme / "groups.yaml"
    match damage:
        case "missing" | "empty":
            shutil.rmtree(acme)
            damage == "empty" and acme.mkdir()
        case "emptied file":
            (acme / "projects/payments.yaml").write_text("")
        case "cut" | "cut before members":
            groups.write_text(groups.read_text().partition(", ben" if damage == "cut" else "members")[0])
        case "binary":
            groups.write_bytes(b"\x80\0\xff")
        case "link":
            groups.symlink_to(groups.rename("outside.yaml").resolve())
        case "broken link":
            shutil.rmtree(acme / "projects")
            (acme / "projects").symlink_to("gone")
        case "hidden":
            (acme / "projects").symlink_to((acme / "projects").rename(acme / ".projects").resolve())
    assert "last Owner" not in admin.fails(Status.INVALID, "apply acme --prune --yes")
    assert admin("groups members payments") == before


def test_null_and_an_empty_list_unset_the_templates(admin, acme):
    patch = "configuration: {runLimits: {maxModelTurns: null}, egressNarrowing: [], modelTaskOverrides: []}"
    (acme / "bare.yaml").write_text(f"kind: Project\nkey: bare\ntemplate: service\n{patch}\n")
    admin("apply acme --yes")
    found = admin.json("config get bare")["configuration"]
    assert (found["runLimits"]["maxModelTurns"], found["egressNarrowing"]) == (None, [])


def test_a_saved_plan_applies_once_and_only_as_it_was(admin, user, tenant, acme):
    user(tenant.member("auditor"))("plan acme --out plan.json")
    replace(acme / "groups.yaml", "[cy]", "[cy, ben]")
    assert "have changed" in admin.fails(Status.CONFLICT, "apply acme --plan plan.json")
    replace(acme / "groups.yaml", "[cy, ben]", "[cy]")
    assert sorted(admin.json("apply acme --plan plan.json")["projectIds"]) == ["pay-production", "pay-staging"]
    admin.fails(Status.CONFLICT, "apply acme --plan plan.json")


def test_apply_asks_on_a_terminal_and_shows_progress(admin, acme):
    done = admin.on_terminal("apply acme", "y\n")
    assert (done.status, "Apply this to the tenant" in done.screen, "Applying 6 documents" in done.screen) == (
        0,
        True,
        True,
    )


@pytest.fixture
def mixed(admin, acme, grpc_api, tenant):
    """The example, and more that was made by hand."""
    admin("apply acme --yes")
    project_id = admin.json("projects create ledger --template service")["projectId"]
    skill = candidate(markdown("audit", "Use when: asked", extra="license: MIT\n"), {"run.sh": b"true\n"})
    skill.resources[0].executable = True
    receipt = import_skill(grpc_api, tenant.admin, project_id, skill)
    assign_skill(grpc_api, tenant.admin, project_id, receipt, "qa-engineer", order=5)
    admin("groups create", "On call: nights")
    admin("projects set-sources ledger --none")
    admin("roles grant ledger ana workspaceAdmin")
    admin("roles grant ledger ana owner")
    for role in ("workspaceAdmin", "owner"):
        admin("roles revoke ledger", admin.subject, role)


def test_export_then_plan_is_empty_and_a_change_by_hand_shows(admin, mixed):
    assert admin("export out") == "Wrote 4 groups, 1 template, 3 projects, 2 skills to out.\n"
    assert "already holds files" in admin.fails(Status.CONFLICT, "export out")
    assert admin("plan out --prune --exit-code --fail-on-drift").endswith("No changes. 2 to adopt.\n")
    admin("apply out --yes")
    admin("roles grant ledger ben viewer")
    assert "subject=ben role=viewer" in admin.run("plan out --fail-on-drift").stdout
    admin("projects rename ledger Other")
    assert "~     name: Other -> ledger" in admin.run("plan out --exit-code").stdout


def test_an_export_without_ids_makes_another_tenant_the_same(admin, mixed, user, enrol, other_tenant):
    enrol(other_tenant)
    other = user(other_tenant.admin)
    admin("export first --no-ids")
    other("apply first --yes")
    other("export second --no-ids")
    assert contents("first") == contents("second")

    def described(caller, key):
        held = {(each["subjectId"], each["role"]) for each in caller.json("roles list", key) if each.get("subjectId")}
        return held, caller.json("config get", key)["configuration"]

    for key in ("ledger", "pay-production"):
        assert described(admin, key) == described(other, key)


def test_the_schema_takes_the_example_and_an_export_and_refuses_mistakes(admin, mixed, command):
    schema = json.loads(command("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    admin("export out")
    for file in (*Path("acme").rglob("*.yaml"), *Path("out").rglob("*.yaml")):
        for document in yaml.safe_load_all(file.read_text()):
            validator.validate(document)
    project = {"kind": "Project", "key": "web"}
    assert validator.is_valid(project | {"configuration": {"casting": None, "runLimits": {"maxToolCalls": None}}})
    for mistake in ({"grant": []}, {"grants": [{"role": "tenantAdmin"}]}, {"kind": "Group"}, {"kind": "Team"}):
        assert not validator.is_valid(project | mistake)


def test_a_short_form_or_a_missing_key_is_told_what_to_write(admin, acme):
    (acme / "new.yaml").write_text("kind: Project\nname: Lake\nteam: quick\nsources: [repository:acme/lake]\n")
    told = admin.fails(Status.INVALID, "plan acme")
    assert "new.yaml:1: key is required; give 3 to 32" in told
    assert "new.yaml:3: team must be an object; its fields are: template, roles" in told
    assert "new.yaml:4: sources[0] must be an object; its fields are: kind, reference" in told


def test_a_file_that_is_no_plan_is_not_offered_for_overwriting(admin, acme):
    told = admin.fails(Status.INVALID, "apply acme --plan acme/groups.yaml")
    assert "is not a saved plan" in told
    assert "--out acme/groups.yaml" not in told


def test_a_project_with_an_owner_is_pruned_once_it_is_closed(admin, acme):
    (acme / "api.yaml").write_text("kind: Project\nkey: pay-api\ngrants: [{subject: ana, role: owner}]\n")
    admin("apply acme --yes")
    (acme / "api.yaml").unlink()
    assert "last Owner of pay-api" in admin.fails(Status.INVALID, "apply acme --prune --yes")
    admin("projects close pay-api --yes")
    assert "1 to prune" in admin("apply acme --prune --yes")
    assert admin("plan acme") == "No changes.\n"


def test_pruning_one_folder_takes_back_nothing_of_anothers(admin):
    def write(folder, *groups):
        Path(folder).mkdir(exist_ok=True)
        Path(folder, "groups.json").write_text(
            json.dumps([{"kind": "Group", "name": g, "members": []} for g in groups])
        )

    def groups():
        return sorted(re.findall(r"\bteam-\w", admin("groups list")))

    write("first", "team-a", "team-b")
    write("second", "team-c")
    admin("apply first --prune --yes")
    assert "another folder" in admin.fails(Status.INVALID, "apply second --prune --yes")
    admin("apply second --yes")
    for folder in ("first", "second"):
        assert "--set NAME" in admin.fails(Status.INVALID, f"apply {folder} --prune --yes")
    assert groups() == ["team-a", "team-b", "team-c"]

    admin("apply first --set default --prune --yes")
    admin("apply second --set second --prune --yes")
    # Another checkout of the first, which then replaces all of its documents.
    write("checkout", "team-a")
    admin("apply checkout --prune --yes")
    write("checkout", "team-d")
    admin("apply checkout --prune --yes")
    assert groups() == ["team-c", "team-d"]
