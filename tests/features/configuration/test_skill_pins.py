import pytest

from tests.features.configuration.documents import DIGEST
from tests.support.apis import refusal
from tests.support.configurations import configure, team


def skill(skill_id="pdf", **fields):
    pin = {"revision": 1, "content_digest": DIGEST, "agent_ids": {"ids": ["ada"]}}
    return {"skill_id": skill_id, "enabled": True} | pin | fields


@pytest.fixture
def save(api, tenant, project_id, sql):
    """Saves a team with these skill entries, in a project that has imported `pdf` and `csv`."""
    for skill_id in ("pdf", "csv"):
        sql.execute(
            """
            INSERT INTO skill_revisions (project_id, skill_id, revision, content_digest, name, description,
                resource_count, total_bytes, object_sha256, created_by)
            VALUES (%s, %s, 1, %s, '', '', 0, 0, '', '')
            """,
            [project_id, skill_id, DIGEST],
        )
    return lambda *skills, **fields: configure(api, tenant.admin, project_id, team("ada", skills=skills, **fields))


def test_an_enabled_skill_pins_imported_content_for_the_cast(save, api, tenant):
    for wrong in (skill("other"), skill(revision=2), skill(content_digest="b" * 64)):
        refused = refusal(save, skill("csv"), wrong)
        assert (refused.code, refused.fields) == ("not_found", ["configuration.skills[1].revision"])
    refused = refusal(save, skill(agent_ids={"ids": ["ada", "bob"]}))
    assert (refused.code, refused.fields) == ("invalid_skill_request", ["configuration.skills[0].agentIds[1]"])
    assert refusal(configure, api, tenant.admin, tenant.project(), team("ada", skills=[skill()])).code == "not_found"
    assert save(skill(), skill("csv")).revision == 2


def test_a_revoked_skill_can_be_disabled_even_while_another_is_revoked(save, sql, project_id):
    save(skill(), skill("csv"))
    sql.execute(
        "UPDATE skill_revisions SET revoked_by = 'x', revoked_at = now(), revocation_reason = '' WHERE project_id = %s",
        [project_id],
    )
    disabled = skill(enabled=False)
    assert refusal(save, skill(), skill("csv")).code == "skill_content_conflict"
    assert refusal(save, disabled, skill("csv"), run_limits={"max_children": 99}).code == "skill_content_conflict"
    assert save(disabled, skill("csv")).revision == 3
    assert refusal(save, skill(), skill("csv", enabled=False)).code == "skill_content_conflict"
    assert save(disabled, skill("csv", enabled=False), default_workflow_id="default").revision == 4
