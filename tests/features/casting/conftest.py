import pytest

from tests.support.casting import DIGEST, Desk


@pytest.fixture
def desk(api, tenant, project_id):
    return Desk(api, tenant.admin, project_id)


@pytest.fixture
def grpc_desk(grpc_api, tenant, project_id):
    return Desk(grpc_api, tenant.admin, project_id)


@pytest.fixture
def install_skills(sql, project_id):
    """Gives the project revision 1 of each skill, for `pin`. Casting never reads a skill's content."""

    def install(*skill_ids):
        sql.execute(
            """
            INSERT INTO skill_revisions (project_id, skill_id, revision, content_digest, name, description,
                resource_count, total_bytes, object_sha256, created_by)
            SELECT %(project)s, id, 1, %(digest)s, id, id, 0, 1, %(digest)s, 'test'
            FROM unnest(%(ids)s::text[]) id
            """,
            {"project": project_id, "digest": DIGEST, "ids": list(skill_ids)},
        )

    return install
