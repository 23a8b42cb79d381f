"""Runs every command, each as a process of its own."""

import json
import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from typing import Any

import typer
import yaml

from benchmarks.wide import manifests
from benchmarks.wide.meter import Meter
from benchmarks.wide.site import EVERYWHERE, GUEST, KEY, REPOSITORY, Site
from projects_config.cli import main
from projects_config.contract.encode import to_json, to_plain
from projects_config.dev.installation import ADMIN, TENANT
from projects_config.features.providers.catalog import PACKAGED_SNAPSHOT
from tests.features.suites.test_convert import package, save
from tests.support.configurations import MODELS
from tests.support.scim import Scim, paging
from tests.support.server import COMMAND, environment
from tests.support.skills import markdown, zipped
from tests.support.suites import BUILD

START_SECONDS = 120


class Shell:
    """`run("roles list", KEY)` measures that command. It runs in the site's folder."""

    def __init__(self, site: Site, meter: Meter) -> None:
        self._site, self._meter = site, meter
        self.environment = os.environ | site.server.environment
        self.environment |= {"PROJECTS_CONFIG_FILE": "config.toml", "PROJECTS_CONFIG_CONTEXTS": "contexts.toml"}

    def __call__(self, name: str, arguments: str = "", case: str = "") -> None:
        with self._meter.measuring(name, "cli", case):
            self.unmeasured(f"{name} {arguments}")

    def unmeasured(self, line: str) -> None:
        command = [*COMMAND, *shlex.split(line)]
        done = subprocess.run(command, cwd=self._site.folder, env=self.environment, input=b"", capture_output=True)
        if done.returncode:
            raise RuntimeError(f"`{line}` ended with {done.returncode}: {(done.stdout + done.stderr)[-2000:].decode()}")

    def until_ready(self, name: str, arguments: str, sign: str, case: str = "") -> None:
        """For a command that keeps running: measures until it prints `sign`, then stops it."""
        log_file = self._site.folder / f"{name}.log"
        command, folder = [*COMMAND, name, *arguments.split()], self._site.folder
        with (
            log_file.open("wb") as log,
            subprocess.Popen(command, cwd=folder, env=self._own_ports(), stdout=log, stderr=log) as process,
        ):
            try:
                with self._meter.measuring(name, "cli", case):
                    deadline = time.monotonic() + START_SECONDS
                    while sign not in log_file.read_text():
                        if process.poll() is not None or time.monotonic() > deadline:
                            raise RuntimeError(f"`{name}` did not start: {log_file.read_text()[-2000:]}")
                        time.sleep(0.01)
            finally:
                process.terminate()

    def _own_ports(self) -> dict[str, str]:
        return {name: value for name, value in self.environment.items() if "__Server__" not in name}

    def write(self, name: str, content: bytes | str) -> str:
        (self._site.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def editing(self, old: str, new: str) -> None:
        self.environment["VISUAL"] = f"sed -i s/{old}/{new}/"


def import_members(run: Shell, site: Site) -> None:
    run("members import", f"--tenant {TENANT} {run.write('people.csv', site.people())}")


def _contexts(run: Shell, site: Site) -> None:
    site.announce()
    run("context add", "spare --dev .")
    run.unmeasured("context add wide --dev .")
    run("context use", "wide")
    run("context list")
    run("context remove", "spare")
    run("whoami")
    run("dev token", f"--dir . --subject {ADMIN}")


def _projects(run: Shell, site: Site) -> None:
    run("projects list")
    run("projects show", KEY)
    run("projects create", "other --name Other")
    run("projects rename", f"{KEY} Renamed")
    run("projects set-retention", f"{KEY} --days 500")
    tools = " ".join(f"tool:t{n}" for n in range(site.sizes.sources - 1))
    run("projects set-sources", f"{KEY} repository:{REPOSITORY} {tools}")
    run.unmeasured("projects set-sources other --none")
    run("shares offer", f"{KEY} repository:{REPOSITORY} --to other")
    run("shares list", KEY)
    (share,) = site.desk.ListSourceShares().shares
    run("shares accept", f"other {share.share_id}")
    run("shares end", f"{KEY} {share.share_id}")
    run("projects set-policy", f"{KEY} {site.desk.revision}")
    run("projects suspend", KEY)
    run("projects resume", KEY)
    run("projects unarchive", KEY)
    run("roles list", KEY)
    run("roles grant", f"{KEY} {GUEST} viewer")
    run("roles revoke", f"{KEY} {GUEST} viewer")
    run("delegations create", f"{KEY} {GUEST} reviewer --for 1d --reason Leave")
    run("delegations list", KEY)
    run("delegations revoke", f"{KEY} {GUEST}")


def _access_requests(run: Shell, site: Site) -> None:
    def pending() -> Any:
        return site.api.ListAccessRequests(site.token, awaiting_me=True).requests[0].request_id

    run.unmeasured(f"context add guest --dev . --subject {GUEST}")
    run("entitlements create", f"{KEY} operator --max 8h")
    run("entitlements list", KEY)
    asking = f"{KEY} operator --reason Incident --context guest"
    run("access request", asking)
    run("access pending")
    run("access deny", pending())
    run.unmeasured(f"access request {asking}")
    run("members cancel-request", f"--tenant {TENANT} {pending()}")
    run.unmeasured(f"access request {asking}")
    run("access approve", granted := pending())
    run("access requests")
    run("access cancel", granted)
    run("entitlements delete", f"{KEY} operator --yes")


def _groups(run: Shell, site: Site) -> None:
    run("groups create", "sre")
    run.unmeasured("groups create payments")
    run("groups add", "sre " + " ".join(f"person-{n}" for n in range(site.sizes.batch_items)))
    run("roles grant", f"{KEY} operator --group sre --for 14d", "to a group")
    run("groups list")
    run("groups members", "sre")
    run("groups roles", "sre")
    run("access review")
    run("groups move", "person-1 --from sre --to payments")
    run("groups remove", "payments person-1")
    run("groups rename", "sre operations")
    run("groups take-over", "operations --yes")
    run("groups delete", "operations --yes")


def _documents(run: Shell, site: Site) -> None:
    configured, platform = site.desk.revision, site.api.GetPlatformDefaults(site.token).revision
    wider = to_plain(site.defaults)
    wider["egressBaseline"].append(wider["egressBaseline"][0] | {"port": 1111})
    for group, target, revision, document, old, new in (
        ("config", KEY, configured, to_json(site.configuration("Applied. ")).decode(), "Applied", "Edited"),
        ("defaults", "", platform, json.dumps(wider), "1111", "2222"),
    ):
        run(f"{group} get", target)
        run(f"{group} apply", f"{target} --yes -f {run.write('document.yaml', yaml.safe_dump(json.loads(document)))}")
        run.editing(old, new)
        run(f"{group} edit", target)
        run(f"{group} diff", target)
        run(f"{group} history", f"{target} --limit 0")
        run(f"{group} rollback", f"{target} {revision} --yes")


def _casting(run: Shell, site: Site) -> None:
    for listing in ("roles", "templates", "blueprints"):
        run(f"casting {listing}")
    run("casting team", KEY)
    run("casting export", KEY)
    run("casting reject", f"{KEY} {site.desk.scenario().proposal_id}")
    draft = site.configuration("Proposed. ")
    run("casting propose", f"{KEY} -f {run.write('draft.json', to_json(draft))}")
    run("casting list", KEY)
    proposal = f"{KEY} {site.desk.propose(draft).proposal_id}"
    run("casting show", proposal)
    run.editing("Proposed", "Amended")
    run("casting edit", proposal)
    run("casting confirm", f"{proposal} --yes")
    run("casting remove-agent", f"{KEY} {site.agents[-1]}")
    run("casting add-agent", f"{KEY} writer")
    run("casting rename-agent", f"{KEY} writer Grace")


def _skills(run: Shell, site: Site) -> None:
    archive = run.write("skill.zip", zipped({"SKILL.md": markdown("notes")} | site.skill_files))
    run("skills check", archive)
    run("skills import", f"{KEY} {archive}")
    run("skills list", KEY)
    run("skills assign", f"{KEY} notes {site.agents[0]}")
    run("skills disable", f"{KEY} notes")
    run("skills revoke", f"{KEY} notes --revision 1 --reason Replaced --yes")
    run("skills reinstate", f"{KEY} notes --reason Reviewed --yes")


def _questions(run: Shell, site: Site) -> None:
    context = run.write("context.json", json.dumps({"revision": "1", "availableModelSelectionReferences": MODELS}))
    run("runs check", KEY)
    run("runs accept", f"{KEY} second -f {context}")
    run("runs show", f"{KEY} second")
    run("runs budgets", f"{KEY} second")
    run("runs diff", f"{KEY} first second")
    run("runs list", "--host listed-0.example.org")
    run("uses", "--host host-1.example.com")
    run("runs may", f"{KEY} second --host host-1.example.com")
    run("runs end", f"{KEY} second")
    run("explain run", "second")
    run("explain permission", f"readProjects --project {KEY} --subject {EVERYWHERE}")
    run("access project", KEY)
    run("access subject", EVERYWHERE)
    run("access scope", f"{KEY} {EVERYWHERE}")
    run("access check", f"{KEY} {EVERYWHERE} readProjects")
    run("audit", f"--project {KEY}")
    run("events watch", "--from oldest --no-follow")


def _blocks(run: Shell, site: Site) -> None:
    targets = {"host": "host-1.example.com", "model": MODELS[0], "skill": "0" * 64, "run": "first", "subject": GUEST}
    for kind, name in targets.items():
        run(f"block {kind}", f"{name} --reason Leaks")
    run("block list")
    run("unblock", "--list")
    for name in targets.values():
        run("block lift", name)


def _operating(run: Shell, site: Site) -> None:
    tenant = f"--tenant {TENANT}"
    run("migrate")
    run("doctor")
    run.until_ready("serve", "", '"serving"')
    run("tenants list")
    run("tenants show", tenant)
    run("tenants set", f"{tenant} --region eu-north")
    run("members add", f"{tenant} --subject robot --service-account")
    run("tenants set-creation", f"{tenant} --any-member")
    run("tenants add-orchestrator", f"{tenant} --subject robot")
    run("tenants remove-orchestrator", f"{tenant} --subject robot")
    run("tenants scim-token", tenant)
    run("people add", "joiner --role auditor")
    run("people list")
    run("people remove", "joiner --yes")
    run("members list", tenant)
    run("members revoke", f"{tenant} --subject {EVERYWHERE}")
    run("projects close", f"{KEY} --yes")
    query = (
        "SELECT json_build_object('type', type, 'time', occurred_at, 'data', data)::text FROM projects_config.outbox"
    )
    (site.folder / "events.json").write_text("\n".join(line for (line,) in site.db.execute(query)))
    run("restore reapply", "events.json")


def _syncing(run: Shell, site: Site) -> None:
    people = [f"synced-{n}" for n in range(site.sizes.members)]
    with Scim(site.installation.ca) as directory:
        run.environment |= environment(**directory.settings)
        directory.intercept = paging("no cursors", people, cap=1000)
        run("members sync", "--tenant synced", "that adds everyone")
        # The directory is asked about each leaver, so with many more this would time the directory.
        directory.intercept = paging("no cursors", people[len(people) // 100 :], cap=1000)
        run("members sync", "--tenant synced --yes", "that removes one in a hundred")


def run_all(run: Shell, site: Site) -> None:
    """Ends by closing the project."""
    for part in (
        _contexts,
        _projects,
        _groups,
        _access_requests,
        _documents,
        _casting,
        _skills,
        _questions,
        _blocks,
        manifests.run_all,
        _operating,
        _syncing,
    ):
        part(run, site)


def run_local(run: Shell, site: Site) -> None:
    """The commands that read nothing of an installation."""
    run.environment = os.environ.copy()
    for _ in range(5):
        run("--help")
    run.until_ready("dev", "--dir dev --free-ports", "is ready", "the first time")
    run.until_ready("dev", "--dir dev --free-ports", "is ready", "again")
    run("demo")
    run("schema")
    run("catalog configmap", str(PACKAGED_SNAPSHOT))
    build = run.write("build.json", json.dumps(BUILD))
    run("suites convert", f"blueprint-content-authoring --build {build} --out suite.tar.gz")
    run("suites check-package", str(save(site.folder / "package", package())))


def expected() -> set[tuple[str, str]]:
    def leaves(name: str, command: Any) -> Iterator[str]:
        inner = getattr(command, "commands", {})
        if not inner or command.invoke_without_command:
            yield name
        for word, leaf in inner.items():
            yield from leaves(f"{name} {word}", leaf)

    root: Any = typer.main.get_command(main.app)
    return {(leaf, "cli") for name in main.COMMANDS for leaf in leaves(name, root.get_command(None, name))}
