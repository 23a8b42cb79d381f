"""This release opens what earlier ones stored, and goes on serving under a later one's schema."""

import asyncio
import hashlib
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import msgspec
import psycopg
import pytest

from controlplane.projects.v1.runs_pb2 import RunSelection
from controlplane.projects.v1.skills_pb2 import SkillProvenance
from projects_config.contract.encode import dump, to_plain
from projects_config.dev.installation import ROLE_NAMES
from projects_config.dev.issuer import ISSUER
from projects_config.dev.postgres import RUNTIME
from projects_config.errors import SetupError
from projects_config.features.runs.footprint import Footprint
from projects_config.infra.database import migrate, privileges
from projects_config.infra.database.connection import connect
from tests.support import stored_data, workload
from tests.support.apis import refusal
from tests.support.load import OK, Load, outcome
from tests.support.scrapes import probe
from tests.support.server import ServerDidNotStart
from tests.support.skills import candidate, import_skill, markdown
from tests.support.tenants import Member, Tenant
from tests.support.workspaces import blocked_by, eventually, owner_connection, site

VERSIONS = sorted(folder.name for folder in stored_data.FOLDER.glob("*/"))


def run_migrations(database):
    async def run():
        async with connect(database["Database__OwnerUrl"]) as owner:
            return await migrate.migrate(owner, ROLE_NAMES)

    return asyncio.run(run())


def without_new_fields(answer, recorded):
    if isinstance(answer, dict) and isinstance(recorded, dict):
        return {name: without_new_fields(answer.get(name), value) for name, value in recorded.items()}
    if isinstance(answer, list) and isinstance(recorded, list) and len(answer) == len(recorded):
        return list(map(without_new_fields, answer, recorded))
    return answer


def assert_stored_runs_are_found(here, owner_url):
    """The migration's SQL gives each run the footprint that accepting it now would."""
    auditor = Tenant(here.server.installation, here.api, owner_url).member("platformAuditor")
    query = """
        SELECT run_id, message, content, terms, networks::text[], skill_digests, ended_at FROM run_selections
        JOIN run_decisions ON digest = decision
        LEFT JOIN runs USING (run_id) LEFT JOIN run_footprints f ON f.id = footprint
    """
    runs = here.sql.execute(query).fetchall()
    for run in runs:
        footprint = Footprint.of(RunSelection.FromString(run["message"]))
        assert msgspec.convert(run["content"], Footprint) == footprint
        assert (set(run["terms"]), set(run["networks"])) == (footprint.terms(), footprint.networks())
        assert set(run["skill_digests"]) == {pin.digest for pin in footprint.skills}
    still_open = {run["run_id"] for run in runs if not run["ended_at"]}
    assert {run.run_id for run in here.api.ListRuns(auditor, open=True).runs} == still_open
    (digest,) = {digest for run in runs for digest in run["skill_digests"]}
    found = here.api.ListRuns(auditor, skill_digest=digest, host="github.com", model="gpt-6-luna").runs
    assert [run.run_id.partition("-")[0] for run in found] == ["alike", "first"]


def assert_stored_keys_replay(here):
    """Those that came in a request's field, and that the stored release kept in the rows that they made."""
    issuer = here.server.installation.issuer
    (started,) = here.sql.execute("SELECT * FROM generations").fetchall()
    caller, project_id = Member(issuer, started["created_by"]), started["project_id"].hex
    start = partial(
        here.api.StartGeneration,
        caller,
        project_id=project_id,
        idempotency_key=started["idempotency_key"],
        expected_configuration_revision=started["base_revision"],
        mode=started["mode"],
        run_id="again",
    )
    assert start(request_digest=started["request_digest"]).request_id == str(started["id"])
    assert refusal(start, request_digest="0" * 64).code == "casting_generation_idempotency_conflict"

    kept = here.sql.execute("SELECT * FROM skill_revisions WHERE name = 'leaky'").fetchone()
    again = partial(import_skill, here.api, caller, project_id, idempotency_key=kept["idempotency_key"])
    receipt = again(candidate(markdown("leaky")))
    assert (receipt.skill_id, receipt.revision, receipt.name) == (kept["skill_id"], 1, "leaky")
    assert refusal(again, candidate()).code == "skill_import_idempotency_conflict"


@pytest.mark.parametrize("stored", VERSIONS)
def test_stored_data_is_migrated_and_answers_as_it_did(stored, installation, new_database, tmp_path):
    folder, database = stored_data.FOLDER / stored, new_database(empty=True)
    applied = json.loads((folder / "migrations.json").read_text())
    assert applied.items() <= stored_data.migration_digests().items(), (
        f"A migration has changed since {stored} ran it. Add a new one, or if that is unreleased: make stored-data"
    )
    script = ("--set=ON_ERROR_STOP=1", f"--file={folder / 'database.sql'}")
    stored_data.postgres("psql", "--no-psqlrc", *script, database["Database__OwnerUrl"])
    assert [*applied, *run_migrations(database)] == list(migrate.migrations())

    objects = shutil.copytree(folder / "objects", tmp_path / "objects")
    with site(installation, database, SkillContent__ContainerUri=objects) as here:
        for entry in json.loads((folder / "reads.json").read_text()):
            answer = stored_data.answer(workload.Read(**entry["read"]), here)
            assert without_new_fields(answer, entry["answer"]) == entry["answer"], entry["read"]
        assert_stored_runs_are_found(here, owner_url=database["Database__OwnerUrl"])
        assert_stored_keys_replay(here)
        workload.run(here)


def test_a_key_that_the_previous_release_writes_replays_here_and_is_never_used_twice(grpc_api, tenant, server):
    project_id = tenant.project()
    first = import_skill(grpc_api, tenant.admin, project_id, idempotency_key="new")
    insert_as_it_did = """
        INSERT INTO skill_revisions (project_id, skill_id, revision, content_digest, name, description, resource_count,
            total_bytes, object_sha256, created_by, issuer, idempotency_key, request_sha256)
        SELECT project_id, %(key)s, 1, content_digest, name, description, 0, 0, object_sha256, created_by, %(issuer)s,
            %(key)s, %(request)s
        FROM skill_revisions WHERE project_id = %(project)s AND skill_id = %(first)s
    """
    request = hashlib.sha256(dump(["", 0, first.content_digest, to_plain(SkillProvenance())])).hexdigest()
    values = {"issuer": ISSUER, "request": request, "project": project_id, "first": first.skill_id}
    with psycopg.connect(server.installation.postgres.url(RUNTIME), autocommit=True) as earlier:
        earlier.execute("SET search_path = projects_config")
        earlier.execute(insert_as_it_did, values | {"key": "old"})
        with pytest.raises(psycopg.errors.UniqueViolation):
            earlier.execute(insert_as_it_did, values | {"key": "new"})
    assert import_skill(grpc_api, tenant.admin, project_id, idempotency_key="old").skill_id == "old"


def test_running_and_restarted_replicas_serve_through_a_later_migration(installation, new_database, monkeypatch):
    database = new_database()
    with site(installation, database) as here, owner_connection(database["Database__OwnerUrl"]) as reporter:
        # Each statement that is ever prepared now has been, against the old schema.
        reads = workload.run(here)
        answers = [stored_data.answer(read, here) for read in reads]
        widen = "".join(f"ALTER TABLE projects_config.{name} ADD later text;" for name in workload.tables(here.sql))
        later = {"9999_later": f"CREATE TABLE projects_config.later (); {widen}".encode()}
        monkeypatch.setattr(migrate, "migrations", partial(dict, migrate.migrations() | later))
        monkeypatch.setitem(privileges.TABLES, "later", privileges.EDIT)

        tenant = here.new_tenant()
        calls = [partial(here.api.ResolveScope, tenant.admin, project_id=tenant.project()), tenant.project]
        with Load(*calls, partial(here.api.ListProjectEntries, tenant.admin)) as load, ThreadPoolExecutor() as threads:
            with reporter.transaction():
                # A long transaction, such as a dump, holds up the migration, but not the calls behind that.
                reporter.execute("SELECT FROM projects")
                migration = threads.submit(run_migrations, database)
                eventually(lambda: blocked_by(reporter))
                load.until_each(OK)
                assert not migration.done()
            assert migration.result() == ["9999_later"]
            load.until_each(OK)
        assert load.outcomes() == {OK}

        assert [stored_data.answer(read, here) for read in reads] == answers
        reads = workload.run(here)
        answers = [stored_data.answer(read, here) for read in reads]
        assert not here.server.logged(level="error")
    with site(installation, database) as restarted:
        assert [stored_data.answer(read, restarted) for read in reads] == answers


def test_nothing_of_this_release_runs_under_a_schema_that_declares_it_too_old(installation, new_database, cli):
    database = new_database()
    with site(installation, database) as here:
        tenant = here.new_tenant()
        resolve = partial(outcome, here.api.ResolveScope, tenant.admin, project_id=tenant.project())
        assert resolve() == OK
        here.sql.execute("INSERT INTO migrations VALUES ('9999_later'); UPDATE compatibility SET oldest_schema = 9999")
        eventually(lambda: probe(here.server, "/health/ready").status_code == 503)
        assert resolve() == outcome(here.api.CreateProjectEntry, tenant.admin, name="Late") == "unavailable"
        (entry,) = here.server.logged(event="stopped answering")
        assert "needs 9999" in entry["cause"]
    with pytest.raises(ServerDidNotStart, match="too old for the database"), site(installation, database):
        pass
    with pytest.raises(SetupError, match="too old for the database"):
        run_migrations(database)
    assert "too old for the database" in cli("members", "list", "--tenant", tenant.id, **database).stderr
